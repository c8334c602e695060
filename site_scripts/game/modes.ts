// The modes of the game. Each says which guesses are legal after some rows.
import { plural, t } from "../common/text";
import type { Row, Word } from "./lexicon";
import { coloursOf, revealed } from "./rules";

/** Each allows fewer guesses than the one before. */
export const MODES = ["normal", "hard", "ultra-hard"] as const;
export type Mode = (typeof MODES)[number];

export const modeNamed = (name: string | undefined) => MODES.find((mode) => mode === name);
export const harderOf = (one: Mode, other: Mode) => MODES[Math.max(MODES.indexOf(one), MODES.indexOf(other))];

export const nameOf = (mode: Mode) =>
  ({ normal: t("Normal mode"), hard: t("Hard mode"), "ultra-hard": t("Ultra-hard mode") })[mode];

function unusedHint(guess: Word, { word, colours }: Row): string | undefined {
  const moved = word.plain.findIndex((letter, place) => colours[place] === "G" && guess.plain[place] !== letter);
  if (moved >= 0) return t("letter {place} must be “{letter}”", { place: moved + 1, letter: word.plain[moved] });
  for (const letter of word.plain) {
    const times = revealed(word.plain, colours, letter);
    if (guess.plain.filter((other) => other === letter).length < times) {
      return plural("it must contain “{letter}”", "it must contain “{letter}” {count} times", times, { letter });
    }
  }
}

function ruledOut(guess: Word, { word, colours }: Row): string | undefined {
  if (coloursOf(word.codes, guess.codes) !== colours) return t("“{word}” has ruled it out", { word: word.text });
}

const RULES = { normal: [], hard: [unusedHint], "ultra-hard": [unusedHint, ruledOut] };

/** Why the mode forbids a guess after these rows, if it does. */
export function objection(mode: Mode, guess: Word, rows: readonly Row[]): string | undefined {
  const reason = rows.flatMap((row) => RULES[mode].map((rule) => rule(guess, row))).find(Boolean);
  return reason && t("{mode} would not allow this word: {reason}.", { mode: nameOf(mode), reason });
}
