// Measuring a game against perfect play, as `wordle-tree review` does.
import type { Row } from "../game/lexicon";
import { type Mode, objection } from "../game/modes";
import { wins } from "../game/rules";
import { byCost, type Guide, type Outlook } from "./guide";
import { type Situation, situationOf } from "./situation";

export interface Verdict {
  played: Outlook;
  best: Outlook;
  exact: boolean;
  /** If the best move is not a listed answer, the best that is. */
  listed?: Outlook;
}

/** A row's verdict or, one past the last row, the guesses taken or still to be expected. */
export type Finding = { turn: number; verdict: Verdict } | { score: number };

async function verdictOn(guide: Guide, at: Situation, { word }: Row): Promise<Verdict> {
  const best = await guide.best(at);
  const played = best.guess === word ? best : await guide.after(at, word);
  const isAsGood = !objection(at.mode, word, at.rows) && byCost(played, best) <= 0;
  return { played, best: isAsGood ? played : best, exact: best.exact && played.exact };
}

/** The rows must be possible. Without a book the first takes longest by far, so it has a guide to itself. */
export async function judge(
  [first, later]: readonly [Guide, Guide],
  rows: readonly Row[],
  mode: Mode,
  report: (finding: Finding) => void,
): Promise<void> {
  const before = (turn: number) => situationOf(first.tree, rows.slice(0, turn), mode) as Situation;

  async function judgeEach(guide: Guide, turns: number[]) {
    const found = [];
    for (const turn of turns) {
      found.push({ turn, verdict: await verdictOn(guide, before(turn), rows[turn]) });
      report(found[found.length - 1]);
    }
    for (const { turn, verdict } of found) {
      const listed = !verdict.best.guess.isListed && before(turn).isListed && (await guide.bestListed(before(turn)));
      if (listed) report({ turn, verdict: { ...verdict, listed } });
    }
  }

  const isWon = rows.some((row) => wins(row.colours));
  report({ score: isWon ? rows.length : (await later.best(before(rows.length))).expected });
  await Promise.all([judgeEach(first, [0]), judgeEach(later, [...rows.keys()].slice(1).reverse())]);
}
