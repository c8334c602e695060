// Spending a fixed amount of work on a question: exactly if it reaches, and else by wider beams.
import { patternOf } from "../game/rules";
import { atBest, LOSS, lostIn, totalIn, UNBOUNDED } from "./costs";
import { Legality } from "./legal";
import { Position } from "./position";
import type { Game, Plan, Question, Reply } from "./questions";
import { type Beam, EXACT, OutOfWork, Search } from "./search";
import { Spelling } from "./spelling";
import type { Found } from "./table";
import { bestMoves, type Field } from "./ties";
import { View } from "./view";

const FIRST_BEAM: Beam = [2, 4]; // outside the allowance, so that there is always a move
const RETRIES = [16, 64, 256];
const WIDTHS = [6, 20];

const planOf = ({ cost, guess }: Found, exact: boolean): Plan => ({
  guess,
  lost: lostIn(cost),
  total: totalIn(cost),
  exact,
});

export class Planner {
  private readonly spelling: Spelling;
  private readonly search: Search;
  private readonly anyWord: Field;
  /** Listed answers first, so that a guess is only dropped for one that the rule for ties prefers. */
  private readonly inOrder: number[];
  private readonly legalities = new Map<string, Legality>();

  constructor(private readonly game: Game) {
    [this.spelling, this.search] = [new Spelling(game), new Search(game.length)];
    this.anyWord = { admits: () => true, isListed: (guess) => game.weights[guess] > 0 };
    const all = [...game.weights.keys()];
    this.inOrder = [...all.filter(this.anyWord.isListed), ...all.filter((word) => !game.weights[word])];
  }

  answer(question: Question): Reply {
    const before = this.search.scanner.spent;
    const plans = this.plansFor(question);
    return { plans, spent: this.search.scanner.spent - before };
  }

  private plansFor(question: Question): Plan[] {
    const { ask, words, guesses, work } = question;
    if (ask.kind === "after") return [this.after(question, guesses, ask.guess)];
    if (ask.kind === "best" && words.length <= 2) return [this.solve(question, guesses, words, work)];
    const at = this.positionOf(question, guesses, words, ask.kind === "choices");
    const until = this.search.scanner.spent + work;
    const attempt = (field: Field, places: number, limit: number) =>
      this.within(EXACT, until, () => bestMoves(this.search, at, field, places, limit));
    if (ask.kind === "choices") {
      const proven = attempt(this.anyWord, ask.places, UNBOUNDED);
      return proven?.map((move) => planOf(move, at.view.isWhole)) ?? this.promising(question, at, ask.places);
    }
    if (ask.kind === "best listed") {
      const field = { ...this.anyWord, admits: this.anyWord.isListed };
      return attempt(field, 1, UNBOUNDED)?.map((move) => planOf(move, at.view.isWhole)) ?? [];
    }
    const plan = this.climb(at, work);
    const [preferred] = (plan.exact && attempt(this.anyWord, 1, plan.lost * LOSS + plan.total + 1)) || [];
    return [{ ...plan, guess: preferred?.guess ?? plan.guess }];
  }

  private weightOf(word: number): number {
    return this.game.weights[word] || 1;
  }

  private positionOf({ mode }: Question, guesses: number[], words: number[], keepsAll = false): Position {
    const { spelling, game } = this;
    const legality = this.legalities.get(mode) ?? new Legality(spelling, mode, this.inOrder);
    this.legalities.set(mode, legality);
    const legal = legality.list(guesses.reduce((bits, guess) => legality.after(bits, guess, words[0]), legality.all));
    const advised = game.weights[words[0]] ? legal.filter((guess) => game.isAdvised[guess]) : legal;
    const weights = Int32Array.from(words, (word) => this.weightOf(word));
    this.search.table.forget();
    return Position.of(new View(spelling, mode, words, weights, advised, keepsAll), game.cap - guesses.length);
  }

  private within<Result>(beam: Beam, until: number, run: () => Result): Result | undefined {
    Object.assign(this.search, { beam, until });
    try {
      return run();
    } catch (error) {
      if (!(error instanceof OutOfWork)) throw error;
    }
  }

  private solve(question: Question, guesses: number[], words: number[], work: number): Plan {
    if (words.length > 2) return this.climb(this.positionOf(question, guesses, words), work);
    const mass = words.reduce((sum, word) => sum + this.weightOf(word), 0);
    const cost = atBest(mass, this.weightOf(words[0]), this.game.cap - guesses.length);
    return planOf({ cost, guess: words[0] }, true);
  }

  private climb(at: Position, work: number): Plan {
    const { search } = this;
    const start = search.scanner.spent;
    let [best, exact] = [{ cost: UNBOUNDED, guess: at.likeliest }, false];
    const attempt = (limit: number, beam: Beam, share: number) => {
      const found = exact ? undefined : this.within(beam, start + work * share, () => search.solve(at, limit));
      if (!found || found.guess < 0 || found.cost >= limit) return false;
      [best, exact] = [found, beam === EXACT];
      return true;
    };
    attempt(UNBOUNDED, FIRST_BEAM, Infinity);
    // A limit on the total prunes far more than one that allows a loss, so try that first.
    attempt(totalIn(best.cost) + 1 + (lostIn(best.cost) && at.mass >> 3), EXACT, lostIn(best.cost) ? 1 / 8 : 1 / 2);
    let retries = 0;
    for (const more of RETRIES) {
      if (best.cost > LOSS && attempt(lostIn(best.cost) * LOSS, [1, more], 1 / 2)) retries = more;
    }
    for (const width of WIDTHS) attempt(best.cost, [width, Math.max(retries, 3 * width)], 3 / 4);
    attempt(best.cost + 1, EXACT, 1);
    return planOf(best, exact && at.view.isWhole);
  }

  /** The groups go smallest first, and each may have its share of the work that is left. */
  private after(question: Question, guesses: number[], guess: number): Plan {
    const groups = new Map<number, number[]>();
    const plan = { guess, lost: 0, total: 0, exact: true };
    for (const word of question.words) {
      const pattern = patternOf(this.spelling.lettersOf(guess), this.spelling.lettersOf(word));
      if (word !== guess && !groups.get(pattern)?.push(word)) groups.set(pattern, [word]);
      if (word === guess && guesses.length >= this.game.cap) plan.lost += this.weightOf(word);
      plan.total += this.weightOf(word);
    }
    const until = this.search.scanner.spent + question.work;
    const waiting = [...groups.values()].sort((a, b) => b.length - a.length);
    for (let words = waiting.pop(); words; words = waiting.pop()) {
      const share = Math.max(until - this.search.scanner.spent, 0) / Math.sqrt(waiting.length + 1);
      const { lost, total, exact } = this.solve(question, [...guesses, guess], words, share);
      [plan.lost, plan.total, plan.exact] = [plan.lost + lost, plan.total + total, plan.exact && exact];
    }
    return plan;
  }

  /** The moves that split the words best, each with what its share of the work finds. */
  private promising(question: Question, at: Position, places: number): Plan[] {
    const candidates = this.search.scanner.scan(at, { limit: UNBOUNDED, doomed: 0, forLosses: false, most: places });
    const share = { ...question, work: question.work / places };
    return candidates.map(({ column }) => ({
      ...this.after(share, question.guesses, at.view.guesses[column]),
      exact: false,
    }));
  }
}
