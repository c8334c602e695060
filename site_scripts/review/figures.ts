// A review's figures in hundredths of a guess, rounded so that they add up as they are shown.

import { decimal, plural, sentences, t } from "../common/text";
import { wins } from "../game/rules";
import type { Review } from "./update";

export interface Figures {
  par: number;
  score: number;
  givenAway: number[];
  luck: number[];
  exact: boolean;
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
export const shown = (hundredths: number) => decimal(hundredths / 100 || 0, 2);
export const signed = (hundredths: number) => (hundredths > 0 ? "+" : "") + shown(hundredths);

/** Whole numbers with this sum. What rounding leaves over goes to those that it moved furthest the other way. */
function apportioned(values: number[], total: number): number[] {
  const whole = values.map(Math.round);
  for (let over = total - sum(whole); over; over -= Math.sign(over)) {
    const errors = values.map((value, at) => (value ? Math.sign(over) * (value - whole[at]) : -9));
    whole[errors.indexOf(Math.max(...errors))] += Math.sign(over);
  }
  return whole;
}

/** Undefined until every row has its verdict. */
export function figuresOf({ verdicts, score: guesses }: Review): Figures | undefined {
  if (guesses === undefined || !verdicts.every((verdict) => !!verdict)) return undefined;
  const [par, score] = [Math.round(100 * verdicts[0].best.expected), Math.round(100 * guesses)];
  const given = verdicts.map(({ played, best }) => 100 * (played.expected - best.expected));
  const saved = verdicts.map(
    ({ played }, turn) => 100 * (played.expected - (verdicts[turn + 1]?.best.expected ?? guesses)),
  );
  const givenAway = apportioned(given, Math.round(sum(given)));
  const luck = apportioned(saved, par + sum(givenAway) - score);
  return { par, score, givenAway, luck, exact: verdicts.every((verdict) => verdict.exact) };
}

const isFound = ({ rows }: Review) => rows.some((row) => wins(row.colours));
export const isLost = (review: Review, cap: number) => review.rows.length >= cap + Number(isFound(review));

export function ending(review: Review, cap: number): string {
  const word = review.answer.text;
  if (isLost(review, cap)) return t("The game was lost. The answer was “{word}”.", { word });
  return isFound(review) ? "" : t("The game is unfinished.");
}

export function equation(review: Review, { par, score, givenAway, luck }: Figures): string {
  const [given, fortune] = [sum(givenAway), sum(luck)].map((part) => ({ guesses: shown(Math.abs(part)) }));
  return sentences(
    t("Par {guesses}", { guesses: shown(par) }),
    sum(givenAway) < 0 ? t("− {guesses} gained", given) : t("+ {guesses} given away", given),
    sum(luck) < 0 ? t("+ {guesses} of bad luck", fortune) : t("− {guesses} of good luck", fortune),
    isFound(review)
      ? plural("= {count} guess.", "= {count} guesses.", score / 100)
      : t("= {guesses} guesses, if played to the end.", { guesses: shown(score) }),
  );
}

/** It has no letters, but for the answer of a lost game. */
export function summary(review: Review, figures: Figures, cap: number): string {
  const squares: Record<string, string> = { B: "⬛", Y: "🟨", G: "🟩" };
  const lines = review.rows.map(({ colours }, turn) => {
    const values = { guesses: shown(figures.givenAway[turn]), luck: signed(figures.luck[turn]) };
    return `${Array.from(colours, (tile) => squares[tile]).join("")} ${t("{guesses} given away, luck {luck}", values)}`;
  });
  const first = sentences(
    ending(review, cap),
    equation(review, figures),
    !figures.exact && t("Some figures are estimates."),
  );
  return [first, ...lines].join("\n");
}
