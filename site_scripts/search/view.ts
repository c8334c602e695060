// A view: the patterns of the guesses worth trying on some words. docs/search.md says which those are.
import type { Mode } from "../game/modes";
import { Legality } from "./legal";
import { type Spelling, scramble } from "./spelling";

const MOST_CELLS = 6e7;

/** Keep the words themselves, and each guess unless an earlier one has the same telling parts or, in normal mode, more. */
function worthTrying(spelling: Spelling, mode: Mode, words: number[], guesses: number[], tells: boolean[]): number[] {
  if (mode === "ultra-hard") return guesses;
  const { length, partsOf } = spelling;
  const slots = Int32Array.from(tells, (isTelling, part) => (isTelling ? scramble(2 * part + 1) : 0));
  const checks = Float64Array.from(tells, (isTelling, part) => (isTelling ? scramble(2 * part) * 2 ** 16 + part : 0));
  const [seen, own] = [new Float64Array(2 ** (34 - Math.clz32(guesses.length))), new Set(words)];
  const last = seen.length - 1;
  return guesses.filter((guess) => {
    let [slot, check] = [0, 0];
    for (let at = guess * length; at < (guess + 1) * length; at++) {
      slot = (slot + slots[partsOf[at]]) | 0;
      check += checks[partsOf[at]];
    }
    const isNew = check !== 0 && seen[slot & last] !== check;
    seen[slot & last] = check;
    for (let at = guess * length; mode === "normal" && at < (guess + 1) * length; at++) {
      seen[(slot - slots[partsOf[at]]) & last] = check - checks[partsOf[at]];
    }
    return isNew || own.has(guess);
  });
}

export class View {
  /** A column for each, with those that make the most `groups` first. */
  readonly guesses: Int32Array;
  readonly groups: Int32Array;
  /** At `column * stride + row`. */
  readonly patterns: Uint16Array;
  readonly stride: number;
  readonly columnOf: number[];
  readonly legality: Legality;
  /** False if guesses were left out for want of memory. */
  readonly isWhole: boolean;

  /** There is a row for each of `words`, which are heaviest first. */
  constructor(
    readonly spelling: Spelling,
    mode: Mode,
    readonly words: number[],
    readonly weights: Int32Array,
    legal: number[],
    keepsAll = false,
  ) {
    this.stride = (words.length + 1) & ~1;
    const letters = new Set(words.flatMap((word) => [...spelling.lettersOf(word)]));
    const byPart = new Uint16Array(spelling.parts.length * this.stride);
    const tells = spelling.parts.map((part, number) => {
      if (!letters.has(part.letter)) return false;
      let varies = mode !== "normal";
      for (let row = 0, start = number * this.stride; row < words.length; row++) {
        byPart[start + row] = spelling.patternOf(part, words[row]);
        varies ||= byPart[start + row] !== byPart[start];
      }
      return varies;
    });
    let useful = keepsAll ? legal : worthTrying(spelling, mode, words, legal, tells);
    const [step, own] = [Math.ceil((useful.length * this.stride) / MOST_CELLS), new Set(words)];
    this.isWhole = step === 1;
    if (!this.isWhole) useful = useful.filter((guess, at) => at % step === 0 || own.has(guess));

    this.patterns = new Uint16Array(useful.length * this.stride);
    const counts = this.fill(useful, byPart, true);
    const order = Float64Array.from(useful.keys(), (at) => (words.length - counts[at]) * useful.length + at).sort();
    this.guesses = Int32Array.from(order, (key) => useful[key % useful.length]);
    this.groups = Int32Array.from(order, (key) => counts[key % useful.length]);
    this.fill(this.guesses, byPart, false);
    const columns = new Map<number, number>();
    this.guesses.forEach((guess, column) => void (own.has(guess) && columns.set(guess, column)));
    this.columnOf = words.map((word) => columns.get(word) ?? 0);
    this.legality = new Legality(spelling, mode, this.guesses);
  }

  /** Sums never carry, so two patterns are added at once. */
  private fill(guesses: ArrayLike<number>, byPart: Uint16Array, countsGroups: boolean): Int32Array {
    const { patterns, stride, words } = this;
    const { length, partsOf } = this.spelling;
    const [from, into, width] = [new Int32Array(byPart.buffer), new Int32Array(patterns.buffer), stride >> 1];
    const [counts, seen] = [new Int32Array(guesses.length), new Int32Array(3 ** length).fill(-1)];
    into.fill(0);
    for (let column = 0; column < guesses.length; column++) {
      for (let place = 0; place < length; place++) {
        const start = partsOf[guesses[column] * length + place] * width;
        for (let at = 0; at < width; at++) into[column * width + at] += from[start + at];
      }
      let count = 0;
      for (let row = 0; countsGroups && row < words.length; row++) {
        const pattern = patterns[column * stride + row];
        count += Number(seen[pattern] !== column);
        seen[pattern] = column;
      }
      counts[column] = count;
    }
    return counts;
  }
}
