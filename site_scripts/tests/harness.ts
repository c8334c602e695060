// The page's logic for the Python tests and benchmarks, which add this to a rendered page.
import { Guide, type Outlook, treeAdvice, WORK } from "../advice/guide";
import { judge, type Verdict } from "../advice/judge";
import { inWorker } from "../advice/searcher";
import { type Situation, situationOf } from "../advice/situation";
import { fetchFile } from "../common/files";
import { type Row, split, type Word } from "../game/lexicon";
import { type Mode, objection } from "../game/modes";
import { coloursOf, toColours } from "../game/rules";
import { type Node, rowsFor, Tree } from "../game/tree";

type TypedRows = [word: string, colours: string][];

const tree = new Tree(packedTree);
const newGuide = () => new Guide(tree, inWorker(tree), fetchFile, WORK.forAMove);
const wordOf = (text: string) => tree.find(text) as Word;
const plain = ({ guess, ...figures }: Outlook) => ({ guess: guess.text, ...figures });
const after = (rows: readonly Row[], mode: Mode) => situationOf(tree, rows, mode) as Situation;
const rowsOf = (typed: TypedRows) => typed.map(([word, colours]) => ({ word: wordOf(word), colours }));
const secondsSince = (start: number) => (performance.now() - start) / 1000;

/** Every guess of the tree, parents first. */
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

export async function advise(positions: TypedRows[], mode: Mode, withChoices = false) {
  const guide = newGuide();
  const found = [];
  for (const typed of positions) {
    const at = after(rowsOf(typed), mode);
    const best = await guide.best(at);
    found.push({ ...plain(best), choices: withChoices ? (await guide.choices(at, best)).map(plain) : [] });
  }
  return found;
}

export async function price(typed: TypedRows, mode: Mode, guess: string) {
  return plain(await newGuide().after(after(rowsOf(typed), mode), wordOf(guess)));
}

/** The last word of each game is its answer. */
export async function review(games: string[][], mode: Mode) {
  const guides = { first: newGuide(), later: newGuide() };
  const found = [];
  for (const game of games) {
    const words = game.map(wordOf);
    const verdicts: Verdict[] = [];
    await judge(guides, rowsFor(words, words[words.length - 1]), mode, (finding) => {
      if ("turn" in finding) verdicts[finding.turn] = finding.verdict;
    });
    const rows = verdicts.map(({ played, best, exact, listed }) => ({
      played: plain(played),
      best: plain(best),
      exact,
      listed: listed?.guess.text,
    }));
    found.push({ rows });
  }
  return found;
}

/** Follow the advice from an opener, for every listed answer. Each of the `games` ends with its answer. */
export async function follow(opener: string, mode: Mode) {
  const guide = newGuide();
  const games: string[][] = [];
  let slowestLaterMove = 0;

  async function advice(rows: Row[]): Promise<Word> {
    const start = performance.now();
    const at = after(rows, mode);
    const { guess } = treeAdvice(tree, at) ?? (await guide.best(at));
    if (rows.length > 1) slowestLaterMove = Math.max(slowestLaterMove, secondsSince(start));
    return guess;
  }

  async function play(rows: Row[], word: Word, words: Word[]): Promise<void> {
    if (words.includes(word)) games.push([...rows.map((row) => row.word.text), word.text]);
    for (const [pattern, group] of split(word, words)) {
      const later = [...rows, { word, colours: toColours(pattern, tree.length) }];
      await play(later, group.length > 1 ? await advice(later) : group[0], group);
    }
  }

  await play([], wordOf(opener), tree.answers);
  return { games, slowestLaterMove };
}
