// What passes between a page and its worker. A word is its number.
import type { Mode } from "../game/modes";

/** Sent once, before any question. */
export interface Game {
  length: number;
  /** Each word's letters, one word after another. */
  codes: Uint32Array;
  /** 0 for a word that is not a listed answer. */
  weights: Uint8Array;
  /** 0 for a word outside the vocabulary. */
  isAdvised: Uint8Array;
  cap: number;
}

/** The best move; the best that is a listed answer; the cost of one guess; or the best few. */
export type Ask =
  { kind: "best" | "best listed" } | { kind: "after"; guess: number } | { kind: "choices"; places: number };

export interface Question {
  mode: Mode;
  /** So far. Their colours follow from any of `words`. */
  guesses: number[];
  /** Those still possible, heaviest first. */
  words: number[];
  /** Work is counted, never timed, so a question always gets the same answer. */
  work: number;
  /** Whether a rough answer is better than one that overspends. A player's move is worth the wait. */
  isWorkStrict: boolean;
  ask: Ask;
}

/** With the best play after `guess`: the weight that is lost, and the weighted guesses from here. */
export interface Plan {
  guess: number;
  lost: number;
  total: number;
  exact: boolean;
}

export interface Reply {
  /** Best first. There is none for the best listed answer if the work does not reach to its proof. */
  plans: Plan[];
  /** This may be more than was allowed, as every question gets some answer. */
  spent: number;
}
