// A review as cards, a chart that adds up to the score, and a summary with no letters.
"use strict";
const ReviewView = (() => {
  const { element, countOf } = Tiles;
  const fixed = (number) => (Math.abs(number) < 0.005 ? 0 : number).toFixed(2).replace("-", "−");
  const signed = (number) => (number >= 0.005 ? "+" : "") + fixed(number);
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const sum = (rows, name) => rows.reduce((total, row) => total + row[name], 0);
  const isComplete = ({ rows }) => rows.every((row) => row.best);

  function card({ word, colours, left, best, played, exact, forbidden, givenAway, luck }) {
    const figure = (name, value) => element("div", {}, element("dt", {}, name), element("dd", {}, value));
    const bestName = exact ? "Proven best" : "Best found";
    const isRiskier = best && Math.abs(played.risk - best.risk) > 1e-12;
    return element(
      "li",
      { "aria-busy": !best },
      Tiles.row(word.letters, colours),
      element("span", { class: "facts" }, `from ${countOf(left, "word")}`),
      element(
        "dl",
        {},
        figure(best ? bestName : "Best", best ? Tiles.word(best.guess.text) : "…"),
        figure("Given away", best ? fixed(givenAway) : "…"),
        figure(best && luck <= -0.005 ? "Bad luck" : "Luck", best ? fixed(Math.abs(luck)) : "…"),
      ),
      forbidden ? element("p", {}, `Hard mode would not allow this word: ${forbidden}.`) : "",
      isRiskier
        ? element("p", {}, `Risk of losing: ${percent(played.risk)}, against ${percent(best.risk)} with the best word.`)
        : "",
    );
  }

  /** Each bar starts where the one above it ends. */
  function chart({ par, score, rows }) {
    const steps = rows.flatMap((row) => [
      [[Tiles.word(row.word.text), " gave away"], row.givenAway, "given"],
      [
        [Tiles.word(row.word.text), row.luck < 0 ? ": bad luck cost" : ": luck saved"],
        -row.luck,
        row.luck < 0 ? "unlucky" : "lucky",
      ],
    ]);
    let level = par;
    const bars = steps
      .filter(([, change]) => Math.abs(change) >= 0.005)
      .map(([label, change, kind]) => {
        level += change;
        return { label, from: level - change, to: level, kind, text: signed(change) };
      });
    const levels = [par, score, ...bars.map((bar) => bar.to)];
    const [low, high] = [Math.floor(Math.min(...levels) - 0.2), Math.max(...levels)];
    const whole = (label, to) => ({ label: [label], from: low, to, kind: "whole", text: fixed(to) });
    const share = (value) => percent(value / (high - low));
    const line = ({ label, from, to, kind, text }) => {
      const style = `margin-left:${share(Math.min(from, to) - low)};width:${share(Math.abs(to - from))}`;
      const bar = element("td", {}, element("span", { class: kind, style }));
      return element("tr", {}, element("th", { scope: "row" }, ...label), bar, element("td", {}, text));
    };
    const caption = element("caption", {}, `Guesses, from par to your score. The scale starts at ${low}.`);
    return element(
      "table",
      { class: "waterfall" },
      caption,
      element("tbody", {}, ...[whole("Par", par), ...bars, whole("Score", score)].map(line)),
    );
  }

  function equation({ par, score, rows }) {
    const luck = sum(rows, "luck");
    const fortune = `${luck < 0 ? "+" : "−"} ${fixed(Math.abs(luck))} of ${luck < 0 ? "bad" : "good"} luck`;
    const result = Rules.wins(rows.at(-1).colours)
      ? countOf(score, "guess", "guesses")
      : `${fixed(score)} guesses expected`;
    return `Par ${fixed(par)} + ${fixed(sum(rows, "givenAway"))} given away ${fortune} = ${result}`;
  }

  function summary(review) {
    const squares = { B: "⬛", Y: "🟨", G: "🟩" };
    const line = (row) =>
      `${Array.from(row.colours, (tile) => squares[tile]).join("")} ${fixed(row.givenAway)} given away, luck ${signed(row.luck)}`;
    return [equation(review), ...review.rows.map(line)].join("\n");
  }

  return { isComplete, card, chart, equation, summary };
})();
