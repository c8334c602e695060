// The board and the keyboard. Their buttons are made once and repainted, so nothing moves under a finger.

import { type Child, element, meaningOf, spoken } from "../common/dom";
import { t } from "../common/text";
import type { Tree } from "../game/tree";
import { type Action, editedRow, isOver, lacksWords, offeredWord, type State, shownWord } from "./state";
import { typedColours } from "./typing";

const MOST_KEYS = 60;
const MOST_EMPTY_ROWS = 8;

interface Line {
  letters: readonly string[];
  colours: string;
  kind: string;
}

/** A click leaves the focus alone, so a tile has it only when the keyboard put it there. */
export function button(attributes: Record<string, string | number>, onClick: () => void, ...children: Child[]) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("mousedown", (event) => {
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  });
  made.addEventListener("click", onClick);
  return made;
}

function linesOf(state: State): Line[] {
  const { keys, tree, open } = state;
  const [edited, typed] = [editedRow(state), typedColours(state) ?? ""];
  const lines = state.rows.map(({ word, colours, isAssumed }, index): Line => {
    const offered = index === state.at?.rows.length ? offeredWord(state) : undefined;
    const letters = edited === index && keys.length ? keys : ((word ?? offered)?.letters ?? []);
    return {
      letters,
      colours,
      kind: `played${isAssumed || !word ? " assumed" : ""}${edited === index ? " active" : ""}`,
    };
  });
  const spelt = edited === undefined && !typed && keys.length ? keys : undefined;
  const waiting = open.map(({ word, colours }) => ({
    letters: word?.letters ?? [],
    colours: colours ?? tree.grey,
    kind: "waiting",
  }));
  if (isOver(state) || lacksWords(state) || state.rows.length >= tree.about.cap)
    return [...lines, ...waiting.filter((line) => line.letters.length)];
  waiting[0] = {
    letters: [...((state.stage === "word" && spelt) || (shownWord(state)?.letters ?? []))],
    colours: typed + waiting[0].colours.slice(typed.length),
    kind: `current${edited === undefined ? " active" : ""}`,
  };
  const next = spelt && state.stage !== "word" ? [{ letters: spelt, colours: tree.grey, kind: "waiting" }] : [];
  return [...lines, ...waiting, ...next];
}

/** Returns a function that paints a state. */
export function newBoard(list: HTMLElement, tree: Tree, act: (action: Action) => void): (state: State) => void {
  const made: { item: HTMLElement; tiles: HTMLElement[]; pencil: HTMLElement }[] = [];

  function addRow(row: number): void {
    const tiles = Array.from({ length: tree.length }, (_, place) =>
      button({ "data-row": row, "data-place": place }, () => act({ type: "tile", row, place })),
    );
    const label = t("Change the word of row {row}", { row: row + 1 });
    const pencil = button({ class: "edit", "aria-label": label }, () => act({ type: "edit", row }), "✎");
    made.push({ item: list.appendChild(element("li", {}, spoken("div", "row", ...tiles), pencil)), tiles, pencil });
  }

  return (state) => {
    const lines = linesOf(state);
    const count = Math.max(Math.min(tree.about.cap, MOST_EMPTY_ROWS), lines.length);
    while (made.length < count) addRow(made.length);
    for (const { item } of made.splice(count)) item.remove();
    for (const [row, { item, tiles, pencil }] of made.entries()) {
      const line: Line | undefined = lines[row];
      item.className = line?.kind ?? "unused";
      item.inert = !line;
      pencil.hidden = row >= state.rows.length;
      for (const [place, tile] of tiles.entries()) {
        const [letter, colour] = [line?.letters[place] ?? "", line?.colours[place] ?? "B"];
        const values = { row: row + 1, place: place + 1, letter: letter || t("empty"), colour: meaningOf(colour) };
        const ariaLabel = t("Row {row}, letter {place}, {letter}: {colour}", values);
        Object.assign(tile, { textContent: letter, className: colour, ariaLabel });
      }
    }
  };
}

/** A very large alphabet gets no keys, and is typed in the paste box. */
export function addKeyboard(container: HTMLElement, tree: Tree, act: (action: Action) => void): void {
  const letters = [...tree.alphabet.keys()].sort(new Intl.Collator().compare);
  if (letters.length > MOST_KEYS) return;
  const extra = letters.filter((letter) => !/[a-z]/.test(letter));
  const isLatin = extra.length < letters.length / 2;
  const lines = isLatin ? ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((line) => [...line]) : [];
  if (isLatin && extra.length <= 4) lines[extra.length > 1 ? 2 : 1].push(...extra.splice(0));
  const rest = isLatin ? extra : letters;
  const size = Math.ceil(rest.length / Math.ceil(rest.length / 11));
  for (let at = 0; at < rest.length; at += size) lines.push(rest.slice(at, at + size));
  const keyFor = (key: string, face: string, more = {}) =>
    button({ tabindex: -1, ...more }, () => act({ type: "key", key }), face);
  container.append(...lines.map((line) => spoken("div", "word", ...line.map((letter) => keyFor(letter, letter)))));
  container.lastElementChild?.append(keyFor("Backspace", "⌫", { class: "erase", "aria-label": t("Backspace") }));
}
