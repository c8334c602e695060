// The words as the search reads them.
import type { Game } from "./questions";

/** More than the letters of any word, so that a letter and a place make one number. */
const MOST_PLACES = 16;

/** 32 bits that look random. */
export function scramble(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/**
 * One letter of a guess, with a bit for each of its places. The colours of a letter's tiles do not depend on the
 * other letters, so a guess's pattern is the sum of its parts' patterns. Many guesses share each part.
 */
export interface Part {
  letter: number;
  places: number;
}

const hasPlace = (places: number, place: number) => (places & (1 << place)) !== 0;

export class Spelling {
  readonly length: number;
  /** Each word's letters, at `word * length + place`. */
  readonly codes: Uint32Array;
  /** The first stands for no letter. */
  readonly parts: Part[] = [{ letter: -1, places: 0 }];
  /** For each word and place, the number of the part that starts there, or 0. */
  readonly partsOf: Int32Array;
  /** For each word and place, a hash of the word's other letters, which the words of a family share. */
  readonly families: Int32Array;
  private readonly partNumbers = new Map<number, number>();

  constructor({ length, codes }: Game) {
    this.length = length;
    this.codes = codes;
    this.partsOf = new Int32Array(codes.length);
    this.families = new Int32Array(codes.length);
    for (let start = 0; start < codes.length; start += length) {
      for (let place = 0; place < length; place++) {
        this.partsOf[start + place] = this.partAt(start, place);
        this.families[start + place] = this.familyAt(start, place);
      }
    }
  }

  private partAt(start: number, place: number): number {
    const { codes, length } = this;
    const letter = codes[start + place];
    let places = 0;
    for (let other = 0; other < length; other++) {
      if (codes[start + other] !== letter) continue;
      if (other < place) return 0;
      places |= 1 << other;
    }
    const key = (letter << length) + places;
    if (!this.partNumbers.has(key)) {
      this.partNumbers.set(key, this.parts.length);
      this.parts.push({ letter, places });
    }
    return this.partNumbers.get(key) ?? 0;
  }

  private familyAt(start: number, place: number): number {
    let hash = 0;
    for (let other = 0; other < this.length; other++) {
      if (other !== place) hash += scramble(MOST_PLACES * this.codes[start + other] + other + 1);
    }
    return hash >> 2; // small enough for the engine to keep as an integer in a Map
  }

  lettersOf(word: number): Uint32Array {
    return this.codes.subarray(word * this.length, (word + 1) * this.length);
  }

  letterAt(word: number, place: number): number {
    return this.codes[word * this.length + place];
  }

  /** How often a letter is among the first `places` of a word. */
  copies(word: number, letter: number, places = this.length): number {
    let count = 0;
    for (let place = 0; place < places; place++) {
      if (this.letterAt(word, place) === letter) count++;
    }
    return count;
  }

  /** The pattern of a part's tiles against an answer, with all other tiles grey. */
  patternOf({ letter, places }: Part, answer: number): number {
    let unmatched = 0;
    for (let place = 0; place < this.length; place++) {
      if (this.letterAt(answer, place) === letter && !hasPlace(places, place)) unmatched++;
    }
    let pattern = 0;
    for (let place = 0; place < this.length; place++) {
      pattern *= 3;
      if (!hasPlace(places, place)) continue;
      if (this.letterAt(answer, place) === letter) {
        pattern += 2; // green
      } else if (unmatched > 0) {
        pattern += 1; // yellow
        unmatched--;
      }
    }
    return pattern;
  }
}
