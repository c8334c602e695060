// Some rows of a view, with the guesses that are left and legal.
import { atBest } from "./costs";
import { View } from "./view";

export class Position {
  mass = 0;
  private bits?: Int32Array;
  private key?: number;

  /** It follows `guess` in the `earlier` position or, with no guess, has the same hints. */
  constructor(
    readonly view: View,
    readonly rows: number[],
    readonly left: number,
    private readonly earlier?: Position,
    private readonly guess = -1,
  ) {
    for (const row of rows) this.mass += view.weights[row];
  }

  static of(view: View, left: number): Position {
    return new Position(view, [...view.words.keys()], left);
  }

  get heaviest(): number {
    return this.view.weights[this.rows[0]];
  }

  get lightest(): number {
    return this.view.weights[this.rows[this.rows.length - 1]];
  }

  get likeliest(): number {
    return this.view.words[this.rows[0]];
  }

  get atBest(): number {
    return atBest(this.mass, this.heaviest, this.left);
  }

  /** A bit for each column. */
  get legal(): Int32Array {
    const { earlier, guess, view } = this;
    if (!earlier) return view.legality.all;
    this.bits ??= guess < 0 ? earlier.legal : view.legality.after(earlier.legal, guess, this.likeliest);
    return this.bits;
  }

  get hints(): number {
    const { earlier, guess, view } = this;
    this.key ??= earlier && guess >= 0 ? view.legality.keyAfter(earlier.hints, guess, this.likeliest) : earlier?.hints;
    return this.key ?? 0;
  }

  /** The same, in a view of its own, which is quicker to scan. */
  narrowed(): Position {
    const { view, rows } = this;
    const [words, weights] = [rows.map((row) => view.words[row]), Int32Array.from(rows, (row) => view.weights[row])];
    const narrow = new View(view.spelling, view.legality.mode, words, weights, view.legality.list(this.legal));
    return Object.assign(Position.of(narrow, this.left), { key: this.hints });
  }

  /** The sets of at least `least` rows whose words differ in one place only, largest first. */
  families(least: number): number[][] {
    const { length, families } = this.view.spelling;
    const byCode = new Map<number, number[]>();
    for (const row of this.rows) {
      for (let place = 0; place < length; place++) {
        const code = families[this.view.words[row] * length + place];
        const family = byCode.get(code);
        if (!family) byCode.set(code, [row]);
        else if (family.at(-1) !== row) family.push(row);
      }
    }
    return [...byCode.values()].filter((rows) => rows.length >= least).sort((a, b) => b.length - a.length);
  }
}
