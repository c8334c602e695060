// Iterative widening: the best move that some work finds, by ever wider beams and, if it reaches, a proof.
import { lossesOnly, lostIn, totalIn, UNBOUNDED } from "./costs";
import type { Position } from "./position";
import type { Question } from "./questions";
import { type Beam, EXACT, type Search } from "./search";
import { type Found, isSolved } from "./table";
import { OutOfWork } from "./work";

/** This runs whatever the allowance, unless that is strict. */
const FIRST_BEAM: Beam = { width: 2, retries: 4 };
/** This then stands in for it, so that there is always a move. */
const GREEDY: Beam = { width: 1, retries: 1 };
/** The beams that look for fewer losses. */
const RETRIES = [16, 64, 256];
/** The beams that look for a lower total. */
const WIDTHS = [6, 20];
const RETRIES_PER_WIDTH = 3;

/** The share of the work that may have been spent by the end of each step. */
const SHARE = {
  firstBeam: 1,
  hopefulProof: 1 / 8,
  firstProof: 1 / 2,
  fewerLosses: 1 / 2,
  lowerTotal: 3 / 4,
  lastProof: 1,
};
/** The guesses for each game that avoiding every loss may be expected to add, at most. */
const PRICE_OF_SAFETY = 1 / 8;

/** Run a search with a beam, unless the meter passes `until` first. */
export function within<Result>(search: Search, beam: Beam, until: number, run: () => Result): Result | undefined {
  search.beam = beam;
  search.meter.until = until;
  try {
    return run();
  } catch (error) {
    if (error instanceof OutOfWork) return undefined;
    throw error;
  }
}

export function widen(
  search: Search,
  at: Position,
  { work, isWorkStrict }: Question,
): { best: Found; isProven: boolean } {
  const start = search.meter.spent;
  let best = { cost: UNBOUNDED, guess: at.head };
  let isProven = false;

  /** Returns whether it found a move below the limit. */
  function attempt(limit: number, beam: Beam, until: number): boolean {
    if (isProven) return false;
    const found = within(search, beam, until, () => search.solve(at, limit));
    if (!found || !isSolved(found) || found.cost >= limit) return false;
    best = found;
    isProven = beam === EXACT;
    return true;
  }
  const upTo = (share: number) => start + work * share;

  const hasMove = attempt(UNBOUNDED, FIRST_BEAM, isWorkStrict ? upTo(SHARE.firstBeam) : Infinity);
  if (!hasMove) {
    attempt(UNBOUNDED, GREEDY, Infinity);
    return { best, isProven };
  }
  // A limit that allows no loss prunes far more than one that does, so hope for such a move even if none is known.
  const limit = totalIn(best.cost) + 1;
  if (lostIn(best.cost)) attempt(limit + Math.floor(at.mass * PRICE_OF_SAFETY), EXACT, upTo(SHARE.hopefulProof));
  else attempt(limit, EXACT, upTo(SHARE.firstProof));

  let retriesNeeded = 0;
  for (const retries of RETRIES) {
    const hasHelped =
      lostIn(best.cost) > 0 && attempt(lossesOnly(best.cost), { width: 1, retries }, upTo(SHARE.fewerLosses));
    if (hasHelped) retriesNeeded = retries;
  }
  for (const width of WIDTHS) {
    attempt(best.cost, { width, retries: Math.max(retriesNeeded, RETRIES_PER_WIDTH * width) }, upTo(SHARE.lowerTotal));
  }
  attempt(best.cost + 1, EXACT, upTo(SHARE.lastProof));
  return { best, isProven: isProven && at.view.isWhole };
}
