// The pieces of a written game, and reading a single word or a single row of colours.
import { plural, t } from "../common/text";
import type { Lexicon, Word } from "../game/lexicon";
import { typedColour } from "../game/rules";
import type { Title } from "./decoration";

/** A fault in the text. Its message is for the player. */
export class Refusal extends Error {}

/** A row of the board, as far as it was written down. One of the two parts may be missing. */
export interface WrittenRow {
  word?: Word;
  colours?: string;
}

export interface Line {
  text: string;
  title?: Title;
  /** The rows of a line that has colours. */
  rows: WrittenRow[];
  /** What is neither part of those rows nor decoration: words with no colours, or a remark. */
  others: string[];
  hasSquares?: boolean;
  /** Whether several rows of squares stand side by side, without a word for each. */
  isWordlessGrid?: boolean;
}

export const lengthOf = (text: string) => [...text].length;
export const isInCapitals = (text: string) => text === text.toUpperCase() && text !== text.toLowerCase();
export const isColours = (text: string) => !!text && [...text].every(typedColour);
export const isRowOfColours = (known: Lexicon, text: string) => lengthOf(text) === known.length && isColours(text);
export const withoutMarkup = (text: string) => text.replace(/^[|`*>!<()[\]"']+|[|`*>!<()[\]"']+$/g, "");

export function readWord(known: Lexicon, text: string): Word {
  const word = known.find(text);
  if (!word) throw new Refusal(known.refusal(text));
  return word;
}

/** Gives the row in B, Y and G. */
export function readColours({ length }: Lexicon, text: string): string {
  if (!isColours(text)) {
    throw new Refusal(t("“{text}” are not colours. Use B for grey, Y for yellow and G for green.", { text }));
  }
  const count = lengthOf(text);
  if (count !== length) {
    throw new Refusal(
      plural(
        "That has a row of {count} colour, not {length}.",
        "That has a row of {count} colours, not {length}.",
        count,
        { length },
      ),
    );
  }
  return Array.from(text, typedColour).join("");
}

/** Cut colours into rows. If they make no whole rows, leave them for the error to count. */
export function cutIntoRows({ length }: Lexicon, marks: string): string[] {
  if (lengthOf(marks) % length) return [marks];
  return marks.match(new RegExp(`.{${length}}`, "gu")) ?? [];
}
