// A tree, unpacked, with its words and rules.
import { Lexicon, type Row, split, type Word } from "./lexicon";
import type { PackedTree } from "./packed";
import { coloursOf, patternOf } from "./rules";

export interface Node {
  guess: Word;
  next: Map<number, Node>;
}

export class Tree extends Lexicon {
  readonly root: Node;
  readonly answers = this.words.filter((word) => word.isListed);
  readonly grey = "B".repeat(this.length);
  readonly green = "G".repeat(this.length);

  constructor(readonly about: PackedTree) {
    super(about);
    let taken = 0;
    const unpack = (possible: Word[]): Node => {
      const guess = this.words[about.moves[taken++] - 1] ?? possible[0];
      return { guess, next: new Map(split(guess, possible).map(([pattern, group]) => [pattern, unpack(group)])) };
    };
    this.root = unpack(about.fallback ? this.words : this.answers);
  }

  /** The guesses for an answer, or undefined if no branch leads to it. */
  guessesFor(answer: Word, start = this.root): Word[] | undefined {
    const guesses = [];
    for (let node: Node | undefined = start; node; node = node.next.get(patternOf(node.guess.codes, answer.codes))) {
      guesses.push(node.guess);
      if (node.guess === answer) return guesses;
    }
  }
}

export const rowsFor = (guesses: readonly Word[], answer: Word): Row[] =>
  guesses.map((word) => ({ word, colours: coloursOf(word.codes, answer.codes) }));

/** The address of the tree's page for the position after these rows. */
export function browseAddress(rows: readonly Row[]): string {
  const parts = rows.map(({ word, colours }) => `${encodeURIComponent(word.text)}:${colours}`);
  return `browse/index.html#${parts.join("/")}`;
}
