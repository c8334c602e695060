// What the play page says about its state. In a heading, `{word}` is left for the view to fill.
import { isPlannedMove, type Outlook } from "../advice/guide";
import type { Situation } from "../advice/situation";
import { anyOf, decimal, percent, plural, sentences, t } from "../common/text";
import { heaviestFirst, type Word } from "../game/lexicon";
import { describeMistake } from "../game/mistakes";
import { objection } from "../game/modes";
import { editedRow, HINTS, hasBegun, isOver, knownRows, lacksWords, offeredWord, ownWord, type State } from "./state";

/** Of a lost game's possible answers. */
const MOST_WORDS_NAMED = 3;

export const wordsLeft = ({ words, isListed }: Situation) =>
  isListed
    ? plural("{count} answer left", "{count} answers left", words.length)
    : plural("{count} unlisted word left", "{count} unlisted words left", words.length);

/** Whether the words that are left may be shown. */
export const canShowWords = (state: State) =>
  !!state.at && !state.at.isSolved && !lacksWords(state) && state.hints >= HINTS.word;

/** Whether there is a choice of moves to explain. */
export const canExplain = (state: State) => canShowWords(state) && !isOver(state) && state.at?.words.length !== 1;

export function heading(state: State): { text: string; word?: Word } {
  const { rows, at, advice, hints, tree } = state;
  const count = rows.length;
  if (!at) return { text: t("Check the board") };
  if (lacksWords(state)) return { text: t("Which words?") };
  if (at.isSolved && count > tree.about.cap) return { text: t("Found too late, in {count}", { count }) };
  if (at.isSolved) return { text: t("Solved in {count}", { count }) };
  if (isOver(state)) return { text: t("Game over") };

  const turn = count + 1;
  const own = ownWord(state);
  const isHidden = hints < HINTS.word;
  if (own && (isHidden || own !== advice?.guess)) return { text: t("Guess {turn}: your {word}", { turn }), word: own };
  if (isHidden) return { text: t("Guess {turn}", { turn }) };
  if (!advice) return { text: t("Guess {turn}: thinking…", { turn }) };
  return { text: count ? t("Guess {turn}: {word}", { turn }) : t("Start with {word}"), word: advice.guess };
}

/** A probe is a word that cannot be the answer, and is played for what its colours tell. */
const isProbe = (at: Situation, word: Word) => !at.words.includes(word);

/** Something about the advised word that the board does not show yet. */
function letterHint(at: Situation, word: Word): string {
  const { letters, plain } = word;
  const untried = plain.findIndex((letter) => !at.rows.some((row) => row.word.plain.includes(letter)));
  if (untried >= 0) {
    const letter = letters[untried];
    return isProbe(at, word)
      ? t("the best probe has “{letter}”", { letter })
      : t("the best word has “{letter}”", { letter });
  }
  const isGreen = (place: number) =>
    at.rows.some((row) => row.colours[place] === "G" && row.word.plain[place] === plain[place]);
  const place = [...plain.keys()].find((place) => !isGreen(place)) ?? 0;
  const values = { place: place + 1, letter: letters[place] };
  return isProbe(at, word)
    ? t("the probe’s letter {place} is “{letter}”", values)
    : t("its letter {place} is “{letter}”", values);
}

/** A mean that counts guesses past the cap would mean nothing to a player. */
function prospect({ expected, risk }: Outlook, cap: number): string {
  const roundsToTheCap = expected > cap - 0.5;
  if (risk && roundsToTheCap) return t("{share} chance to win", { share: percent(1 - risk) });
  return t("expect {mean} guesses", { mean: decimal(expected, 2) });
}

const hasLeftThePromise = ({ tree, at }: State) => tree.about.neverLose && !at?.node;

/** What is known of the answer once the game is over. */
function answerOf({ rows }: State, at: Situation): string {
  const word = at.words[0].text;
  if (at.isSolved && rows.some((row) => row.isAssumed)) return t("With these words, the answer was {word}.", { word });
  if (at.isSolved) return t("The answer was {word}.", { word });
  const all = heaviestFirst(at.words).map(({ text }) => text);
  const count = all.length - MOST_WORDS_NAMED;
  const named = count > 1 ? [...all.slice(0, MOST_WORDS_NAMED), t("one of {count} more", { count })] : all;
  return t("It was {words}.", { words: anyOf(named) });
}

function claimFor(advice: Outlook, state: State): string | undefined {
  if (state.at && isPlannedMove(state.tree, state.at)) return t("by the plan");
  if (advice.exact) return hasLeftThePromise(state) ? undefined : t("proven best");
  return state.rows.length ? t("best found") : undefined;
}

/** The line under the heading. */
export function facts(state: State): string {
  const { at, advice, hints, tree } = state;
  if (!at) return t("Tap any tile to correct it.");
  if (lacksWords(state)) return t("A shared grid has only the colours.");
  if (isOver(state)) return answerOf(state, at);
  if (hints < HINTS.count) return t("Hints are hidden until you ask.");
  if (!advice || hints < HINTS.letter) return wordsLeft(at);

  const left = plural("{count} left", "{count} left", at.words.length);
  const line = (...parts: (string | undefined)[]) => [left, ...parts].filter(Boolean).join(" · ");
  if (hints === HINTS.letter) return line(letterHint(at, advice.guess));
  const own = ownWord(state);
  if (own && own !== advice.guess) return line(t("the advice is {word}", { word: advice.guess.text }));
  return line(prospect(advice, tree.about.cap), claimFor(advice, state));
}

/** What has to be put right before the game can go on, if anything. */
function request(state: State): string | undefined {
  if (!state.at && state.editing === undefined) return describeMistake(state.tree, knownRows(state));
  const edited = editedRow(state);
  if (edited === undefined) return undefined;
  return sentences(
    state.rows.some((row) => row.isAssumed) && t("I assumed the dotted words."),
    t("Type the word that you played in row {row}.", { row: edited + 1 }),
  );
}

function warning(state: State, at: Situation): string {
  const { advice, hints } = state;
  const own = ownWord(state);
  const illegal = own && objection(at.mode, own, at.rows);
  if (illegal) return illegal;
  const isHintOfProbe = advice && hints === HINTS.letter && isProbe(at, advice.guess);
  return sentences(
    isHintOfProbe && t("A probe cannot be the answer. It tells the answers apart."),
    !at.isListed && t("The answer is not a listed one, so check your colours."),
    !!advice?.risk && t("A loss is now possible: {share} of games from here.", { share: percent(advice.risk) }),
    hasLeftThePromise(state) && t("Off this tree, its promise never to lose has ended."),
  );
}

function instruction(state: State, at: Situation): string {
  if (isOver(state))
    return at.isListed ? t("See what was skill and what was luck.") : t("The answer is not a listed one.");
  if (ownWord(state)) return t("Tap the tiles to match your game.");
  if (state.hints < HINTS.word) return t("Type your word, then tap the tiles to match your game.");
  if (state.showsKeyboard) return t("Tap the tiles to match your game, or type your own word.");
  return t("Play it, then tap the tiles to match your game.");
}

/** The line under the board: the one thing that matters most. */
export function remark(state: State): { text: string; warns: boolean } {
  const { at } = state;
  const urgent = sentences(state.message, request(state));
  if (urgent || !at) return { text: urgent, warns: true };
  const warned = !isOver(state) && warning(state, at);
  return warned ? { text: warned, warns: true } : { text: instruction(state, at), warns: false };
}

export function nextLabel(state: State): string {
  const edited = editedRow(state);
  if (edited === undefined) {
    if (isOver(state)) return t("Review game");
    return state.outcome === "asked for colours" ? t("All grey") : t("Next guess");
  }
  if (state.editing !== undefined || state.rows[edited].word) return t("Keep words");
  const offered = offeredWord(state);
  return offered ? t("It was {word}", { word: offered.text }) : t("Next guess");
}

export function keyboardLabel(state: State): string {
  if (state.showsKeyboard) return t("Hide keys");
  return hasBegun(state) ? t("Type a word") : t("I played another word");
}

/** It says what the next hint will show. */
export function hintLabel({ hints, at }: State): string {
  if (hints < HINTS.count) return t("Hint: how many");
  if (hints < HINTS.letter) return t("Hint: a letter");
  return at?.words.length === 1 ? t("Show the answer") : t("Show the word");
}
