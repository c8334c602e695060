// Searching and sorting a table. Rows are shown a page at a time, since there may be thousands.
"use strict";
{
  const PAGE = 100; // as in pages.css, which hides the rest until this script has run
  const byId = (id) => document.getElementById(id);
  const table = document.querySelector(".data");
  const given = Array.from(table.tBodies[0].rows, (row) => ({
    row,
    cells: Array.from(row.cells, (cell) => cell.textContent),
  }));
  const collator = new Intl.Collator();
  let shown = PAGE;

  /** Missing values go last in either direction. */
  function sorted() {
    const [column, sign] = byId("sort").value.split(" ").map(Number);
    if (!sign) return given;
    return given.toSorted((one, other) => {
      const [a, b] = [one.cells[column], other.cells[column]];
      const numbers = a.replace(",", ".") - b.replace(",", ".");
      return (a === "–") - (b === "–") || sign * (Number.isNaN(numbers) ? collator.compare(a, b) : numbers);
    });
  }

  function draw(count) {
    const wanted = byId("search").value.trim().normalize("NFC").toLowerCase();
    const matches = sorted().filter(({ cells }) => cells.join(" ").includes(wanted));
    shown = Math.min(count, matches.length);
    table.tBodies[0].replaceChildren(...matches.slice(0, shown).map(({ row }) => row));
    table.classList.add("searched");
    byId("matches").textContent = `Showing ${shown.toLocaleString("en")} of ${matches.length.toLocaleString("en")}`;
    byId("more").hidden = shown === matches.length;
  }

  for (const heading of table.tHead.rows[0].cells) {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: heading.textContent,
    });
    button.addEventListener("click", () => {
      const up = `${heading.cellIndex} 1`;
      byId("sort").value = byId("sort").value === up ? `${heading.cellIndex} -1` : up;
      draw(PAGE);
    });
    heading.replaceChildren(button);
  }
  byId("search").addEventListener("input", () => draw(PAGE));
  byId("sort").addEventListener("change", () => draw(PAGE));
  byId("more").addEventListener("click", () => draw(2 * shown));
  draw(PAGE);
}
