// The best few moves of a position, by the command's rule for ties: the lowest cost; the shortest longest game;
// a possible answer; a listed one; the alphabet.
import { lostIn } from "./costs";
import { Position } from "./position";
import type { Candidate } from "./scan";
import type { LossCounts, Search } from "./search";
import type { Found } from "./table";

export interface Contest {
  /** How many moves are wanted. */
  places: number;
  /** Only moves that cost less. */
  limit: number;
  isListed(guess: number): boolean;
  onlyListed?: boolean;
}

interface Move extends Found {
  /** The guesses of its longest game, or 0 where that plays no part. */
  longest: number;
}

/** A bound on a move's longest game, from its cost alone. That game plays no part where one is lost. */
function shortestPossible(at: Position, { cost }: Found): number {
  if (lostIn(cost)) return 0;
  const mayFindAllNext = cost <= 2 * at.mass;
  return mayFindAllNext ? 2 : 3;
}

/** The fewest guesses within which a move keeps its cost, or `most` if that is fewer. */
function longestGame(search: Search, at: Position, column: number, move: Found, most: number): number {
  let longest = shortestPossible(at, move);
  if (!longest) return 0;
  const keepsCost = () => search.costOf(new Position(at.view, at.rows, longest), column, move.cost + 1) <= move.cost;
  while (longest < most && !keepsCost()) longest++;
  return longest;
}

/** Of moves that are equal in cost and, if that `countsLongest`, in their longest game, the earlier one stays. */
function keepBest(
  search: Search,
  at: Position,
  inOrder: Candidate[],
  contest: Contest,
  countsLongest: boolean,
): Move[] {
  const { places } = contest;
  const moves: Move[] = [];
  const lossCounts: LossCounts = new Map();
  let { limit } = contest;
  for (const { column, bound } of inOrder) {
    search.meter.check();
    if (bound >= limit) continue;
    const cost = search.costOf(at, column, limit, { lossCounts });
    if (cost >= limit) continue;

    const move = { cost, guess: at.view.guesses[column], longest: 0 };
    const rival = moves[places - 1];
    const mostThatMatters = rival?.cost === cost ? rival.longest : at.guessesLeft;
    if (countsLongest) move.longest = longestGame(search, at, column, move, mostThatMatters);
    moves.push(move);
    moves.sort((a, b) => a.cost - b.cost || a.longest - b.longest).splice(places);

    const last = moves[places - 1];
    if (!last) continue;
    const mayLoseATie = last.longest > shortestPossible(at, last);
    limit = mayLoseATie ? last.cost + 1 : last.cost;
  }
  return moves;
}

/** A first pass finds what the last place costs, trying the likeliest guesses first. A second breaks the ties. */
export function bestMoves(search: Search, at: Position, contest: Contest): Found[] {
  const { guesses, words } = at.view;
  const wanted = {
    limit: contest.limit,
    sureLosses: lostIn(at.atBest),
    forLosses: false,
    most: Infinity,
    listsTies: true,
  };
  const candidates = search.scanner
    .scan(at, wanted)
    .filter(({ column }) => !contest.onlyListed || contest.isListed(guesses[column]));
  const costOfLast = keepBest(search, at, candidates, contest, false).at(-1)?.cost ?? 0;

  const possible = new Set(words);
  function rankOf({ column }: Candidate): number {
    if (possible.has(guesses[column])) return 0;
    return contest.isListed(guesses[column]) ? 1 : 2;
  }
  const byPreference = candidates
    .filter(({ bound }) => bound <= costOfLast)
    .sort((a, b) => rankOf(a) - rankOf(b) || guesses[a.column] - guesses[b.column]);
  return keepBest(search, at, byPreference, { ...contest, limit: costOfLast + 1 }, true);
}
