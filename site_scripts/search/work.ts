// Counting the search's work. A unit is a few nanoseconds.
import type { View } from "./view";

export const PRICE = {
  /** Looking a set up in the table. */
  lookUp: 60,
  lookUpPerWord: 6,
  /** Trying one of a set's own words. */
  ownGuessPerWord: 2,
  /** Making the groups of a guess. */
  splitPerWord: 12,
  splitPerGroup: 50,
  /** Finding a set's families. */
  familiesPerWord: 150,
  /** Scanning, beside one unit for each pattern that is read. */
  scan: 200,
  scanPerBlock: 4,
  scanPerGuess: 6,
  scanPerCandidate: 60,
  /** Making a view of a set's own. */
  view: 50_000,
  viewPerOldGuess: 20,
  viewPerGuess: 100,
  viewPerPattern: 3,
};

/** The further price of a guess in a view of so many words, whose long columns miss the processor's cache. */
export const cacheMisses = (words: number) => Math.min(words >> 3, 30);

/** The price of a view that was made from so many guesses. */
export function priceOfView({ words, guesses }: View, oldGuesses: number): number {
  const perGuess = PRICE.viewPerGuess + PRICE.viewPerPattern * words.length;
  return PRICE.view + PRICE.viewPerOldGuess * oldGuesses + perGuess * guesses.length;
}

/** About the price of a view of some words, before it is known which of the guesses it will keep. */
export const likelyPriceOfView = (words: number, guesses: number) => PRICE.view + guesses * (60 + words);

export class OutOfWork extends Error {}

export class Meter {
  spent = 0;
  /** Once more than this is spent, `check` throws. */
  until = Infinity;

  check(): void {
    if (this.spent > this.until) throw new OutOfWork();
  }
}
