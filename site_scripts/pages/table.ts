// Searching and sorting a table, both kept in the address. Rows are shown a page at a time, as there may be thousands.
import { byId, element } from "../common/dom";
import { t } from "../common/text";

/** As in pages.css, which hides the rest until this script has run. */
const ROWS_AT_FIRST = 100;
/** A cell with no value, as `site/table_text.py` writes it. */
const MISSING = "–";

interface TableRow {
  element: HTMLTableRowElement;
  cells: string[];
}

const table = document.querySelector(".data") as HTMLTableElement;
const search = byId<HTMLInputElement>("search");
const sort = byId<HTMLSelectElement>("sort");
const headings = [...table.rows[0].cells];
const bestFirst: TableRow[] = Array.from(table.tBodies[0].rows, (row) => ({
  element: row,
  cells: Array.from(row.cells, (cell) => cell.textContent ?? ""),
}));
const collator = new Intl.Collator(document.documentElement.lang);
let shown = ROWS_AT_FIRST;

/** Figures have no group separators, but a language has its own decimal and minus signs, and marks of direction. */
function numberIn(cell: string): number {
  const plain = cell.replace(",", ".").replace("−", "-");
  return Number(plain.replace(/\p{Cf}/gu, ""));
}

function compareCells(one: string, other: string): number {
  const difference = numberIn(one) - numberIn(other);
  return Number.isNaN(difference) ? collator.compare(one, other) : difference;
}

/** The value of `sort` is a column's name, after a minus if it falls. Missing values go last in either direction. */
function sorted(): TableRow[] {
  const column = headings.findIndex(({ dataset }) => dataset.name === sort.value.replace(/^-/, ""));
  if (column < 0) return bestFirst;
  const direction = sort.value.startsWith("-") ? -1 : 1;
  const known = bestFirst.filter(({ cells }) => cells[column] !== MISSING);
  const missing = bestFirst.filter(({ cells }) => cells[column] === MISSING);
  known.sort((one, other) => direction * compareCells(one.cells[column], other.cells[column]));
  return [...known, ...missing];
}

function draw(most: number): void {
  const typed = search.value.trim();
  const wanted = typed.normalize("NFC").toLowerCase();
  const matches = sorted().filter(({ cells }) => cells.join(" ").toLowerCase().includes(wanted));
  shown = Math.min(most, matches.length);
  table.tBodies[0].replaceChildren(...matches.slice(0, shown).map((row) => row.element));
  table.classList.add("searched");
  byId("rows").hidden = !matches.length;
  byId("matches").textContent = matches.length
    ? t("Showing {shown} of {count}", { shown, count: matches.length })
    : t("No row has “{text}”.", { text: typed });
  byId("more").hidden = shown === matches.length;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".tables a")) link.hash = location.hash;
}

function change(): void {
  const kept = new URLSearchParams();
  if (search.value) kept.set("search", search.value);
  if (sort.value) kept.set("sort", sort.value);
  history.replaceState(null, "", `#${kept}`);
  draw(ROWS_AT_FIRST);
}

function showAddress(): void {
  const kept = new URLSearchParams(location.hash.slice(1));
  search.value = kept.get("search") ?? "";
  sort.value = kept.get("sort") ?? "";
  if (sort.selectedIndex < 0) sort.value = "";
  draw(ROWS_AT_FIRST);
}

for (const heading of headings) {
  const name = heading.dataset.name ?? "";
  const button = element("button", { type: "button" }, heading.textContent ?? "");
  button.addEventListener("click", () => {
    sort.value = sort.value === name ? `-${name}` : name;
    change();
  });
  heading.replaceChildren(button);
}
search.addEventListener("input", change);
sort.addEventListener("change", change);
byId("more").addEventListener("click", () => draw(2 * shown));
addEventListener("hashchange", showAddress);
addEventListener("pageshow", showAddress);
showAddress();
