// The charts: each figure over time, and a table of bars by turn.
import { element } from "../common/dom";
import { decimal, plural, t } from "../common/text";
import { inHundredths, shown, sum } from "../review/figures";
import { dayName, guesses, signedGuesses } from "./parts";
import { type GradedGame, type Season, totalOf } from "./season";

/** The line is a mean of the last games: this share of them all, within these limits. */
const SMOOTHING = { share: 0.1, fewest: 5, most: 50 };

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const gamesInMean = (games: number) =>
  Math.min(Math.max(Math.round(games * SMOOTHING.share), SMOOTHING.fewest), SMOOTHING.most, games);

/** A dot for each game, a line for the running mean, and a dashed line at `level`. */
function chart(name: string, kind: string, values: number[], level: number): HTMLElement {
  const span = gamesInMean(values.length);
  // The line starts once it has its full number of games, as a mean of one or two would swing widely.
  const means = values.slice(span - 1).map((_, start) => sum(values.slice(start, start + span)) / span);
  const hundredths = [level, ...values].map(inHundredths);
  const low = Math.floor(hundredths.reduce((one, other) => Math.min(one, other)) / 100);
  const high = Math.max(Math.ceil(hundredths.reduce((one, other) => Math.max(one, other)) / 100), low + 1);
  const x = (index: number) => ((100 * (index + 0.5)) / values.length).toFixed(2);
  const y = (value: number) => ((100 * (high - value)) / (high - low)).toFixed(2);

  const [first, last] = [means[0], means[means.length - 1]].map((mean) => shown(inHundredths(mean)));
  const label = t("{name}: from {first} at the start to {last} now.", { name, first, last });
  const picture = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img" });
  picture.ariaLabel = label;
  picture.append(
    shape("path", { class: "level", d: `M0 ${y(level)}H100` }),
    shape("path", { class: "dots", d: values.map((value, index) => `M${x(index)} ${y(value)}h0`).join("") }),
    shape("path", {
      class: "mean",
      d: `M${means.map((mean, start) => `${x(start + span - 1)} ${y(mean)}`).join("L")}`,
    }),
  );
  const scale = [high, low].map((value) => element("span", {}, decimal(value || 0)));
  return element(
    "figure",
    { class: `trend ${kind}` },
    element("figcaption", {}, element("b", {}, name), " ", t("lately {guesses}", { guesses: last })),
    element("div", { class: "scale", "aria-hidden": true }, ...scale),
    picture,
  );
}

/** `counted` are oldest first. */
export function overTime(counted: readonly GradedGame[], { par }: Season): HTMLElement[] {
  const grades = counted.map(({ grade }) => grade);
  const scores = grades.map((grade) => grade.score);
  const givenAway = grades.map((grade) => totalOf(grade, "givenAway"));
  const luck = grades.map((grade) => totalOf(grade, "luck"));
  const ends = [counted[0], counted[counted.length - 1]].map(({ game }) => element("span", {}, dayName(game.date)));
  const key = plural(
    "A dot is a game. The line is the mean of {count} game, and the dashes are perfect play.",
    "A dot is a game. The line is the mean of {count} games, and the dashes are perfect play.",
    gamesInMean(counted.length),
  );
  return [
    chart(t("Guesses"), "score", scores, par),
    chart(t("Given away"), "given", givenAway, 0),
    chart(t("Luck"), "lucky", luck, 0),
    element("p", { class: "ends" }, ...ends),
    element("p", { class: "facts" }, key),
  ];
}

/** The rows of the table. What was given away and luck have one scale, so that their bars can be compared. */
export function byTurn({ byTurn: turns }: Season): HTMLElement[] {
  const mostWins = Math.max(...turns.map((turn) => turn.wins), 1);
  const mostGuesses = Math.max(...turns.flatMap((turn) => [turn.givenAway, turn.luck]).map(Math.abs)) || 1;
  const cell = (kind: string, share: number, figure: HTMLElement) =>
    element("td", {}, figure, element("span", { class: kind, style: `width:${(100 * Math.abs(share)).toFixed(1)}%` }));
  return turns.map(({ wins, givenAway, luck }, index) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, decimal(index + 1)),
      cell("score", wins / mostWins, element("data", { value: wins }, decimal(wins))),
      cell("given", givenAway / mostGuesses, guesses(givenAway)),
      cell(luck < 0 ? "unlucky" : "lucky", luck / mostGuesses, signedGuesses(luck)),
    ),
  );
}
