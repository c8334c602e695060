// Rows in pasted text: a shared grid, or lines such as "crane BYBBG". `advice/typed_rows.py` does the same.
"use strict";
const Pasted = (() => {
  const BY_NAME = { black: "⬛", white: "⬜", yellow: "🟨", blue: "🟦", green: "🟩", orange: "🟧" };
  const CHAT_CODE = /:(?:large_)?(black|white|yellow|blue|green|orange)_(?:large_)?square:/g;
  // Titles such as "Wordle 1,234 3/6", links, hashtags, WordleBot's marks, counts of words, and tags.
  const DECORATION = new RegExp(
    [
      /(?:\p{L}{1,20} )?(?:#?\d[\d,.]{0,9} )?\b[\dX]{1,3}\/\d+\*?|(?:https?:\/\/|www\.)\S+/u,
      /\b[\w.]{1,60}\.com\b\S*|wordle ?bot|(?:^|\s)#[\p{L}\d_]+/u,
      /\b\d[\d,.]{0,9} (?:words?|answers?|left)(?: left| remaining)?|<\/?\w{1,9}>|\[\/?\w{1,9}\]/u,
    ]
      .map((part) => part.source)
      .join("|"),
    "giu",
  );
  const SPACED_OUT = /(^|[^\p{L}\p{M}\d])(\p{L}(?: +\p{L})+)(?![\p{L}\p{M}\d])/gu;

  /** Returns `rows`, whose `word` or `colours` may be missing, and `remarks`; or else a `problem`. */
  function read(pasted) {
    const text = pasted.replace(CHAT_CODE, (_, name) => BY_NAME[name]).replaceAll("\ufe0f", "");
    const lines = text.split("\n").map((line) => line.trim());
    const strange = lines.find(isStrangeGrid);
    if (strange) return { problem: `${strange} are not colours that this page knows. Tap the tiles instead.` };
    const remarks = [];
    const rows = Rules.squaresIn(text) ? sharedText(lines, remarks) : typedRows(text);
    const problem = rows.find((row) => row.problem)?.problem;
    if (problem) return { problem };
    const short = rows.find(
      ({ colours }, index) => (colours || index < rows.length - 1) && colours.length !== Tree.length,
    );
    if (short)
      return { problem: `That has a row of ${Tiles.countOf(short.colours.length, "colour")}, not ${Tree.length}.` };
    return rows.length ? { rows, remarks } : { problem: "There is nothing to paste." };
  }

  const isStrangeGrid = (line) =>
    /^\p{So}+$/u.test(line) &&
    [...line].length === Tree.length &&
    Rules.squaresIn(line).length < Tree.length &&
    !Tree.find(line);

  /** Whatever may be a word, without the markup round it. */
  function wordsIn(line) {
    const beside = Array.from(line, (mark) => (Rules.squaresIn(mark) ? "\n" : mark)).join("");
    const text = beside.replace(SPACED_OUT, (_, before, run) => before + run.replaceAll(" ", ""));
    return (Tree.find(text.trim()) ? text : text.replace(DECORATION, " ")).split(/\s+/).flatMap((token) => {
      const whole = [token, token.replace(/^[|`*_:>!<]+|[|`*_:>!<]+$/g, "")].find(Tree.find);
      return whole ? [whole] : (token.match(/[\p{L}\p{M}]+/gu) ?? []);
    });
  }

  function sharedText(lines, remarks) {
    let above = [];
    return lines.flatMap((line, index) => {
      const words = [...above, ...wordsIn(line)];
      const below = lines[index + 1] ?? "";
      above = [];
      if (Rules.squaresIn(line)) return sharedRows(line, words, remarks);
      const typed = typedRows(line);
      if (typed.length === 1 && typed[0].colours.length === Tree.length) return typed;
      const isLone = words.length === 1 && [...words[0]].length === Tree.length;
      if (isLone && Rules.squaresIn(below) && !wordsIn(below).length) above = words;
      else if (words.length) remarks.push(line);
      return [];
    });
  }

  /** A word beside the squares is the one played. A whole grid may be on one line. */
  function sharedRows(line, beside, remarks) {
    const rows = Rules.squaresIn(line).match(new RegExp(`.{1,${Tree.length}}`, "g"));
    let words = beside;
    if (words.length > rows.length) {
      words = beside.filter((word) => word.length > 2 && word === word.toUpperCase() && word !== word.toLowerCase());
      if (words.length !== rows.length && beside.some(Tree.find))
        return [{ problem: `Cannot tell which word was played in “${line}”. Put it in capitals.` }];
      if (words.length !== rows.length) words = [];
      remarks.push(beside.filter((word) => !words.includes(word)).join(" "));
    }
    if (words.length && words.length < rows.length)
      return [{ problem: `Cannot tell which row ${words[0]} is on. Give each row a line.` }];
    return rows.map((colours, index) => {
      const word = words[index] && Tree.find(words[index]);
      return words[index] && !word ? { problem: Tree.refusal(words[index]) } : { word, colours };
    });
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
