// The rules of the game. Words are arrays of letters, so that any alphabet works.
"use strict";
const Rules = (() => {
  const TILES = "BYG";
  const SQUARES = { "⬛": "B", "⬜": "B", "🟨": "Y", "🟦": "Y", "🟩": "G", "🟧": "G" };
  const KEYS = { b: "B", 0: "B", "-": "B", _: "B", ".": "B", y: "Y", 1: "Y", g: "G", 2: "G" };

  /** The colours as a number in base 3, first tile first. */
  function pattern(guess, answer) {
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

  const toColours = (number, length) =>
    Array.from(number.toString(3).padStart(length, "0"), (digit) => TILES[digit]).join("");
  const toPattern = (colours) => [...colours].reduce((sum, tile) => sum * 3 + TILES.indexOf(tile), 0);
  const colour = (guess, answer) => toColours(pattern(guess, answer), guess.length);
  const wins = (colours) => !/[BY]/.test(colours);

  /** How many copies of a letter a row shows to be in the answer. */
  const revealed = (letters, colours, letter) =>
    letters.filter((other, place) => other === letter && colours[place] !== "B").length;

  /** Why hard mode forbids a guess after a row, if it does. */
  function brokenHint(guess, letters, colours) {
    const moved = letters.findIndex((letter, place) => colours[place] === "G" && guess[place] !== letter);
    if (moved >= 0) return `letter ${moved + 1} must be “${letters[moved]}”`;
    for (const [place, letter] of letters.entries()) {
      const times = colours[place] === "B" ? 0 : revealed(letters, colours, letter);
      if (times && guess.filter((other) => other === letter).length < times) {
        return `it must contain “${letter}”${times > 1 ? ` ${times} times` : ""}`;
      }
    }
  }
  /** The same for a word of the tree, after all the rows of a game. */
  const forbids = (rows, word) => rows.map((row) => brokenHint(word.plain, row.word.plain, row.colours)).find(Boolean);
  const obeysHints = (guess, letters, colours) => !brokenHint(guess, letters, colours);

  /** The colours of all the shared squares in a text, run together. */
  const squaresIn = (text) => Array.from(text, (mark) => SQUARES[mark] ?? "").join("");
  const typedColour = (key) => (Object.hasOwn(KEYS, key) ? KEYS[key] : undefined);

  return { pattern, toColours, toPattern, colour, wins, revealed, forbids, obeysHints, squaresIn, typedColour };
})();
