// The one reader of a written game, for Play and Review. It reports what is written, and fills in nothing.
// Every piece of the text becomes part of a row, is known decoration, comes back as a remark, or is a problem.
// The generator's `transcripts/` is the same reader, and both pass `tests/share-cases.json`.
import { t } from "../common/text";
import type { Lexicon } from "../game/lexicon";
import type { Mode } from "../game/modes";
import { hasSquares, undecorated, withPlainSquares } from "./decoration";
import { isColours, type Line, lengthOf, Refusal, readWord, type WrittenRow } from "./pieces";
import { lineOfSquares } from "./squares";
import { typedLine } from "./typed";

/** Far more than the longest game with a remark on each row. */
const MOST_CHARACTERS = 20_000;

export interface Transcript {
  rows: WrittenRow[];
  /** Hard if the title has a star, normal if it has none, and missing if there is no title. */
  mode?: Mode;
  /** Whether it has a title or a grid. Such a game was played elsewhere, so its words cannot be assumed. */
  isShared: boolean;
  /** The text that was passed over, other than known decoration. */
  remarks: string[];
  /** Why the text cannot be read. There are then no rows. */
  problem?: string;
}

export function readGame(known: Lexicon, text: string): Transcript {
  try {
    if (text.length > MOST_CHARACTERS) throw new Refusal(t("That is too long to be a game."));
    const texts = withPlainSquares(text).split(/\r\n|[\n\r\u2028]/);
    const lines = texts.map((line) => readLine(known, line.trim()));
    refuseSeveralGames(lines);
    refuseSeveralBoards(lines);
    return transcriptOf(known, lines);
  } catch (error) {
    if (error instanceof Refusal) return { rows: [], isShared: false, remarks: [], problem: error.message };
    throw error;
  }
}

/** The mode of a game with this title. A star does not tell hard mode from a harder one. */
export const modeByTitle = (title: Mode | undefined, before: Mode): Mode =>
  title === "hard" && before !== "normal" ? before : (title ?? before);

function readLine(known: Lexicon, text: string): Line {
  // Some games share their rows as fruit or hearts, whose meaning would be a guess.
  const isRowOfSymbols = /^\p{So}+$/u.test(text) && lengthOf(text) === known.length;
  if (isRowOfSymbols && !isColours(text) && !known.find(text)) {
    throw new Refusal(t("{line} are not colours that this page knows. Tap the tiles instead.", { line: text }));
  }
  const { rest, title } = undecorated(known, text);
  const read = hasSquares(rest) ? lineOfSquares : typedLine;
  return { ...read(known, text, rest), title };
}

/** A title with rows both before and after it starts another game. */
function refuseSeveralGames(lines: Line[]): void {
  let count = 0;
  let isNewGame = true;
  for (const line of lines) {
    if (line.title) isNewGame = true;
    if (line.rows.length && isNewGame) {
      count++;
      isNewGame = false;
    }
  }
  if (count > 1) throw new Refusal(t("That text holds {count} games. Give one at a time.", { count }));
}

/** Rows side by side are one board only where the paste has lost its line breaks. */
function refuseSeveralBoards(lines: Line[]): void {
  const hasScoreForEach = lines.some(({ title }) => title && title.boards > 1);
  const keptLineBreaks = lines.filter((line) => line.title || line.hasSquares).length > 1;
  const isSideBySide = keptLineBreaks && lines.some((line) => line.isWordlessGrid);
  if (hasScoreForEach || isSideBySide) throw new Refusal(t("That has several boards, so it is another game."));
}

function transcriptOf(known: Lexicon, lines: Line[]): Transcript {
  const titles = lines.flatMap((line) => line.title ?? []);
  const rowsOfSquares = lines.flatMap((line) => (line.hasSquares ? line.rows : [])).length;
  const rows: WrittenRow[] = [];
  const remarks: string[] = [];
  for (const line of withWordsMovedDown(known, lines)) {
    rows.push(...line.rows);
    if (!line.others.length) continue;
    const isAllWords = line.others.every(known.find);
    if (line.rows.length) {
      // Among typed rows, a word of the game is more likely an unfinished row than a remark.
      if (isAllWords && !line.hasSquares) throw new Refusal(t("“{word}” needs its colours.", { word: line.others[0] }));
      remarks.push(line.others.join(" "));
    } else if (rowsOfSquares || (titles.length && !isAllWords)) {
      remarks.push(line.text); // people chat round a game that they paste
    } else {
      rows.push(...line.others.map((text) => ({ word: readWord(known, text) })));
    }
  }
  const transcript = { rows, remarks, isShared: titles.length > 0 || rowsOfSquares > 1 };
  if (!titles.length) return transcript;
  return { ...transcript, mode: titles.some((title) => title.hasStar) ? "hard" : "normal" };
}

/** Give a word that is alone on its line to wordless colours on the line just below. */
function withWordsMovedDown(known: Lexicon, lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    const [first, ...later] = line.rows;
    if (above && isLoneWord(known, above) && first && !first.word) {
      joined.pop();
      joined.push({ ...line, rows: [{ ...first, word: readWord(known, above.others[0]) }, ...later] });
    } else {
      joined.push(line);
    }
  }
  return joined;
}

/** A mistyped word counts too, so that it gets an error and does not pass for a remark. */
function isLoneWord(known: Lexicon, { rows, title, others }: Line): boolean {
  if (rows.length || title || others.length !== 1) return false;
  const [text] = others;
  return !!known.find(text) || (lengthOf(text) === known.length && /^\p{L}+$/u.test(text));
}
