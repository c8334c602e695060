// Bounding every guess of a position by how well it splits the words. docs/bounds.md proves the bounds.
// The head of a group is its heaviest word. A guess's `tail` is the weight of all the words that are not heads:
// at best the heads are found next, and the tail one guess later.
import { LOSS, lostIn, totalIn } from "./costs";
import { BLOCK } from "./legal";
import { Position } from "./position";
import { type Found, SCANNED } from "./table";
import { cacheMisses, type Meter, PRICE } from "./work";

/** Up to this size, one of the possible words is often a best guess. */
const SMALL_SET = 16;
/** Marks start again well before they would overflow. */
const MOST_MARKS = 2 ** 30;

/** With no `tail`, the bound is the cost. */
export interface Candidate {
  column: number;
  tail: number;
  bound: number;
}

export interface Wanted {
  /** Only guesses whose bound is below this. */
  limit: number;
  /** What the position is known to lose, whatever is guessed. */
  sureLosses: number;
  /** Whether the total is left out of every cost. */
  forLosses: boolean;
  /** How many of the best to keep. */
  most: number;
  /** Whether to go on past a guess that leaves only single words. */
  listsTies?: boolean;
}

/** The best candidates of a scan so far. */
class Shortlist {
  private candidates: Candidate[] = [];

  constructor(
    private readonly at: Position,
    private readonly wanted: Wanted,
  ) {}

  get length(): number {
    return this.candidates.length;
  }

  /** `wins` is the weight of the guess itself, if it is possible. */
  add(column: number, tail: number, wins: number): void {
    const { guessesLeft, mass } = this.at;
    let lost = 0;
    if (guessesLeft === 2) lost = tail;
    if (guessesLeft === 1) lost = mass - wins;
    if (guessesLeft < 1) lost = mass;
    const total = this.wanted.forLosses ? 0 : 2 * mass + tail - wins;
    const bound = Math.max(lost, this.wanted.sureLosses) * LOSS + total;
    if (bound < this.wanted.limit) this.candidates.push({ column, tail, bound });
  }

  /** Drop all but the best, and return those in order. */
  trimmed(): Candidate[] {
    this.candidates = this.candidates.sort((a, b) => a.bound - b.bound || a.tail - b.tail).slice(0, this.wanted.most);
    return this.candidates;
  }

  /** The longest tail with which a further guess could still get onto a list that is full. */
  tailToBeat(): number {
    return Math.max(...this.trimmed().map((candidate) => candidate.tail)) - 1;
  }
}

/** The longest tail with which a guess that cannot win is of any use. */
function longestUsefulTail(at: Position, { limit, sureLosses, forLosses }: Wanted): number {
  let tail = at.mass - at.heaviest - 1; // with more, it does not split the words at all
  if (at.guessesLeft === 2) tail = Math.min(tail, lostIn(limit - 1));
  const isTotalLimited = !forLosses && lostIn(limit) === sureLosses;
  if (isTotalLimited) tail = Math.min(tail, totalIn(limit) - 1 - 2 * at.mass);
  return tail;
}

export class Scanner {
  /** How many scans there have been. */
  scans = 0;
  /** By pattern: the mark of the last guess that gave it. A new mark for each guess spares clearing this. */
  private readonly seen: Int32Array;
  /** By pattern: its group, in the split under way. */
  private readonly groupOf: Int32Array;
  private nextMark = 1;

  constructor(
    length: number,
    private readonly meter: Meter,
  ) {
    this.seen = new Int32Array(3 ** length);
    this.groupOf = new Int32Array(3 ** length);
  }

  /** Take `count` marks that `seen` does not hold, and return the first. */
  private newMarks(count: number): number {
    if (this.nextMark + count > MOST_MARKS) {
      this.seen.fill(0);
      this.nextMark = 1;
    }
    const first = this.nextMark;
    this.nextMark += count;
    return first;
  }

  private tailOf({ view: { patterns, stride, weights }, rows }: Position, column: number): number {
    const { seen } = this;
    const mark = this.newMarks(1);
    let tail = 0;
    for (const row of rows) {
      const pattern = patterns[column * stride + row];
      if (seen[pattern] === mark) tail += weights[row];
      seen[pattern] = mark;
    }
    this.meter.spent += PRICE.ownGuessPerWord * rows.length;
    return tail;
  }

  /** The groups of a guess, largest first, without the word that it wins. */
  split(at: Position, column: number): Position[] {
    const { view } = at;
    const mark = this.newMarks(1);
    const groups: number[][] = [];
    for (const row of at.rows) {
      if (view.columnOf[row] === column) continue;
      const pattern = view.patterns[column * view.stride + row];
      if (this.seen[pattern] === mark) {
        groups[this.groupOf[pattern]].push(row);
      } else {
        this.seen[pattern] = mark;
        this.groupOf[pattern] = groups.length;
        groups.push([row]);
      }
    }
    this.meter.spent += PRICE.splitPerWord * at.size + PRICE.splitPerGroup * groups.length;
    const positions = groups.map((rows) => new Position(view, rows, at.guessesLeft - 1, at, view.guesses[column]));
    return positions.sort((a, b) => b.size - a.size);
  }

  /** Bound a small set by trying only its own words, since any other guess costs twice the set's weight or more. */
  tryOwnWords(at: Position): Found {
    const { view, guessesLeft, mass, lightest } = at;
    if (guessesLeft < 2 || at.size > SMALL_SET) return { cost: at.atBest, guess: SCANNED };
    // The bound is the cost if the tail is at most one word, and there is a guess left to name it.
    const shortTail = Math.min(guessesLeft - 1, 2) * lightest;
    const best = { cost: 2 * mass, guess: SCANNED };
    for (const row of at.rows) {
      const tail = this.tailOf(at, view.columnOf[row]);
      const total = 2 * mass + tail - view.weights[row];
      const isExact = tail < shortTail;
      const provesTheBound = total === best.cost && isExact && best.guess === SCANNED;
      if (total < best.cost || provesTheBound) {
        best.cost = total;
        best.guess = isExact ? view.words[row] : SCANNED;
      }
    }
    return best;
  }

  /** Look among a small set's own words for one whose tail is short enough to be named word by word in time. */
  tryOwnWordsForLosses(at: Position): Found {
    const { view, guessesLeft, lightest } = at;
    if (guessesLeft >= 2 && at.size <= SMALL_SET) {
      for (const row of at.rows) {
        const losesNone = this.tailOf(at, view.columnOf[row]) < (guessesLeft - 1) * lightest;
        if (losesNone) return { cost: 0, guess: view.words[row] };
      }
    }
    return { cost: 0, guess: SCANNED };
  }

  /** The legal guesses with the lowest bounds, best first. */
  scan(at: Position, wanted: Wanted): Candidate[] {
    const { view } = at;
    const shortlist = new Shortlist(at, wanted);
    for (const row of at.rows)
      shortlist.add(view.columnOf[row], this.tailOf(at, view.columnOf[row]), view.weights[row]);
    this.scans++;
    const mustWinNow = at.guessesLeft === 1;
    if (!mustWinNow) this.scanOtherGuesses(at, wanted, shortlist);
    return shortlist.trimmed();
  }

  /** Nearly all of the search's time goes here. A guess is given up as soon as its tail is too long. */
  private scanOtherGuesses(at: Position, wanted: Wanted, shortlist: Shortlist): void {
    const { view, rows, legal, size, lightest } = at;
    const { patterns, stride, groups, weights } = view;
    const { seen } = this;
    const ownColumns = rows.map((row) => view.columnOf[row]);
    const firstMark = this.newMarks(groups.length);
    const pricePerGuess = PRICE.scanPerGuess + cacheMisses(stride);
    let spent = PRICE.scan + PRICE.scanPerBlock * legal.length;
    let longestTail = longestUsefulTail(at, wanted);
    if (shortlist.length >= wanted.most) longestTail = Math.min(longestTail, shortlist.tailToBeat());

    for (let block = 0; block < legal.length && longestTail >= 0; block++) {
      // No later column makes more groups than this block's first, so none has a shorter tail than this.
      const shortestTail = (size - groups[BLOCK * block]) * lightest;
      if (shortestTail > longestTail) break;
      for (let bits = legal[block]; bits && longestTail >= 0; bits &= bits - 1) {
        const lowestBit = 31 - Math.clz32(bits & -bits);
        const column = BLOCK * block + lowestBit;
        const start = column * stride;
        const mark = firstMark + column;
        let tail = 0;
        let read = 0;
        for (; read < size && tail <= longestTail; read++) {
          const pattern = patterns[start + rows[read]];
          // All ones if the pattern was seen, and else 0. A branch here would be mispredicted half of the time.
          const ifSeen = ((seen[pattern] ^ mark) - 1) >> 31;
          tail += weights[rows[read]] & ifSeen;
          seen[pattern] = mark;
        }
        spent += read + pricePerGuess;
        if (tail > longestTail || ownColumns.includes(column)) continue;

        shortlist.add(column, tail, 0);
        spent += PRICE.scanPerCandidate;
        const cannotBeBeaten = tail === 0 && !wanted.listsTies;
        if (cannotBeBeaten) longestTail = -1;
        else if (shortlist.length >= 2 * wanted.most) longestTail = Math.min(longestTail, shortlist.tailToBeat());
      }
    }
    this.meter.spent += spent;
  }

  /** A game is nearly always lost within a family, so a guess that parts those is likeliest to lose none. */
  favourPartingFamilies(at: Position, candidates: Candidate[]): Candidate[] {
    const families = at.families(at.guessesLeft - 1);
    const scored = candidates.map((candidate) => {
      const pairs = families.reduce((sum, rows) => sum + this.pairsLeftTogether(at, rows, candidate.column), 0);
      return { candidate, score: 2 * pairs * at.lightest + candidate.tail };
    });
    return scored.sort((a, b) => a.score - b.score).map(({ candidate }) => candidate);
  }

  private pairsLeftTogether({ view: { patterns, stride } }: Position, rows: number[], column: number): number {
    const start = column * stride;
    let pairs = 0;
    for (let one = 1; one < rows.length; one++) {
      for (let other = 0; other < one; other++) {
        if (patterns[start + rows[one]] === patterns[start + rows[other]]) pairs++;
      }
    }
    this.meter.spent += rows.length ** 2;
    return pairs;
  }
}
