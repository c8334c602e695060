// An opening book, as `site/books.py` splits it. A page fetches only the part with its opener.
import type { Fetcher } from "../common/files";
import { heaviestFirst, massOf, split, type Word } from "../game/lexicon";
import type { BookPlace } from "../game/packed";
import type { Tree } from "../game/tree";
import { atBest, lostIn, totalIn } from "../search/costs";

/** The weight of the games that are lost, and the weighted guesses. A book counts whole games. */
export interface Cost {
  lost: number;
  total: number;
  exact: boolean;
}

interface PackedOpener extends Cost {
  worst: number;
  rank: number | null;
  /** The guess and then the total of each group of three or more, greyest first. */
  moves: number[];
  /** For those of them that lose a game or are not proven, by their place. */
  notes: Record<number, [lost: number, exact: boolean]>;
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

/** What a book has for a word: its rows, or only whether it can win every game, or nothing. */
export type Entry = { kind: "solved"; opener: Opener } | { kind: "fits" | "cannot fit" | "unknown" | "not fetched" };

/** The whole field. `totals` counts the openers that have a rank and win every game, by their total. */
export interface Summary {
  /** Of all the answers. */
  mass: number;
  totals: [total: number, openers: number][];
  best: [word: number, rank: number, total: number][];
  cannotFit: number;
}

export class Book {
  constructor(
    private readonly tree: Tree,
    readonly place: BookPlace,
    private readonly fetcher: Fetcher,
    private readonly patienceMs?: number,
  ) {}

  private fetch<Content>(name: string | number): Promise<Content | undefined> {
    return this.fetcher(`${this.place.folder}${name}.js`, this.patienceMs) as Promise<Content | undefined>;
  }

  summary(): Promise<Summary | undefined> {
    return this.fetch("summary");
  }

  partWith({ number }: Word): Promise<Part | undefined> {
    return this.fetch(Math.floor(number / this.place.openersInPart));
  }

  async entry(word: Word): Promise<Entry> {
    const part = await this.partWith(word);
    if (!part) return { kind: "not fetched" };
    const packed = part[word.number];
    if (packed === undefined) return { kind: "unknown" };
    if (typeof packed === "boolean") return { kind: packed ? "fits" : "cannot fit" };
    return { kind: "solved", opener: { ...packed, sheet: this.sheetOf(word, packed) } };
  }

  private sheetOf(opener: Word, { moves, notes }: PackedOpener): SecondMove[] {
    let stored = 0;
    return split(opener, this.tree.answers).map(([pattern, words]) => {
      if (words.length <= 2) return { pattern, words, ...this.obviousMove(words) };
      const [guess, total] = moves.slice(2 * stored, 2 * stored + 2);
      const [lost, exact] = notes[stored] ?? [0, true];
      stored++;
      return { pattern, words, guess: this.tree.words[guess], total, lost, exact };
    });
  }

  /** With one or two words left, the likelier is best. A book that is not the tree's own has no weights. */
  private obviousMove(words: Word[]): Cost & { guess: Word } {
    const { isOwn } = this.place;
    const [guess] = isOwn ? heaviestFirst(words) : words;
    const mass = isOwn ? massOf(words) : words.length;
    const afterOpener = atBest(mass, isOwn ? guess.weight : 1, this.tree.about.cap - 1);
    return { guess, total: mass + totalIn(afterOpener), lost: lostIn(afterOpener), exact: true };
  }
}
