// A cost is one number, `lost * LOSS + total`, so that costs add up and compare in the right order.

export const LOSS = 2 ** 31;
/** A limit above every cost, to which costs can still be added exactly. */
export const UNBOUNDED = 2 ** 52;

export const lostIn = (cost: number) => Math.floor(cost / LOSS);
export const totalIn = (cost: number) => cost - lostIn(cost) * LOSS;

/** The cost with its total left out. */
export const lossesOnly = (cost: number) => lostIn(cost) * LOSS;

/** The limit that allows the same losses, and any total. */
export const withAnyTotal = (limit: number) => lossesOnly(limit - 1) + LOSS;

/** The limit that is left for one group when the others cost so much. Where a loss is to spare, any total will do. */
export function limitLeft(limit: number, others: number): number {
  const left = limit - others;
  const hasBorrowedALoss = totalIn(left) > LOSS / 2;
  return hasBorrowedALoss ? withAnyTotal(left) : left;
}

/** The cost of guessing the heaviest word and finding each other next: a bound, and exact for two words. */
export function atBest(mass: number, heaviest: number, guessesLeft: number): number {
  let lost = 0;
  if (guessesLeft === 1) lost = mass - heaviest;
  if (guessesLeft < 1) lost = mass;
  return lost * LOSS + 2 * mass - heaviest;
}
