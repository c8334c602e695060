// Branch and bound, with the generator's objective and the bounds of docs/search.md.
import { LOSS, lossesBelow, lostIn, slack, totalIn } from "./costs";
import { Position } from "./position";
import { Scanner } from "./scan";
import { type Found, LOOSE, NO_GUESS, Table } from "./table";

/** How many guesses to try on each set, and how many while the best of them loses a game. */
export type Beam = readonly [width: number, retries: number];
export const EXACT: Beam = [Infinity, Infinity];

/** To find the least cost, or only the fewest losses, or only what a scan shows of the cost. */
type Task = "cost" | "losses" | "bound";

interface Group extends Found {
  at: Position;
}

export class OutOfWork extends Error {}

/** Return the gain. A cost with a guess stands, even below what a beam took for a bound. */
function raise(group: Group, { cost, guess }: Found): number {
  const gain = guess >= 0 ? cost - group.cost : Math.max(cost - group.cost, 0);
  [group.cost, group.guess] = [group.cost + gain, guess];
  return gain;
}

export class Search {
  readonly scanner: Scanner;
  readonly table = new Table();
  beam = EXACT;
  /** Once the work passes this, the search throws OutOfWork. */
  until = Infinity;

  constructor(length: number) {
    this.scanner = new Scanner(length);
  }

  private recall(at: Position, task: Task) {
    const [width, retries] = this.beam;
    this.scanner.spent += 60 + 6 * at.rows.length;
    return this.table.recall(at, 2 * (retries & 1023) + (task === "losses" ? 1 : 2048 * (width & 63)));
  }

  /** The cost and its guess or, if that is not below `limit`, a lower bound that is not either. */
  solve(at: Position, limit: number, task: Task = "cost"): Found {
    const [size, left, forLosses] = [at.rows.length, at.left, task === "losses"];
    if (size <= 2 || (forLosses && (left < 2 || left >= size))) {
      return { cost: forLosses ? lostIn(at.atBest) * LOSS : at.atBest, guess: at.likeliest };
    }
    const known = this.recall(at, task);
    if (known.cost >= limit || known.guess >= (task === "bound" ? NO_GUESS : 0)) return known;
    const own = this.scanner.tryOwnWords(at, forLosses);
    if (own.guess >= 0 || own.cost >= limit) return own.guess >= 0 ? own : { cost: own.cost, guess: LOOSE };

    // Settle the losses first, or at least bound them.
    let [doomed, safe] = [lostIn(Math.max(known.cost, own.cost)), NO_GUESS];
    if (2 < left && left < size && task !== "bound") {
      const isOpen = !forLosses && lostIn(limit) > doomed;
      const losses = isOpen ? this.solve(at, lossesBelow(limit), "losses") : this.lostByFamilies(at, limit);
      [doomed, safe] = [Math.max(doomed, lostIn(losses.cost)), losses.guess];
      if (doomed * LOSS >= limit) return this.table.remember(known, doomed * LOSS, NO_GUESS);
    }
    const reach = safe >= 0 ? Math.min(limit, (doomed + 1) * LOSS) : limit;

    if (task === "bound") {
      const [best] = this.scanner.scan(at, { limit, doomed, forLosses, most: 1 });
      const guess = !best ? LOOSE : best.crowd ? NO_GUESS : at.view.guesses[best.column];
      return this.table.remember(known, Math.max(best?.bound ?? limit, known.cost), guess);
    }
    const found = this.tryGuesses(at, reach, doomed, known.cost, task);
    if (found.guess < 0 && safe >= 0 && this.beam !== EXACT) {
      const column = at.view.guesses.indexOf(safe); // which the beam has missed
      const cost = this.costOf(at, column < 0 ? at.view.columnOf[at.rows[0]] : column, limit);
      const guess = column < 0 ? at.likeliest : safe;
      return this.table.remember(known, Math.min(cost, limit), cost < limit ? guess : NO_GUESS);
    }
    return this.table.remember(known, found.cost, found.guess);
  }

  /** A set loses at least what its disjoint families do, each by itself. */
  private lostByFamilies(at: Position, limit: number): Found {
    const used = new Set<number>();
    let cost = 0;
    this.scanner.spent += 150 * at.rows.length;
    for (const family of at.families(at.left + 1)) {
      const rows = family.filter((row) => !used.has(row));
      if (cost >= limit || rows.length <= at.left || rows.length === at.rows.length) continue;
      for (const row of rows) used.add(row);
      cost += this.solve(new Position(at.view, rows, at.left, at), lossesBelow(limit) - cost, "losses").cost;
    }
    return { cost, guess: NO_GUESS };
  }

  private tryGuesses(at: Position, asked: number, doomed: number, floor: number, task: Task): Found {
    const { scanner } = this;
    const [forLosses, size] = [task === "losses", at.rows.length];
    let [width, retries] = this.beam;
    const isByFamilies = forLosses && at.left > 2;
    const most = forLosses && at.left === 2 ? 1 : 3 * Math.max(width, retries) * (isByFamilies ? 8 : 1);
    let candidates = scanner.scan(at, { limit: asked, doomed, forLosses, most });
    if (isByFamilies) candidates = scanner.favourPartingFamilies(at, candidates);

    const isWide = size < at.view.words.length && at.view.guesses.length > 512;
    const narrowAt = isWide ? scanner.spent + 50_000 + at.view.guesses.length * (60 + size) : Infinity;
    const blame = new Map<number, number>();
    let best = { cost: asked, guess: NO_GUESS };
    for (const { column, bound } of candidates) {
      if (Math.max(bound, floor) >= best.cost || width <= 0 || retries <= 0) break;
      if (scanner.spent > this.until) throw new OutOfWork();
      if (scanner.spent > narrowAt) {
        const narrow = at.narrowed();
        scanner.spent += 50_000 + at.view.guesses.length * 20 + narrow.view.guesses.length * (100 + 3 * size);
        const better = this.tryGuesses(narrow, best.cost, doomed, floor, task);
        return better.guess < 0 ? best : better;
      }
      const scans = scanner.scans;
      const cost = forLosses && at.left === 2 ? bound : this.costOf(at, column, best.cost, forLosses, blame);
      if (scanner.scans > scans || cost < best.cost) {
        // A repeat of an earlier split does not use up a beam.
        if (lostIn(cost) > doomed) retries--;
        else width--;
      }
      if (cost < best.cost) best = { cost, guess: at.view.guesses[column] };
    }
    return best;
  }

  /** Add up a guess's groups, raising their bounds by the cheapest steps first. */
  costOf(at: Position, column: number, limit: number, forLosses = false, blame = new Map<number, number>()): number {
    const groups: Group[] = [];
    let [cost, won] = [forLosses ? 0 : at.mass, at.mass];
    for (const later of this.scanner.split(at, column)) {
      const bound = forLosses ? lostIn(later.atBest) * LOSS : later.atBest;
      [cost, won] = [cost + bound, won - later.mass];
      if (later.rows.length > 2) groups.push({ at: later, cost: bound, guess: LOOSE });
    }
    if (at.left < 1) cost += won * LOSS;
    if (at.left > 1 && lostIn(limit) > lostIn(cost)) cost = this.countLosses(groups, cost, limit, blame);
    if (forLosses || cost >= limit) return cost;

    for (const group of groups) {
      const known = this.recall(group.at, "cost");
      cost += raise(group, known.guess === LOOSE ? this.ownBound(group.at, known.cost) : known);
      if (cost >= limit) return cost;
    }
    for (const group of groups) {
      if (group.guess === LOOSE) cost += raise(group, this.solve(group.at, slack(limit, cost - group.cost), "bound"));
      if (cost >= limit) return cost;
    }
    return this.solveGroups(groups.reverse(), cost, limit);
  }

  private ownBound(at: Position, known: number): Found {
    const { cost, guess } = this.scanner.tryOwnWords(at, false);
    return guess >= 0 ? { cost, guess } : { cost: Math.max(cost, known), guess: LOOSE };
  }

  /** A group whose words were lost under earlier guesses is likeliest to lose again. */
  private countLosses(groups: Group[], start: number, limit: number, blame: Map<number, number>): number {
    const inLine = groups
      .filter(({ at }) => at.rows.length > at.left)
      .map((group) => {
        const { rows } = group.at;
        const failures = rows.reduce((most, row) => Math.max(most, blame.get(row) ?? 0), 0);
        return { group, priority: this.beam === EXACT ? (failures + 1) / rows.length ** 2 : failures };
      });
    let cost = start;
    for (const { group } of inLine.sort((a, b) => b.priority - a.priority)) {
      const others = lostIn(cost) - lostIn(group.cost);
      const lost = this.solve(group.at, lossesBelow(limit) - others * LOSS, "losses").cost;
      for (const row of lost ? group.at.rows : []) blame.set(row, (blame.get(row) ?? 0) + 1);
      cost += raise(group, { cost: lost + totalIn(group.cost), guess: LOOSE });
      if (cost >= limit) break;
    }
    return cost;
  }

  /** The last steps to an exact cost are by far the dearest, so a round asks each group only for its share. */
  private solveGroups(smallestFirst: Group[], start: number, limit: number): number {
    let cost = start;
    for (let open = smallestFirst; cost < limit; ) {
      open = open.filter((group) => group.guess < 0);
      if (!open.length) break;
      const largest = open[open.length - 1].at.rows.length;
      let stillOpen = open.reduce((sum, { at }) => sum + at.rows.length, 0);
      for (const group of open) {
        const size = group.at.rows.length;
        let share = slack(limit, cost - group.cost);
        if (lostIn(share) === lostIn(group.cost)) {
          const part = Math.floor(((limit - cost) * Math.sqrt(largest * size)) / stillOpen);
          share = Math.min(share, group.cost + part + group.at.heaviest + 1);
        }
        stillOpen -= size;
        cost += raise(group, this.solve(group.at, share));
        if (cost >= limit) break;
      }
    }
    return cost;
  }
}
