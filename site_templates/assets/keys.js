// A real keyboard on the play page. Arrows walk the tiles, and a colour's key paints the one in focus.
"use strict";
const Keys = (() => {
  const across = Tiles.direction === "rtl" ? -1 : 1;
  const STEPS = { ArrowLeft: [0, -across], ArrowRight: [0, across], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  const focus = (row, place) => document.querySelector(`[data-row="${row}"][data-place="${place}"]`)?.focus();

  function listen(actions) {
    addEventListener("keydown", (event) => {
      const { key, target } = event;
      const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
      if (isShortcut || target.closest("select, dialog")) return;
      const [row, place] = [target.dataset.row, target.dataset.place].map(Number);
      const [step, tile, isOnTile] = [STEPS[key], Rules.typedColour(key.toLowerCase()), place >= 0];
      if (step && isOnTile) focus(row + step[0], place + step[1]);
      else if (step?.[1])
        document.querySelector("#board :is(.current, .played:has(+ .unused), .played:last-child) button")?.focus();
      else if (tile && isOnTile) {
        actions.colour(row, place, tile);
        focus(row, place + 1);
      } else if (key === "Enter" && (isOnTile || !target.closest("a, button, summary"))) {
        target.blur();
        actions.enter();
      } else if (key === "Backspace" || /^[^\s:]$/u.test(key)) {
        target.blur();
        actions.type(key);
      } else if (key === "Escape") actions.escape();
      else if (key !== " " || target !== document.body) return;
      event.preventDefault();
    });
  }

  return { listen };
})();
