// What to say when no word gives the colours entered.
"use strict";
const Mistakes = (() => {
  const MOST_FIXES = 3;
  const named = (letter) => `“${letter}”`;

  /** What a row says of a letter: the answer has from `least` to `most` of it. */
  function copies({ word, colours }, letter) {
    const least = Rules.revealed(word.plain, colours, letter);
    const capped = word.plain.some((other, place) => other === letter && colours[place] === "B");
    return { least, most: capped ? least : Infinity };
  }

  function clashWith(row, earlier, number) {
    for (const [place, letter] of row.word.plain.entries()) {
      const [green, wasGreen] = [row, earlier].map(({ colours }) => colours[place] === "G");
      const same = earlier.word.plain[place] === letter;
      if (wasGreen && green !== same) {
        return `Row ${number} says that letter ${place + 1} is ${named(earlier.word.plain[place])}.`;
      }
      if (same && green && !wasGreen) {
        return `Row ${number} says that letter ${place + 1} is not ${named(letter)}.`;
      }
      const [now, before] = [copies(row, letter), copies(earlier, letter)];
      if (now.least > before.most) {
        return `Row ${number} says that there is no ${before.most ? "further " : ""}${named(letter)}.`;
      }
      if (now.most < before.least) {
        const howMany = before.least > 1 ? ` ${before.least} times` : "";
        return `Row ${number} says that ${named(letter)} is in the word${howMany}.`;
      }
    }
    return null;
  }

  function explain(rows) {
    const row = rows.at(-1);
    const letters = row.word.plain;
    const early = letters.find(
      (letter, place) =>
        row.colours[place] === "B" &&
        letters.some((other, later) => later > place && other === letter && row.colours[later] === "Y"),
    );
    if (early) return `Of two misplaced copies of ${named(early)}, the game colours the first.`;
    if (/^G*YG*$/.test(row.colours)) return "With all the others correct, that letter has nowhere else to go.";
    const clashes = rows.slice(0, -1).map((earlier, index) => clashWith(row, earlier, index + 1));
    return clashes.find(Boolean) ?? "A tile in this row or an earlier one may be mis-tapped.";
  }

  /** The possible games that differ in the fewest tiles, all in one row; the likeliest first. */
  function nearest(rows) {
    const fixes = new Map();
    const entered = rows.map((row) => Rules.toPattern(row.colours));
    for (const answer of Tree.words) {
      const patterns = rows.map((row) => Rules.pattern(row.word.codes, answer.codes));
      const wrong = [...rows.keys()].filter((index) => patterns[index] !== entered[index]);
      if (wrong.length !== 1) continue;
      const [index] = wrong;
      const colours = Rules.toColours(patterns[index], Tree.length);
      if (Rules.wins(colours) && index < rows.length - 1) continue;
      const distance = [...colours].filter((tile, place) => tile !== rows[index].colours[place]).length;
      const fix = fixes.get(index + colours) ?? { index, colours, distance, listed: 0 };
      fix.listed += answer.listed;
      fixes.set(index + colours, fix);
    }
    return [...fixes.values()]
      .sort((a, b) => a.distance - b.distance || b.listed - a.listed || b.index - a.index)
      .slice(0, MOST_FIXES);
  }

  /** Explain the first row that cannot be. */
  function describe(rows) {
    const count = rows.findIndex((_, index) => !Advice.position(rows.slice(0, index + 1))) + 1;
    if (count > 1 && Rules.wins(rows[count - 2].colours))
      return `Row ${count - 1} is all correct, so no row can follow it.`;
    return `No word gives row ${count}. ${explain(rows.slice(0, count))}`;
  }

  /** A button for each of the nearest possible games. */
  const offers = (rows, onChoice) =>
    nearest(rows).map(({ index, colours, listed }) => {
      const choose = () => onChoice(rows.with(index, { ...rows[index], colours }));
      const label = `Fix row ${index + 1} · ${listed ? `${listed} left` : "unlisted"}`;
      return Board.button({}, choose, Tiles.row(rows[index].word.letters, colours), label);
    });

  return { describe, offers };
})();
