// Spending a fixed amount of work on a question. Runs in the worker, beside matrix.js and search.js.
"use strict";

/** Work is counted, never timed, so a question always gets the same answer. */
function planner(game) {
  const makeMatrix = matrixMaker(game);
  // A beam tries so many guesses on each set, and so many while it still loses.
  const FIRST_BEAM = [2, 4]; // outside the allowance
  const PATIENCES = [16, 64, 256];
  const WIDTHS = [6, 20];

  function solve(words, weights, legal, left, hard, work) {
    const mass = weights.reduce((sum, weight) => sum + weight, 0);
    if (words.length <= 2) {
      const lost = left < 1 ? mass : left === 1 ? mass - weights[0] : 0;
      return { guess: words[0], lost, total: 2 * mass - weights[0], exact: true };
    }
    const matrix = makeMatrix(words, legal, hard);
    const { run, meter, loss } = newSearch(game, matrix, Int32Array.from(weights), hard);
    let best = run(left, 2 * loss * mass, ...FIRST_BEAM, Infinity);
    let exact = false;
    const attempt = (limit, beam, until) => {
      const found = run(left, limit, ...beam, until);
      if (found?.guess !== undefined && found.cost < limit) {
        best = found;
        exact = beam[0] === Infinity;
      }
      return found;
    };
    const prove = (limit, until) => attempt(limit, [Infinity, Infinity], until);

    // A limit on the total prunes far more than one that allows a loss, so try that first.
    const noLoss = () => (best.cost % loss) + 1 + (best.cost > loss ? mass >> 3 : 0);
    prove(noLoss(), meter.spent + work / 8);
    let patience = 0;
    for (const next of PATIENCES) {
      if (best.cost > loss && attempt(best.cost - (best.cost % loss), [1, next], work)?.guess >= 0) patience = next;
    }
    for (const width of WIDTHS) {
      if (!exact && meter.spent < work) attempt(best.cost, [width, Math.max(patience, 3 * width)], work);
    }
    if (!exact) prove(best.cost + 1, work);
    const lost = Math.floor(best.cost / loss);
    return { guess: best.guess, lost, total: best.cost % loss, exact: exact && matrix.isWhole };
  }

  /** A question has `parts`, each with its words heaviest first. They share the work by size. */
  return ({ parts, left, hard, work }) => {
    const claims = parts.map(({ words }) => words.length * (words.length + 100));
    const claimed = claims.reduce((sum, claim) => sum + claim, 0);
    return parts.map(({ words, weights, legal }, number) =>
      solve(words, weights, legal ?? game.everyGuess, left, hard, (work * claims[number]) / claimed),
    );
  };
}
