// A pasted log. This only parts it into games and takes off their labels; the one reader reads each game.
import { t } from "../common/text";
import type { Row } from "../game/lexicon";
import { type Mode, modeNamed } from "../game/modes";
import { wins } from "../game/rules";
import type { Tree } from "../game/tree";
import { gameIn, readWords } from "../review/form";
import { undecorated, withPlainSquares } from "../transcript/decoration";
import { isColours, lengthOf } from "../transcript/pieces";
import { modeByTitle, readGame } from "../transcript/read";
import { problemWithEnd } from "./rows";
import { type Found, isDay, type SavedGame, savedGame } from "./saved";

/** Any date in figures, so that one which is not year first gets a message and does not pass for a count. */
const DATE = /(?<![\d/.-])(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{2,4})(?![\d/.-])/;
const ANSWER = /(?:answer:\s*|\s=\s*)([^\s,;]+)|\((\p{L}+)\)\s*$/imu;
const MODE = /(?<![^\s,;])(?:ultra-hard|hard|normal)(?![^\s,;])/i;
const SCORE = /(?<![\p{L}\d/])(\d\d?|X)\/\d\d?(?![\d/])/iu;
const REMARK = /(?:^|\s)# .*/;

/** The lines of one game. */
interface Entry {
  firstLine: number;
  lines: string[];
  /** A share text has empty lines inside it, and its words may follow its grid. */
  isShared: boolean;
}

export interface Log extends Found {
  /** The text of the games that could not be read, to be mended. */
  unread: string;
  remarks: string[];
}

/** Mistyped words count too, so that a slip does not move the border between two games. */
function wordsOn(tree: Tree, line: string): number {
  const pieces = undecorated(tree, line.replace(ANSWER, " ")).rest.match(/[\p{L}\p{M}]+/gu) ?? [];
  const lookLikeWords = pieces.filter((piece) => lengthOf(piece) === tree.length && !isColours(piece));
  return Math.max(lookLikeWords.length, readGame(tree, line).rows.length);
}

function entriesIn(tree: Tree, text: string): Entry[] {
  const entries: Entry[] = [];
  let open: Entry | undefined;
  for (const [index, whole] of text.split(/\r\n|[\n\r\u2028]/).entries()) {
    const line = withPlainSquares(whole).replace(REMARK, "").trim();
    if (!line) {
      if (!whole.trim() && !open?.isShared) open = undefined;
      continue;
    }
    const words = wordsOn(tree, line.replace(DATE, " "));
    const hasTitle = !!undecorated(tree, line.replace(DATE, " ")).title;
    const isWholeGame = words > 1 && (hasTitle || DATE.test(line) || !open?.isShared);
    const followsItsDate = open?.lines.length === 1 && !open.lines[0].replace(DATE, "").match(/[\p{L}\d]/u);
    const beginsAGame = DATE.test(line) || ((hasTitle || isWholeGame) && !followsItsDate);
    if (!open || beginsAGame) {
      open = { firstLine: index + 1, lines: [], isShared: false };
      entries.push(open);
    }
    open.lines.push(line);
    open.isShared ||= hasTitle;

    const last = readGame(tree, line).rows.at(-1);
    const isWin = !!last?.word && !!last.colours && wins(last.colours);
    if (isWin || (isWholeGame && (!last || last.word))) open = undefined;
  }
  return entries;
}

/** Undefined unless the year is first: 01/02/2026 is another day in another country. */
function dayOf(written: string): string | undefined {
  const parts = written.split(/\D/).map((part) => part.padStart(2, "0"));
  return [parts.join("-")].find(isDay);
}

function problemWithScore(tree: Tree, rows: readonly Row[], score: string | undefined): string | undefined {
  const isWon = rows.some((row) => wins(row.colours));
  if (score?.toUpperCase() === "X") {
    return isWon ? t("A lost game needs its answer at the end, in brackets.") : undefined;
  }
  const isWrong = score ? !isWon || Number(score) !== rows.length : rows.length > tree.about.cap;
  return isWrong ? t("The number of words does not fit the score or the rules.") : undefined;
}

/** The game and any text that was passed over, or else why there is none. */
function read(tree: Tree, entry: Entry, usualMode: Mode): { game: SavedGame; remarks: string[] } | string {
  let text = entry.lines.join("\n");
  function takeLabel(pattern: RegExp): RegExpMatchArray | null {
    const found = text.match(pattern);
    text = text.replace(pattern, " ");
    return found;
  }

  const writtenDate = takeLabel(DATE)?.[0];
  const date = writtenDate ? dayOf(writtenDate) : null;
  if (date === undefined) return t("Write the date with the year first, as in 2026-03-01.");
  // Round a shared grid, such words are chat.
  const label = text.match(MODE)?.[0];
  const namesItsMode = label && !tree.find(label) && !readGame(tree, text).remarks.length;
  const namedMode = namesItsMode ? modeNamed(takeLabel(MODE)?.[0].toLowerCase()) : undefined;
  const hasAnswer = !text.match(ANSWER)?.[2] || lengthOf(text.match(ANSWER)?.[2] ?? "") === tree.length;
  const [, afterSign, inBrackets] = (hasAnswer && takeLabel(ANSWER)) || [];
  const answer = afterSign ?? inBrackets ?? "";

  const transcript = readWords(tree, text);
  const coloured = transcript.rows.flatMap(({ word, colours }) => (word && colours ? { word, colours } : []));
  const isAllColoured = coloured.length > 0 && coloured.length === transcript.rows.length && !transcript.wordsLacking;
  const isLostWithNoAnswer = !answer && isAllColoured && !coloured.some((row) => wins(row.colours));
  const played = isLostWithNoAnswer ? { rows: coloured } : gameIn(tree, { words: text, answer });
  if (typeof played === "string") return played;

  const score = entry.isShared ? text.match(SCORE)?.[1] : undefined;
  if (played.rows.length === 1 && !isAllColoured && !score) return t("One word alone may be only the answer.");
  const problem = problemWithEnd(tree, played.rows) ?? problemWithScore(tree, played.rows, score);
  const mode = namedMode ?? modeByTitle(transcript.mode, usualMode);
  return problem ?? { game: savedGame({ ...played, mode }, date), remarks: transcript.remarks };
}

/** A game that does not give its mode is in `usualMode`. */
export function readLog(tree: Tree, text: string, usualMode: Mode): Log {
  const log: Log = { games: [], problems: [], unread: "", remarks: [] };
  for (const entry of entriesIn(tree, text)) {
    const result = read(tree, entry, usualMode);
    if (typeof result === "string") {
      log.problems.push(t("Line {line}: {problem}", { line: entry.firstLine, problem: result }));
      log.unread += `${entry.lines.join("\n")}\n\n`;
    } else {
      log.games.push(result.game);
      log.remarks.push(...result.remarks);
    }
  }
  return log;
}
