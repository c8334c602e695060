// The page's logic for the Python tests and benchmarks, which add this to a rendered page.
import { Guide, type Outlook, treeAdvice, WORK } from "../advice/guide";
import { judge, type Verdict } from "../advice/judge";
import { inWorker } from "../advice/searcher";
import { type Situation, situationOf } from "../advice/situation";
import { fetchFile } from "../common/files";
import { type Row, split, type Word } from "../game/lexicon";
import { type Mode, objection } from "../game/modes";
import { readPasted } from "../game/pasted";
import { coloursOf, toColours } from "../game/rules";
import { type Node, rowsFor, Tree } from "../game/tree";

const tree = new Tree(packedTree);
const guideWith = (work: number) => new Guide(tree, inWorker(tree), fetchFile, work);
const wordOf = (text: string) => tree.find(text) as Word;
const plain = ({ guess, ...figures }: Outlook) => ({ guess: guess.text, ...figures });
const after = (rows: readonly Row[], mode: Mode) => situationOf(tree, rows, mode) as Situation;

export const moves = ({ guess, next }: Node = tree.root): string[] => [
  guess.text,
  ...[...next.values()].flatMap(moves),
];

/** A row's colours, and whether hard and ultra-hard mode allow a later word. These need not be the tree's. */
export function rules(texts: string[]): [string, boolean, boolean] {
  const [word, answer, later] = texts.map(
    (text) => ({ text, plain: [...text], codes: Array.from(text, (letter) => letter.codePointAt(0)) }) as Word,
  );
  const rows = [{ word, colours: coloursOf(word.codes, answer.codes) }];
  return [rows[0].colours, !objection("hard", later, rows), !objection("ultra-hard", later, rows)];
}

export function pasted(text: string) {
  const { rows, ...rest } = readPasted(tree, text);
  return { ...rest, rows: rows.map((row) => `${row.word?.text ?? ""}:${row.colours}`) };
}

export async function advise(positions: [string, string][][], mode: Mode, withChoices = false) {
  const guide = guideWith(WORK.forAMove);
  const found = [];
  for (const typed of positions) {
    const at = after(
      typed.map(([word, colours]) => ({ word: wordOf(word), colours })),
      mode,
    );
    const best = await guide.best(at);
    found.push({ ...plain(best), choices: withChoices ? (await guide.choices(at, best)).map(plain) : [] });
  }
  return found;
}

/** The last word of each game is its answer. */
export async function review(games: string[][], mode: Mode) {
  const guides = [guideWith(WORK.forAReview), guideWith(WORK.forAReview)] as const;
  const found = [];
  for (const game of games) {
    const [words, verdicts, start] = [game.map(wordOf), [] as Verdict[], performance.now()];
    await judge(guides, rowsFor(words, words[words.length - 1]), mode, (finding) => {
      if ("turn" in finding) verdicts[finding.turn] = finding.verdict;
    });
    const rows = verdicts.map(({ played, best, exact, listed }) => ({
      played: plain(played),
      best: plain(best),
      exact,
      listed: listed?.guess.text,
    }));
    found.push({ rows, seconds: (performance.now() - start) / 1000 });
  }
  return found;
}

/** Follow the advice for every listed answer. `slowest` has the seconds of a second move, and of a later one. */
export async function follow(opener: string, mode: Mode) {
  const guide = guideWith(WORK.forAMove);
  const tally = { total: 0, lost: 0, slowest: [0, 0] };
  async function play(rows: Row[], word: Word, words: Word[]): Promise<void> {
    tally.total += words.length;
    tally.lost += Number(words.includes(word) && rows.length >= tree.about.cap);
    for (const [pattern, group] of split(word, words)) {
      const [later, start] = [[...rows, { word, colours: toColours(pattern, tree.length) }], performance.now()];
      const at = group.length > 1 ? after(later, mode) : undefined;
      const next = at ? (treeAdvice(tree, at) ?? (await guide.best(at))).guess : group[0];
      const kind = Math.min(rows.length, 1);
      tally.slowest[kind] = Math.max(tally.slowest[kind], (performance.now() - start) / 1000);
      await play(later, next, group);
    }
  }
  await play([], wordOf(opener), tree.answers);
  return tally;
}
