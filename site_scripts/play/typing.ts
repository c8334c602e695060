// Keys into rows. They are collected until they make a word or a row of colours, so a slip changes nothing.

import { t } from "../common/text";
import type { Word } from "../game/lexicon";
import { typedColour } from "../game/rules";
import { finished, reconsidered, withColours, withOpenColours, withOpenRows } from "./rows";
import { editedRow, isOver, MOST_ROWS, type State, withOpen } from "./state";

const isLetter = (state: State, key: string) => state.tree.alphabet.has(key) || /\p{L}/u.test(key);

/** The colours that the keys so far stand for, unless they may be the start of a word. */
export function typedColours(state: State): string | undefined {
  const { keys, stage } = state;
  const isDue = stage !== "word" || keys.some((key) => !isLetter(state, key));
  return keys.length && isDue && editedRow(state) === undefined && keys.every(typedColour)
    ? keys.map(typedColour).join("")
    : undefined;
}

/** Why the keys so far cannot be used, if there are any. */
export function lackOf(state: State): string | undefined {
  const [count, { length }] = [state.keys.length, state.tree];
  if (typedColours(state)) return t("You typed {count} of the {length} colours.", { count, length });
  return count ? state.tree.refusal(state.keys.join("")) : undefined;
}

export const withWordInRow = (state: State, index: number, word: Word): State =>
  reconsidered({
    ...state,
    keys: [],
    editing: undefined,
    rows: state.rows.with(index, { word, colours: state.rows[index].colours }),
  });

function withWord(typed: State, word: Word): State {
  const [edited, state] = [editedRow(typed), { ...typed, keys: [], painted: undefined }];
  if (edited !== undefined) return withWordInRow(state, edited, word);
  if (state.stage === "word") return { ...withOpen(state, { word }), stage: "colours" };
  if (state.rows.length + state.open.length >= MOST_ROWS)
    return { ...state, message: t("There is no room for more rows.") };
  const [waiting, { colours }] = [withOpenRows(state, [...state.open, { word }]), state.open[0]];
  if (colours) return finished(waiting, colours);
  return { ...waiting, message: t("Row {row} needs its colours first.", { row: state.rows.length + 1 }) };
}

function erased(state: State): State {
  const [{ word, colours }, last] = [state.open[0], state.open[state.open.length - 1]];
  if (state.keys.length || editedRow(state) !== undefined) return { ...state, keys: state.keys.slice(0, -1) };
  if (state.stage === "full" && colours) {
    return {
      ...withOpen(state, { colours: undefined }),
      stage: "colours",
      keys: [...colours.toLowerCase()].slice(0, -1),
    };
  }
  if (last.word && state.open.length > 1) {
    return { ...withOpenRows(state, state.open.slice(0, -1)), keys: last.word.plain.slice(0, -1) };
  }
  if (word) return { ...withOpen(state, { word: undefined }), stage: "word", keys: word.plain.slice(0, -1) };
  return { ...withOpen(state, { colours: undefined }), stage: "word" };
}

/** "g" on a tile and then "orge": the first key was not meant for the tile. */
function withPaintedKey(state: State): State | undefined {
  const { painted, keys, tree } = state;
  const word = painted && keys.length === tree.length - 1 && tree.find(painted.key + keys.join(""));
  if (!word || tree.startingWith(keys.join("")).length) return undefined;
  const restored = withWord(withColours(state, painted.row, painted.before), word);
  return {
    ...restored,
    message: t("That key began a word, so row {row} has its colours back.", { row: painted.row + 1 }),
  };
}

function withKey(before: State, key: string): State {
  const { tree } = before;
  const isEditing = editedRow(before) !== undefined;
  if (!isLetter(before, key) && !typedColour(key)) return before;
  const open = before.open[0].colours;
  let state = before;
  if (!isEditing && state.stage === "full" && open) state = finished(state, open);
  if (!isEditing && isOver(state))
    return { ...state, message: t("This game is over. Undo a row, or start a new game.") };
  if (state.keys.length >= tree.length) return { ...state, message: lackOf(state) };

  state = { ...state, keys: [...state.keys, key] };
  if (state.keys.length < tree.length) return withPaintedKey(state) ?? state;
  const word = tree.find(state.keys.join(""));
  const colours = typedColours(word ? state : { ...state, stage: "colours" });
  if (colours) return withOpenColours({ ...state, keys: [], stage: "full" }, colours);
  return word ? withWord(state, word) : { ...state, message: lackOf(state) };
}

/** One key may fold into several letters. */
export const pressed = (state: State, key: string): State =>
  key === "Backspace" ? erased(state) : [...state.tree.fold(key)].reduce(withKey, state);
