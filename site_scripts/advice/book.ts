// An opening book, as `site/books.py` splits it. A page fetches only the part with its opener.
import { heaviestFirst, massOf, split, type Word } from "../game/lexicon";
import type { BookPlace } from "../game/packed";
import type { Tree } from "../game/tree";
import { atBest, lostIn, totalIn } from "../search/costs";

/** Whole games, as in the book. */
export interface Cost {
  lost: number;
  total: number;
  exact: boolean;
}

interface PackedOpener extends Cost {
  worst: number;
  rank: number | null;
  /** The guess and the total of each group of three or more, greyest first. */
  moves: number[];
  /** For those of them that lose a game or are not proven, by their place: the losses, and whether exact. */
  notes: Record<number, [number, boolean]>;
}

/** Of an opener with no rows, a book may know whether it can win every game. */
type Part = Record<number, PackedOpener | boolean | undefined>;

export interface SecondMove extends Cost {
  pattern: number;
  words: Word[];
  guess: Word;
}

export interface Opener extends Cost {
  worst: number;
  rank: number | null;
  sheet: SecondMove[];
}

/** The whole field. `totals` counts the openers that have a rank and win every game, by their total. */
export interface Summary {
  /** Of all the answers. */
  mass: number;
  totals: [total: number, openers: number][];
  /** Each word, with its rank and total. */
  best: [number, number, number][];
  cannotFit: number;
}

/** Gives undefined for a file that cannot be had. */
export type Fetcher = (path: string) => Promise<unknown>;

export class Book {
  constructor(
    private readonly tree: Tree,
    readonly place: BookPlace,
    private readonly fetcher: Fetcher,
  ) {}

  summary = () => this.fetcher(`${this.place.folder}summary.js`) as Promise<Summary | undefined>;

  partWith({ number }: Word): Promise<Part | undefined> {
    const { folder, openersInPart } = this.place;
    return this.fetcher(`${folder}${Math.floor(number / openersInPart)}.js`) as Promise<Part | undefined>;
  }

  /** The opener's rows; or only whether it fits; or null if the book does not know. Undefined with no signal. */
  async opener(word: Word): Promise<Opener | boolean | null | undefined> {
    const part = await this.partWith(word);
    const packed = part && (part[word.number] ?? null);
    if (!packed || packed === true) return packed;
    let index = 0;
    const sheet = split(word, this.tree.answers).map(([pattern, words]): SecondMove => {
      if (words.length > 2) {
        const [lost, exact] = packed.notes[index] ?? [0, true];
        const [guess, total] = packed.moves.slice(2 * index, 2 * ++index);
        return { pattern, words, guess: this.tree.words[guess], total, lost, exact };
      }
      const weighed = this.place.isOwn ? heaviestFirst(words) : words.map((word) => ({ ...word, weight: 1 }));
      const cost = massOf(weighed) + atBest(massOf(weighed), weighed[0].weight, this.tree.about.cap - 1);
      return {
        pattern,
        words,
        guess: this.tree.words[weighed[0].number],
        total: totalIn(cost),
        lost: lostIn(cost),
        exact: true,
      };
    });
    return { ...packed, sheet };
  }
}
