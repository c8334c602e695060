// What stands round the rows of a shared game: its title, links, counts and markup.
import type { Lexicon } from "../game/lexicon";

const SQUARES_BY_NAME: Record<string, string> = {
  black: "⬛",
  white: "⬜",
  yellow: "🟨",
  blue: "🟦",
  green: "🟩",
  orange: "🟧",
};
export const SQUARES = /[⬛⬜🟨🟦🟩🟧]/gu;
export const hasSquares = (text: string) => text.search(SQUARES) >= 0;

const CHAT_CODE = /:(?:large_)?(black|white|yellow|blue|green|orange)_(?:large_)?square:/g;
/** The mark of emoji style, the zero-width space, the marks of direction and the byte order mark. */
const INVISIBLE = /\ufe0f|[\u200b\u200e\u200f\ufeff]/g;

const joined = (parts: RegExp[], between: string, flags: string) =>
  new RegExp(parts.map((part) => part.source).join(between), flags);

const TITLE = joined(
  [
    /(?<![\p{L}\d_/*])/u,
    /(?<emphasis>\*{0,3})/u, // of Markdown, which is closed after the score
    /(?:#?(?<name>\p{L}{1,20})\s+)?/u, // Wordle
    /(?:\([\p{L}\d]{1,9}\)\s+)?/u, // (ES)
    /(?:#?\d{1,9}(?:[,.'’\s]\d{3}){0,2}\s+)?/u, // 1,234 or 1.234 or 1'234 or 1 234
    /(?:[^\p{L}\d\s⬛⬜🟨🟦🟩🟧]{1,9}\s*)?/u, // the emoji of a round number
    /(?<score>[\dX]{1,2}(?:&[\dX]{1,2})*)/u, // 4 or X; one for each board
    /\/\d{1,2}(?![\p{L}\d_/=+])/u,
    /(?<stars>(?:\\?\*){0,4})/u,
  ],
  "",
  "iu",
);

const DECORATION = joined(
  [
    /(?:https?:\/\/|www\.)\S+|\b[\w.]{1,60}\.com\b\S*/u, // links
    /wordle ?bot|\b(?:skill|luck):? \d{1,2}\/99/u, // WordleBot's marks
    /(?<!\S)#(?!wordle #?\d)\p{L}[\p{L}\d_]*/u, // hashtags, but for a title's
    // Counts of words, unless colours follow, as WORDS may be the word played.
    /(?<![\p{L}\d_:])\d(?:[\d,.]{0,8}\d)?(?: (?:(?:word|answer|solution|option|candidate)s?|left|remaining|possible|unused|bits)\b)+(?![: ]+[BYG012._-]{4,})/u,
    /\b(?:guess|row|turn) \d{1,2}[:.)](?!\S)/u, // numbers of rows
    /(?<![\p{L}\d_:])\d\d?(?::\d\d){1,2}(?: ?[ap]m)?(?![\p{L}\d_=])/u, // the time of a message
    /^```\w*$/u, // fences of Markdown
    /<\/?\w{1,9}>|\[\/?(?:spoilers?|[biu])\]/u, // tags of HTML and of forums
  ],
  "|",
  "giu",
);

/** A heading such as "Wordle 1,234 4/6*", in which the star means hard mode. */
export interface Title {
  hasStar: boolean;
  boards: number;
}

/** Turn chat codes such as `:green_square:` into squares, and drop invisible marks. */
export const withPlainSquares = (text: string) =>
  text.replace(CHAT_CODE, (_, name) => SQUARES_BY_NAME[name]).replace(INVISIBLE, "");

/** What is left of a line without its decoration, and its title if it has one. */
export function undecorated(known: Lexicon, line: string): { rest: string; title?: Title } {
  const isWord = known.find(line.replace(SQUARES, "")); // one such as 12/3=4 may look like decoration
  if (isWord) return { rest: line };
  const plain = line.replace(DECORATION, " ");
  const found = plain.match(TITLE);
  if (!found?.groups) return { rest: plain };

  const { emphasis, name = "", score, stars } = found.groups;
  const mayBePlayed = name.toLowerCase() !== "wordle" && !!known.find(name);
  const rest = plain.replace(TITLE, mayBePlayed ? ` ${name} ` : " ");
  const namesAGame = !!name && !mayBePlayed;
  const isRowNumber = hasSquares(plain) && !namesAGame; // as in "1/6 CRANE ⬛🟨…"
  if (isRowNumber) return { rest };
  const hasStar = stars.replaceAll("\\", "").length > emphasis.length;
  return { rest, title: { hasStar, boards: score.split("&").length } };
}
