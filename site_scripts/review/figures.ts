// A review's figures in hundredths of a guess, rounded so that they add up as they are shown.
import { decimal, plural, sentences, t } from "../common/text";
import { nameOf } from "../game/modes";
import { toSquares, wins } from "../game/rules";
import type { Review } from "./update";

/** Par, plus what each row gave away, less each row's luck, is the score. */
export interface Figures {
  par: number;
  score: number;
  givenAway: number[];
  luck: number[];
  exact: boolean;
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
export const inHundredths = (guesses: number) => Math.round(100 * guesses);
/** Never "−0.00". */
export const shown = (hundredths: number) => decimal(hundredths / 100 || 0, 2);
export const signed = (hundredths: number) => (hundredths > 0 ? "+" : "") + shown(hundredths);

/**
 * Round guesses to hundredths that have this sum.
 * What rounding leaves over goes to those that it moved furthest the other way, and never to one that was 0.
 */
function apportioned(guesses: number[], total: number): number[] {
  const rounded = guesses.map(inHundredths);
  while (sum(rounded) !== total) {
    const step = Math.sign(total - sum(rounded));
    const shortfalls = guesses.map((value, turn) => (value ? step * (100 * value - rounded[turn]) : -Infinity));
    rounded[shortfalls.indexOf(Math.max(...shortfalls))] += step;
  }
  return rounded;
}

/** Undefined until every row has its verdict. */
export function figuresOf({ verdicts, score: guesses }: Review): Figures | undefined {
  if (guesses === undefined || !verdicts.every((verdict) => !!verdict)) return undefined;
  const par = inHundredths(verdicts[0].best.expected);
  const score = inHundredths(guesses);
  const given = verdicts.map(({ played, best }) => played.expected - best.expected);
  const saved = verdicts.map(({ played }, turn) => played.expected - (verdicts[turn + 1]?.best.expected ?? guesses));
  const givenAway = apportioned(given, inHundredths(sum(given)));
  const luck = apportioned(saved, par + sum(givenAway) - score);
  return { par, score, givenAway, luck, exact: verdicts.every((verdict) => verdict.exact) };
}

const isFound = ({ rows }: Review) => rows.some((row) => wins(row.colours));

/** How the game ended, unless it was won. */
export function ending(review: Review, cap: number): string {
  const isLost = isFound(review) ? review.rows.length > cap : review.rows.length >= cap;
  if (isLost) return t("The game was lost.");
  return isFound(review) ? "" : t("The game is unfinished.");
}

export function equation(review: Review, { par, score, givenAway, luck }: Figures): string {
  const sizeOf = (parts: number[]) => ({ guesses: shown(Math.abs(sum(parts))) });
  const given = sizeOf(givenAway);
  const fortune = sizeOf(luck);
  return sentences(
    t("Par {guesses}", { guesses: shown(par) }),
    sum(givenAway) < 0 ? t("− {guesses} gained", given) : t("+ {guesses} given away", given),
    sum(luck) < 0 ? t("+ {guesses} of bad luck", fortune) : t("− {guesses} of good luck", fortune),
    isFound(review)
      ? plural("= {count} guess.", "= {count} guesses.", score / 100)
      : t("= {guesses} guesses, if played to the end.", { guesses: shown(score) }),
  );
}

/** A text to share. It has no letter of the game, so it spoils nothing. */
export function summary(review: Review, figures: Figures, cap: number): string {
  const lines = review.rows.map(({ colours }, turn) => {
    const values = { guesses: shown(figures.givenAway[turn]), luck: signed(figures.luck[turn]) };
    return `${toSquares(colours)} ${t("{guesses} given away, luck {luck}", values)}`;
  });
  const first = sentences(
    review.mode !== "normal" && `${nameOf(review.mode)}.`,
    ending(review, cap),
    equation(review, figures),
    !figures.exact && t("Some figures are estimates."),
  );
  return [first, ...lines].join("\n");
}
