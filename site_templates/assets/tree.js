// Unpacks data.js into the words and the tree.
"use strict";
const Tree = (() => {
  const { length, hard, cap, fallback, listed, moves, solved, proven, ...packed } = window.packedTree;
  const [rule, spellings] = [packed.fold, packed.spellings].map((pairs) => new Map(pairs));

  // Each word is a digit for the letters it shares with the one before, then its other letters.
  // The game compares its `plain` letters, which are folded. Its `letters` are the proper ones.
  const words = [];
  const byText = new Map();
  const marks = Array.from(packed.words);
  for (let at = 0, plain = [], answers = 0; at < marks.length; ) {
    const [number, shared] = [words.length, Number(marks[at++])];
    plain = plain.slice(0, shared).concat(marks.slice(at, at + length - shared));
    at += length - shared;
    const codes = plain.map((letter) => letter.codePointAt(0));
    const letters = spellings.has(number) ? [...spellings.get(number)] : plain;
    const isListed = listed[number] === "1";
    const isAdvised = listed[number] !== "2";
    const weight = (isListed && packed.weights[answers++]) || 1;
    words.push({ number, text: letters.join(""), letters, plain, codes, listed: isListed, isAdvised, weight });
    byText.set(plain.join(""), words[number]);
  }
  const alphabet = new Set(words.flatMap((word) => word.plain));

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

  let nextMove = 0;
  function unpack(possible) {
    const move = moves[nextMove++];
    const node = { guess: move ? words[move - 1] : possible[0], next: new Map() };
    for (const [pattern, group] of [...split(node.guess, possible)].sort((a, b) => a[0] - b[0])) {
      node.next.set(pattern, unpack(group));
    }
    return node;
  }
  const root = unpack(fallback ? words : words.filter((word) => word.listed));

  /** The rows of the game for a word, or undefined if no branch leads to it. */
  function play(answer, start = root) {
    const rows = [];
    for (let node = start; node; node = node.next.get(Rules.pattern(node.guess.codes, answer.codes))) {
      rows.push({
        word: node.guess,
        get colours() {
          return Rules.colour(this.word.codes, answer.codes);
        },
      });
      if (node.guess === answer) return rows;
    }
  }

  /** Text typed in any case, Turkish included, as the game's plain letters. */
  function fold(typed) {
    const text = typed.trim().normalize("NFC");
    const lower = alphabet.has("ı") ? text.toLocaleLowerCase("tr") : text.toLowerCase();
    return Array.from(lower, (letter) => rule.get(letter) ?? letter).join("");
  }
  const find = (typed) => byText.get(fold(typed)) ?? byText.get(fold(typed.toLowerCase()));

  /** Why `find` found nothing. */
  function refusal(typed) {
    const bare = (text) => text.normalize("NFD").replace(/\p{Mn}/gu, "");
    const plain = bare(fold(typed));
    const twin = words.find((word) => bare(word.text) === plain);
    if (!twin && [...fold(typed)].length !== length) return `“${typed}” does not have ${length} letters.`;
    return `“${typed}” is not an accepted word.${twin ? ` Did you mean “${twin.text}”?` : ""}`;
  }

  /** The browse address of the position after rows with these colours. */
  function address([first, ...later]) {
    return `browse/${first ?? "index"}.html${later.length ? `#${later.join("-")}` : ""}`;
  }

  const opening = packed.opening.map(find);
  return {
    length,
    hard,
    cap,
    solved,
    proven,
    opening,
    words,
    alphabet,
    root,
    split,
    play,
    fold,
    find,
    refusal,
    address,
  };
})();
