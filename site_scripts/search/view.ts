// A view: the pattern of each guess that is worth trying, against each word of one set.
import type { Mode } from "../game/modes";
import { Legality } from "./legal";
import { withoutNeedless } from "./needless";
import type { Spelling } from "./spelling";

/** At two bytes each, this is what a phone can spare. */
const MOST_PATTERNS = 6e7;

export interface Contents {
  mode: Mode;
  /** Heaviest first. Each has a row of the view. */
  words: number[];
  weights: Int32Array;
  legal: number[];
  /** A list of the best moves needs those that are only as good as another. */
  keepsNeedless?: boolean;
  /** Past this, only an even sample of the guesses is kept, with the words themselves. */
  mostPatterns?: number;
}

export class View {
  readonly words: number[];
  readonly weights: Int32Array;
  /** Each has a column, with those that make the most groups first. */
  readonly guesses: Int32Array;
  /** How many groups each column makes. */
  readonly groups: Int32Array;
  /** At `column * stride + row`. */
  readonly patterns: Uint16Array;
  /** The number of rows, made even so that two patterns fill an integer. */
  readonly stride: number;
  /** For each row, the column of its word. */
  readonly columnOf: number[];
  readonly legality: Legality;
  /** False if guesses were left out for want of memory or work. Nothing is then proven. */
  readonly isWhole: boolean;

  constructor(
    readonly spelling: Spelling,
    { mode, words, weights, legal, keepsNeedless, mostPatterns = MOST_PATTERNS }: Contents,
  ) {
    this.words = words;
    this.weights = weights;
    this.stride = words.length + (words.length % 2);
    const own = new Set(words);
    const { byPart, isTelling } = this.patternsOfParts(mode);
    const useful = keepsNeedless ? legal : withoutNeedless(spelling, mode, words, legal, isTelling);
    const step = Math.ceil((useful.length * this.stride) / Math.min(mostPatterns, MOST_PATTERNS));
    this.isWhole = step === 1;
    const kept = this.isWhole ? useful : useful.filter((guess, index) => index % step === 0 || own.has(guess));

    // Filling twice is quicker than moving the columns, and needs no second copy.
    this.patterns = new Uint16Array(kept.length * this.stride);
    this.fill(kept, byPart);
    const counts = this.countGroups(kept.length);
    const order = mostFirst(counts, words.length);
    this.guesses = order.map((index) => kept[index]);
    this.groups = order.map((index) => counts[index]);
    this.fill(this.guesses, byPart);

    const columns = new Map<number, number>();
    this.guesses.forEach((guess, column) => {
      if (own.has(guess)) columns.set(guess, column);
    });
    this.columnOf = words.map((word) => columns.get(word) ?? 0);
    this.legality = new Legality(spelling, mode, this.guesses);
  }

  /** A column of patterns for each part of a guess, and whether that part makes a difference on these words. */
  private patternsOfParts(mode: Mode): { byPart: Uint16Array; isTelling: boolean[] } {
    const { spelling, words, stride } = this;
    const letters = new Set(words.flatMap((word) => [...spelling.lettersOf(word)]));
    const byPart = new Uint16Array(spelling.parts.length * stride);
    const isTelling = spelling.parts.map((part, number) => {
      if (!letters.has(part.letter)) return false;
      const start = number * stride;
      let varies = false;
      for (let row = 0; row < words.length; row++) {
        byPart[start + row] = spelling.patternOf(part, words[row]);
        varies ||= byPart[start + row] !== byPart[start];
      }
      return varies || mode !== "normal"; // a hint that tells nothing still changes what is legal
    });
    return { byPart, isTelling };
  }

  /** Add up each guess's parts. The sums never carry, so two patterns are added at once. */
  private fill(guesses: ArrayLike<number>, byPart: Uint16Array): void {
    const { length, partsOf } = this.spelling;
    const from = new Int32Array(byPart.buffer);
    const into = new Int32Array(this.patterns.buffer).fill(0);
    const pairs = this.stride / 2;
    for (let column = 0; column < guesses.length; column++) {
      const intoStart = column * pairs;
      for (let place = 0; place < length; place++) {
        const fromStart = partsOf[guesses[column] * length + place] * pairs;
        for (let pair = 0; pair < pairs; pair++) into[intoStart + pair] += from[fromStart + pair];
      }
    }
  }

  private countGroups(columns: number): Int32Array {
    const { patterns, stride, words } = this;
    const counts = new Int32Array(columns);
    const lastSeenIn = new Int32Array(3 ** this.spelling.length).fill(-1);
    for (let column = 0; column < columns; column++) {
      let count = 0;
      for (let row = 0; row < words.length; row++) {
        const pattern = patterns[column * stride + row];
        if (lastSeenIn[pattern] !== column) count++;
        lastSeenIn[pattern] = column;
      }
      counts[column] = count;
    }
    return counts;
  }
}

/** The indexes of the counts, highest first and else in order. Plain numbers sort far faster than by a function. */
function mostFirst(counts: Int32Array, most: number): Int32Array {
  const keys = Float64Array.from(counts, (count, index) => (most - count) * counts.length + index).sort();
  return Int32Array.from(keys, (key) => key % counts.length);
}
