// Rows in pasted text: a shared grid, or lines such as "crane BYBBG". `advice/typed_rows.py` does the same.
import { plural, t } from "../common/text";
import type { Lexicon, Word } from "./lexicon";
import { squaresIn, typedColour } from "./rules";

/** Either part may be missing. */
export interface PastedRow {
  word?: Word;
  colours: string;
}

export interface Pasted {
  rows: PastedRow[];
  /** Text that is neither a row nor known decoration. */
  remarks: string[];
  /** Whether the title has the star of hard mode. */
  isHard: boolean;
  problem?: string;
}

class Refusal extends Error {}

const BY_NAME: Record<string, string> = {
  black: "⬛",
  white: "⬜",
  yellow: "🟨",
  blue: "🟦",
  green: "🟩",
  orange: "🟧",
};
const CHAT_CODE = /:(?:large_)?(black|white|yellow|blue|green|orange)_(?:large_)?square:/g;
// Titles such as "Wordle 1,234 3/6", links, hashtags, WordleBot's marks, counts of words, and tags.
const DECORATION = new RegExp(
  [
    /(?:\p{L}{1,20} )?(?:#?\d[\d,.]{0,9} )?\b[\dX]{1,3}\/\d+\*?|(?:https?:\/\/|www\.)\S+/u,
    /\b[\w.]{1,60}\.com\b\S*|wordle ?bot|(?:^|\s)#[\p{L}\d_]+/u,
    /\b\d[\d,.]{0,9} (?:words?|answers?|left)(?: left| remaining)?|<\/?\w{1,9}>|\[\/?\w{1,9}\]/u,
  ]
    .map((part) => part.source)
    .join("|"),
  "giu",
);
const SPACED_OUT = /(^|[^\p{L}\p{M}\d])(\p{L}(?: +\p{L})+)(?![\p{L}\p{M}\d])/gu;
const MOST_CHARACTERS = 20_000;

export function readPasted(known: Lexicon, pasted: string): Pasted {
  const remarks: string[] = [];
  try {
    if (pasted.length > MOST_CHARACTERS) throw new Refusal(t("That is too long to be a game."));
    const text = pasted.replace(CHAT_CODE, (_, name) => BY_NAME[name]).replaceAll("\ufe0f", "");
    const lines = text.split("\n").map((line) => line.trim());
    const line = lines.find((line) => isStrangeGrid(known, line));
    if (line) throw new Refusal(t("{line} are not colours that this page knows. Tap the tiles instead.", { line }));
    const rows = squaresIn(text) ? sharedText(known, lines, remarks) : typedRows(known, text);
    if (!rows.length) throw new Refusal(t("There is nothing to paste."));
    const count = rows.find(({ colours }) => colours && colours.length !== known.length)?.colours.length;
    const { length } = known;
    if (count) {
      throw new Refusal(
        plural(
          "That has a row of {count} colour, not {length}.",
          "That has a row of {count} colours, not {length}.",
          count,
          { length },
        ),
      );
    }
    return { rows, remarks, isHard: /\b[\dX]{1,2}\/\d+\*(?!\*(?!\*))/i.test(text) };
  } catch (error) {
    if (error instanceof Refusal) return { rows: [], remarks, isHard: false, problem: error.message };
    throw error;
  }
}

const isStrangeGrid = (known: Lexicon, line: string) =>
  /^\p{So}+$/u.test(line) &&
  [...line].length === known.length &&
  squaresIn(line).length < known.length &&
  !known.find(line);

/** Whatever may be a word, without the markup round it. */
function wordsIn(known: Lexicon, line: string): string[] {
  const beside = Array.from(line, (mark) => (squaresIn(mark) ? "\n" : mark)).join("");
  const text = beside.replace(SPACED_OUT, (_, before, run) => before + run.replaceAll(" ", ""));
  return (known.find(text.trim()) ? text : text.replace(DECORATION, " ")).split(/\s+/).flatMap((token) => {
    const whole = [token, token.replace(/^[|`*_:>!<]+|[|`*_:>!<]+$/g, "")].find(known.find);
    return whole ? [whole] : (token.match(/[\p{L}\p{M}]+/gu) ?? []);
  });
}

function sharedText(known: Lexicon, lines: string[], remarks: string[]): PastedRow[] {
  let above: string[] = [];
  return lines.flatMap((line, index) => {
    const [words, below] = [[...above, ...wordsIn(known, line)], lines[index + 1] ?? ""];
    above = [];
    if (squaresIn(line)) return sharedRows(known, line, words, remarks);
    const typed = tokensOf(known, line).every((token) => known.find(token) || tilesOf(token)) && typedRows(known, line);
    if (typed && typed.length === 1 && typed[0].colours.length === known.length) return typed;
    const isLone = words.length === 1 && [...words[0]].length === known.length;
    if (isLone && squaresIn(below) && !wordsIn(known, below).length) above = words;
    else if (words.length) remarks.push(line);
    return [];
  });
}

/** A word beside the squares is the one played. A whole grid may be on one line. */
function sharedRows(known: Lexicon, line: string, beside: string[], remarks: string[]): PastedRow[] {
  const rows = squaresIn(line).match(new RegExp(`.{1,${known.length}}`, "g")) ?? [];
  let words = beside;
  if (words.length > rows.length) {
    words = beside.filter((word) => word.length > 2 && word === word.toUpperCase() && word !== word.toLowerCase());
    if (words.length !== rows.length && beside.some(known.find)) {
      throw new Refusal(t("Cannot tell which word was played in “{line}”. Put it in capitals.", { line }));
    }
    if (words.length !== rows.length) words = [];
    remarks.push(beside.filter((word) => !words.includes(word)).join(" "));
  }
  if (words.length && words.length < rows.length) {
    throw new Refusal(t("Cannot tell which row {word} is on. Give each row a line.", { word: words[0] }));
  }
  return rows.map((colours, index) => {
    if (words[index] && !known.find(words[index])) throw new Refusal(known.refusal(words[index]));
    return { word: known.find(words[index] ?? ""), colours };
  });
}

const tokensOf = (known: Lexicon, text: string) => (known.find(text) ? [text] : text.split(/[\s:,;]+/).filter(Boolean));
const tilesOf = (token: string) => ([...token].every(typedColour) ? Array.from(token, typedColour).join("") : "");

function typedRows(known: Lexicon, text: string): PastedRow[] {
  const rows: PastedRow[] = [];
  for (const token of tokensOf(known, text)) {
    const [word, colours, last] = [known.find(token), tilesOf(token), rows.at(-1)];
    if (word) rows.push({ word, colours: "" });
    else if (!colours) throw new Refusal(known.refusal(token));
    else if (last && last.colours.length < known.length) last.colours += colours;
    else rows.push({ colours });
  }
  return rows;
}
