// Branch and bound, with the generator's objective and the bounds of docs/bounds.md.
// Each search is given a limit. It returns the cost if that is below the limit, and else a bound that is not.
import { LOSS, limitLeft, lossesOnly, lostIn, totalIn, withAnyTotal } from "./costs";
import { Position } from "./position";
import { type Candidate, Scanner } from "./scan";
import { type Entry, type Found, isSolved, SCANNED, Table, UNSCANNED } from "./table";
import { likelyPriceOfView, Meter, PRICE, priceOfView } from "./work";

/** How many guesses to try on each set, and how many `retries` while each of them loses a game. */
export interface Beam {
  width: number;
  retries: number;
}
export const EXACT: Beam = { width: Infinity, retries: Infinity };

/** To find the least cost, or only the fewest losses, or only what a scan shows of the cost. */
type Goal = "cost" | "losses" | "bound";

/** By row: how often its word was in a group that lost. */
export type LossCounts = Map<number, number>;

/** One of a guess's groups, with what is known so far of its cost. */
interface Group extends Found {
  at: Position;
}

/** What is known of a position before its guesses are tried. */
interface Known {
  sureLosses: number;
  /** A lower bound on its cost. */
  floor: number;
}

/** A beam takes more candidates than it will try, since a repeat of an earlier split does not count. */
const CANDIDATES_PER_TRY = 3;
/** And more again where they are to be sorted anew by how they part families. */
const CANDIDATES_FOR_FAMILIES = 8;
/** A view of fewer guesses is quick enough to scan as it is. */
const WIDE_VIEW = 512;
/** More than the width and the retries of any beam, so that a beam and a goal make one number. */
const MOST_WIDTH = 64;
const MOST_RETRIES = 1024;

/** Record what was found of a group, and return the gain. A solved cost stands, even below a beam's bound. */
function raise(group: Group, found: Found): number {
  const gain = isSolved(found) ? found.cost - group.cost : Math.max(found.cost - group.cost, 0);
  group.cost += gain;
  group.guess = found.guess;
  return gain;
}

export class Search {
  readonly meter = new Meter();
  readonly table = new Table();
  readonly scanner: Scanner;
  beam = EXACT;

  constructor(length: number) {
    this.scanner = new Scanner(length, this.meter);
  }

  /** What one beam finds does not hold for another. Losses depend on its retries alone. */
  private lookUp(at: Position, goal: Goal): Entry {
    this.meter.spent += PRICE.lookUp + PRICE.lookUpPerWord * at.size;
    const { width, retries } = this.beam === EXACT ? { width: 0, retries: 0 } : this.beam;
    const kind = goal === "losses" ? 2 * retries + 1 : 2 * (retries + MOST_RETRIES * (width % MOST_WIDTH));
    return this.table.lookUp(at, kind);
  }

  solve(at: Position, limit: number, goal: Goal = "cost"): Found {
    const { size, guessesLeft } = at;
    const forLosses = goal === "losses";
    // With one guess left only the head can be won, and with a guess for each word none is lost.
    const areLossesObvious = guessesLeft < 2 || guessesLeft >= size;
    if (forLosses && (size <= 2 || areLossesObvious)) return { cost: lossesOnly(at.atBest), guess: at.head };
    if (size <= 2) return { cost: at.atBest, guess: at.head };

    const entry = this.lookUp(at, goal);
    const isEnough = isSolved(entry) || (goal === "bound" && entry.guess === SCANNED);
    if (isEnough || entry.cost >= limit) return entry;

    const own = forLosses ? this.scanner.tryOwnWordsForLosses(at) : this.scanner.tryOwnWords(at);
    if (isSolved(own)) return own;
    if (own.cost >= limit) return { cost: own.cost, guess: UNSCANNED };

    const known = { sureLosses: lostIn(Math.max(entry.cost, own.cost)), floor: entry.cost };
    const found = goal === "bound" ? this.boundByScan(at, limit, known) : this.searchInFull(at, limit, known, goal);
    return this.table.store(entry, found);
  }

  private boundByScan(at: Position, limit: number, { sureLosses, floor }: Known): Found {
    const [best] = this.scanner.scan(at, { limit, sureLosses, forLosses: false, most: 1 });
    if (!best) return { cost: Math.max(limit, floor), guess: UNSCANNED };
    return { cost: Math.max(best.bound, floor), guess: best.tail ? SCANNED : at.view.guesses[best.column] };
  }

  /** Settle the losses first, or at least bound them, since that is far quicker than finding a total. */
  private searchInFull(at: Position, limit: number, known: Known, goal: Goal): Found {
    const doScansShowLosses = at.guessesLeft <= 2 || at.guessesLeft >= at.size;
    if (doScansShowLosses) return this.tryGuesses(at, limit, known, goal);

    const allowsMoreLosses = goal === "cost" && lostIn(limit) > known.sureLosses;
    const losses = allowsMoreLosses ? this.solve(at, withAnyTotal(limit), "losses") : this.lostByFamilies(at, limit);
    const sureLosses = Math.max(known.sureLosses, lostIn(losses.cost));
    if (sureLosses * LOSS >= limit) return { cost: sureLosses * LOSS, guess: SCANNED };
    if (!isSolved(losses)) return this.tryGuesses(at, limit, { ...known, sureLosses }, goal);

    const found = this.tryGuesses(at, Math.min(limit, (sureLosses + 1) * LOSS), { ...known, sureLosses }, goal);
    const hasBeamMissedIt = !isSolved(found) && this.beam !== EXACT;
    return hasBeamMissedIt ? this.tryOne(at, losses.guess, limit) : found;
  }

  /** The cost with one guess or, if this view has left that out as needless, with the head. */
  private tryOne(at: Position, guess: number, limit: number): Found {
    const { guesses, columnOf } = at.view;
    const column = guesses.includes(guess) ? guesses.indexOf(guess) : columnOf[at.rows[0]];
    const cost = this.costOf(at, column, limit);
    return cost < limit ? { cost, guess: guesses[column] } : { cost: limit, guess: SCANNED };
  }

  /** A set loses at least what its disjoint families do, each by itself. */
  private lostByFamilies(at: Position, limit: number): Found {
    const used = new Set<number>();
    let cost = 0;
    this.meter.spent += PRICE.familiesPerWord * at.size;
    for (const family of at.families(at.guessesLeft + 1)) {
      if (cost >= limit) break;
      const rows = family.filter((row) => !used.has(row));
      const canLose = rows.length > at.guessesLeft;
      if (!canLose || rows.length === at.size) continue;
      for (const row of rows) used.add(row);
      cost += this.solve(new Position(at.view, rows, at.guessesLeft, at), withAnyTotal(limit) - cost, "losses").cost;
    }
    return { cost, guess: SCANNED };
  }

  private candidatesOf(at: Position, limit: number, sureLosses: number, forLosses: boolean): Candidate[] {
    const scan = (most: number) => this.scanner.scan(at, { limit, sureLosses, forLosses, most });
    const forBeam = CANDIDATES_PER_TRY * Math.max(this.beam.width, this.beam.retries);
    if (!forLosses) return scan(forBeam);
    if (at.guessesLeft === 2) return scan(1); // its bound is its losses
    return this.scanner.favourPartingFamilies(at, scan(forBeam * CANDIDATES_FOR_FAMILIES));
  }

  /** Try the guesses in turn, each with the best cost so far as its limit. */
  private tryGuesses(at: Position, limit: number, known: Known, goal: Goal): Found {
    const { scanner, meter } = this;
    const { view } = at;
    const forLosses = goal === "losses";
    const candidates = this.candidatesOf(at, limit, known.sureLosses, forLosses);

    // A set gets a view of its own once the work spent on it has come to what that would cost.
    const canNarrow = at.size < view.words.length && view.guesses.length > WIDE_VIEW;
    const narrowAt = canNarrow ? meter.spent + likelyPriceOfView(at.size, view.guesses.length) : Infinity;
    const lossCounts: LossCounts = new Map();
    let { width, retries } = this.beam;
    let best = { cost: limit, guess: SCANNED };
    for (const { column, bound } of candidates) {
      if (Math.max(bound, known.floor) >= best.cost || width <= 0 || retries <= 0) break;
      meter.check();
      if (meter.spent > narrowAt) {
        const better = this.tryGuesses(this.narrowed(at), best.cost, known, goal);
        return isSolved(better) ? better : best;
      }
      const scansBefore = scanner.scans;
      const isBoundExact = forLosses && at.guessesLeft === 2;
      const cost = isBoundExact ? bound : this.costOf(at, column, best.cost, { forLosses, lossCounts });
      const wasARepeat = scanner.scans === scansBefore && cost >= best.cost;
      if (wasARepeat) continue;
      if (lostIn(cost) > known.sureLosses) retries--;
      else width--;
      if (cost < best.cost) best = { cost, guess: view.guesses[column] };
    }
    return best;
  }

  private narrowed(at: Position): Position {
    const narrow = at.narrowed();
    this.meter.spent += priceOfView(narrow.view, at.view.guesses.length);
    return narrow;
  }

  /** The cost of a guess: the sum of its groups', whose bounds are raised by the cheapest steps first. */
  costOf(
    at: Position,
    column: number,
    limit: number,
    { forLosses = false, lossCounts = new Map() as LossCounts } = {},
  ): number {
    const groups: Group[] = [];
    let cost = forLosses ? 0 : at.mass;
    let wins = at.mass;
    for (const later of this.scanner.split(at, column)) {
      const bound = forLosses ? lossesOnly(later.atBest) : later.atBest;
      cost += bound;
      wins -= later.mass;
      if (later.size > 2) groups.push({ at: later, cost: bound, guess: UNSCANNED });
    }
    const winsTooLate = at.guessesLeft < 1;
    if (winsTooLate) cost += wins * LOSS;
    const allowsMoreLosses = lostIn(limit) > lostIn(cost);
    if (at.guessesLeft > 1 && allowsMoreLosses) cost = this.raiseByLosses(groups, cost, limit, lossCounts);
    if (forLosses || cost >= limit) return cost;

    for (const group of groups) {
      cost += raise(group, this.boundWithoutScan(group.at));
      if (cost >= limit) return cost;
    }
    for (const group of groups) {
      if (group.guess !== UNSCANNED) continue;
      cost += raise(group, this.solve(group.at, limitLeft(limit, cost - group.cost), "bound"));
      if (cost >= limit) return cost;
    }
    return this.raiseBySearch(groups.reverse(), cost, limit);
  }

  /** From the table, or from the set's own words. */
  private boundWithoutScan(at: Position): Found {
    const entry = this.lookUp(at, "cost");
    if (entry.guess !== UNSCANNED) return entry;
    const own = this.scanner.tryOwnWords(at);
    return isSolved(own) ? own : { cost: Math.max(own.cost, entry.cost), guess: UNSCANNED };
  }

  /**
   * Add the groups' losses to the cost. A group whose words lost under earlier guesses is likeliest to lose again.
   * A proof also favours small groups, whose loss is quickest to show.
   */
  private raiseByLosses(groups: Group[], start: number, limit: number, lossCounts: LossCounts): number {
    const ranked = groups
      .filter(({ at }) => at.size > at.guessesLeft)
      .map((group) => {
        const timesLost = group.at.rows.reduce((most, row) => Math.max(most, lossCounts.get(row) ?? 0), 0);
        return { group, priority: this.beam === EXACT ? (timesLost + 1) / group.at.size ** 2 : timesLost };
      })
      .sort((a, b) => b.priority - a.priority);
    let cost = start;
    for (const { group } of ranked) {
      const lostByOthers = lossesOnly(cost) - lossesOnly(group.cost);
      const lost = this.solve(group.at, withAnyTotal(limit) - lostByOthers, "losses").cost;
      if (lost) {
        for (const row of group.at.rows) lossCounts.set(row, (lossCounts.get(row) ?? 0) + 1);
      }
      cost += raise(group, { cost: lost + totalIn(group.cost), guess: UNSCANNED });
      if (cost >= limit) break;
    }
    return cost;
  }

  /** The last steps to an exact cost are by far the dearest, so a round asks each group only for a share of the gap. */
  private raiseBySearch(smallestFirst: Group[], start: number, limit: number): number {
    let cost = start;
    let open = smallestFirst.filter((group) => !isSolved(group));
    while (open.length) {
      const largest = open[open.length - 1].at.size;
      let wordsToCome = open.reduce((sum, { at }) => sum + at.size, 0);
      for (const group of open) {
        const { size, heaviest } = group.at;
        let groupLimit = limitLeft(limit, cost - group.cost);
        if (lostIn(groupLimit) === lostIn(group.cost)) {
          // A small group is cheap, so it is asked for more than its size alone would give.
          const share = Math.floor(((limit - cost) * Math.sqrt(largest * size)) / wordsToCome);
          groupLimit = Math.min(groupLimit, group.cost + share + heaviest + 1);
        }
        wordsToCome -= size;
        cost += raise(group, this.solve(group.at, groupLimit));
        if (cost >= limit) return cost;
      }
      open = open.filter((group) => !isSolved(group));
    }
    return cost;
  }
}
