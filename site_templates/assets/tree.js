// Unpacks data.js into the words and the tree.
"use strict";
const Tree = (() => {
  const { length, hard, cap, fallback, listed, moves } = window.packedTree;

  // Each word is a digit for the letters it shares with the one before, then its other letters.
  const words = [];
  const marks = Array.from(window.packedTree.words);
  for (let at = 0, letters = []; at < marks.length; ) {
    const shared = Number(marks[at++]);
    letters = letters.slice(0, shared).concat(marks.slice(at, (at += length - shared)));
    const codes = letters.map((letter) => letter.codePointAt(0));
    words.push({ text: letters.join(""), letters, codes, listed: listed[words.length] === "1" });
  }
  const byText = new Map(words.map((word) => [word.text, word]));

  /** Group words by the pattern that they give a guess, leaving out the guess itself. */
  function split(guess, possible) {
    const groups = new Map();
    for (const word of possible) {
      if (word === guess) continue;
      const pattern = Rules.pattern(guess.codes, word.codes);
      if (groups.has(pattern)) groups.get(pattern).push(word);
      else groups.set(pattern, [word]);
    }
    return groups;
  }

  // `total` is the guesses still to come, added up over the listed words and over all words.
  let nextMove = 0;
  function unpack(possible) {
    const move = moves[nextMove++];
    const node = {
      guess: move ? words[move - 1] : possible[0],
      next: new Map(),
      total: { listed: possible.filter((word) => word.listed).length, all: possible.length },
    };
    for (const [pattern, group] of [...split(node.guess, possible)].sort((a, b) => a[0] - b[0])) {
      const child = unpack(group);
      node.next.set(pattern, child);
      node.total.listed += child.total.listed;
      node.total.all += child.total.all;
    }
    return node;
  }
  const root = unpack(fallback ? words : words.filter((word) => word.listed));

  /** The word as typed in any case, Turkish included. */
  function find(typed) {
    const text = typed.trim().normalize("NFC");
    return byText.get(text.toLowerCase()) ?? byText.get(text.toLocaleLowerCase("tr"));
  }

  /** The browse address of the position after rows with these colours. */
  function address([first, ...later]) {
    return `browse/${first ?? "index"}.html${later.length ? `#${later.join("-")}` : ""}`;
  }

  return { length, hard, cap, words, root, split, find, address };
})();
