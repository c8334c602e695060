// A line of squares. A word beside them is the one played, and a whole grid may be on one line.
import { t } from "../common/text";
import type { Lexicon } from "../game/lexicon";
import { SQUARES } from "./decoration";
import {
  cutIntoRows,
  isInCapitals,
  isRowOfColours,
  type Line,
  lengthOf,
  Refusal,
  readColours,
  readWord,
  withoutMarkup,
} from "./pieces";
import { tokensOf } from "./typed";

/** As in C R A N E. */
const SPACED_OUT = /(?<![\p{L}\p{M}\d_])\p{L}(?: +\p{L})+(?![\p{L}\p{M}\d_])/gu;
/** "I" and "OK" are in capitals without being the word played. */
const SHORTEST_SHOUT = 3;

export function lineOfSquares(known: Lexicon, text: string, rest: string): Line {
  const squares = rest.match(SQUARES)?.join("") ?? "";
  const colourings = cutIntoRows(known, squares).map((row) => readColours(known, row));
  const words = wordsIn(known, rest);
  refuseTypedColours(known, rest);
  const played = playedAmong(known, text, words, colourings.length);
  return {
    text,
    rows: colourings.map((colours, place) => ({
      colours,
      word: played.length ? readWord(known, played[place]) : undefined,
    })),
    others: words.filter((word) => !played.includes(word)),
    hasSquares: true,
    isWordlessGrid: !played.length && colourings.length > 1,
  };
}

/** Whatever may be a word, without the squares, numbers and markup round it. */
function wordsIn(known: Lexicon, line: string): string[] {
  const text = line.replace(SQUARES, "\n").replace(SPACED_OUT, (run) => run.replaceAll(" ", ""));
  return text.split(/\s+/).flatMap((token) => {
    const bare = withoutMarkup(withoutMarkup(token).replace(/^[_:]+|[_:]+$/g, ""));
    return [token, bare].find(known.find) ?? token.match(/[\p{L}\p{M}]+/gu) ?? [];
  });
}

/** Beside squares, a row that is typed in digits would pass for a count, and be lost. */
function refuseTypedColours(known: Lexicon, line: string): void {
  for (const { text } of tokensOf(known, line.replace(SQUARES, " "))) {
    if (isRowOfColours(known, text) && /^[a-z\d]+$/i.test(text) && !known.find(text)) {
      throw new Refusal(t("{text} is beside a row of squares. Give each row a line.", { text }));
    }
  }
}

const isShouted = (word: string) => lengthOf(word) >= SHORTEST_SHOUT && isInCapitals(word);

/** Pick a word for each of the rows, or none. Where words are too many, capitals decide. */
function playedAmong(known: Lexicon, line: string, words: string[], rows: number): string[] {
  if (words.length === rows || !words.length) return words;
  if (words.length < rows) {
    throw new Refusal(
      t("Cannot tell which row {word} is on. Give each row a line. Boards side by side are another game.", {
        word: words[0],
      }),
    );
  }
  const shouted = words.filter(isShouted);
  if (shouted.length === rows) return shouted;
  if (words.some(known.find)) {
    throw new Refusal(t("Cannot tell which word was played in “{line}”. Put it in capitals.", { line }));
  }
  return [];
}
