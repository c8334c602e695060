// The board and the keyboard. Their buttons are made once and repainted, so nothing moves under a finger.
"use strict";
const Board = (() => {
  const { element, MEANINGS } = Tiles;
  const MOST_KEYS = 60;
  const FEWEST_ROWS = Math.min(Tree.cap, 8);

  /** A click leaves the focus alone, so a tile has it only when the keyboard put it there. */
  function button(attributes, onClick, ...children) {
    const made = element("button", { type: "button", ...attributes }, ...children);
    made.addEventListener("mousedown", (event) => {
      event.preventDefault();
      document.activeElement?.blur();
    });
    made.addEventListener("click", onClick);
    return made;
  }

  /** Returns a function that paints `lines`: `{letters, colours, kind, editable}` for each row in use. */
  function board(list, onTile, onEdit) {
    function addRow(index) {
      const tiles = Array.from({ length: Tree.length }, (_, place) =>
        button({ "data-row": index, "data-place": place }, () => onTile(index, place)),
      );
      const edit = button(
        { class: "edit", "aria-label": `Change the word of row ${index + 1}` },
        () => onEdit(index),
        "✎",
      );
      list.append(element("li", {}, Tiles.spoken("div", "row", ...tiles), edit));
    }

    return (lines) => {
      const count = Math.max(FEWEST_ROWS, lines.length);
      while (list.children.length < count) addRow(list.children.length);
      while (list.children.length > count) list.lastChild.remove();
      for (const [index, item] of [...list.children].entries()) {
        const line = lines[index];
        item.className = line?.kind ?? "unused";
        item.inert = !line;
        item.lastChild.hidden = !line?.editable;
        for (const [place, tile] of [...item.firstChild.children].entries()) {
          const [letter, colour] = [line?.letters[place] ?? "", line?.colours[place] ?? "B"];
          tile.textContent = letter;
          tile.className = colour;
          tile.setAttribute(
            "aria-label",
            `Row ${index + 1}, letter ${place + 1}, ${letter || "empty"}: ${MEANINGS[colour]}`,
          );
        }
      }
    };
  }

  /** A very large alphabet gets no keys, and is typed in the paste box. */
  function keyboard(container, onKey) {
    const letters = [...Tree.alphabet].sort(new Intl.Collator().compare);
    const qwerty = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);
    const extra = letters.filter((letter) => !/[a-z]/.test(letter));
    const shared = extra.length < letters.length / 2 ? extra : letters;
    const lines = shared === extra ? qwerty : [];
    if (shared === extra && extra.length <= 4) lines[1 + (extra.length > 1)].push(...extra.splice(0));
    const size = Math.ceil(shared.length / Math.ceil(shared.length / 11));
    for (let at = 0; at < shared.length; at += size) lines.push(shared.slice(at, at + size));
    if (letters.length > MOST_KEYS) return;
    const key = (letter) => button({ tabindex: -1 }, () => onKey(letter), letter);
    container.append(...lines.map((line) => Tiles.spoken("div", "word", ...line.map(key))));
    const erase = button({ tabindex: -1, class: "erase", "aria-label": "Backspace" }, () => onKey("Backspace"), "⌫");
    container.lastChild.append(erase);
  }

  return { board, keyboard, button };
})();
