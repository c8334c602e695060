// Finishing, colouring and taking back rows.
import { treeAdvice } from "../advice/guide";
import { situationOf } from "../advice/situation";
import { t } from "../common/text";
import { typedColour } from "../game/rules";
import { HINTS, isOver, knownRows, lacksWords, type OpenRow, type State, shownWord, withOpen } from "./state";

/** Bring what follows from the rows and the mode up to date. */
export function reconsidered(state: State): State {
  const at = situationOf(state.tree, knownRows(state), state.mode);
  if (at && at.key === state.at?.key) return state;
  const hints = state.hidesHints ? HINTS.none : HINTS.word;
  return { ...state, at, hints, advice: at && treeAdvice(state.tree, at), choices: undefined };
}

export function withOpenRows(state: State, [first = {}, ...waiting]: readonly OpenRow[]): State {
  return { ...state, open: [first, ...waiting], keys: [], stage: first.word ? "colours" : "word" };
}

/** Play the open row with these colours, if it has a word. */
export function finished(state: State, colours: string): State {
  const word = shownWord(state);
  if (!state.at || isOver(state) || lacksWords(state)) return state;
  if (!word) {
    const isThinking = state.hints >= HINTS.word && !state.advice;
    return { ...state, message: isThinking ? t("Still thinking…") : t("Type the word that you played.") };
  }
  const next = reconsidered({ ...withOpenRows(state, state.open.slice(1)), rows: [...state.rows, { word, colours }] });
  return { ...next, outcome: next.at?.isSolved ? "solved" : undefined };
}

/** A word that has been given colours was played, whatever the advice becomes. All green ends the game. */
export function withOpenColours(state: State, colours: string | undefined): State {
  const coloured = withOpen(state, { word: state.keys.length ? state.open[0].word : shownWord(state), colours });
  return colours === state.tree.green && !state.keys.length ? finished(coloured, colours) : coloured;
}

/** `row` counts the finished rows, and then the open ones. */
export const coloursAt = (state: State, row: number) => [...state.rows, ...state.open][row]?.colours;

export function withColours(state: State, row: number, colours: string | undefined): State {
  const index = row - state.rows.length;
  if (index > 0) return index < state.open.length ? withOpen(state, { colours }, index) : state;
  if (index === 0) return withOpenColours(state, colours);
  return reconsidered({
    ...state,
    rows: state.rows.with(row, { ...state.rows[row], colours: colours ?? state.tree.grey }),
  });
}

/** Give a tile a key's colour, or else its next one. */
export function recoloured(state: State, row: number, place: number, key?: string): State {
  const before = coloursAt(state, row);
  const tiles = [...(before ?? state.tree.grey)];
  tiles[place] = typedColour(key ?? "") ?? "YGB"["BYG".indexOf(tiles[place])];
  return { ...withColours(state, row, tiles.join("")), painted: key ? { key, row, before } : undefined };
}

/** End an edit; or else clear the last open row that has anything; or else open the last finished one again. */
export function undone(state: State): State {
  const [{ word, colours }, last] = [state.open[0], state.rows.at(-1)];
  if (state.editing !== undefined || state.keys.length) return { ...state, editing: undefined, keys: [] };
  if (state.open.length > 1 || word || colours || !last) return withOpenRows(state, state.open.slice(0, -1));
  const reopened = { word: last.isAssumed ? undefined : last.word, colours: last.colours };
  return reconsidered({ ...withOpenRows(state, [reopened]), stage: "word", rows: state.rows.slice(0, -1) });
}
