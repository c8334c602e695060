// Rows in pasted text: a shared grid, or lines such as "crane BYBBG".
"use strict";
const Pasted = (() => {
  const BY_NAME = { black: "⬛", white: "⬜", yellow: "🟨", blue: "🟦", green: "🟩", orange: "🟧" };
  const CHAT_CODE = /:(?:large_)?(black|white|yellow|blue|green|orange)_(?:large_)?square:/g;

  /** Returns `rows`, whose `word` or `colours` may be missing, or else a `problem`. */
  function read(pasted) {
    const text = pasted.replace(CHAT_CODE, (_, name) => BY_NAME[name]).replaceAll("\ufe0f", "");
    const rows = Rules.squaresIn(text) ? text.split("\n").map(withWordAbove).flatMap(sharedRows) : typedRows(text);
    const problem = rows.find((row) => row.problem)?.problem;
    if (problem) return { problem };
    const short = rows.find(
      ({ colours }, index) => (colours || index < rows.length - 1) && colours.length !== Tree.length,
    );
    if (short)
      return { problem: `That has a row of ${Tiles.countOf(short.colours.length, "colour")}, not ${Tree.length}.` };
    return rows.length ? { rows } : { problem: "There is nothing to paste." };
  }

  const withWordAbove = (line, index, lines) =>
    index && Tree.find(lines[index - 1]) ? `${lines[index - 1]} ${line}` : line;

  function sharedRows(line) {
    const squares = Rules.squaresIn(line);
    const beside = Array.from(line, (mark) => (Rules.squaresIn(mark) ? " " : mark)).join("");
    const rows = squares.match(new RegExp(`.{1,${Tree.length}}`, "g")) ?? [];
    const word = rows.length === 1 ? Tree.find(beside.replace(/[:|`]/g, " ")) : undefined;
    return rows.map((colours) => ({ word, colours }));
  }

  function typedRows(text) {
    const rows = [];
    for (const token of Tree.find(text) ? [text] : text.split(/[\s:,;]+/).filter(Boolean)) {
      const word = Tree.find(token);
      const tiles = Array.from(token.toLowerCase(), Rules.typedColour);
      if (word) rows.push({ word, colours: "" });
      else if (!tiles.every(Boolean)) rows.push({ problem: Tree.refusal(token), colours: "" });
      else if (rows.at(-1)?.colours.length < Tree.length) rows.at(-1).colours += tiles.join("");
      else rows.push({ colours: tiles.join("") });
    }
    return rows;
  }

  return { read };
})();
