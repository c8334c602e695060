// A position: some rows of a view, with the guesses that are left and those that are legal.
import { atBest } from "./costs";
import { View } from "./view";

export class Position {
  /** The weight of all its words. */
  readonly mass: number = 0;
  private legalBits?: Int32Array;
  private legalKey?: number;

  /** It follows `guess` in the `earlier` position or, with no guess, has that position's hints. */
  constructor(
    readonly view: View,
    /** Heaviest first. */
    readonly rows: number[],
    readonly guessesLeft: number,
    private readonly earlier?: Position,
    private readonly guess?: number,
  ) {
    for (const row of rows) this.mass += view.weights[row];
  }

  static of(view: View, guessesLeft: number): Position {
    return new Position(view, [...view.words.keys()], guessesLeft);
  }

  get size(): number {
    return this.rows.length;
  }

  get heaviest(): number {
    return this.view.weights[this.rows[0]];
  }

  get lightest(): number {
    return this.view.weights[this.rows[this.rows.length - 1]];
  }

  /** The word whose weight is the `heaviest`. */
  get head(): number {
    return this.view.words[this.rows[0]];
  }

  get atBest(): number {
    return atBest(this.mass, this.heaviest, this.guessesLeft);
  }

  /** A bit for each column. */
  get legal(): Int32Array {
    const { earlier, guess, view } = this;
    if (!earlier) return view.legality.all;
    if (guess === undefined) return earlier.legal;
    this.legalBits ??= view.legality.after(earlier.legal, guess, this.head);
    return this.legalBits;
  }

  /** A hash that is equal for positions that allow the same guesses. */
  get hints(): number {
    const { earlier, guess, view } = this;
    if (!earlier) return this.legalKey ?? 0;
    if (guess === undefined) return earlier.hints;
    this.legalKey ??= view.legality.keyAfter(earlier.hints, guess, this.head);
    return this.legalKey;
  }

  /** The same position in a view of its own, which is quicker to scan. */
  narrowed(): Position {
    const { view, rows } = this;
    const narrow = new View(view.spelling, {
      mode: view.legality.mode,
      words: rows.map((row) => view.words[row]),
      weights: Int32Array.from(rows, (row) => view.weights[row]),
      legal: view.legality.list(this.legal),
    });
    const position = Position.of(narrow, this.guessesLeft);
    position.legalKey = this.hints;
    return position;
  }

  /** The sets of at least `least` rows whose words differ in one place only, largest first. */
  families(least: number): number[][] {
    const { length, families } = this.view.spelling;
    const byHash = new Map<number, number[]>();
    for (const row of this.rows) {
      for (let place = 0; place < length; place++) {
        const hash = families[this.view.words[row] * length + place];
        const family = byHash.get(hash);
        if (!family) byHash.set(hash, [row]);
        else if (family.at(-1) !== row) family.push(row);
      }
    }
    return [...byHash.values()].filter((rows) => rows.length >= least).sort((a, b) => b.length - a.length);
  }
}
