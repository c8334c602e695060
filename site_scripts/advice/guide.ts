// How a game stands: read off the tree or its book, or else searched for. `advice/guide.py` does the same.
import { heaviestFirst, massOf, type Word } from "../game/lexicon";
import type { Mode } from "../game/modes";
import { toPattern } from "../game/rules";
import type { Node, Tree } from "../game/tree";
import type { Question } from "../search/questions";
import { Book, type Cost, type Fetcher } from "./book";
import type { Searcher } from "./searcher";
import type { Situation } from "./situation";

/** After `guess`: the guesses `expected` in the whole game, and the `risk` of losing it. */
export interface Outlook {
  guess: Word;
  expected: number;
  risk: number;
  exact: boolean;
}

/** A player waits for a move, but reads on while a review is worked out. */
export const WORK = { forAMove: 1.5e8, forAReview: 4e9 };
const CHOICES = 5;

export const byCost = (one: Outlook, other: Outlook) =>
  Math.abs(one.risk - other.risk) > 1e-12 ? one.risk - other.risk : Math.round(1e12 * (one.expected - other.expected));

function outlookOf({ words }: Situation, guess: Word, earlier: number, { lost, total, exact }: Cost): Outlook {
  return { guess, expected: earlier + total / massOf(words), risk: lost / massOf(words), exact };
}

function fromTree(tree: Tree, at: Situation, node: Node, exact: boolean): Outlook {
  let [lost, total] = [0, 0];
  for (const word of at.words) {
    const length = tree.guessesFor(word, node)?.length ?? tree.about.cap + 1;
    total += word.weight * length;
    if (at.rows.length + length > tree.about.cap) lost += word.weight;
  }
  return outlookOf(at, node.guess, at.rows.length, { lost, total, exact });
}

const isFixed = (tree: Tree, word: Word) => tree.about.opening.slice(0, -1).includes(word.plain.join(""));

/** Whether the tree is proven best after its move here. */
const isSolved = (tree: Tree, { node, isListed }: Situation) =>
  !!node && !isFixed(tree, node.guess) && ((tree.about.solved && isListed) || !node.next.size);

/** Whether that move is too, since the search chose it among all others. */
function isBest(tree: Tree, at: Situation): boolean {
  const last = at.rows.at(-1);
  return isSolved(tree, at) && (last ? !isFixed(tree, last.word) || at.words.length === 1 : tree.about.proven);
}

/** The tree's move, if it has one here. */
export const treeAdvice = (tree: Tree, at: Situation) => at.node && fromTree(tree, at, at.node, isBest(tree, at));

export class Guide {
  private readonly known = new Map<string, Outlook[]>();

  constructor(
    readonly tree: Tree,
    readonly searcher: Searcher,
    private readonly fetcher: Fetcher,
    private readonly work: number,
  ) {}

  private async search(at: Situation, ask: Question["ask"], work = this.work): Promise<Outlook[]> {
    const key = at.key + JSON.stringify(ask);
    if (!this.known.has(key)) {
      const guesses = at.rows.map((row) => row.word.number);
      const words = heaviestFirst(at.words).map((word) => word.number);
      const plans = await this.searcher.ask({ mode: at.mode, guesses, words, work, ask });
      this.known.set(
        key,
        plans.map((plan) => outlookOf(at, this.tree.words[plan.guess], guesses.length, plan)),
      );
    }
    return this.known.get(key) ?? [];
  }

  private bookFor(mode: Mode): Book | undefined {
    const place = this.tree.about.books[mode];
    return place?.isOwn ? new Book(this.tree, place, this.fetcher) : undefined;
  }

  /** Fetch an opener's part of the book while its colours are being tapped. */
  prepare(mode: Mode, opener: Word): void {
    void this.bookFor(mode)?.partWith(opener);
  }

  /** The outlook of an opener, or of the best second move. */
  private async fromBook(at: Situation, guess?: Word): Promise<Outlook | undefined> {
    const first = at.rows[0]?.word ?? guess;
    const opener = first && at.rows.length < 2 && (await this.bookFor(at.mode)?.opener(first));
    if (!opener || opener === true) return undefined;
    if (!at.rows.length) return outlookOf(at, first, 0, opener);
    const move = opener.sheet.find(({ pattern }) => pattern === toPattern(at.rows[0].colours));
    return move && (guess ?? move.guess) === move.guess ? outlookOf(at, move.guess, 0, move) : undefined;
  }

  /** The best move for the listed answers. Of first moves, only the tree's is looked at. */
  async best(at: Situation): Promise<Outlook> {
    const { tree } = this;
    if (at.node && isBest(tree, at)) return fromTree(tree, at, at.node, true);
    if (!at.rows.length && at.words.length > 1) return { ...(await this.after(at, tree.root.guess)), exact: false };
    return (await this.fromBook(at)) ?? (await this.search(at, { kind: "best" }))[0];
  }

  /** With this guess, and the best play after it. */
  async after(at: Situation, guess: Word): Promise<Outlook> {
    if (at.node?.guess === guess && isSolved(this.tree, at)) return fromTree(this.tree, at, at.node, true);
    return (await this.fromBook(at, guess)) ?? (await this.search(at, { kind: "after", guess: guess.number }))[0];
  }

  /** The best move that is a listed answer, if it can be proven. Only a book has that of the first. */
  async bestListed(at: Situation): Promise<Outlook | undefined> {
    if (at.rows.length) return (await this.search(at, { kind: "best listed" }))[0];
    const word = this.tree.words[this.bookFor(at.mode)?.place.bestListed ?? -1];
    return word && this.after(at, word);
  }

  /** The best few moves and the best listed answer, best first. Only a book has those of the first. */
  async choices(at: Situation, advised: Outlook): Promise<Outlook[]> {
    let found = [advised];
    if (!at.rows.length) {
      const best = (await this.bookFor(at.mode)?.summary())?.best.slice(0, CHOICES) ?? [];
      found = found.concat(await Promise.all(best.map(([word]) => this.after(at, this.tree.words[word]))));
    } else if (at.words.length > 1) {
      found = found.concat(await this.search(at, { kind: "choices", places: CHOICES }, 4 * this.work));
    }
    if (at.isListed && !found.some(({ guess }) => guess.isListed))
      found = found.concat((await this.bestListed(at)) ?? []);
    return found.filter(({ guess }, index) => found.findIndex((other) => other.guess === guess) === index).sort(byCost);
  }
}
