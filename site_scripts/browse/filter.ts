// A row of tiles to tap, which picks out the branches with those colours.
import { element, meaningOf, spoken } from "../common/dom";
import { t } from "../common/text";

const ANY = "any";
const STATES = [ANY, "B", "Y", "G"];

/** Whether a branch's colours pass the filter. */
export type Wanted = (colours: string) => boolean;

export interface Filter {
  row: HTMLElement;
  clear: HTMLButtonElement;
}

/** `onChange` is given no test while every tile is blank. */
export function colourFilter(letters: string[], onChange: (wanted?: Wanted) => void): Filter {
  const states = letters.map(() => ANY);
  const tiles = letters.map((letter) => element("button", { type: "button" }, letter));
  const clear = element("button", { type: "button" }, t("Clear"));
  const isBlank = () => states.every((state) => state === ANY);
  const wanted: Wanted = (colours) => states.every((state, place) => state === ANY || state === colours[place]);

  function draw(): void {
    for (const [place, tile] of tiles.entries()) {
      const values = { place: place + 1, letter: letters[place], colour: meaningOf(states[place]) };
      tile.className = states[place];
      tile.ariaLabel = t("Letter {place}, {letter}: {colour}", values);
    }
    clear.hidden = isBlank();
  }

  function change(): void {
    draw();
    onChange(isBlank() ? undefined : wanted);
  }

  for (const [place, tile] of tiles.entries()) {
    tile.addEventListener("click", () => {
      states[place] = STATES[(STATES.indexOf(states[place]) + 1) % STATES.length];
      change();
    });
    tile.addEventListener("keydown", ({ key, altKey }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && !altKey) tiles[place + step]?.focus();
    });
  }
  clear.addEventListener("click", () => {
    states.fill(ANY);
    change();
    tiles[0].focus();
  });
  draw();
  const row = Object.assign(spoken("div", "row", ...tiles), { role: "group", ariaLabel: t("Filter by colours") });
  return { row, clear };
}
