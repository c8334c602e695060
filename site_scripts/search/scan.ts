// Bounding every guess of a position by how well it splits the words. docs/search.md proves the bounds.
import { LOSS, lostIn, totalIn } from "./costs";
import { Position } from "./position";
import { type Found, NO_GUESS } from "./table";

const FEW = 16; // up to this size, one of the possible words is often a best guess

/** `crowd` is the weight of the words that are not first in their groups. With none, `bound` is the cost. */
export interface Candidate {
  column: number;
  crowd: number;
  bound: number;
}

export interface Wanted {
  limit: number;
  /** What the position is known to lose. */
  doomed: number;
  forLosses: boolean;
  most: number;
  /** Whether to go on past a guess that leaves only single words. */
  listsTies?: boolean;
}

export class Scanner {
  /** Units of work, each about a nanosecond or two. */
  spent = 0;
  scans = 0;
  private readonly seen: Int32Array;
  private readonly groupAt: Int32Array;
  private mark = 0;

  constructor(length: number) {
    [this.seen, this.groupAt] = [new Int32Array(3 ** length), new Int32Array(3 ** length)];
  }

  /** Take `count` marks that `seen` does not hold, and return the one before them. */
  private marks(count: number): number {
    if (this.mark > 2 ** 30 - count) this.mark = this.seen.fill(0)[0];
    this.mark += count;
    return this.mark - count;
  }

  private crowdOf({ view: { patterns, stride, weights }, rows }: Position, column: number): number {
    const [seen, mark] = [this.seen, this.marks(1) + 1];
    let crowd = 0;
    for (const row of rows) {
      const pattern = patterns[column * stride + row];
      if (seen[pattern] === mark) crowd += weights[row];
      seen[pattern] = mark;
    }
    this.spent += 2 * rows.length;
    return crowd;
  }

  /** The groups of a guess, largest first, without the word that it wins. */
  split(at: Position, column: number): Position[] {
    const { view } = at;
    const [groups, mark] = [[] as number[][], this.marks(1) + 1];
    for (const row of at.rows) {
      const pattern = view.patterns[column * view.stride + row];
      if (view.columnOf[row] === column) continue;
      if (this.seen[pattern] === mark) groups[this.groupAt[pattern]].push(row);
      else {
        this.seen[pattern] = mark;
        this.groupAt[pattern] = groups.push([row]) - 1;
      }
    }
    this.spent += 12 * at.rows.length + 50 * groups.length;
    const positions = groups.map((rows) => new Position(view, rows, at.left - 1, at, view.guesses[column]));
    return positions.sort((a, b) => b.rows.length - a.rows.length);
  }

  /** Bound a small set by trying only its own words. There is a guess too if the bound is exact. */
  tryOwnWords(at: Position, forLosses: boolean): Found {
    const { view, rows, left, mass, lightest } = at;
    if (left < 2 || rows.length > FEW) return { cost: forLosses ? 0 : at.atBest, guess: NO_GUESS };
    let [cost, guess] = [2 * mass, NO_GUESS];
    for (const row of rows) {
      const crowd = this.crowdOf(at, view.columnOf[row]);
      if (forLosses && crowd < (left - 1) * lightest) return { cost: 0, guess: view.words[row] };
      const total = 2 * mass + crowd - view.weights[row];
      const isExact = crowd < Math.min(left - 1, 2) * lightest;
      if (total < cost || (total === cost && isExact && guess < 0)) {
        [cost, guess] = [total, isExact ? view.words[row] : NO_GUESS];
      }
    }
    return forLosses ? { cost: 0, guess: NO_GUESS } : { cost, guess };
  }

  /** The `most` guesses with the lowest bounds, if those are below the limit. */
  scan(at: Position, { limit, doomed, forLosses, most, listsTies }: Wanted): Candidate[] {
    const { view, left, mass, lightest } = at;
    const { patterns, stride, groups } = view;
    let found: Candidate[] = [];
    const note = (column: number, crowd: number, own: number) => {
      const lost = Math.max(doomed, left > 2 ? 0 : left === 2 ? crowd : left === 1 ? mass - own : mass);
      const bound = lost * LOSS + (forLosses ? 0 : 2 * mass + crowd - own);
      if (bound < limit) found.push({ column, crowd, bound });
    };
    const best = () => found.sort((a, b) => a.bound - b.bound || a.crowd - b.crowd).slice(0, most);
    for (const row of at.rows) note(view.columnOf[row], this.crowdOf(at, view.columnOf[row]), view.weights[row]);
    this.scans++;
    if (left === 1) return best();

    // Any other guess is given up as soon as its crowd passes `cut`.
    let cut = mass - at.heaviest - 1;
    if (left === 2) cut = Math.min(cut, lostIn(limit - 1));
    if (!forLosses && lostIn(limit) === doomed) cut = Math.min(cut, totalIn(limit) - 1 - 2 * mass);
    const keepBest = () => {
      found = best();
      return Math.max(...found.map((candidate) => candidate.crowd)) - 1;
    };
    if (found.length >= most) cut = Math.min(cut, keepBest());
    const [rows, legal, seen] = [at.rows, at.legal, this.seen];
    const [weights, own] = [view.weights, rows.map((row) => view.columnOf[row])];
    const [size, first] = [rows.length, this.marks(groups.length) + 1];
    const overhead = 6 + Math.min(stride >> 3, 30); // wide rows miss the processor's cache
    let spent = 200 + 4 * legal.length;
    for (let block = 0; block < legal.length && (size - groups[32 * block]) * lightest <= cut; block++) {
      for (let bits = legal[block]; bits && cut >= 0; bits &= bits - 1) {
        const column = 32 * block + 31 - Math.clz32(bits & -bits);
        const start = column * stride;
        const mark = first + column;
        let crowd = 0;
        let index = 0;
        for (; index < size && crowd <= cut; index++) {
          const pattern = patterns[start + rows[index]];
          crowd += weights[rows[index]] & (((seen[pattern] ^ mark) - 1) >> 31);
          seen[pattern] = mark;
        }
        spent += index + overhead;
        if (crowd > cut || own.includes(column)) continue;
        note(column, crowd, 0);
        spent += 60;
        if (crowd === 0 && !listsTies) cut = -1;
        else if (found.length >= 2 * most) cut = Math.min(cut, keepBest());
      }
      if (cut < 0) break;
    }
    this.spent += spent;
    return best();
  }

  /** A game is nearly always lost within a family, so a guess that parts those is likeliest to lose none. */
  favourPartingFamilies(at: Position, candidates: Candidate[]): Candidate[] {
    const { patterns, stride } = at.view;
    const families = at.families(at.left - 1);
    const together = ({ column, crowd }: Candidate) => {
      let pairs = 0;
      for (const rows of families) {
        for (let one = 1; one < rows.length; one++) {
          for (let other = 0; other < one; other++) {
            pairs += Number(patterns[column * stride + rows[one]] === patterns[column * stride + rows[other]]);
          }
        }
        this.spent += rows.length ** 2;
      }
      return 2 * pairs * at.lightest + crowd;
    };
    const scored = candidates.map((candidate) => ({ candidate, score: together(candidate) }));
    return scored.sort((a, b) => a.score - b.score).map(({ candidate }) => candidate);
  }
}
