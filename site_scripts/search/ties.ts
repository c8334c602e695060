// The best few moves of a position, by the one rule for ties.
import { lostIn } from "./costs";
import { Position } from "./position";
import type { Candidate } from "./scan";
import { OutOfWork, type Search } from "./search";
import type { Found } from "./table";

interface Move extends Found {
  longest: number;
}

/** Which guesses may be chosen, and which are listed answers. */
export interface Field {
  admits(guess: number): boolean;
  isListed(guess: number): boolean;
}

const shortestPossible = (at: Position, { cost }: Found) => (lostIn(cost) ? 0 : cost <= 2 * at.mass ? 2 : 3);

/** The fewest guesses within which a move keeps its cost. It plays no part where a game is lost. */
function longestGame(search: Search, at: Position, column: number, move: Found, most: number): number {
  let longest = shortestPossible(at, move);
  const isEnough = () => search.costOf(new Position(at.view, at.rows, longest), column, move.cost + 1) <= move.cost;
  while (longest && longest < most && !isEnough()) longest++;
  return longest;
}

/** Of moves that are equal in cost and, if that counts, in their longest game, the earlier one stays. */
function keepBest(
  search: Search,
  at: Position,
  inOrder: Candidate[],
  places: number,
  start: number,
  byLongest: boolean,
) {
  const moves: Move[] = [];
  const blame = new Map<number, number>();
  let limit = start;
  for (const { column, bound } of inOrder) {
    if (search.scanner.spent > search.until) throw new OutOfWork();
    const cost = bound < limit ? search.costOf(at, column, limit, false, blame) : bound;
    if (cost >= limit) continue;
    const move = { cost, guess: at.view.guesses[column], longest: 0 };
    const most = moves[places - 1]?.cost === cost ? moves[places - 1].longest : at.left;
    if (byLongest) move.longest = longestGame(search, at, column, move, most);
    moves.push(move);
    moves.sort((a, b) => a.cost - b.cost || a.longest - b.longest).splice(places);
    const last = moves[places - 1];
    if (last) limit = last.cost + Number(last.longest > shortestPossible(at, last));
  }
  return moves;
}

/** By cost, which is below `limit`; the longest game; a possible answer; a listed one; the alphabet. */
export function bestMoves(search: Search, at: Position, field: Field, places: number, limit: number): Found[] {
  const { guesses, words } = at.view;
  const candidates = search.scanner
    .scan(at, { limit, doomed: lostIn(at.atBest), forLosses: false, most: Infinity, listsTies: true })
    .filter(({ column }) => field.admits(guesses[column]));
  const worst = keepBest(search, at, candidates, places, limit, false).at(-1)?.cost ?? 0;
  const possible = new Set(words);
  const rank = ({ column }: Candidate) => (possible.has(guesses[column]) ? 0 : field.isListed(guesses[column]) ? 1 : 2);
  const preferred = candidates
    .filter(({ bound }) => bound <= worst)
    .sort((a, b) => rank(a) - rank(b) || guesses[a.column] - guesses[b.column]);
  return keepBest(search, at, preferred, places, worst + 1, true);
}
