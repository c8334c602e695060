// Grading games one after another with the review's own judge, and remembering the figures for one tree.
import { Guide, WORK } from "../advice/guide";
import { type Finding, judge, type Verdict } from "../advice/judge";
import { inWorker, type Searcher } from "../advice/searcher";
import { type Situation, situationOf } from "../advice/situation";
import { type Fetcher, fetchFile, PATIENCE_MS } from "../common/files";
import { t } from "../common/text";
import type { Row } from "../game/lexicon";
import { harderOf, type Mode } from "../game/modes";
import { wins } from "../game/rules";
import type { Tree } from "../game/tree";
import type { Reply } from "../search/questions";
import { boardOf } from "./rows";
import type { SavedGame } from "./saved";
import type { Grade, Turn } from "./season";
import { keptFigures } from "./store";

/** A game's grade, or else why it has none. */
export type Outcome = Grade | string;

/** All that a game's figures depend on. */
const keyOf = ({ mode, words, answer, colours }: SavedGame) => [mode, words, answer, colours].join(" ");

function habitIn({ words }: Situation, { played, best }: Verdict): Turn["habit"] {
  const couldWin = words.includes(played.guess);
  if (couldWin === words.includes(best.guess)) return undefined;
  return couldWin ? "probe" : "possible-word";
}

/** With no book, an opener is the longest search of a game, and a guide remembers it only if it ends in a proof. */
function rememberingOpeners(searcher: Searcher): Searcher {
  const replies = new Map<string, Promise<Reply>>();
  return {
    ...searcher,
    ask(question) {
      const key = JSON.stringify([question.mode, question.ask, question.work]);
      const reply = replies.get(key) ?? searcher.ask(question);
      replies.set(key, reply);
      return reply;
    },
  };
}

export class Grader {
  private readonly outcomes = new Map<string, Outcome>();
  /** Estimates that a missing part of a book may have caused. The next visit tries them again. */
  private readonly provisional = new Set<string>();
  private readonly guides: { first: Guide; later: Guide };
  private missedFiles = 0;
  private hasUnsaved = false;

  /** `mark` changes whenever the tree, its books or the scripts do. */
  constructor(
    private readonly tree: Tree,
    private readonly mark: string,
  ) {
    // No player waits for any one game, so a book is worth a longer wait than in a review.
    const fetcher: Fetcher = async (path) => {
      const content = await fetchFile(path, PATIENCE_MS.withNoAlternative);
      if (content === undefined) this.missedFiles++;
      return content;
    };
    // One worker, which leaves a phone's other cores to the page.
    const searcher = inWorker(tree);
    const guideWith = (one: Searcher) => new Guide(tree, one, fetcher, WORK.forAMove);
    this.guides = { first: guideWith(rememberingOpeners(searcher)), later: guideWith(searcher) };
    this.recall();
  }

  /** Undefined until the game has been graded. */
  outcomeOf(game: SavedGame): Outcome | undefined {
    return this.outcomes.get(keyOf(game));
  }

  async grade(game: SavedGame): Promise<void> {
    const missedBefore = this.missedFiles;
    const outcome = await this.workOut(game).catch(() => t("The search failed in this browser."));
    const isEstimate = typeof outcome !== "string" && !outcome.exact;
    if (isEstimate && this.missedFiles > missedBefore) this.provisional.add(keyOf(game));
    this.outcomes.set(keyOf(game), outcome);
    this.hasUnsaved = true;
  }

  /** Keep the grades of these games for the next visit, in place of all others. */
  save(games: readonly SavedGame[]): void {
    if (!this.hasUnsaved) return;
    this.hasUnsaved = false;
    const keys = games.map(keyOf).filter((key) => !this.provisional.has(key));
    const grades = keys.map((key) => [key, this.outcomes.get(key)]).filter(([, grade]) => typeof grade === "object");
    keptFigures.set(JSON.stringify({ mark: this.mark, grades }));
  }

  private recall(): void {
    try {
      const { mark, grades } = JSON.parse(keptFigures.get());
      if (mark !== this.mark) return;
      for (const [key, grade] of grades) this.outcomes.set(key, grade);
    } catch {
      // There are none, or they are damaged, so the games are graded again.
    }
  }

  private async workOut(game: SavedGame): Promise<Outcome> {
    const board = boardOf(this.tree, game);
    if (typeof board === "string") return board;
    const mode = harderOf(game.mode, this.tree.about.mode);
    const isPossible = board.answer || situationOf(this.tree, board.rows, mode);
    return isPossible ? this.measure(board.rows, mode) : t("No word of this site’s lists gives its colours.");
  }

  private async measure(rows: Row[], mode: Mode): Promise<Grade> {
    const verdicts: Verdict[] = [];
    let score = rows.length;
    const note = (finding: Finding) => {
      if ("score" in finding) score = finding.score;
      else verdicts[finding.turn] = finding.verdict;
    };
    await judge(this.guides, rows, mode, note, { work: WORK.forAKeptGame, withListed: false });
    const turns = verdicts.map((verdict, turn): Turn => {
      const { played, best } = verdict;
      const at = situationOf(this.tree, rows.slice(0, turn), mode) as Situation;
      return {
        guess: rows[turn].word.text,
        colours: rows[turn].colours,
        best: best.guess.text,
        left: at.words.length,
        givenAway: played.expected - best.expected,
        luck: played.expected - (verdicts[turn + 1]?.best.expected ?? score),
        habit: habitIn(at, verdict),
      };
    });
    const isWon = rows.length <= this.tree.about.cap && rows.some((row) => wins(row.colours));
    const exact = verdicts.every((verdict) => verdict.exact);
    return { mode, score, par: verdicts[0].best.expected, isWon, exact, turns };
  }
}
