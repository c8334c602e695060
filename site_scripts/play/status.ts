// What the play page says about its state. In a heading, `{word}` is left for the view to fill.
import type { Outlook } from "../advice/guide";
import type { Situation } from "../advice/situation";
import { anyOf, decimal, percent, plural, sentences, t } from "../common/text";
import { heaviestFirst, type Word } from "../game/lexicon";
import { describeMistake } from "../game/mistakes";
import { objection } from "../game/modes";
import { editedRow, HINTS, isOver, knownRows, lacksWords, offeredWord, ownWord, type State } from "./state";

export const wordsLeft = ({ words, isListed }: Situation) =>
  isListed
    ? plural("{count} answer left", "{count} answers left", words.length)
    : plural("{count} unlisted word left", "{count} unlisted words left", words.length);

export function heading(state: State): [string, Word?] {
  const { rows, at, advice, hints, tree } = state;
  const [turn, own] = [rows.length + 1, ownWord(state)];
  if (!at) return [t("Check the board")];
  if (lacksWords(state)) return [t("Which words?")];
  if (at.isSolved) {
    const count = rows.length;
    return [count > tree.about.cap ? t("Found too late, in {count}", { count }) : t("Solved in {count}", { count })];
  }
  if (isOver(state)) return [t("Game over")];
  if (own && (own !== advice?.guess || hints < HINTS.word)) return [t("Guess {turn}: your {word}", { turn }), own];
  if (hints < HINTS.word) return [t("Guess {turn}", { turn })];
  if (!advice) return [t("Guess {turn}: thinking…", { turn })];
  return [rows.length ? t("Guess {turn}: {word}", { turn }) : t("Start with {word}"), advice.guess];
}

/** Something about the advised word that the board does not show yet. */
function letterHint({ rows }: Situation, { letters, plain }: Word): string {
  const fresh = plain.findIndex((letter) => !rows.some(({ word }) => word.plain.includes(letter)));
  if (fresh >= 0) return t("the best word has “{letter}”", { letter: letters[fresh] });
  const isGreen = (place: number) =>
    rows.some(({ word, colours }) => colours[place] === "G" && word.plain[place] === plain[place]);
  const place = Math.max(
    plain.findIndex((_, place) => !isGreen(place)),
    0,
  );
  return t("its letter {place} is “{letter}”", { place: place + 1, letter: letters[place] });
}

/** A mean that counts guesses past the cap would mean nothing to a player. */
export const prospect = ({ expected, risk }: Outlook, cap: number) =>
  risk && expected > cap - 0.5
    ? t("{share} chance to win", { share: percent(1 - risk) })
    : t("expect {mean} guesses", { mean: decimal(expected, 2) });

const hasLeftThePromise = ({ tree, at }: State) => tree.about.neverLose && !at?.node;

export function facts(state: State): string {
  const { rows, at, advice, hints, tree } = state;
  if (!at) return t("Tap any tile to correct it.");
  if (lacksWords(state)) return t("A shared grid has only the colours.");
  const [word, own] = [at.words[0].text, ownWord(state)];
  if (at.isSolved) {
    return rows.some((row) => row.isAssumed)
      ? t("With these words, the answer was {word}.", { word })
      : t("The answer was {word}.", { word });
  }
  if (isOver(state)) {
    const [some, count] = [heaviestFirst(at.words).map((word) => word.text), at.words.length - 3];
    const words = anyOf(count > 1 ? [...some.slice(0, 3), t("one of {count} more", { count })] : some);
    return t("It was {words}.", { words });
  }
  if (hints < HINTS.count) return t("Hints are hidden until you ask.");
  if (!advice || hints < HINTS.letter) return wordsLeft(at);
  const briefly = (...parts: string[]) =>
    [plural("{count} left", "{count} left", at.words.length), ...parts].join(" · ");
  if (hints === HINTS.letter) return briefly(letterHint(at, advice.guess));
  if (own && own !== advice.guess) return briefly(t("the advice is {word}", { word: advice.guess.text }));
  const isProven = advice.exact && !hasLeftThePromise(state);
  return briefly(
    prospect(advice, tree.about.cap),
    ...(isProven ? [t("proven best")] : advice.exact || !rows.length ? [] : [t("best found")]),
  );
}

function requestForWord(state: State, edited: number): string {
  return sentences(
    state.rows.some((row) => row.isAssumed) && t("I assumed the dotted words."),
    t("Type the word that you played in row {row}.", { row: edited + 1 }),
  );
}

/** The one thing that matters most. */
export function remark(state: State): { text: string; warns: boolean } {
  const { at, advice, hints, message, tree } = state;
  const [edited, own] = [editedRow(state), ownWord(state)];
  const mistake = !at && state.editing === undefined && describeMistake(tree, knownRows(state));
  const urgent = sentences(message, mistake || (edited !== undefined && requestForWord(state, edited)));
  if (urgent || !at) return { text: urgent, warns: true };
  if (isOver(state)) {
    return {
      text: at.isListed ? t("See what was skill and what was luck.") : t("The answer is not a listed one."),
      warns: false,
    };
  }
  const warning =
    (own && objection(at.mode, own, at.rows)) ||
    sentences(
      !at.isListed && t("The answer is not a listed one, so check your colours."),
      !!advice?.risk && t("A loss is now possible: {share} of games from here.", { share: percent(advice.risk) }),
      hasLeftThePromise(state) && t("Off this tree, its promise never to lose has ended."),
    );
  if (warning) return { text: warning, warns: true };
  if (own) return { text: t("Tap the tiles to match your game."), warns: false };
  const text =
    hints < HINTS.word
      ? t("Type your word, then tap the tiles to match your game.")
      : t("Tap the tiles to match your game, or type your own word.");
  return { text, warns: false };
}

export function nextLabel(state: State): string {
  const [edited, offered] = [editedRow(state), offeredWord(state)];
  if (edited === undefined) {
    return isOver(state) ? t("Review game") : state.outcome === "asked for colours" ? t("All grey") : t("Next guess");
  }
  if (state.editing !== undefined || state.rows[edited].word) return t("Keep words");
  return offered ? t("It was {word}", { word: offered.text }) : t("Next guess");
}

/** It says what the next hint will show. */
export function hintLabel({ hints, at }: State): string {
  if (hints < HINTS.count) return t("Hint: how many");
  if (hints < HINTS.letter) return t("Hint: a letter");
  return at?.words.length === 1 ? t("Show the answer") : t("Show the word");
}
