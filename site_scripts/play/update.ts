// The one way in which the play page's state changes. It touches nothing else.
import { t } from "../common/text";
import type { Word } from "../game/lexicon";
import type { Tree } from "../game/tree";
import { pasted } from "./pasting";
import { finished, recoloured, reconsidered, undone, withColours, withOpenColours, withWordInRow } from "./rows";
import {
  type Action,
  editedRow,
  type Game,
  HINTS,
  isEditing,
  isOver,
  lacksWords,
  newGame,
  offeredWord,
  type State,
  shownWord,
  withOpen,
} from "./state";
import { pressed, problemWithKeys, typedColours } from "./typing";

type Player = Pick<State, "hidesHints" | "firstWords" | "showsKeyboard">;
const NEW_PLAYER: Player = { hidesHints: false, firstWords: [], showsKeyboard: false };

export function started(tree: Tree, { rows, open, mode }: Game, player = NEW_PLAYER): State {
  const { hidesHints, firstWords, showsKeyboard } = player;
  const untouched = { keys: [], hasTypedColours: false, hints: HINTS.word };
  return reconsidered({ tree, rows, open, mode, hidesHints, firstWords, showsKeyboard, ...untouched });
}

/** End an edit, keep the words that were assumed, or take the word that is offered for a pasted row. */
function confirmed(state: State, edited: number, isByKey: boolean): State {
  if (state.editing !== undefined) return { ...state, editing: undefined };
  const areAssumed = !!state.rows[edited].word;
  if (areAssumed) return { ...state, rows: state.rows.map(({ word, colours }) => ({ word, colours })) };
  // Only the button names the offered word, so only the button chooses it.
  const offered = offeredWord(state);
  return offered && !isByKey ? withWordInRow(state, edited, offered) : state;
}

/** Enter, or the main button. `last` is the outcome of the action before. */
function wentOn(state: State, last: State["outcome"], isByKey: boolean): State {
  const isHabit = isByKey && (last === "took a word" || last === "solved"); // the last key had already moved on
  if (isHabit) return state;
  if (state.keys.length) return { ...state, message: problemWithKeys(state) };
  const edited = editedRow(state);
  if (edited !== undefined) return confirmed(state, edited, isByKey);
  if (!state.at) return state;
  if (isOver(state)) return { ...state, outcome: "wants a review" };

  const { colours } = state.open[0];
  const mayHaveForgottenColours = !colours && shownWord(state) && last !== "asked for colours";
  if (!mayHaveForgottenColours) return finished(state, colours ?? state.tree.grey);
  const message = t("Tap the tiles to give their colours, or confirm that all are grey.");
  return { ...state, outcome: "asked for colours", message };
}

/** A tap goes on from any colours that were half typed. */
function withTypedColours(state: State): State {
  const typed = typedColours(state);
  if (!typed) return state;
  const rest = (state.open[0].colours ?? state.tree.grey).slice(typed.length);
  return withOpenColours({ ...state, keys: [] }, typed + rest);
}

function won(state: State): State {
  if (isEditing(state)) return state;
  const hasHalfAWord = state.keys.length > 0 && !typedColours(state);
  return hasHalfAWord ? { ...state, message: problemWithKeys(state) } : finished(state, state.tree.green);
}

/** The pencil of a row: its word is to be typed again, and its colours stay. */
function withPencil(state: State, row: number): State {
  const ready = { ...state, keys: [], showsKeyboard: true };
  if (row < state.rows.length) return { ...ready, editing: state.editing === row ? undefined : row };
  if (row > state.rows.length) return state;
  const message = t("Type the word that you played.");
  return { ...withOpen(ready, { word: undefined }), editing: undefined, hasTypedColours: false, message };
}

/** Any colours of the open row were those of another word. */
function withChosen(state: State, word: Word): State {
  const { word: earlier = word, colours } = state.open[0];
  const chosen = withOpen(state, { word, colours: earlier === word ? colours : undefined });
  return { ...chosen, keys: [], hasTypedColours: false, editing: undefined };
}

function withSettings(state: State, hidesHints: boolean, firstWords: readonly Word[]): State {
  if (hidesHints === state.hidesHints) return { ...state, firstWords };
  return { ...state, hidesHints, firstWords, hints: hidesHints ? HINTS.none : HINTS.word };
}

function changed(before: State, action: Action): State {
  const state: State = { ...before, painted: undefined, message: undefined, outcome: undefined };
  switch (action.type) {
    // These two arrive by themselves, so they leave the player's last action standing.
    case "advice": {
      if (action.key !== before.at?.key) return before;
      const wasWaiting = before.message === t("Still thinking…");
      return { ...before, advice: action.advice, message: wasWaiting ? undefined : before.message };
    }
    case "settings":
      return withSettings(before, action.hidesHints, action.firstWords);

    case "key":
      return pressed({ ...state, painted: before.painted }, action.key);
    case "tile":
      return recoloured(withTypedColours(state), action.row, action.place, action.key);
    case "enter":
    case "next":
      return wentOn(state, before.outcome, action.type === "enter");
    case "won":
      return won(state);
    case "edit":
      return withPencil(state, action.row);
    case "choose":
      return withChosen(state, action.word);
    case "escape":
      return { ...state, keys: [], editing: undefined };
    case "undo":
      return undone(state);
    case "paste":
      return pasted(state, action.text);
    case "fix":
      return withColours(state, action.fix.index, action.fix.colours);
    case "restart":
      return started(state.tree, newGame(action.mode), state);
    case "load":
      return { ...started(state.tree, action.game, state), message: action.message };
    case "hint":
      return lacksWords(state) ? state : { ...state, hints: Math.min(state.hints + 1, HINTS.word) };
    case "keyboard":
      return { ...state, showsKeyboard: !state.showsKeyboard };
    case "search failed":
      return { ...state, message: t("The search failed in this browser.") };
  }
}

export function update(before: State, action: Action): State {
  const state = changed(before, action);
  // The keyboard comes when it is needed, and then stays, so that the board does not keep changing its size.
  const needsKeyboard = state.hidesHints || isEditing(state);
  return needsKeyboard && !state.showsKeyboard ? { ...state, showsKeyboard: true } : state;
}
