// The game that the review page's two fields describe.
import { plural, t } from "../common/text";
import type { Row, Word } from "../game/lexicon";
import { toSquares, wins } from "../game/rules";
import { rowsFor, type Tree } from "../game/tree";
import { hasSquares, withPlainSquares } from "../transcript/decoration";
import type { WrittenRow } from "../transcript/pieces";
import { readGame, type Transcript } from "../transcript/read";
import type { Address } from "./address";

/** Far more than any game, and few enough to work out at once. */
const MOST_ROWS = 30;

/** The two fields, as typed. */
export interface Form {
  words: string;
  answer: string;
}

export interface DescribedGame {
  rows: Row[];
  answer: Word;
  /** Whether the last word was taken for the answer, with nothing to show that it was. */
  isAnswerAssumed: boolean;
  remarks: string[];
}

/** Whether any line from the first row of squares on has words, beside the squares or alone. */
function wordsFollowGrid(tree: Tree, text: string): boolean {
  const lines = withPlainSquares(text).split("\n");
  const fromGrid = lines.slice(Math.max(lines.findIndex(hasSquares), 0));
  return fromGrid.some((line) => readGame(tree, line).rows.some((row) => row.word));
}

/** A shared grid has no words, so lines of words typed beside it are taken for its rows, in order. */
export function readWords(tree: Tree, text: string): Transcript & { wordsLacking: number } {
  const transcript = readGame(tree, text);
  const wordless = transcript.rows.filter((row) => !row.word).length;
  if (!wordless) return { ...transcript, wordsLacking: 0 };

  const typed: (Word | undefined)[] = [];
  const remarks: string[] = [];
  for (const remark of transcript.remarks) {
    const { rows } = readGame(tree, remark);
    typed.push(...rows.map((row) => row.word));
    if (!rows.length) remarks.push(remark);
  }
  const wordsLacking = wordless - typed.length;
  // Of words that stand one to a line above a grid, the reader has given the last to the first row.
  const [first, ...later] = transcript.rows;
  const areAllAbove = !wordsLacking && later.length === wordless && !wordsFollowGrid(tree, text);
  if (areAllAbove) typed.push(first.word);
  const rows = transcript.rows.map((row) => (row.word && !areAllAbove ? row : { ...row, word: typed.shift() }));
  return { ...transcript, rows, remarks, wordsLacking };
}

export const requestForWords = (count: number) =>
  plural(
    "A shared grid has only the colours. Under it, type the {count} word that is missing.",
    "A shared grid has only the colours. Under it, type the {count} words that are missing.",
    count,
  );

function problemWithColours(written: WrittenRow[], rows: Row[], answer: Word): string | undefined {
  const wrong = rows.findIndex((row, index) => (written[index].colours ?? row.colours) !== row.colours);
  if (wrong < 0) return undefined;
  return t("With the answer “{word}”, “{guess}” would not give the colours of row {row}.", {
    word: answer.text,
    guess: rows[wrong].word.text,
    row: wrong + 1,
  });
}

/** The game, or else why the form describes none. */
export function gameIn(tree: Tree, form: Form): DescribedGame | string {
  const { rows: written, remarks, problem, wordsLacking } = readWords(tree, form.words);
  if (problem) return problem;
  if (wordsLacking < 0) return t("There are more words than the grid has rows.");
  if (wordsLacking > 0) {
    // A line with a mistyped word passes for chat, so its fault is the likely cause.
    const mistyped = remarks.map((remark) => readGame(tree, remark).problem).at(-1);
    return [requestForWords(wordsLacking), mistyped].filter(Boolean).join(" ");
  }
  const words = written.flatMap((row) => row.word ?? []);
  if (!words.length || words.length > MOST_ROWS) {
    return t("Type the words that you played, in order: 1 to {most}.", { most: MOST_ROWS });
  }

  const named = form.answer.trim();
  const lastColours = written[written.length - 1].colours;
  if (!named && lastColours && !wins(lastColours)) return t("Type the answer that the game showed you.");
  const answer = named ? tree.find(named) : words.at(-1);
  if (!answer) return tree.refusal(named);
  if (words.slice(0, -1).includes(answer)) {
    return t("The game ended with “{word}”, so no word can follow it.", { word: answer.text });
  }
  const rows = rowsFor(words, answer);
  return (
    problemWithColours(written, rows, answer) ?? { rows, answer, remarks, isAnswerAssumed: !named && !lastColours }
  );
}

/** The form for a game in an address. */
export function formFor({ words, answer, colours }: Address): Form {
  if (colours) {
    return { words: words.map((word, turn) => `${toSquares(colours[turn] ?? "")} ${word}`).join("\n"), answer };
  }
  // Beside others, a word with signs in it could pass for markup.
  const arePlain = words.every((word) => /^[\p{L}\p{M}]+$/u.test(word));
  return { words: words.join(arePlain ? " " : "\n"), answer };
}
