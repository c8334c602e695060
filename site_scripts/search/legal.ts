// Which guesses a mode allows, as a bit for each of a list. A row's colours follow from any possible answer.
import type { Mode } from "../game/modes";
import { type Spelling, scramble } from "./spelling";

/** The guesses whose bits share one integer. */
export const BLOCK = 32;

/**
 * Something that a row shows of the answer, and that the mode asks of later guesses too.
 * `test` is a place, for "it has the letter there", or minus a count, for "it has at least so many".
 */
type OnFact = (letter: number, test: number, isSo: boolean) => void;

/** More than the tests of one letter, so that a letter and a test make one number. */
const TESTS = 32;

export class Legality {
  /** The bits of all the guesses. */
  readonly all: Int32Array;
  private readonly masks = new Map<number, Int32Array>();

  constructor(
    private readonly spelling: Spelling,
    readonly mode: Mode,
    private readonly guesses: ArrayLike<number>,
  ) {
    this.all = new Int32Array(Math.ceil(guesses.length / BLOCK)).fill(-1);
    const inLastBlock = guesses.length % BLOCK;
    if (inLastBlock) this.all[this.all.length - 1] = 2 ** inLastBlock - 1;
  }

  /** The bits of the guesses that pass a test. */
  private passing(letter: number, test: number): Int32Array {
    const key = TESTS * letter + test;
    const known = this.masks.get(key);
    if (known) return known;
    const { spelling, guesses } = this;
    const mask = new Int32Array(this.all.length);
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index];
      const passes = test < 0 ? spelling.copies(guess, letter) >= -test : spelling.letterAt(guess, test) === letter;
      if (passes) mask[index >> 5] |= 1 << (index % BLOCK);
    }
    this.masks.set(key, mask);
    return mask;
  }

  /** Hard mode enforces the greens and yellows of a row, and ultra-hard mode also what it rules out. */
  private eachFact(guess: number, answer: number, onFact: OnFact): void {
    const { spelling } = this;
    const enforcesAll = this.mode === "ultra-hard";
    for (let place = 0; place < spelling.length; place++) {
      const letter = spelling.letterAt(guess, place);
      const isGreen = letter === spelling.letterAt(answer, place);
      if (isGreen || enforcesAll) onFact(letter, place, isGreen);
      const copiesSoFar = spelling.copies(guess, letter, place + 1);
      const hasSoMany = spelling.copies(answer, letter) >= copiesSoFar;
      if (hasSoMany || enforcesAll) onFact(letter, -copiesSoFar, hasSoMany);
    }
  }

  /** Those of the `legal` guesses that are still so after a row. */
  after(legal: Int32Array, guess: number, answer: number): Int32Array {
    if (this.mode === "normal") return legal;
    const kept = legal.slice();
    this.eachFact(guess, answer, (letter, test, isSo) => {
      const mask = this.passing(letter, test);
      for (let block = 0; block < kept.length; block++) kept[block] &= isSo ? mask[block] : ~mask[block];
    });
    return kept;
  }

  /** A hash that is equal for positions that allow the same guesses. In hard mode the last row has every hint. */
  keyAfter(earlier: number, guess: number, answer: number): number {
    if (this.mode === "normal") return 0;
    let key = this.mode === "hard" ? 0 : earlier;
    this.eachFact(guess, answer, (letter, test, isSo) => {
      const fact = 2 * (TESTS * letter + test + TESTS / 2) + (isSo ? 2 : 1); // never 0, which scrambles to 0
      key = (key + scramble(fact)) | 0;
    });
    return key;
  }

  /** The guesses whose bits are set. */
  list(legal: Int32Array): number[] {
    const found = [];
    for (let index = 0; index < this.guesses.length; index++) {
      if (legal[index >> 5] & (1 << (index % BLOCK))) found.push(this.guesses[index]);
    }
    return found;
  }
}
