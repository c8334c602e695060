// Measuring a game against perfect play, as `wordle-tree review` does.
// A quick first pass gives every row its figures. The rest of one budget then goes on proving those that are estimates.
import type { Row } from "../game/lexicon";
import { type Mode, objection } from "../game/modes";
import { wins } from "../game/rules";
import { Budget, WORK } from "./budget";
import { byCost, type Guide, type Outlook } from "./guide";
import { type Situation, situationOf } from "./situation";

/** Enough to prove most rows, and little enough that a row which it does not prove holds up no other. */
const FIRST_PASS_SHARE = 0.02;
/** For what an unfinished game can still expect, which comes before the first pass. */
const SCORE_SHARE = 0.1;
/** The first pass waits only for a book that comes at once. The second takes one that comes later. */
const FIRST_PASS_PATIENCE_MS = 250;

export interface Verdict {
  played: Outlook;
  best: Outlook;
  exact: boolean;
  /** If the best move is not a listed answer, the best that is. */
  listed?: Outlook;
}

/** A row's verdict or, one past the last row, the guesses taken or still to be expected. */
export type Finding = { turn: number; verdict: Verdict } | { score: number };

/** A row, with the situation in which it was played. */
interface Move {
  turn: number;
  at: Situation;
  row: Row;
}

type Report = (finding: Finding) => void;

interface Wishes {
  /** For all the rows together. */
  work: number;
  /** Whether to find each verdict's `listed`. That comes last, so it changes no other figure. */
  withListed: boolean;
}

/** More work nearly always finds a better play, but need not. */
const betterOf = (found: Outlook, earlier: Outlook | undefined) =>
  earlier && !found.exact && byCost(earlier, found) < 0 ? earlier : found;

async function verdictOn(guide: Guide, { at, row }: Move, budget: Budget, earlier?: Verdict): Promise<Verdict> {
  const best = betterOf(await guide.best(at, budget.part(1 / 2)), earlier?.best);
  const played = best.guess === row.word ? best : betterOf(await guide.after(at, row.word, budget), earlier?.played);
  const isAsGood = !objection(at.mode, row.word, at.rows) && byCost(played, best) <= 0;
  return { played, best: isAsGood ? played : best, exact: best.exact && played.exact };
}

/** `moves` are in the order of their difficulty, so that what the easy ones leave goes to the hard ones. */
async function judgeEach(
  guide: Guide,
  moves: Move[],
  budget: Budget,
  report: Report,
  { withListed }: Wishes,
): Promise<void> {
  const verdicts = new Map<Move, Verdict>();
  const settle = (move: Move, verdict: Verdict) => {
    verdicts.set(move, verdict);
    report({ turn: move.turn, verdict });
  };

  for (const move of moves) {
    const glance = budget.part(FIRST_PASS_SHARE, { patienceMs: FIRST_PASS_PATIENCE_MS });
    settle(move, await verdictOn(guide, move, glance));
  }
  const unproven = moves.filter((move) => !verdicts.get(move)?.exact);
  for (const [done, move] of unproven.entries()) {
    if (!budget.left) return;
    settle(move, await verdictOn(guide, move, budget.part(1 / (unproven.length - done)), verdicts.get(move)));
  }
  if (!withListed) return;
  for (const [move, verdict] of verdicts) {
    const isProbeProvenBest = move.at.isListed && verdict.best.exact && !verdict.best.guess.isListed;
    const listed = isProbeProvenBest && budget.left > 0 && (await guide.bestListed(move.at, budget));
    if (listed) settle(move, { ...verdict, listed });
  }
}

/**
 * Report each finding as it is made, and a row's again when it improves. The rows must be possible.
 * Without a book the first row takes longest by far, so it has a guide and half of the budget to itself.
 */
export async function judge(
  guides: { first: Guide; later: Guide },
  rows: readonly Row[],
  mode: Mode,
  report: Report,
  wishes: Wishes = { work: WORK.forAReview, withListed: true },
): Promise<void> {
  const before = (turn: number) => situationOf(guides.first.tree, rows.slice(0, turn), mode) as Situation;
  const [opening, ...laterMoves] = rows.map((row, turn) => ({ turn, row, at: before(turn) }));
  const whole = new Budget(wishes.work, { isStrict: true });
  const forOpening = whole.part(1 / 2);
  const forLater = whole.part(1 / 2);

  async function judgeLater(): Promise<void> {
    const isWon = rows.some((row) => wins(row.colours));
    const unfinished = isWon ? undefined : await guides.later.best(before(rows.length), forLater.part(SCORE_SHARE));
    report({ score: unfinished?.expected ?? rows.length });
    await judgeEach(guides.later, laterMoves.toReversed(), forLater, report, wishes);
  }

  await Promise.all([judgeEach(guides.first, [opening], forOpening, report, wishes), judgeLater()]);
}
