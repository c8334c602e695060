// Keys into a row: first its letters, then its colours.
"use strict";
const Typing = (() => {
  const recolour = (colours, place, tile) => colours.slice(0, place) + tile + colours.slice(place + 1);

  /**
   * Change `draft` by one key, and return a problem if there is one. `draft.typed` counts the keys
   * so far; at 0, any letters in the row were put there for the player, and typing replaces them.
   */
  function press(draft, key) {
    const { length } = Tree;
    const [letter, tile] = [Tree.fold(key), Rules.typedColour(key.toLowerCase())];
    if (key === "Backspace") {
      if (draft.typed > length) draft.colours = recolour(draft.colours, --draft.typed - length, "B");
      else if (draft.letters.length) {
        draft.letters = draft.letters.slice(0, -1);
        draft.typed = draft.letters.length;
      } else Object.assign(draft, Game.newDraft());
    } else if (draft.typed >= length || (tile && !draft.typed && !/[byg]/i.test(key) && !Tree.alphabet.has(letter))) {
      const place = Math.max(draft.typed - length, 0);
      if (!tile || place >= length) return "The row is full. Enter goes on, and Backspace steps back.";
      draft.colours = recolour(draft.colours, place, tile);
      draft.typed = length + place + 1;
    } else if (Tree.alphabet.has(letter) || /\p{L}/u.test(letter)) {
      if (!draft.typed) draft.replaced = draft.letters;
      draft.letters = [...draft.letters.slice(0, draft.typed++), letter];
      if (draft.typed === length && !Game.wordOf(draft)) return takeAsColours(draft);
    }
  }

  /** "bybbg" is no word, so it colours the word that was there. */
  function takeAsColours(draft) {
    const tiles = draft.letters.map(Rules.typedColour);
    if (!tiles.every(Boolean)) return Tree.refusal(draft.letters.join(""));
    Object.assign(draft, { letters: draft.replaced ?? [], colours: tiles.join(""), typed: 2 * Tree.length });
  }

  /** What is missing before the row can be played. */
  function lack(draft, word) {
    const coloured = draft.typed - Tree.length;
    if (!word) return draft.letters.length ? Tree.refusal(draft.letters.join("")) : "Type the word that you played.";
    if (coloured > 0 && coloured < Tree.length) return `You typed ${coloured} of the ${Tree.length} colours.`;
  }

  return { press, lack, recolour };
})();
