// The keyboard on the screen, with the letters of the game's own alphabet.
import { spoken } from "../common/dom";
import { t } from "../common/text";
import type { Tree } from "../game/tree";
import { button } from "./button";
import { type Act, knownRows, type State } from "./state";

/** A larger alphabet gets no keys, and is typed in the paste box. */
const MOST_KEYS = 60;
/** More would be too narrow for a finger. */
const MOST_KEYS_IN_LINE = 11;
/** The room that the shortest line of QWERTY has beside Backspace. */
const MOST_KEYS_ADDED = 4;

/** As few lines as will hold the letters, of about equal length. */
function inLines(letters: string[]): string[][] {
  const count = Math.ceil(letters.length / MOST_KEYS_IN_LINE);
  const size = Math.ceil(letters.length / count);
  return Array.from({ length: count }, (_, line) => letters.slice(line * size, (line + 1) * size));
}

function layoutOf(letters: string[]): string[][] {
  const others = letters.filter((letter) => !/[a-z]/.test(letter));
  const isLatin = others.length < letters.length / 2;
  if (!isLatin) return inLines(letters);
  const [top, middle, bottom] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((line) => [...line]);
  if (others.length <= 1) return [top, [...middle, ...others], bottom]; // where Spanish has its ñ
  if (others.length <= MOST_KEYS_ADDED) return [top, middle, [...bottom, ...others]];
  return [top, middle, bottom, ...inLines(others)];
}

/** The best colour that a letter has had, as the game's own keyboard shows it. */
function bestColourOf(letter: string, state: State): string {
  const seen = knownRows(state).flatMap(({ word, colours }) =>
    [...colours].filter((_, place) => word.plain[place] === letter),
  );
  return ["G", "Y", "B"].find((colour) => seen.includes(colour)) ?? "";
}

/** Returns a function that paints a state. */
export function newKeyboard(container: HTMLElement, tree: Tree, act: Act): (state: State) => void {
  const letters = [...tree.alphabet.keys()].sort(new Intl.Collator().compare);
  const layout = letters.length > MOST_KEYS ? [] : layoutOf(letters);
  const keyFor = (key: string, face = key, attributes = {}) =>
    button({ tabindex: -1, ...attributes }, () => act({ type: "key", key }), face);
  const lines = layout.map((line) => line.map((letter) => keyFor(letter)));
  container.append(...lines.map((keys) => spoken("div", "word", ...keys)));
  container.lastElementChild?.append(keyFor("Backspace", "⌫", { class: "erase", "aria-label": t("Backspace") }));
  return (state) => {
    container.hidden = !state.showsKeyboard;
    for (const key of lines.flat()) key.className = bestColourOf(key.textContent ?? "", state);
  };
}
