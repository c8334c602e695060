// Which guesses a mode allows, as a bit for each of a list. A row's colours follow from any possible answer.
import type { Mode } from "../game/modes";
import { type Spelling, scramble } from "./spelling";

export class Legality {
  readonly all: Int32Array;
  private readonly masks = new Map<number, Int32Array>();

  constructor(
    private readonly spelling: Spelling,
    readonly mode: Mode,
    private readonly guesses: ArrayLike<number>,
  ) {
    this.all = new Int32Array((guesses.length + 31) >> 5).fill(-1);
    if (guesses.length & 31) this.all[this.all.length - 1] = 2 ** (guesses.length & 31) - 1;
  }

  /** The guesses that have a letter in this place or, if it is negative, at least so many times. */
  private having(letter: number, place: number): Int32Array {
    let mask = this.masks.get(32 * letter + place);
    if (mask) return mask;
    const { spelling, guesses } = this;
    mask = new Int32Array(this.all.length);
    for (let at = 0; at < guesses.length; at++) {
      const has =
        place < 0
          ? spelling.copies(guesses[at], letter) >= -place
          : spelling.codes[guesses[at] * spelling.length + place] === letter;
      if (has) mask[at >> 5] |= 1 << at;
    }
    this.masks.set(32 * letter + place, mask);
    return mask;
  }

  /** Tell `note` each fact of a row that the mode enforces, in the terms of `having`. */
  private eachHint(guess: number, answer: number, note: (letter: number, place: number, isSo: boolean) => void): void {
    const { spelling } = this;
    for (let place = 0; place < spelling.length; place++) {
      const letter = spelling.codes[guess * spelling.length + place];
      const isGreen = letter === spelling.codes[answer * spelling.length + place];
      const copy = spelling.copies(guess, letter, place + 1);
      const isShown = copy <= spelling.copies(answer, letter);
      if (isGreen || this.mode === "ultra-hard") note(letter, place, isGreen);
      if (isShown || this.mode === "ultra-hard") note(letter, -copy, isShown);
    }
  }

  after(legal: Int32Array, guess: number, answer: number): Int32Array {
    if (this.mode === "normal") return legal;
    const kept = legal.slice();
    this.eachHint(guess, answer, (letter, place, isSo) => {
      const [mask, flip] = [this.having(letter, place), isSo ? 0 : -1];
      for (let at = 0; at < kept.length; at++) kept[at] &= mask[at] ^ flip;
    });
    return kept;
  }

  /** Equal for positions that allow the same guesses. In hard mode the last row has every hint. */
  keyAfter(earlier: number, guess: number, answer: number): number {
    if (this.mode === "normal") return 0;
    let key = this.mode === "hard" ? 0 : earlier;
    this.eachHint(guess, answer, (letter, place, isSo) => {
      key = (key + scramble(64 * letter + 2 * place + 33 + Number(isSo))) | 0;
    });
    return key;
  }

  list(legal: Int32Array): number[] {
    const found = [];
    for (let at = 0; at < this.guesses.length; at++) if ((legal[at >> 5] >> at) & 1) found.push(this.guesses[at]);
    return found;
  }
}
