// A transposition table: a memory of fixed size for positions' bounds and exact costs.
import type { Position } from "./position";
import { scramble } from "./spelling";

/** In place of a guess: the cost is a lower bound, and one that a scan would not raise. */
export const SCANNED = -1;
/** In place of a guess: the cost is a lower bound that a scan may raise. */
export const UNSCANNED = -2;

/** A position's cost with the guess that reaches it, or else a bound. */
export interface Found {
  cost: number;
  guess: number;
}

export const isSolved = (found: Found) => found.guess >= 0;

/** What the table has for a position, and where to put more. */
export interface Entry extends Found {
  slot: number;
  check: number;
}

/** A power of two. With three numbers of eight bytes in each, they take 12 MB. */
const SLOTS = 1 << 19;
const CHECK = 0;
const COST = 1;
const GUESS = 2;
const FIELDS = 3;

/** More than any cap, so that a kind of search and the guesses left make one number. */
const MOST_GUESSES = 128;

export class Table {
  private readonly entries = new Float64Array(FIELDS * SLOTS);
  private timesCleared = 0;

  /** So that neither results nor work depend on earlier questions. It changes every check, and writes nothing. */
  clear(): void {
    this.timesCleared++;
  }

  /** Searches of different `kind` are kept apart. A position that is not there has a bound of 0. */
  lookUp({ view, rows, guessesLeft, hints }: Position, kind: number): Entry {
    // Three sums of hashes of the words: one picks the slot, and two make a check of the 53 bits that a number holds.
    const start = hints + scramble(MOST_GUESSES * kind + Math.max(guessesLeft, 0) + 1);
    let hash = start | 0;
    let high = scramble(start);
    let low = scramble(this.timesCleared);
    for (const row of rows) {
      const key = scramble(-1 - view.words[row]);
      hash = (hash + key) | 0;
      high = (high + scramble(key)) | 0;
      low = (low + scramble(~key)) | 0;
    }
    const check = high * 2 ** 21 + (low >>> 11);
    const slot = FIELDS * (hash & (SLOTS - 1));
    if (this.entries[slot + CHECK] !== check) return { slot, check, cost: 0, guess: UNSCANNED };
    return { slot, check, cost: this.entries[slot + COST], guess: this.entries[slot + GUESS] };
  }

  store({ slot, check }: Entry, found: Found): Found {
    this.entries[slot + CHECK] = check;
    this.entries[slot + COST] = found.cost;
    this.entries[slot + GUESS] = found.guess;
    return found;
  }
}
