// The one way in which the play page's state changes. It touches nothing else.

import { t } from "../common/text";
import type { Tree } from "../game/tree";
import { pasted } from "./pasting";
import { finished, recoloured, reconsidered, undone, withColours, withOpenColours } from "./rows";
import {
  type Action,
  editedRow,
  type Game,
  HINTS,
  isOver,
  lacksWords,
  offeredWord,
  type State,
  shownWord,
  withOpen,
} from "./state";
import { lackOf, pressed, typedColours, withWordInRow } from "./typing";

export function started(tree: Tree, game: Game): State {
  const player = { wantsChoices: false, hints: HINTS.word, hidesHints: false, firstWords: [] };
  return reconsidered({ ...game, ...player, tree, keys: [], stage: "word" });
}

function loaded({ tree, hidesHints, firstWords, wantsChoices }: State, game: Game): State {
  return reconsidered({ ...started(tree, game), at: undefined, hidesHints, firstWords, wantsChoices });
}

/** End an edit, take the word that is offered for a pasted row, or keep those that were assumed. */
function kept(state: State, edited: number): State {
  const offered = offeredWord(state);
  if (state.editing !== undefined) return { ...state, editing: undefined };
  if (state.rows[edited].word) return { ...state, rows: state.rows.map(({ word, colours }) => ({ word, colours })) };
  return offered ? withWordInRow(state, edited, offered) : { ...state, message: t("Type the word that you played.") };
}

function wentOn(state: State, last: State["outcome"], isKey: boolean): State {
  const [edited, lack, { colours }] = [editedRow(state), lackOf(state), state.open[0]];
  if (lack) return { ...state, message: lack };
  if (edited !== undefined) return kept(state, edited);
  // Enter after the last green is habit, and not a wish to leave.
  if (isOver(state)) return state.at && !(isKey && last === "solved") ? { ...state, outcome: "wants a review" } : state;
  if (colours || last === "asked for colours" || !state.at || !shownWord(state))
    return finished(state, colours ?? state.tree.grey);
  return {
    ...state,
    outcome: "asked for colours",
    message: t("Tap the tiles to give their colours, or confirm that all are grey."),
  };
}

/** A tap goes on from any colours that were half typed. */
function withTypedColours(state: State): State {
  const typed = typedColours(state);
  const rest = (state.open[0].colours ?? state.tree.grey).slice(typed?.length);
  return typed ? withOpenColours({ ...state, keys: [] }, typed + rest) : state;
}

export function update(before: State, action: Action): State {
  // What arrives by itself leaves the player's last action standing.
  if (action.type === "advice" || action.type === "choices") {
    if (action.key !== before.at?.key) return before;
    if (action.type === "choices") return { ...before, choices: action.choices };
    return {
      ...before,
      advice: action.advice,
      message: before.message === t("Still thinking…") ? undefined : before.message,
    };
  }
  const painted = action.type === "key" ? before.painted : undefined;
  const state: State = { ...before, painted, message: undefined, outcome: undefined };
  switch (action.type) {
    case "key":
      return pressed(state, action.key);
    case "tile":
      return recoloured(withTypedColours(state), action.row, action.place, action.key);
    case "enter":
    case "next":
      return wentOn(state, before.outcome, action.type === "enter");
    case "won":
      if (editedRow(state) !== undefined) return state;
      return state.keys.length && !typedColours(state)
        ? { ...state, message: lackOf(state) }
        : finished(state, state.tree.green);
    case "edit":
      return action.row < state.rows.length
        ? { ...state, keys: [], editing: state.editing === action.row ? undefined : action.row }
        : state;
    case "choose":
      return { ...withOpen(state, { word: action.word }), keys: [], stage: "word", editing: undefined };
    case "escape":
      return { ...state, keys: [], editing: undefined };
    case "undo":
      return undone(state);
    case "paste":
      return pasted(state, action.text);
    case "fix":
      return withColours(state, action.fix.index, action.fix.colours);
    case "restart":
      return loaded(state, { rows: [], open: [{}], mode: state.mode });
    case "load":
      return { ...loaded(state, action.game), message: action.message };
    case "mode":
      return reconsidered({ ...state, mode: action.mode });
    case "settings": {
      const { hidesHints, firstWords } = action;
      const hints = hidesHints === state.hidesHints ? state.hints : hidesHints ? HINTS.none : HINTS.word;
      return { ...state, hidesHints, firstWords, hints };
    }
    case "hint":
      return lacksWords(state) ? state : { ...state, hints: Math.min(state.hints + 1, HINTS.word) };
    case "show choices":
      return { ...before, wantsChoices: action.isWanted };
    case "search failed":
      return { ...state, message: t("The search failed in this browser.") };
  }
}
