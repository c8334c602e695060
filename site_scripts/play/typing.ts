// Keys into rows. They are collected until they make a word or a row of colours, so a slip changes nothing.
import { t } from "../common/text";
import type { Word } from "../game/lexicon";
import { typedColour } from "../game/rules";
import { finished, lastWordedRow, withColours, withOpenColours, withOpenRows, withWordInRow } from "./rows";
import { editedRow, isEditing, isOver, MOST_ROWS, type State, withOpen } from "./state";

const isLetter = (state: State, key: string) => state.tree.alphabet.has(key) || /\p{L}/u.test(key);

/** The keys so far as colours, if each can be one. */
function keysAsColours(state: State): string | undefined {
  const { keys } = state;
  return keys.length && !isEditing(state) && keys.every(typedColour) ? keys.map(typedColour).join("") : undefined;
}

/** The colours that the keys so far stand for, unless they are more likely the start of a word. */
export function typedColours(state: State): string | undefined {
  const areColoursDue = !!state.open[0].word;
  const canBeAWord = state.keys.every((key) => isLetter(state, key));
  return areColoursDue || !canBeAWord ? keysAsColours(state) : undefined;
}

/** Why the keys so far cannot be used, if there are any. */
export function problemWithKeys(state: State): string | undefined {
  const { keys, tree } = state;
  if (!keys.length) return undefined;
  if (!typedColours(state)) return tree.refusal(keys.join(""));
  return t("You typed {count} of the {length} colours.", { count: keys.length, length: tree.length });
}

/** A typed word goes to the row that asks for one, and else below the open rows. It never replaces a word unasked. */
function withWord(typed: State, word: Word): State {
  const state = { ...typed, keys: [], painted: undefined };
  const edited = editedRow(state);
  if (edited !== undefined) return { ...withWordInRow(state, edited, word), outcome: "took a word" };
  if (!state.open[0].word) return withOpen(state, { word });
  if (state.rows.length + state.open.length >= MOST_ROWS) {
    return { ...state, message: t("There is no room for more rows.") };
  }
  const waiting = withOpenRows(state, [...state.open, { word }]);
  const { colours } = state.open[0];
  if (colours) return finished(waiting, colours);
  return { ...waiting, message: t("Row {row} needs its colours first.", { row: state.rows.length + 1 }) };
}

/** Backspace takes back the last key, and so opens again a word or a row of colours that was complete. */
function erased(state: State): State {
  const allButLast = (keys: readonly string[]) => keys.slice(0, -1);
  if (state.keys.length) return { ...state, keys: allButLast(state.keys) };

  const worded = state.editing === undefined ? lastWordedRow(state) : undefined;
  if (worded !== undefined) {
    return { ...withWordInRow(state, worded, undefined), keys: allButLast(state.rows[worded].word?.plain ?? []) };
  }
  if (isEditing(state)) return state;

  const { word, colours } = state.open[0];
  if (state.hasTypedColours && colours) {
    const keys = allButLast([...colours.toLowerCase()]);
    return { ...withOpen(state, { colours: undefined }), hasTypedColours: false, keys };
  }
  const waitingWord = state.open.slice(1).at(-1)?.word;
  if (waitingWord) return { ...withOpenRows(state, state.open.slice(0, -1)), keys: allButLast(waitingWord.plain) };
  if (word) return { ...withOpen(state, { word: undefined }), keys: allButLast(word.plain) };
  return withOpen(state, { colours: undefined });
}

/** "g" on a tile and then "orge": the first key was not meant for the tile. */
function withPaintedKey(state: State): State | undefined {
  const { painted, keys, tree } = state;
  if (!painted || keys.length !== tree.length - 1) return undefined;
  const word = tree.find(painted.key + keys.join(""));
  const mayBeginAnotherWord = tree.startingWith(keys.join("")).length > 0;
  if (!word || mayBeginAnotherWord) return undefined;
  const restored = withWord(withColours(state, painted.row, painted.before), word);
  const message = t("That key began a word, so row {row} has its colours back.", { row: painted.row + 1 });
  return { ...restored, message };
}

/** The keys make a whole row. Some, such as "bbbyg", are colours even where a word was due. */
function withWholeRow(state: State): State {
  const word = state.tree.find(state.keys.join(""));
  const colours = word ? typedColours(state) : keysAsColours(state);
  if (colours) return withOpenColours({ ...state, keys: [], hasTypedColours: true }, colours);
  return word ? withWord(state, word) : { ...state, message: problemWithKeys(state) };
}

function withKey(before: State, key: string): State {
  if (!isLetter(before, key) && !typedColour(key)) return before;
  const { word, colours } = before.open[0];
  const beginsNextRow = before.hasTypedColours && word && colours && !isEditing(before);
  const state = beginsNextRow ? finished(before, colours) : before;
  if (isOver(state) && !isEditing(state)) {
    return { ...state, message: t("This game is over. Undo a row, or start a new game.") };
  }
  const { length } = state.tree;
  if (state.keys.length >= length) return { ...state, message: problemWithKeys(state) };

  const typed = { ...state, keys: [...state.keys, key] };
  if (typed.keys.length === length) return withWholeRow(typed);
  return withPaintedKey(typed) ?? typed;
}

/** One key may fold into several letters. */
export const pressed = (state: State, key: string): State =>
  key === "Backspace" ? erased(state) : [...state.tree.fold(key)].reduce(withKey, state);
