// Turns the shown position's blank tiles into a filter for its branches.
"use strict";
{
  const { element, countOf } = Tiles;
  const HINT = "Tap the tiles to filter, or pick from the list.";

  function addFilter() {
    const section = document.getElementById(location.hash.slice(1)) ?? document.getElementById("start");
    const blank = section.querySelector(".row.blank");
    if (!blank) return;
    const letters = Array.from(blank.children, (tile) => tile.textContent);
    const branches = [...section.querySelectorAll("[data-colours]")];
    const fallback = section.querySelector(".fallback");
    const count = element("span", { role: "status" }, HINT);
    const clear = element("button", { type: "button", hidden: "" }, "Clear");

    const picker = Tiles.picker(letters, ["any", "B", "Y", "G"], "Filter by colours", () => {
      const wanted = picker.colours;
      for (const branch of branches) {
        branch.hidden = wanted.some((tile, place) => tile !== "any" && tile !== branch.dataset.colours[place]);
      }
      const shown = branches.filter((branch) => !branch.hidden);
      if (fallback) fallback.open = shown.length > 0 && shown.every((branch) => fallback.contains(branch));
      clear.hidden = wanted.every((tile) => tile === "any");
      const found = shown.length ? countOf(shown.length, "match", "matches") : "No branch has these colours.";
      count.textContent = clear.hidden ? HINT : found;
    });
    clear.addEventListener("click", () => {
      letters.forEach((_, place) => picker.set(place, "any"));
      picker.buttons[0].focus();
    });
    blank.replaceWith(picker.element, element("p", { class: "facts filter-status" }, count, clear));
  }

  addEventListener("hashchange", addFilter);
  addFilter();
}
