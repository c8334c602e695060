// A good move for a position that is not in the tree.
"use strict";
const improvise = (() => {
  const MOST_PAIRS = 1.5e6; // of a guess and a word; it keeps a phone well under a second

  /** Keep the guesses whose letters come nearest to halving the words, and some sure to split. */
  function shortlist(pool, words, size) {
    if (pool.length <= size) return pool;
    const having = new Map();
    for (const word of words) {
      for (const code of new Set(word.codes)) having.set(code, (having.get(code) ?? 0) + 1);
    }
    const worth = (sum, code, place, codes) => {
      const count = codes.indexOf(code) === place ? (having.get(code) ?? 0) : 0;
      return sum + count * (words.length - count);
    };
    const scored = pool.map((guess) => [guess.codes.reduce(worth, 0), guess]);
    const best = scored.sort((a, b) => b[0] - a[0]).map(([, guess]) => guess);
    return [...best.slice(0, size), ...words.slice(0, size / 2)];
  }

  /** Guesses needed for a group of this size, fitted to optimal trees of English lists. */
  const typicalTotal = (size) => Math.max(2 * size - 1, size * (1.3 + 0.28 * Math.log(size)));

  /** Make the most groups, counting a chance to win as one more; then the most even ones. */
  return (words, rows) => {
    let pool = words.length <= 2 || rows.length + 1 === Tree.cap ? words : Tree.words;
    for (const row of Tree.hard ? rows : []) {
      pool = pool.filter((guess) => Rules.obeysHints(guess.codes, row.word.codes, row.colours));
    }
    const possible = new Set(words);
    const sizes = new Uint32Array(3 ** Tree.length);
    const patterns = new Uint32Array(words.length);
    let best = { score: -Infinity };
    for (const guess of shortlist(pool, words, Math.max(MOST_PAIRS / words.length, 20))) {
      let parts = possible.has(guess) ? 1.5 : 0;
      let pairs = 0;
      for (let index = 0; index < words.length; index++) {
        patterns[index] = Rules.pattern(guess.codes, words[index].codes);
        const before = sizes[patterns[index]]++;
        pairs += before;
        if (before === 0) parts++;
      }
      for (const pattern of patterns) sizes[pattern] = 0;
      const score = parts - pairs / words.length ** 2;
      if (score > best.score) best = { score, guess };
    }
    let total = words.length;
    for (const group of Tree.split(best.guess, words).values()) total += typicalTotal(group.length);
    return { guess: best.guess, total };
  };
})();
