// The colours of a guess. Words are arrays of letters, so that any alphabet works.
// A row's `colours` are text such as BYBBG. Its `pattern` is the same as a number in base 3, first tile first.

const TILES = "BYG";
const GREY = 0;
const YELLOW = 1;
const GREEN = 2;

/** What people type or share for each tile. Blue and orange are the game's colour-blind palette. */
const MARKS = { B: "b0-_.⬛⬜", Y: "y1🟨🟦", G: "g2🟩🟧" };
const TILE_BY_MARK = new Map(
  Object.entries(MARKS).flatMap(([tile, marks]) => Array.from(marks, (mark) => [mark, tile])),
);
const SQUARE_BY_TILE: Record<string, string> = { B: "⬛", Y: "🟨", G: "🟩" };

/** Greens first; then yellows from left to right, each using up one letter of the answer. */
export function patternOf(guess: ArrayLike<number>, answer: ArrayLike<number>): number {
  const length = guess.length;
  let greens = 0; // a bit for each place
  for (let place = 0; place < length; place++) {
    if (guess[place] === answer[place]) greens |= 1 << place;
  }
  let used = greens;
  let pattern = 0;
  for (let place = 0; place < length; place++) {
    let tile = greens & (1 << place) ? GREEN : GREY;
    for (let other = 0; tile === GREY && other < length; other++) {
      if (answer[other] === guess[place] && !(used & (1 << other))) {
        used |= 1 << other;
        tile = YELLOW;
      }
    }
    pattern = pattern * 3 + tile;
  }
  return pattern;
}

export function toColours(pattern: number, length: number): string {
  let colours = "";
  for (let rest = pattern; colours.length < length; rest = Math.floor(rest / 3)) colours = TILES[rest % 3] + colours;
  return colours;
}

export const toPattern = (colours: string) => [...colours].reduce((sum, tile) => sum * 3 + TILES.indexOf(tile), 0);
export const toSquares = (colours: string) => Array.from(colours, (tile) => SQUARE_BY_TILE[tile]).join("");
export const coloursOf = (guess: number[], answer: number[]) => toColours(patternOf(guess, answer), guess.length);
export const wins = (colours: string) => !/[BY]/.test(colours);

/** The colour that a tap gives a tile: grey, yellow, green, and round again. */
export const nextTile = (tile: string) => TILES[(TILES.indexOf(tile) + 1) % TILES.length];

/** How many copies of a letter a row shows to be in the answer. */
export const revealed = <Letter>(letters: Letter[], colours: string, letter: Letter) =>
  letters.filter((other, place) => other === letter && colours[place] !== "B").length;

/** The tile that a key or a square stands for, if any. */
export const typedColour = (mark: string) => TILE_BY_MARK.get(mark.toLowerCase());
