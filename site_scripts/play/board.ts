// The board. Its buttons are made once and repainted, so that none is replaced under a finger.
import { element, meaningOf, spoken } from "../common/dom";
import { t } from "../common/text";
import type { Tree } from "../game/tree";
import { button } from "./button";
import { type Act, editedRow, isEditing, isOver, lacksWords, offeredWord, type State, shownWord } from "./state";
import { typedColours } from "./typing";

/** A game with a higher cap gets its further rows as it needs them. */
const MOST_EMPTY_ROWS = 8;

/** What one row of the board shows. */
interface Line {
  letters: readonly string[];
  colours: string;
  classes: (string | false | undefined)[];
  hasPencil?: boolean;
}

interface RowOfButtons {
  item: HTMLElement;
  tiles: HTMLElement[];
  pencil: HTMLElement;
}

function finishedLines(state: State): Line[] {
  return state.rows.map(({ word, colours, isAssumed }, index) => {
    const isEdited = editedRow(state) === index;
    const offered = index === state.at?.rows.length ? offeredWord(state) : undefined;
    return {
      letters: isEdited && state.keys.length ? state.keys : ((word ?? offered)?.letters ?? []),
      colours,
      classes: ["played", (isAssumed || !word) && "assumed", isEdited && "active"],
      hasPencil: !!word,
    };
  });
}

function openLines(state: State): Line[] {
  const { grey } = state.tree;
  const waitingLine = (letters: readonly string[] = [], colours = grey) => ({ letters, colours, classes: ["waiting"] });
  const lines: Line[] = state.open.map(({ word, colours }) => waitingLine(word?.letters, colours));
  const hasNoTurn = isOver(state) || lacksWords(state);
  if (hasNoTurn) return lines.filter((line) => line.letters.length);

  const { word } = state.open[0];
  const typed = typedColours(state) ?? "";
  const isSpelling = state.keys.length > 0 && !typed && !isEditing(state);
  const isSpellingHere = isSpelling && !word;
  lines[0] = {
    letters: isSpellingHere ? state.keys : (shownWord(state)?.letters ?? []),
    colours: typed + lines[0].colours.slice(typed.length),
    classes: ["current", !isEditing(state) && "active"],
    hasPencil: !!word,
  };
  return isSpelling && word ? [...lines, waitingLine(state.keys)] : lines;
}

function newRow(tree: Tree, row: number, act: Act): RowOfButtons {
  const tiles = Array.from({ length: tree.length }, (_, place) =>
    button({ "data-row": row, "data-place": place }, () => act({ type: "tile", row, place })),
  );
  const label = t("Change the word of row {row}", { row: row + 1 });
  const pencil = button({ class: "edit", "aria-label": label, "data-once": "" }, () => act({ type: "edit", row }), "✎");
  return { item: element("li", {}, spoken("div", "row", ...tiles), pencil), tiles, pencil };
}

function paintRow({ item, tiles, pencil }: RowOfButtons, row: number, line: Line | undefined): void {
  item.className = line?.classes.filter(Boolean).join(" ") ?? "unused";
  item.inert = !line;
  pencil.hidden = !line?.hasPencil;
  for (const [place, tile] of tiles.entries()) {
    const letter = line?.letters[place] ?? "";
    const colour = line?.colours[place] ?? "B";
    const values = { row: row + 1, place: place + 1, letter: letter || t("empty"), colour: meaningOf(colour) };
    tile.textContent = letter;
    tile.className = colour;
    tile.ariaLabel = t("Row {row}, letter {place}, {letter}: {colour}", values);
  }
}

/** Returns a function that paints a state. */
export function newBoard(list: HTMLElement, tree: Tree, act: Act): (state: State) => void {
  const rows: RowOfButtons[] = [];
  return (state) => {
    const lines = [...finishedLines(state), ...openLines(state)];
    const count = Math.max(Math.min(tree.about.cap, MOST_EMPTY_ROWS), lines.length);
    while (rows.length < count) {
      const row = newRow(tree, rows.length, act);
      rows.push(row);
      list.append(row.item);
    }
    for (const { item } of rows.splice(count)) item.remove();
    list.closest<HTMLElement>(".screen")?.style.setProperty("--rows", String(count));
    for (const [index, row] of rows.entries()) paintRow(row, index, lines[index]);
  };
}
