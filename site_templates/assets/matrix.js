// The patterns of the guesses worth trying on some words. Runs in the worker, so it stands alone.
"use strict";

/** 32 bits that look random. */
function scramble(number) {
  const once = Math.imul(number ^ (number >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** `game.codes` spells every word, `game.length` letters each. Returns a maker of matrices. */
function matrixMaker({ codes, length }) {
  const MOST_CELLS = 6e7;
  const Patterns = length > 5 ? Uint16Array : Uint8Array;

  // A guess's pattern is a sum of parts: one for each of its letters, with all that letter's places.
  const parts = [];
  const numbers = new Map();
  const partsOf = Array.from({ length: codes.length / length }, (_, word) => {
    const places = new Map();
    for (let place = 0; place < length; place++) {
      const letter = codes[word * length + place];
      places.set(letter, (places.get(letter) ?? 0) | (1 << place));
    }
    return Array.from(places, ([letter, mask]) => {
      const name = letter * 1024 + mask;
      if (!numbers.has(name)) numbers.set(name, parts.push({ letter, mask }) - 1);
      return numbers.get(name);
    });
  });

  const keys = parts.map((_, part) => (scramble(2 * part + 1) >>> 8) * 2 ** 25 + (scramble(2 * part + 2) >>> 7));

  function partPattern({ letter, mask }, answer) {
    let spare = 0;
    for (let place = 0; place < length; place++) {
      if (codes[answer * length + place] === letter && !((mask >> place) & 1)) spare++;
    }
    let pattern = 0;
    for (let place = 0; place < length; place++) {
      pattern *= 3;
      if (!((mask >> place) & 1)) continue;
      if (codes[answer * length + place] === letter) pattern += 2;
      else if (spare-- > 0) pattern += 1;
    }
    return pattern;
  }

  /** Drop a guess if another has the same telling parts or, outside hard mode, those and more. */
  function worthTrying(words, legal, tells, hard) {
    const bySignature = new Map();
    for (const guess of legal) {
      let signature = 0;
      for (const part of partsOf[guess]) if (tells[part]) signature += keys[part];
      if (signature && !bySignature.has(signature)) bySignature.set(signature, guess);
    }
    for (const [signature, guess] of hard ? [] : [...bySignature]) {
      for (const part of partsOf[guess]) if (tells[part]) bySignature.delete(signature - keys[part]);
    }
    return [...new Set([...words, ...bySignature.values()])];
  }

  /** The words come first among the guesses, so a word's row is also its column. */
  return (words, legal, hard) => {
    const stride = (words.length + 3) & ~3;
    const columns = parts.map((part) => {
      const column = new Patterns(stride);
      for (let row = 0; row < words.length; row++) column[row] = partPattern(part, words[row]);
      return column;
    });
    const tells = columns.map((column) => words.some((_, row) => column[row] !== (hard ? 0 : column[0])));
    const useful = worthTrying(words, legal, tells, hard);
    const step = Math.ceil((useful.length * stride) / MOST_CELLS);
    const guesses = useful.filter((_, column) => column < words.length || column % step === 0);

    const patterns = new Patterns(guesses.length * stride);
    const packed = new Uint32Array(patterns.buffer); // sums never carry, so add several at once
    const packedColumns = columns.map((column) => new Uint32Array(column.buffer));
    const width = packed.length / guesses.length;
    guesses.forEach((guess, column) => {
      for (const part of partsOf[guess]) {
        const from = packedColumns[part];
        for (let at = 0; at < width; at++) packed[column * width + at] += from[at];
      }
    });
    const rowKeys = Int32Array.from({ length: 3 * words.length }, (_, at) => scramble(-1 - at));
    return { guesses, patterns, stride, rowKeys, isWhole: step === 1 };
  };
}
