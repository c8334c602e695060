// A tree, unpacked, with its words and rules.
import { Lexicon, type Row, split, type Word } from "./lexicon";
import type { PackedTree } from "./packed";
import { coloursOf, patternOf } from "./rules";

export interface Node {
  readonly guess: Word;
  /** By the pattern of the guess. */
  readonly next: Map<number, Node>;
}

/** Most positions end a game. They share this, as thousands of empty maps would slow the map's first showing. */
const NO_BRANCHES = new Map<number, Node>();

export class Tree extends Lexicon {
  readonly root: Node;
  readonly answers = this.words.filter((word) => word.isListed);
  readonly grey = "B".repeat(this.length);
  readonly green = "G".repeat(this.length);

  constructor(readonly about: PackedTree) {
    super(about);
    const reached = about.fallback ? this.words : this.answers;
    this.root = { guess: this.moveAt(0, reached), next: new Map() };
    let start = 1;
    for (const [index, [pattern, group]] of split(this.root.guess, reached).entries()) {
      this.root.next.set(pattern, this.branchAt(start, group));
      start += about.branchSizes[index];
    }
  }

  private moveAt(index: number, possible: Word[]): Word {
    const number = this.about.moves[index];
    return number ? this.words[number - 1] : possible[0];
  }

  /** A branch of the root is unpacked when it is first entered, since a game enters only one. */
  private branchAt(start: number, words: Word[]): Node {
    let index = start;
    const unpack = (possible: Word[]): Node => {
      const guess = this.moveAt(index++, possible);
      const endsTheGame = possible.length === 1 && possible[0] === guess;
      if (endsTheGame) return { guess, next: NO_BRANCHES };
      const next = new Map<number, Node>();
      for (const [pattern, group] of split(guess, possible)) next.set(pattern, unpack(group));
      return { guess, next };
    };
    let unpacked: Node | undefined;
    return {
      guess: this.moveAt(start, words),
      get next() {
        unpacked ??= unpack(words);
        return unpacked.next;
      },
    };
  }

  /** The guesses for an answer, or undefined if no branch leads to it. */
  guessesFor(answer: Word, start = this.root): Word[] | undefined {
    const guesses = [];
    let node: Node | undefined = start;
    while (node) {
      guesses.push(node.guess);
      if (node.guess === answer) return guesses;
      node = node.next.get(patternOf(node.guess.codes, answer.codes));
    }
    return undefined;
  }
}

export const rowsFor = (guesses: readonly Word[], answer: Word): Row[] =>
  guesses.map((word) => ({ word, colours: coloursOf(word.codes, answer.codes) }));

/** The address of the tree's page for the position after these rows. */
export function browseAddress(rows: readonly Row[]): string {
  const parts = rows.map(({ word, colours }) => `${encodeURIComponent(word.text)}:${colours}`);
  return `browse/index.html#${parts.join("/")}`;
}
