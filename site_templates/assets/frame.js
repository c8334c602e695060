// The frame around every page. This runs before the page is drawn, so the theme never flashes.
"use strict";
{
  const root = document.documentElement;
  root.classList.add("scripted");

  // Browsers may refuse storage, as some do on file://; the choice then lasts for one page.
  const quietly = (action) => {
    try {
      return action();
    } catch {
      return null;
    }
  };
  const choose = (name, value) => {
    root.dataset[name] = value;
    quietly(() => localStorage.setItem(`wordle-tree-${name}`, value));
  };
  for (const name of ["theme", "palette"]) {
    root.dataset[name] = quietly(() => localStorage.getItem(`wordle-tree-${name}`)) ?? "";
  }

  addEventListener("DOMContentLoaded", () => {
    const theme = document.getElementById("theme");
    const palette = document.getElementById("palette");
    theme.value = root.dataset.theme;
    palette.checked = root.dataset.palette === "blind";
    theme.addEventListener("change", () => choose("theme", theme.value));
    palette.addEventListener("change", () => choose("palette", palette.checked ? "blind" : ""));
    // The Play tab leads back to the game in progress.
    const play = document.querySelector(".tabs a");
    const key = `wordle-tree-game-${play.pathname}`;
    if (play.hasAttribute("aria-current")) {
      addEventListener("pagehide", () => quietly(() => sessionStorage.setItem(key, location.hash)));
      play.addEventListener("click", (event) => event.preventDefault());
    } else play.hash = quietly(() => sessionStorage.getItem(key)) ?? "";

    document.getElementById("print")?.addEventListener("click", () => print());
  });
}
