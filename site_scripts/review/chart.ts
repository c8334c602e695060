// A review as a waterfall: from par, each row's skill and luck, down to the score.
import { around, type Child, element } from "../common/dom";
import { t } from "../common/text";
import { type Figures, shown, signed } from "./figures";
import type { Review } from "./update";

/** In hundredths. The scale starts at a whole guess at least this far below every bar, so that none is too short. */
const LEAST_MARGIN = 20;

interface Bar {
  label: Child[];
  kind: "whole" | "given" | "lucky" | "unlucky";
  from: number;
  to: number;
}

/** Each bar starts where the one above it ends. */
function steps({ rows }: Review, { par, givenAway, luck }: Figures): Bar[] {
  const bars: Bar[] = [];
  for (const [turn, { word }] of rows.entries()) {
    const add = (kind: Bar["kind"], change: number, label: string) => {
      const from = bars.at(-1)?.to ?? par;
      if (change) bars.push({ label: around(label, word.text), kind, from, to: from + change });
    };
    add("given", givenAway[turn], givenAway[turn] < 0 ? t("{word} gained") : t("{word} gave away"));
    if (luck[turn] < 0) add("unlucky", -luck[turn], t("{word}: bad luck cost"));
    else add("lucky", -luck[turn], t("{word}: luck saved"));
  }
  return bars;
}

export function chart(review: Review, figures: Figures): HTMLElement {
  const between = steps(review, figures);
  const levels = [figures.par, figures.score, ...between.map((bar) => bar.to)];
  const lowestGuess = Math.floor((Math.min(...levels) - LEAST_MARGIN) / 100);
  const low = 100 * lowestGuess;
  const high = Math.max(...levels);
  const whole = (label: string, to: number): Bar => ({ label: [label], kind: "whole", from: low, to });
  const widthOf = (hundredths: number) => `${((100 * hundredths) / (high - low)).toFixed(1)}%`;

  const bars = [whole(t("Par"), figures.par), ...between, whole(t("Score"), figures.score)];
  const lines = bars.map(({ label, kind, from, to }) => {
    const style = `margin-inline-start:${widthOf(Math.min(from, to) - low)};width:${widthOf(Math.abs(to - from))}`;
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, ...label),
      element("td", {}, element("span", { class: kind, style })),
      element("td", {}, kind === "whole" ? shown(to) : signed(to - from)),
    );
  });
  const caption = t("Guesses, from par to your score. The scale starts at {low}.", { low: lowestGuess });
  return element("table", { class: "waterfall" }, element("caption", {}, caption), element("tbody", {}, ...lines));
}
