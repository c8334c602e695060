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
  /** False for a word outside the tree's vocabulary. */
  isAdvised: boolean;
  /** 1 for a word that is not listed. */
  weight: number;
}

export interface Row {
  word: Word;
  colours: string;
}

// The digits of `PackedTree.listed`.
const LISTED = "1";
const OUTSIDE_VOCABULARY = "2";

/** Of a typed text, in a message. */
const MOST_QUOTED = 40;

const withoutAccents = (text: string) => text.normalize("NFD").replace(/\p{Mn}/gu, "");
export const massOf = (words: readonly Word[]) => words.reduce((sum, word) => sum + word.weight, 0);
export const heaviestFirst = (words: readonly Word[]) => words.toSorted((a, b) => b.weight - a.weight);

/** Group words by the pattern that they give a guess, greyest first, leaving out the guess itself. */
export function split(guess: Word, possible: readonly Word[]): [number, Word[]][] {
  const groups = new Map<number, Word[]>();
  for (const word of possible) {
    if (word === guess) continue;
    const pattern = patternOf(guess.codes, word.codes);
    const group = groups.get(pattern);
    if (group) group.push(word);
    else groups.set(pattern, [word]);
  }
  return [...groups].sort((a, b) => a[0] - b[0]);
}

/** The plain letters of each word. */
function unpackedLetters({ words, length }: PackedTree): string[][] {
  const marks = Array.from(words);
  const all: string[][] = [];
  let previous: string[] = [];
  for (let start = 0; start < marks.length; ) {
    const shared = Number(marks[start]);
    const letters = previous.slice();
    for (let place = shared; place < length; place++) letters[place] = marks[start + 1 + place - shared];
    all.push(letters);
    previous = letters;
    start += 1 + length - shared;
  }
  return all;
}

export class Lexicon {
  readonly length: number;
  readonly words: Word[] = [];
  /** The code of each plain letter. */
  readonly alphabet = new Map<string, number>();
  /** Made when a word is first looked up, which a page of the tree may never do. */
  private byPlainText?: Map<string, Word>;
  private readonly folding: Map<string, string>;

  constructor(packed: PackedTree) {
    this.length = packed.length;
    this.folding = new Map(packed.fold);
    const spellings = new Map(packed.spellings);
    const weights = packed.weights.values();
    for (const [number, plain] of unpackedLetters(packed).entries()) {
      const spelling = spellings.get(number);
      const isListed = packed.listed[number] === LISTED;
      this.words.push({
        number,
        text: spelling ?? plain.join(""),
        letters: spelling ? [...spelling] : plain,
        plain,
        codes: plain.map((letter) => this.codeOf(letter)),
        isListed,
        isAdvised: packed.listed[number] !== OUTSIDE_VOCABULARY,
        weight: isListed ? (weights.next().value ?? 1) : 1,
      });
    }
  }

  /** A letter gets its code when it is first met. */
  private codeOf(letter: string): number {
    const known = this.alphabet.get(letter);
    if (known !== undefined) return known;
    this.alphabet.set(letter, this.alphabet.size);
    return this.alphabet.size - 1;
  }

  /** Text typed in any case, Turkish included, as the game's plain letters. */
  fold(typed: string): string {
    const text = typed.trim().normalize("NFC");
    const lower = this.alphabet.has("ı") ? text.toLocaleLowerCase("tr") : text.toLowerCase();
    return Array.from(lower, (letter) => this.folding.get(letter) ?? letter).join("");
  }

  /** The second try is for a Turkish word that was typed with an English I. */
  readonly find = (typed: string) => {
    if (!typed) return undefined;
    this.byPlainText ??= new Map(this.words.map((word) => [word.plain.join(""), word]));
    return this.byPlainText.get(this.fold(typed)) ?? this.byPlainText.get(this.fold(typed.toLowerCase()));
  };

  /** Whatever their accents. Listed answers come first. */
  startingWith(typed: string): Word[] {
    const start = withoutAccents(this.fold(typed));
    const matches = this.words.filter((word) => withoutAccents(word.plain.join("")).startsWith(start));
    return matches.sort((a, b) => Number(b.isListed) - Number(a.isListed));
  }

  /** Why `find` found nothing. */
  refusal(typed: string): string {
    const word = typed.length > MOST_QUOTED ? `${typed.slice(0, MOST_QUOTED)}…` : typed;
    if ([...this.fold(typed)].length !== this.length) {
      return t("“{word}” does not have {length} letters.", { word, length: this.length });
    }
    const [twin] = this.startingWith(typed);
    return twin
      ? t("“{word}” is not an accepted word. Did you mean “{twin}”?", { word, twin: twin.text })
      : t("“{word}” is not an accepted word.", { word });
  }
}
