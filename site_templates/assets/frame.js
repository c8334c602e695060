// The frame around every page. This runs before the page is drawn, so the theme never flashes.
"use strict";
/** Browsers may refuse storage, as some do on file://; a choice then lasts for one page. */
const Stored = (() => {
  const spare = new Map();
  const using = (storage) => ({
    get(name) {
      try {
        return storage().getItem(`wordle-tree-${name}`) ?? "";
      } catch {
        return spare.get(name) ?? "";
      }
    },
    set(name, value) {
      try {
        storage().setItem(`wordle-tree-${name}`, value);
      } catch {
        spare.set(name, value);
      }
    },
  });
  return { ...using(() => localStorage), forTab: using(() => sessionStorage) };
})();

{
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const top = new URL("..", document.currentScript.src);
  root.classList.add("scripted");
  root.classList.toggle("seeking", location.hash.length > 1); // until its anchor has arrived

  function applyDisplay() {
    for (const name of ["theme", "palette"]) root.dataset[name] = Stored.get(name);
    if (!byId("palette")) return;
    byId("theme").value = root.dataset.theme;
    byId("palette").checked = root.dataset.palette === "blind";
  }

  /** The Play tab leads back to the game in progress, and the switcher to the same place. */
  function aimLinks() {
    const play = document.querySelector(".tabs a");
    if (play.hasAttribute("aria-current")) Stored.forTab.set(`game-${play.pathname}`, location.hash);
    play.hash = Stored.forTab.get(`game-${play.pathname}`);
    for (const link of document.querySelectorAll(".switcher [data-keeps]")) {
      link.hash = location.hash.replace(link.dataset.keeps === "game" ? /^#\+(hard|normal)\/?/ : /^#/, "");
    }
  }

  applyDisplay();
  for (const name of ["pageshow", "storage"]) addEventListener(name, applyDisplay);
  addEventListener("DOMContentLoaded", () => {
    root.classList.remove("seeking");
    applyDisplay();
    byId("theme").addEventListener("change", ({ target }) => applyDisplay(Stored.set("theme", target.value)));
    byId("palette").addEventListener("change", ({ target }) =>
      applyDisplay(Stored.set("palette", target.checked ? "blind" : "")),
    );
    for (const name of ["pointerdown", "focusin", "click", "pagehide"]) addEventListener(name, aimLinks, true);
    aimLinks();
    byId("print")?.addEventListener("click", () => print());
  });

  if (location.protocol !== "file:") {
    const manifest = Object.assign(document.createElement("link"), { rel: "manifest", href: root.dataset.manifest });
    document.head.append(manifest);
    addEventListener("load", () => navigator.serviceWorker?.register(new URL("offline.js", top)).catch(() => {}));
  }
}
