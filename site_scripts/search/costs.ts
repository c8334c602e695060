// A cost is one number, `lost * LOSS + total`, so that costs add up and compare in the right order.

export const LOSS = 2 ** 31;
export const UNBOUNDED = 2 ** 52;

export const lostIn = (cost: number) => Math.floor(cost / LOSS);
export const totalIn = (cost: number) => cost - lostIn(cost) * LOSS;

/** The limit that allows the same losses, and any total. */
export const lossesBelow = (limit: number) => (lostIn(limit - 1) + 1) * LOSS;

/** The limit that is left for one group. Where a loss is to spare, any total will do. */
export function slack(limit: number, others: number): number {
  const share = limit - others;
  return totalIn(share) > LOSS / 2 ? lossesBelow(share) : share;
}

/** Guess the heaviest word and find all others next: a bound, and exact for two words. */
export const atBest = (mass: number, heaviest: number, left: number) =>
  (left < 1 ? mass : left === 1 ? mass - heaviest : 0) * LOSS + 2 * mass - heaviest;
