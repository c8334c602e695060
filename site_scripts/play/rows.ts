// Finishing, colouring and taking back rows.
import { treeAdvice } from "../advice/guide";
import { situationOf } from "../advice/situation";
import { t } from "../common/text";
import type { Word } from "../game/lexicon";
import { nextTile, typedColour } from "../game/rules";
import { HINTS, isOver, knownRows, lacksWords, type OpenRow, type State, shownWord, withOpen } from "./state";

/** Bring what follows from the rows and the mode up to date. */
export function reconsidered(state: State): State {
  const at = situationOf(state.tree, knownRows(state), state.mode);
  if (at && at.key === state.at?.key) return state;
  const hints = state.hidesHints ? HINTS.none : HINTS.word;
  return { ...state, at, hints, advice: at && treeAdvice(state.tree, at) };
}

export function withOpenRows(state: State, [first = {}, ...waiting]: readonly OpenRow[]): State {
  return { ...state, open: [first, ...waiting], keys: [], hasTypedColours: false };
}

/** Give a finished row another word, or none. Its colours and the later rows stay. */
export function withWordInRow(state: State, index: number, word: Word | undefined): State {
  const rows = state.rows.with(index, { word, colours: state.rows[index].colours });
  return reconsidered({ ...state, rows, keys: [], editing: undefined });
}

/** Play the open row with these colours, if it has a word, and then each waiting row that has both. */
export function finished(state: State, colours: string): State {
  if (!state.at || isOver(state) || lacksWords(state)) return state;
  const word = shownWord(state);
  if (!word) {
    const isThinking = state.hints >= HINTS.word && !state.advice;
    return { ...state, message: isThinking ? t("Still thinking…") : t("Type the word that you played.") };
  }
  const next = reconsidered({ ...withOpenRows(state, state.open.slice(1)), rows: [...state.rows, { word, colours }] });
  if (next.at?.isSolved) return { ...next, outcome: "solved" };
  const [following] = next.open;
  return following.word && following.colours ? finished(next, following.colours) : next;
}

/** A word that has been given colours was played, whatever the advice becomes. All green ends the game. */
export function withOpenColours(state: State, colours: string | undefined): State {
  const isHalfTyped = state.keys.length > 0;
  if (isHalfTyped) return withOpen(state, { colours });
  const coloured = withOpen(state, { word: shownWord(state), colours });
  return colours === state.tree.green ? finished(coloured, colours) : coloured;
}

/** `row` counts the finished rows, and then the open ones. */
export function withColours(state: State, row: number, colours: string | undefined): State {
  const openIndex = row - state.rows.length;
  if (openIndex >= state.open.length) return state;
  if (openIndex > 0) return withOpen(state, { colours }, openIndex);
  if (openIndex === 0) return withOpenColours(state, colours);
  const rows = state.rows.with(row, { ...state.rows[row], colours: colours ?? state.tree.grey });
  return reconsidered({ ...state, rows });
}

/** Give a tile a key's colour, or else its next one. */
export function recoloured(state: State, row: number, place: number, key?: string): State {
  const before = [...state.rows, ...state.open][row]?.colours;
  const tiles = [...(before ?? state.tree.grey)];
  tiles[place] = typedColour(key ?? "") ?? nextTile(tiles[place]);
  return { ...withColours(state, row, tiles.join("")), painted: key ? { key, row, before } : undefined };
}

/** The row whose word was given last, while a pasted grid is being given its words. */
export function lastWordedRow(state: State): number | undefined {
  const count = knownRows(state).length;
  return lacksWords(state) && count > 0 ? count - 1 : undefined;
}

/** Take back the last thing entered: an edit, a pasted row's word, an open row, or a finished one. */
export function undone(state: State): State {
  if (state.editing !== undefined || state.keys.length) return { ...state, editing: undefined, keys: [] };
  const worded = lastWordedRow(state);
  if (worded !== undefined) return withWordInRow(state, worded, undefined);

  const last = state.rows.at(-1);
  const hasOpenRow = state.open.length > 1 || state.open[0].word || state.open[0].colours;
  if (hasOpenRow || !last) return withOpenRows(state, state.open.slice(0, -1));
  const reopened = { word: last.isAssumed ? undefined : last.word, colours: last.colours };
  return reconsidered({ ...withOpenRows(state, [reopened]), rows: state.rows.slice(0, -1) });
}
