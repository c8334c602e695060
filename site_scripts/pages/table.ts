// Searching and sorting a table, both kept in the address. Rows are shown a page at a time, as there may be thousands.
import { byId, element } from "../common/dom";
import { t } from "../common/text";

const PAGE = 100; // as in pages.css, which hides the rest until this script has run
const table = document.querySelector(".data") as HTMLTableElement;
const [search, sort] = [byId<HTMLInputElement>("search"), byId<HTMLSelectElement>("sort")];
const headings = [...table.rows[0].cells];
const given = Array.from(table.tBodies[0].rows, (row) => ({
  row,
  cells: Array.from(row.cells, (cell) => cell.textContent ?? ""),
}));
const collator = new Intl.Collator(document.documentElement.lang);
let shown = PAGE;

/** The value of `sort` is a column's name, after a minus if it falls. Missing values go last in either direction. */
function sorted(): typeof given {
  const column = headings.findIndex(({ dataset }) => dataset.name === sort.value.replace(/^-/, ""));
  if (column < 0) return given;
  return given.toSorted((one, other) => {
    const [a, b] = [one.cells[column], other.cells[column]];
    const numbers = Number(a.replace(",", ".")) - Number(b.replace(",", "."));
    const order = Number.isNaN(numbers) ? collator.compare(a, b) : numbers;
    return Number(a === "–") - Number(b === "–") || (sort.value[0] === "-" ? -order : order);
  });
}

function draw(count: number): void {
  const wanted = search.value.trim().normalize("NFC").toLowerCase();
  const matches = sorted().filter(({ cells }) => cells.join(" ").includes(wanted));
  shown = Math.min(count, matches.length);
  table.tBodies[0].replaceChildren(...matches.slice(0, shown).map(({ row }) => row));
  table.classList.add("searched");
  byId("matches").textContent = t("Showing {shown} of {count}", { shown, count: matches.length });
  byId("more").hidden = shown === matches.length;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".switcher a, .tables a")) link.hash = location.hash;
}

function change(): void {
  const kept = new URLSearchParams(
    Object.entries({ search: search.value, sort: sort.value }).filter(([, value]) => value),
  );
  history.replaceState(null, "", `#${kept}`);
  draw(PAGE);
}

function load(): void {
  const kept = new URLSearchParams(location.hash.slice(1));
  [search.value, sort.value] = [kept.get("search") ?? "", kept.get("sort") ?? ""];
  if (sort.selectedIndex < 0) sort.value = "";
  draw(PAGE);
}

for (const heading of headings) {
  const [button, { name = "" }] = [element("button", { type: "button" }, heading.textContent ?? ""), heading.dataset];
  button.addEventListener("click", () => {
    sort.value = sort.value === name ? `-${name}` : name;
    change();
  });
  heading.replaceChildren(button);
}
search.addEventListener("input", change);
sort.addEventListener("change", change);
byId("more").addEventListener("click", () => draw(2 * shown));
for (const name of ["hashchange", "pageshow"]) addEventListener(name, load);
load();
