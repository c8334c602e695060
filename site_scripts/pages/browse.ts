// For the position that is shown: a filter for its branches, and links that keep its rows.
import { byId, element, meaningOf, spoken } from "../common/dom";
import { editions } from "../common/editions";
import { siteTop } from "../common/settings";
import { plural, t } from "../common/text";

const STATES = ["any", "B", "Y", "G"];

function addLinks(section: Element): void {
  const rows = Array.from(section.querySelectorAll("nav .row"), (row) => {
    const colours = Array.from(row.children, (tile) => tile.className || "B").join("");
    return `${encodeURIComponent(row.textContent ?? "")}:${colours}`;
  });
  const hash = rows.join("/");
  for (const { link, folder } of rows.length ? editions() : []) {
    link.href = new URL(`${folder}index.html#+browse/${hash}`, siteTop()).href;
  }
  if (section.querySelector(".play-on") || rows.length >= Number(byId("missing").dataset.cap)) return;
  section
    .querySelector("h1")
    ?.before(element("a", { class: "play-on", href: `../index.html#${hash}` }, t("Play from here")));
}

function addFilter(section: Element): void {
  const blank = section.querySelector(".row.blank");
  if (!blank) return;
  const branches = [...section.querySelectorAll<HTMLElement>("[data-colours]")];
  const fallback = section.querySelector<HTMLDetailsElement>(".fallback");
  const tiles = Array.from(blank.children, (tile) =>
    element("button", { type: "button", class: "any" }, tile.textContent ?? ""),
  );
  const [count, clear] = [element("span", { role: "status" }), element("button", { type: "button" }, t("Clear"))];

  function draw(): void {
    const wanted = tiles.map((tile) => tile.className);
    for (const [place, tile] of tiles.entries()) {
      const values = { place: place + 1, letter: tile.textContent ?? "", colour: meaningOf(wanted[place]) };
      tile.ariaLabel = t("Letter {place}, {letter}: {colour}", values);
    }
    for (const branch of branches) {
      branch.hidden = wanted.some((tile, place) => tile !== "any" && tile !== branch.dataset.colours?.[place]);
    }
    const shown = branches.filter((branch) => !branch.hidden);
    clear.hidden = wanted.every((tile) => tile === "any");
    if (fallback) fallback.open = !clear.hidden && shown.some((branch) => fallback.contains(branch));
    const found = shown.length
      ? plural("{count} match", "{count} matches", shown.length)
      : t("No branch has these colours.");
    count.textContent = clear.hidden ? t("Tap the tiles to filter, or pick from the list.") : found;
  }

  for (const [place, tile] of tiles.entries()) {
    tile.addEventListener("click", () => {
      tile.className = STATES[(STATES.indexOf(tile.className) + 1) % STATES.length];
      draw();
    });
    tile.addEventListener("keydown", ({ key, altKey }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && !altKey) tiles[place + step]?.focus();
    });
  }
  clear.addEventListener("click", () => {
    for (const tile of tiles) tile.className = "any";
    draw();
    tiles[0].focus();
  });
  const picker = Object.assign(spoken("div", "row", ...tiles), { role: "group", ariaLabel: t("Filter by colours") });
  blank.replaceWith(picker, element("p", { class: "facts filter-status" }, count, clear));
  draw();
}

let nearest: string | undefined; // the anchor that stands in for one that is missing

function show(): void {
  const asked = location.hash.slice(1);
  const anchors = asked.split("-").map((_, count, path) => path.slice(0, path.length - count).join("-"));
  const section = anchors.map(byId).find((found) => found?.matches("section")) ?? byId("start");
  const isMissing = !!asked && section.id !== asked;
  byId("missing").hidden = !isMissing && asked !== nearest;
  nearest = isMissing ? section.id : undefined;
  if (isMissing) location.replace(`#${section.id}`);
  addLinks(section);
  addFilter(section);
}

addEventListener("hashchange", show);
show();
