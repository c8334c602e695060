// A fixed-size memory of bounds and exact costs.
import type { Position } from "./position";
import { scramble } from "./spelling";

/** In place of a guess, the cost is a lower bound. A scan may still raise a LOOSE one. */
export const NO_GUESS = -1;
export const LOOSE = -2;
const SIZE = 1 << 19;

export interface Found {
  cost: number;
  guess: number;
}

export interface Entry extends Found {
  slot: number;
  check: number;
}

export class Table {
  private readonly entries = new Float64Array(3 * SIZE);
  private era = 0;

  /** So that neither results nor work depend on earlier questions. */
  forget(): void {
    this.era++;
  }

  /** Searches with different `salt` are kept apart. */
  recall({ view, rows, left, hints }: Position, salt: number): Entry {
    const start = hints + scramble(128 * salt + Math.max(left, 0) + 1);
    let [slot, high, low] = [start | 0, scramble(start), scramble(this.era)];
    for (const row of rows) {
      const key = scramble(-1 - view.words[row]);
      slot = (slot + key) | 0;
      high = (high + scramble(key)) | 0;
      low = (low + scramble(~key)) | 0;
    }
    const check = high * 2 ** 21 + (low >>> 11);
    slot = 3 * (slot & (SIZE - 1));
    const isThere = this.entries[slot] === check;
    return { slot, check, cost: isThere ? this.entries[slot + 1] : 0, guess: isThere ? this.entries[slot + 2] : LOOSE };
  }

  remember({ slot, check }: Entry, cost: number, guess: number): Found {
    this.entries[slot] = check;
    this.entries[slot + 1] = cost;
    this.entries[slot + 2] = guess;
    return { cost, guess };
  }
}
