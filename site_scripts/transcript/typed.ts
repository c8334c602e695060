// A line of rows that are typed in letters or digits: any number of WORD:COLOURS, WORD COLOURS and colours alone.
import { t } from "../common/text";
import type { Lexicon } from "../game/lexicon";
import {
  cutIntoRows,
  isColours,
  isInCapitals,
  isRowOfColours,
  type Line,
  lengthOf,
  Refusal,
  readColours,
  readWord,
  withoutMarkup,
} from "./pieces";

const COUNT_WITH_COMMAS = /^\(?\d{1,3}(?:,\d{3})+\)?$/;

interface Token {
  text: string;
  /** As the colours in crane:BYBBG do. */
  followsColon?: boolean;
}

const hasLetters = (text: string) => /\p{L}/u.test(text);

export function typedLine(known: Lexicon, text: string, rest: string): Line {
  const tokens = withColoursJoined(known, tokensOf(known, rest));
  refuseColoursFirst(known, tokens);
  const line: Line = { text, rows: [], others: [] };
  /** The last token, if it may be the word of colours that follow. */
  let waiting: string | undefined;
  for (const [place, token] of tokens.entries()) {
    const following = tokens[place + 1];
    const precedesColours = following?.followsColon && isRowOfColours(known, following.text);
    if (!precedesColours && isMeantAsColours(known, token, waiting)) {
      const word = waiting ? readWord(known, waiting) : undefined;
      if (waiting) line.others.pop();
      line.rows.push({ word, colours: readColours(known, token.text) });
      waiting = undefined;
    } else if (precedesColours || mayBeAWord(known, token.text)) {
      line.others.push(token.text);
      waiting = token.text;
    }
  }
  return line;
}

/** Split at spaces, commas and colons, but not inside a word of the game that has them. */
export function tokensOf(known: Lexicon, text: string): Token[] {
  return text.split(/\s+/).flatMap((chunk): Token[] => {
    if (known.find(chunk)) return [{ text: chunk }];
    const [, word = "", colours = ""] = chunk.match(/^(.*):(.*)$/) ?? [];
    if (known.find(word) && isColours(colours)) return [{ text: word }, { text: colours, followsColon: true }];
    if (COUNT_WITH_COMMAS.test(chunk)) return [];
    return Array.from(chunk.matchAll(/(:?)([^:,;]+)/g), ([, colon, piece]) => ({
      text: known.find(piece) ? piece : withoutMarkup(piece),
      followsColon: !!colon,
    })).filter((token) => token.text);
  });
}

/** Counts and punctuation are none, unless a count may be a mistyped row of digits. */
function mayBeAWord(known: Lexicon, text: string): boolean {
  if (known.find(text) || hasLetters(text)) return true;
  if (/^\d+$/.test(text)) return isNearlyARow(known, text);
  const isCount = /^[\d,.%]*$/.test(text);
  const isMistypedSum = /\d/.test(text) && lengthOf(text) === known.length; // in a game of sums
  return isMistypedSum && !isCount;
}

/** Whether the text is mostly colours, and at most one mark too long or too short. */
function isNearlyARow(known: Lexicon, text: string): boolean {
  const length = lengthOf(text);
  return Math.abs(length - known.length) <= 1 && [...text].filter(isColours).length > length / 2;
}

/** Make one token of colours that are typed with gaps, as in B Y B B G. */
function withColoursJoined(known: Lexicon, tokens: Token[]): Token[] {
  const joined: Token[] = [];
  let run: Token[] = [];

  function endRun(): void {
    const rows = cutIntoRows(known, run.map((token) => token.text).join(""));
    joined.push(...rows.map((text) => ({ text, followsColon: run[0].followsColon })));
    run = [];
  }

  for (const token of tokens) {
    const isPartOfARow = lengthOf(token.text) < known.length && isColours(token.text);
    if (isPartOfARow) {
      run.push(token);
    } else {
      endRun();
      joined.push(token);
    }
  }
  endRun();
  return joined;
}

function refuseColoursFirst(known: Lexicon, tokens: Token[]): void {
  if (tokens.length !== 2) return;
  const [colours, word] = tokens.map((token) => token.text);
  const isRow = isRowOfColours(known, colours) && !known.find(colours);
  if (isRow && known.find(word) && !isColours(word)) {
    throw new Refusal(t("Put the word first, as in “{row}”.", { row: `${word} ${colours}` }));
  }
}

/** Mistyped colours count too, so that they get an error and do not pass for a remark. */
function isMeantAsColours(known: Lexicon, { text, followsColon }: Token, wordBefore = ""): boolean {
  if (followsColon && known.find(wordBefore)) return true;
  if (known.find(text)) return false;
  if (isRowOfColours(known, text)) return true;

  const followsWord = lengthOf(wordBefore) === known.length;
  if (followsWord) {
    const otherMarks = new Set([...text].filter((mark) => !isColours(mark)));
    const hasOwnGrey = otherMarks.size === 1 && lengthOf(text) === known.length; // as in XXYXG
    return hasOwnGrey || isNearlyARow(known, text);
  }
  // With no word before it, it must be unlike both a count and a word of a remark.
  const isUnlikeProse = isInCapitals(text) || /^[byg]+$/i.test(text);
  return isNearlyARow(known, text) && (text.startsWith("0") || isUnlikeProse);
}
