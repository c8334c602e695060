// Measuring a game against perfect play, as `wordle-tree review` does.
"use strict";
const Reviewer = (() => {
  const isAsGood = (one, other) =>
    Math.abs(one.risk - other.risk) > 1e-12 ? one.risk < other.risk : one.expected < other.expected + 1e-12;

  /** Returns a function that reviews rows, and calls `show` each time that more is known. */
  function create() {
    // The first row takes longest by far, so it has a worker to itself.
    const [first, later] = [0, 1].map(() => Advice.using(newSearcher()));

    async function judge(rows, turn, hard) {
      const [at, { word }, search] = [Advice.position(rows.slice(0, turn), hard), rows[turn], turn ? later : first];
      const best = await search.best(at);
      const played = best.guess === word ? best : await search.after(at, word);
      const forbidden = hard && Rules.forbids(at.rows, word);
      return {
        played,
        forbidden,
        best: !forbidden && isAsGood(played, best) ? played : best,
        exact: best.exact && played.exact,
      };
    }

    return async (rows, hard, show) => {
      const judged = [];
      let score = Rules.wins(rows.at(-1).colours) ? rows.length : undefined;
      const report = () =>
        show({
          par: judged[0]?.best.expected,
          score,
          rows: rows.map((row, turn) => {
            const ahead = turn + 1 < rows.length ? judged[turn + 1]?.best.expected : score;
            const left = Advice.position(rows.slice(0, turn)).words.length;
            if (!judged[turn] || ahead === undefined) return { ...row, left };
            const { played, best } = judged[turn];
            return {
              ...row,
              left,
              ...judged[turn],
              givenAway: played.expected - best.expected,
              luck: played.expected - ahead,
            };
          }),
        });
      async function judgeEach(turns) {
        for (const turn of turns) {
          judged[turn] = await judge(rows, turn, hard);
          report();
        }
      }
      async function judgeLater() {
        score ??= (await later.best(Advice.position(rows, hard))).expected;
        await judgeEach([...rows.keys()].slice(1).reverse());
        report();
      }
      report();
      await Promise.all([judgeEach([0]), judgeLater()]);
    };
  }

  return { create };
})();
