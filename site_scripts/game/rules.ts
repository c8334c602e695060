// The colours of a guess. Words are arrays of letters, so that any alphabet works.

const TILES = "BYG";
const SQUARES: Record<string, string> = { "⬛": "B", "⬜": "B", "🟨": "Y", "🟦": "Y", "🟩": "G", "🟧": "G" };
const KEYS = new Map(Object.entries({ b: "B", 0: "B", "-": "B", _: "B", ".": "B", y: "Y", 1: "Y", g: "G", 2: "G" }));

/** The colours as a number in base 3, first tile first. */
export function patternOf(guess: ArrayLike<number>, answer: ArrayLike<number>): number {
  const length = guess.length;
  let green = 0;
  for (let place = 0; place < length; place++) {
    if (guess[place] === answer[place]) green |= 1 << place;
  }
  let used = green;
  let result = 0;
  for (let place = 0; place < length; place++) {
    let tile = (green >> place) & 1 ? 2 : 0;
    for (let other = 0; tile === 0 && other < length; other++) {
      if (answer[other] === guess[place] && !((used >> other) & 1)) {
        used |= 1 << other;
        tile = 1;
      }
    }
    result = result * 3 + tile;
  }
  return result;
}

export const toColours = (pattern: number, length: number) =>
  Array.from(pattern.toString(3).padStart(length, "0"), (digit) => TILES[Number(digit)]).join("");
export const toPattern = (colours: string) => [...colours].reduce((sum, tile) => sum * 3 + TILES.indexOf(tile), 0);
export const coloursOf = (guess: number[], answer: number[]) => toColours(patternOf(guess, answer), guess.length);
export const wins = (colours: string) => !/[BY]/.test(colours);

/** How many copies of a letter a row shows to be in the answer. */
export const revealed = <Letter>(letters: Letter[], colours: string, letter: Letter) =>
  letters.filter((other, place) => other === letter && colours[place] !== "B").length;

/** The colours of all the shared squares in a text, run together. */
export const squaresIn = (text: string) => Array.from(text, (mark) => SQUARES[mark] ?? "").join("");
export const typedColour = (key: string) => KEYS.get(key.toLowerCase());
