// The accepted words, and finding them as people type them.
import { t } from "../common/text";
import type { PackedTree } from "./packed";
import { patternOf } from "./rules";

export interface Word {
  number: number;
  text: string;
  /** The proper letters. The game compares the `plain` ones, which are folded. */
  letters: string[];
  plain: string[];
  /** The plain letters, as numbers from 0. */
  codes: number[];
  isListed: boolean;
  isAdvised: boolean;
  weight: number;
}

export interface Row {
  word: Word;
  colours: string;
}

const bare = (text: string) => text.normalize("NFD").replace(/\p{Mn}/gu, "");
export const massOf = (words: readonly Word[]) => words.reduce((sum, word) => sum + word.weight, 0);
export const heaviestFirst = (words: readonly Word[]) => words.toSorted((a, b) => b.weight - a.weight);

/** Group words by the pattern that they give a guess, greyest first, leaving out the guess itself. */
export function split(guess: Word, possible: readonly Word[]): [number, Word[]][] {
  const groups = new Map<number, Word[]>();
  for (const word of possible) {
    if (word === guess) continue;
    const pattern = patternOf(guess.codes, word.codes);
    if (!groups.get(pattern)?.push(word)) groups.set(pattern, [word]);
  }
  return [...groups].sort((a, b) => a[0] - b[0]);
}

export class Lexicon {
  readonly length: number;
  readonly words: Word[] = [];
  readonly alphabet = new Map<string, number>();
  private readonly byText = new Map<string, Word>();
  private readonly rule: Map<string, string>;

  constructor(packed: PackedTree) {
    this.length = packed.length;
    this.rule = new Map(packed.fold);
    const [spellings, marks] = [new Map(packed.spellings), Array.from(packed.words)];
    for (let at = 0, plain: string[] = [], answers = 0; at < marks.length; ) {
      const [number, shared] = [this.words.length, Number(marks[at++])];
      plain = plain.slice(0, shared).concat(marks.slice(at, at + this.length - shared));
      at += this.length - shared;
      for (const letter of plain) if (!this.alphabet.has(letter)) this.alphabet.set(letter, this.alphabet.size);
      const letters = spellings.has(number) ? [...(spellings.get(number) ?? "")] : plain;
      const isListed = packed.listed[number] === "1";
      this.words.push({
        number,
        text: letters.join(""),
        letters,
        plain,
        codes: plain.map((letter) => this.alphabet.get(letter) ?? 0),
        isListed,
        isAdvised: packed.listed[number] !== "2",
        weight: (isListed && packed.weights[answers++]) || 1,
      });
      this.byText.set(plain.join(""), this.words[number]);
    }
  }

  /** Text typed in any case, Turkish included, as the game's plain letters. */
  fold(typed: string): string {
    const text = typed.trim().normalize("NFC");
    const lower = this.alphabet.has("ı") ? text.toLocaleLowerCase("tr") : text.toLowerCase();
    return Array.from(lower, (letter) => this.rule.get(letter) ?? letter).join("");
  }

  readonly find = (typed: string) =>
    this.byText.get(this.fold(typed)) ?? this.byText.get(this.fold(typed.toLowerCase()));

  /** Whatever their accents. Listed answers come first. */
  startingWith(typed: string): Word[] {
    const start = bare(this.fold(typed));
    const matches = this.words.filter((word) => bare(word.plain.join("")).startsWith(start));
    return matches.sort((a, b) => Number(b.isListed) - Number(a.isListed));
  }

  /** Why `find` found nothing. */
  refusal(typed: string): string {
    const word = typed.length > 40 ? `${typed.slice(0, 40)}…` : typed;
    if ([...this.fold(typed)].length !== this.length) {
      return t("“{word}” does not have {length} letters.", { word, length: this.length });
    }
    const [twin] = this.startingWith(typed);
    return twin
      ? t("“{word}” is not an accepted word. Did you mean “{twin}”?", { word, twin: twin.text })
      : t("“{word}” is not an accepted word.", { word });
  }
}
