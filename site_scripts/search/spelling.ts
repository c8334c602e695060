// The words as the search reads them.
import type { Game } from "./questions";

/** 32 bits that look random. */
export function scramble(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** One letter of a guess, with a bit for each of its places. A pattern is the sum of its parts'. */
export interface Part {
  letter: number;
  places: number;
}

export class Spelling {
  readonly length: number;
  readonly codes: Uint32Array;
  /** The first stands for no letter. */
  readonly parts: Part[] = [{ letter: -1, places: 0 }];
  /** `length` for each word. */
  readonly partsOf: Int32Array;
  /** For each word and place, a hash of the word's other letters. */
  readonly families: Int32Array;

  constructor({ length, codes }: Game) {
    [this.length, this.codes] = [length, codes];
    [this.partsOf, this.families] = [new Int32Array(codes.length), new Int32Array(codes.length)];
    const numbers = new Map<number, number>();
    for (let start = 0; start < codes.length; start += length) {
      for (let place = 0; place < length; place++) {
        const letter = codes[start + place];
        let [places, family] = [0, 0];
        for (let other = 0; other < length; other++) {
          if (codes[start + other] === letter) places |= 1 << other;
          if (other !== place) family += scramble(16 * codes[start + other] + other + 1);
        }
        this.families[start + place] = family >> 2;
        if (places & ((1 << place) - 1)) continue;
        const name = letter * 1024 + places;
        if (!numbers.has(name)) numbers.set(name, this.parts.push({ letter, places }) - 1);
        this.partsOf[start + place] = numbers.get(name) ?? 0;
      }
    }
  }

  lettersOf(word: number): Uint32Array {
    return this.codes.subarray(word * this.length, (word + 1) * this.length);
  }

  copies(word: number, letter: number, upTo = this.length): number {
    let count = 0;
    for (let place = 0; place < upTo; place++) if (this.codes[word * this.length + place] === letter) count++;
    return count;
  }

  patternOf({ letter, places }: Part, answer: number): number {
    const { codes, length } = this;
    let [spare, pattern] = [0, 0];
    for (let place = 0; place < length; place++) {
      if (codes[answer * length + place] === letter && !((places >> place) & 1)) spare++;
    }
    for (let place = 0; place < length; place++) {
      pattern *= 3;
      if (!((places >> place) & 1)) continue;
      if (codes[answer * length + place] === letter) pattern += 2;
      else if (spare-- > 0) pattern += 1;
    }
    return pattern;
  }
}
