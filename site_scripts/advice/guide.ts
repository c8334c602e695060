// How a game stands: read off the tree or its book, or else searched for.
// Moves are priced for the listed answers, by the tree's weights, with every later move inside its vocabulary.
import type { Fetcher } from "../common/files";
import { heaviestFirst, massOf, type Word } from "../game/lexicon";
import type { Mode } from "../game/modes";
import { toPattern } from "../game/rules";
import type { Node, Tree } from "../game/tree";
import type { Ask } from "../search/questions";
import { Book, type Cost } from "./book";
import { Budget } from "./budget";
import type { Searcher } from "./searcher";
import type { Situation } from "./situation";

export { WORK } from "./budget";

/** After `guess`: the guesses `expected` in the whole game, and the `risk` of losing it. */
export interface Outlook {
  guess: Word;
  expected: number;
  risk: number;
  exact: boolean;
}

/** How many moves `choices` lists, beside the best listed answer. */
const CHOICES = 5;
/** Each of the choices needs a proof of its own, though they share much. */
const WORK_FOR_CHOICES = 4;
/** Figures this close are one figure, reached by different sums. */
const ROUNDING = 1e-12;

const difference = (one: number, other: number) => (Math.abs(one - other) > ROUNDING ? one - other : 0);
export const differInRisk = (one: Outlook, other: Outlook) => difference(one.risk, other.risk) !== 0;

/** The lower risk first, and then the fewer guesses. */
export const byCost = (one: Outlook, other: Outlook) =>
  difference(one.risk, other.risk) || difference(one.expected, other.expected);

/** `uncounted` is the guesses already played that the cost leaves out. */
function outlookOf({ words }: Situation, guess: Word, uncounted: number, { lost, total, exact }: Cost): Outlook {
  const mass = massOf(words);
  return { guess, expected: uncounted + total / mass, risk: lost / mass, exact };
}

function fromTree(tree: Tree, at: Situation, node: Node, exact: boolean): Outlook {
  const { cap } = tree.about;
  const cost = { lost: 0, total: 0, exact };
  for (const word of at.words) {
    const length = tree.guessesFor(word, node)?.length ?? cap + 1;
    cost.total += word.weight * length;
    if (at.rows.length + length > cap) cost.lost += word.weight;
  }
  return outlookOf(at, node.guess, at.rows.length, cost);
}

/** Whether the move after this word was fixed by the tree's opening, and so not chosen by the search. */
const fixesNextMove = (tree: Tree, word: Word) => tree.about.opening.slice(0, -1).includes(word.plain.join(""));

/** Whether the tree's move here is one of its fixed words, or of its few second words. */
export function isPlannedMove(tree: Tree, { node, rows, words, isListed }: Situation): boolean {
  return !!node && isListed && words.length > 1 && rows.length < tree.about.opening.length;
}

/** Whether the tree is proven best after its move here. */
function isProvenAfterMove(tree: Tree, { node, isListed }: Situation): boolean {
  if (!node || fixesNextMove(tree, node.guess)) return false;
  const endsTheGame = node.next.size === 0;
  return endsTheGame || (tree.about.solved && isListed);
}

/** Whether that move is too, since the search chose it among all others. */
function isProvenMove(tree: Tree, at: Situation): boolean {
  if (!isProvenAfterMove(tree, at)) return false;
  const last = at.rows.at(-1);
  if (!last) return tree.about.proven;
  return at.words.length === 1 || !fixesNextMove(tree, last.word);
}

/** The tree's move, if it has one here. */
export const treeAdvice = (tree: Tree, at: Situation) => at.node && fromTree(tree, at, at.node, isProvenMove(tree, at));

export class Guide {
  private readonly proven = new Map<string, Outlook[]>();

  /** `work` is for each question that brings no budget of its own. */
  constructor(
    readonly tree: Tree,
    readonly searcher: Searcher,
    private readonly fetcher: Fetcher,
    private readonly work: number,
  ) {}

  /** Fetch an opener's part of the book while its colours are being tapped. */
  prepare(mode: Mode, opener: Word): void {
    void this.bookFor(mode)?.partWith(opener);
  }

  /** The best move. Of first moves, only the tree's is looked at. */
  async best(at: Situation, budget = new Budget(this.work)): Promise<Outlook> {
    const { tree } = this;
    if (at.node && isProvenMove(tree, at)) return fromTree(tree, at, at.node, true);
    if (!at.rows.length && at.words.length > 1) {
      return { ...(await this.after(at, tree.root.guess, budget)), exact: false };
    }
    return (await this.fromBook(at, budget)) ?? (await this.search(at, { kind: "best" }, budget))[0];
  }

  /** With this guess, and the best play after it. */
  async after(at: Situation, guess: Word, budget = new Budget(this.work)): Promise<Outlook> {
    if (at.node?.guess === guess && isProvenAfterMove(this.tree, at)) return fromTree(this.tree, at, at.node, true);
    const inBook = await this.fromBook(at, budget, guess);
    return inBook ?? (await this.search(at, { kind: "after", guess: guess.number }, budget))[0];
  }

  /** The best move that is a listed answer, if it can be proven. Only a book has that of the first. */
  async bestListed(at: Situation, budget = new Budget(this.work)): Promise<Outlook | undefined> {
    if (at.rows.length) return (await this.search(at, { kind: "best listed" }, budget)).find((move) => move.exact);
    const word = this.tree.words[this.bookFor(at.mode)?.place.bestListed ?? -1];
    return word && this.fromBook(at, budget, word);
  }

  /** The best few moves, with the advised one and the best listed answer, best first. */
  async choices(at: Situation, advised: Outlook): Promise<Outlook[]> {
    const found = await this.bestFew(at);
    const isAmongThem = found.some(({ guess }) => guess === advised.guess);
    if (!isAmongThem) found.push(advised);
    const lacksListed = at.isListed && !found.some(({ guess }) => guess.isListed);
    const listed = lacksListed && (await this.bestListed(at));
    if (listed) found.push(listed);
    // The advised move leads among its equals.
    const isAdvised = ({ guess }: Outlook) => Number(guess === advised.guess);
    return found.sort((one, other) => byCost(one, other) || isAdvised(other) - isAdvised(one));
  }

  /** Only a book has those of the first move. */
  private async bestFew(at: Situation): Promise<Outlook[]> {
    if (at.words.length === 1) return [];
    if (at.rows.length) {
      const budget = new Budget(WORK_FOR_CHOICES * this.work);
      return [...(await this.search(at, { kind: "choices", places: CHOICES }, budget))];
    }
    const book = this.bookFor(at.mode);
    const summary = book && (await this.searcher.unlessAbandoned(book.summary()));
    const best = summary?.best.slice(0, CHOICES) ?? [];
    return Promise.all(best.map(([word]) => this.after(at, this.tree.words[word])));
  }

  private bookFor(mode: Mode, patienceMs?: number): Book | undefined {
    const place = this.tree.about.books[mode];
    return place?.isOwn ? new Book(this.tree, place, this.fetcher, patienceMs) : undefined;
  }

  /** The outlook of an opener, or of the best second move if that is `guess` or none is named. */
  private async fromBook(at: Situation, budget: Budget, guess?: Word): Promise<Outlook | undefined> {
    const book = this.bookFor(at.mode, budget.terms.patienceMs);
    const first = at.rows[0]?.word ?? guess;
    if (!book || !first || at.rows.length > 1) return undefined;
    const entry = await this.searcher.unlessAbandoned(book.entry(first));
    if (entry.kind !== "solved") return undefined;
    if (!at.rows.length) return outlookOf(at, first, 0, entry.opener);
    const move = entry.opener.sheet.find(({ pattern }) => pattern === toPattern(at.rows[0].colours));
    const isAskedFor = move && (!guess || guess === move.guess);
    return isAskedFor ? outlookOf(at, move.guess, 0, move) : undefined;
  }

  private async search(at: Situation, ask: Ask, budget: Budget): Promise<Outlook[]> {
    const key = at.key + JSON.stringify(ask);
    const known = this.proven.get(key);
    if (known) return known;

    const guesses = at.rows.map((row) => row.word.number);
    const words = heaviestFirst(at.words).map((word) => word.number);
    const allowance = { work: budget.left, isWorkStrict: !!budget.terms.isStrict };
    const { plans, spent } = await this.searcher.ask({ mode: at.mode, guesses, words, ask, ...allowance });
    budget.spend(spent);
    const outlooks = plans.map((plan) => outlookOf(at, this.tree.words[plan.guess], guesses.length, plan));
    if (plans.length && plans.every((plan) => plan.exact)) this.proven.set(key, outlooks);
    return outlooks;
  }
}
