// Answering a page's questions, each within its allowance of work.
import type { Mode } from "../game/modes";
import { patternOf } from "../game/rules";
import { atBest, lostIn, totalIn, UNBOUNDED } from "./costs";
import { Legality } from "./legal";
import { Position } from "./position";
import type { Game, Plan, Question, Reply } from "./questions";
import { EXACT, Search } from "./search";
import { Spelling } from "./spelling";
import type { Found } from "./table";
import { bestMoves, type Contest } from "./ties";
import { View } from "./view";
import { widen, within } from "./widening";
import { PRICE, priceOfView } from "./work";

/** However little work is left, a view may have this many: enough for every guess on a hundred words. */
const FEWEST_PATTERNS = 1.5e6;

const planOf = ({ cost, guess }: Found, exact: boolean): Plan => ({
  guess,
  lost: lostIn(cost),
  total: totalIn(cost),
  exact,
});

export class Planner {
  private readonly spelling: Spelling;
  private readonly search: Search;
  /** Listed answers first, so that a guess is only dropped for one that the rule for ties prefers. */
  private readonly inOrder: number[];
  private readonly legalities = new Map<Mode, Legality>();

  constructor(private readonly game: Game) {
    this.spelling = new Spelling(game);
    this.search = new Search(game.length);
    const all = [...game.weights.keys()];
    this.inOrder = [...all.filter(this.isListed), ...all.filter((word) => !this.isListed(word))];
  }

  answer(question: Question): Reply {
    const before = this.search.meter.spent;
    const plans = this.plansFor(question);
    return { plans, spent: this.search.meter.spent - before };
  }

  private readonly isListed = (word: number) => this.game.weights[word] > 0;

  /** Once no listed answer is left, the other words count alike. */
  private weightOf(word: number): number {
    return this.game.weights[word] || 1;
  }

  private plansFor(question: Question): Plan[] {
    const { ask } = question;
    const until = this.search.meter.spent + question.work;
    switch (ask.kind) {
      case "after":
        return [this.after(question, ask.guess)];
      case "best":
        return [this.best(question, until)];
      case "best listed":
        return (
          this.proveBest(this.positionOf(question), until, { places: 1, limit: UNBOUNDED, onlyListed: true }) ?? []
        );
      case "choices": {
        const at = this.positionOf(question, { keepsNeedless: true });
        const proven = this.proveBest(at, until, { places: ask.places, limit: UNBOUNDED });
        return proven ?? this.promising(question, at, ask.places);
      }
    }
  }

  /** The vocabulary holds for every move from here, for as long as a listed answer is left. */
  private positionOf(question: Question, { keepsNeedless = false } = {}): Position {
    const { mode, guesses, words, work, isWorkStrict } = question;
    const { spelling, game } = this;
    const legality = this.legalities.get(mode) ?? new Legality(spelling, mode, this.inOrder);
    this.legalities.set(mode, legality);
    const allowed = legality.list(guesses.reduce((bits, guess) => legality.after(bits, guess, words[0]), legality.all));
    const legal = this.isListed(words[0]) ? allowed.filter((guess) => game.isAdvised[guess]) : allowed;
    const weights = Int32Array.from(words, (word) => this.weightOf(word));
    this.search.table.clear();
    const mostPatterns = isWorkStrict ? Math.max(work / PRICE.viewPerPattern, FEWEST_PATTERNS) : undefined;
    const view = new View(spelling, { mode, words, weights, legal, keepsNeedless, mostPatterns });
    if (isWorkStrict) this.search.meter.spent += priceOfView(view, allowed.length);
    return Position.of(view, game.cap - guesses.length);
  }

  /** The best moves by the rule for ties, or undefined if the work runs out first. */
  private proveBest(at: Position, until: number, contest: Omit<Contest, "isListed">): Plan[] | undefined {
    const { search, isListed } = this;
    const moves = within(search, EXACT, until, () => bestMoves(search, at, { ...contest, isListed }));
    return moves?.map((move) => planOf(move, at.view.isWhole));
  }

  /** A best move and, if the work reaches so far, the one of its equals that the rule for ties prefers. */
  private best(question: Question, until: number): Plan {
    if (question.words.length <= 2) return this.anyBest(question);
    const at = this.positionOf(question);
    const { best, isProven } = widen(this.search, at, question);
    const preferred = isProven ? this.proveBest(at, until, { places: 1, limit: best.cost + 1 }) : undefined;
    return preferred?.[0] ?? planOf(best, isProven);
  }

  /** A best move, whichever of its equals that is. Of one or two words, it is the likelier. */
  private anyBest(question: Question): Plan {
    const { words, guesses } = question;
    if (words.length > 2) {
      const { best, isProven } = widen(this.search, this.positionOf(question), question);
      return planOf(best, isProven);
    }
    const mass = words.reduce((sum, word) => sum + this.weightOf(word), 0);
    const cost = atBest(mass, this.weightOf(words[0]), this.game.cap - guesses.length);
    return planOf({ cost, guess: words[0] }, true);
  }

  /** The words that a guess leaves, by their colours, largest group first. */
  private groupsOf(words: number[], guess: number): number[][] {
    const groups = new Map<number, number[]>();
    for (const word of words) {
      if (word === guess) continue;
      const pattern = patternOf(this.spelling.lettersOf(guess), this.spelling.lettersOf(word));
      const group = groups.get(pattern) ?? [];
      group.push(word);
      groups.set(pattern, group);
    }
    return [...groups.values()].sort((a, b) => b.length - a.length);
  }

  /** The cost of one guess. Its groups go smallest first, and what each leaves of the work goes to the larger. */
  private after(question: Question, guess: number): Plan {
    const { meter } = this.search;
    const until = meter.spent + question.work;
    const winsTooLate = question.words.includes(guess) && question.guesses.length >= this.game.cap;
    const plan = {
      guess,
      lost: winsTooLate ? this.weightOf(guess) : 0,
      total: question.words.reduce((sum, word) => sum + this.weightOf(word), 0),
      exact: true,
    };
    const guesses = [...question.guesses, guess];
    const groups = this.groupsOf(question.words, guess).reverse();
    for (const [done, words] of groups.entries()) {
      // More than an equal share, since most groups spend little of theirs.
      const work = Math.max(until - meter.spent, 0) / Math.sqrt(groups.length - done);
      const later = this.anyBest({ ...question, guesses, words, work });
      plan.lost += later.lost;
      plan.total += later.total;
      plan.exact &&= later.exact;
    }
    return plan;
  }

  /** The moves that split the words best, each with what its share of the work finds. */
  private promising(question: Question, at: Position, places: number): Plan[] {
    const candidates = this.search.scanner.scan(at, {
      limit: UNBOUNDED,
      sureLosses: 0,
      forLosses: false,
      most: places,
    });
    const share = { ...question, work: question.work / places };
    return candidates.map(({ column }) => ({ ...this.after(share, at.view.guesses[column]), exact: false }));
  }
}
