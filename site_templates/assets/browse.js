// For the position that is shown: a filter for its branches, and links that keep its rows.
"use strict";
{
  const { element, countOf } = Tiles;
  const HINT = "Tap the tiles to filter, or pick from the list.";

  function show() {
    const named = document.getElementById(location.hash.slice(1));
    const section = named?.matches("section") ? named : document.getElementById("start");
    document.getElementById("missing").hidden = location.hash.length < 2 || section === named;
    addLinks(section);
    addFilter(section);
  }

  function addLinks(section) {
    const rows = Array.from(section.querySelectorAll("nav .row"), (row) => {
      const colours = Array.from(row.children, (tile) => tile.className || "B").join("");
      return `${encodeURIComponent(row.textContent)}:${colours}`;
    }).join("/");
    for (const link of document.querySelectorAll(".switcher a")) {
      if (rows) link.href = `${link.dataset.home}index.html#+browse/${rows}`;
    }
    if (section.querySelector(".play-on")) return;
    section
      .querySelector("h1")
      .before(element("a", { class: "play-on", href: `../index.html#${rows}` }, "Play from here"));
  }

  function addFilter(section) {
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
      clear.hidden = wanted.every((tile) => tile === "any");
      if (fallback) fallback.open = !clear.hidden && shown.some((branch) => fallback.contains(branch));
      const found = shown.length ? countOf(shown.length, "match", "matches") : "No branch has these colours.";
      count.textContent = clear.hidden ? HINT : found;
    });
    clear.addEventListener("click", () => {
      for (const place of letters.keys()) picker.set(place, "any");
      picker.buttons[0].focus();
    });
    blank.replaceWith(picker.element, element("p", { class: "facts filter-status" }, count, clear));
  }

  addEventListener("hashchange", show);
  show();
}
