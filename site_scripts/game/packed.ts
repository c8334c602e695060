// What `site/packing.py` writes into a tree's script.
import type { Mode } from "./modes";

export interface PackedTree {
  length: number;
  mode: Mode;
  cap: number;
  fallback: boolean;
  neverLose: boolean;
  /** Each is a digit for the letters that it shares with the one before, then its other letters. */
  words: string;
  /** A digit for each word: 1 for a listed answer, 2 for one outside the vocabulary, and else 0. */
  listed: string;
  /** The guesses, parents first and greyest first, from 1. 0 is "the one word left". */
  moves: number[];
  /** How many of those are in each branch of the root. */
  branchSizes: number[];
  /** Of the listed answers, in order. Empty if all count alike. */
  weights: number[];
  /** Whether the tree is proven best after its opener, and whether among all openers. */
  solved: boolean;
  proven: boolean;
  /** The fixed first words, if there are several. A plan's second word is a star. */
  opening: string[];
  fold: [string, string][];
  spellings: [number, string][];
  books: Partial<Record<Mode, BookPlace>>;
}

export interface BookPlace {
  /** From the top of the site. */
  folder: string;
  openersInPart: number;
  /** False if it has the same lists, but not the tree's weights or vocabulary. */
  isOwn: boolean;
  /** The best opener that is a listed answer, if that is proven. */
  bestListed: number | null;
  /** How many openers it has rows for. */
  known: number;
}

declare global {
  var packedTree: PackedTree;
}
