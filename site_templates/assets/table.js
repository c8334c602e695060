// Searching a table. Only the first matches are shown, since there may be thousands.
"use strict";
{
  const MOST_SHOWN = 100; // as in pages.css, which hides the rest until this script has run
  const table = document.querySelector(".data");
  const field = document.getElementById("search");
  const rows = [...table.tBodies[0].rows];
  const texts = rows.map((row) => Array.from(row.cells, (cell) => cell.textContent).join(" "));

  function search() {
    const wanted = field.value.trim().normalize("NFC").toLowerCase();
    let matches = 0;
    rows.forEach((row, index) => {
      row.hidden = !texts[index].includes(wanted) || ++matches > MOST_SHOWN;
    });
    table.classList.add("searched");
    const shown = Math.min(matches, MOST_SHOWN);
    const of = matches > shown || !wanted ? matches : rows.length;
    document.getElementById("matches").textContent = `Showing ${shown} of ${of.toLocaleString("en")}`;
  }

  field.addEventListener("input", search);
  search();
}
