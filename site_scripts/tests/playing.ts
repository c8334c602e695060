// Driving the play page's state as a player would.
import type { Word } from "../game/lexicon";
import { coloursOf, toSquares } from "../game/rules";
import { fromHash, toHash } from "../play/address";
import type { Action, State } from "../play/state";
import { started, update } from "../play/update";
import { smallTree } from "./fixtures";

export const tree = smallTree();
export const wordOf = (text: string) => tree.find(text) as Word;

/** A new line is Enter, and < is Backspace. */
export const keys = (text: string): Action[] =>
  Array.from(text, (key) => (key === "\n" ? { type: "enter" } : { type: "key", key: key === "<" ? "Backspace" : key }));
export const tap = (row: number, place: number, key?: string): Action => ({ type: "tile", row, place, key });
export const paste = (text: string): Action => ({ type: "paste", text });

export function opened(hash: string, onTree = tree): State {
  const { mode = "normal", ...game } = fromHash(onTree, hash);
  return started(onTree, { ...game, mode });
}

export const after = (hash: string, ...actions: (Action | string)[]) =>
  actions.flatMap((action) => (typeof action === "string" ? keys(action) : action)).reduce(update, opened(hash));

export const hashOf = (state: State) => toHash(state, "normal");
export const colours = (guess: string, answer: string) => coloursOf(wordOf(guess).codes, wordOf(answer).codes);
export const squares = (guess: string, answer: string) => toSquares(colours(guess, answer));

/** The shared grid of a game that ends with its answer. */
export const grid = (...words: string[]) => words.map((word) => squares(word, words[words.length - 1])).join("\n");
