// A game: its rows, how it is written in the address, and where it leads.
"use strict";
const Game = (() => {
  /** `#crane:BYBBG/sloth` is one finished row, then a word of the player's own. */
  function toHash(rows, own) {
    const parts = rows.map((row) => `${encodeURIComponent(row.word.text)}:${row.colours}`);
    return `#${[...parts, ...(own ? [encodeURIComponent(own.text)] : [])].join("/")}`;
  }

  function wordIn(part) {
    try {
      return Tree.find(decodeURIComponent(part));
    } catch {
      return undefined;
    }
  }

  /** Read as many rows as make sense. `damaged` says that some did not. */
  function fromHash(hash) {
    const rows = [];
    for (const part of hash.slice(1).split("/").filter(Boolean)) {
      const [text, typed] = part.split(":");
      const word = wordIn(text);
      const colours = typed?.toUpperCase();
      if (!word || (rows.length && Rules.wins(rows.at(-1).colours))) return { rows, damaged: true };
      if (colours === undefined) return { rows, own: word };
      const isValid = colours.length === Tree.length && /^[BYG]+$/.test(colours);
      if (!isValid || !fitting([...rows, { word, colours }]).length) return { rows, damaged: true };
      rows.push({ word, colours });
    }
    return { rows };
  }

  function fitting(rows) {
    return rows.reduce((words, { word, colours }) => {
      const pattern = Rules.toPattern(colours);
      return words.filter((answer) => Rules.pattern(word.codes, answer.codes) === pattern);
    }, Tree.words);
  }

  /** Where the rows lead, or null if no word fits them. Off the tree, `node` is undefined. */
  function position(rows) {
    const all = fitting(rows);
    if (!all.length) return null;
    const answers = all.filter((word) => word.listed);
    const listed = answers.length > 0;
    const solved = rows.length > 0 && Rules.wins(rows.at(-1).colours);
    let node = Tree.root;
    for (const { word, colours } of rows) {
      if (node?.guess !== word) node = undefined;
      else if (!Rules.wins(colours)) node = node.next.get(Rules.toPattern(colours));
    }
    return { words: listed ? answers : all, listed, solved, node };
  }

  /** The move to play, and the guesses that the whole game should then take. */
  function advise(rows, { words, listed, node } = position(rows)) {
    const { guess, total } = node
      ? { guess: node.guess, total: listed ? node.total.listed : node.total.all }
      : improvise(words, rows);
    return { guess, expected: rows.length + total / words.length };
  }

  return { toHash, fromHash, position, advise };
})();
