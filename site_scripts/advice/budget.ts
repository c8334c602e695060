// How much a question may cost. Work is counted, never timed, so that an address always gives the same figures.

/** In the search's units, of which a laptop does some hundreds of millions a second. */
export const WORK = {
  /** A player is waiting for it. */
  forAMove: 1.5e8,
  /** For all of its rows together. */
  forAReview: 1.8e9,
  /** No player waits for any one of these, and its figures are kept. */
  forAKeptGame: 9e9,
};

interface Terms {
  /** Whether a rough figure is better than one that overspends. */
  isStrict?: boolean;
  /** How long to wait for a book before searching. */
  patienceMs?: number;
}

export class Budget {
  private spent = 0;

  /** Spending also counts against the `whole` that this is a part of. */
  constructor(
    private readonly work: number,
    readonly terms: Terms = {},
    private readonly whole?: Budget,
  ) {}

  get left(): number {
    return Math.max(this.work - this.spent, 0);
  }

  spend(work: number): void {
    this.spent += work;
    this.whole?.spend(work);
  }

  /** A share of what is left. Whatever it does not spend stays for the others. */
  part(share: number, terms: Terms = {}): Budget {
    return new Budget(this.left * share, { ...this.terms, ...terms }, this);
  }
}
