// What to say when no word gives the colours entered.
import { plural, t } from "../common/text";
import type { Lexicon, Row } from "./lexicon";
import { patternOf, revealed, toColours, toPattern, wins } from "./rules";

/** As many as fit side by side on a phone. */
const MOST_FIXES = 3;

/** Other colours for one row, and the listed answers that would then be left. */
export interface Fix {
  index: number;
  colours: string;
  listed: number;
}

/** What a row says of a letter: the answer has from `least` to `most` of it. */
function copies({ word, colours }: Row, letter: string) {
  const least = revealed(word.plain, colours, letter);
  const isCapped = word.plain.some((other, place) => other === letter && colours[place] === "B");
  return { least, most: isCapped ? least : Infinity };
}

/** How a row contradicts an earlier one, whose number is `row`, if it does. */
function clashWith(later: Row, earlier: Row, row: number): string | undefined {
  for (const [index, letter] of later.word.plain.entries()) {
    const isGreen = later.colours[index] === "G";
    const wasGreen = earlier.colours[index] === "G";
    const before = earlier.word.plain[index];
    const isSameLetter = before === letter;
    const place = index + 1;
    if (wasGreen && isGreen !== isSameLetter) {
      return t("Row {row} says that letter {place} is “{letter}”.", { row, place, letter: before });
    }
    if (isSameLetter && isGreen && !wasGreen) {
      return t("Row {row} says that letter {place} is not “{letter}”.", { row, place, letter });
    }
    const now = copies(later, letter);
    const known = copies(earlier, letter);
    if (now.least > known.most) {
      return known.most
        ? t("Row {row} says that there is no further “{letter}”.", { row, letter })
        : t("Row {row} says that there is no “{letter}”.", { row, letter });
    }
    if (now.most < known.least) {
      return plural(
        "Row {row} says that “{letter}” is in the word.",
        "Row {row} says that “{letter}” is in the word {count} times.",
        known.least,
        { row, letter },
      );
    }
  }
}

function reasonAgainst(row: Row, earlier: readonly Row[]): string {
  const letters = row.word.plain;
  const isYellowLater = (letter: string, place: number) =>
    letters.some((other, later) => later > place && other === letter && row.colours[later] === "Y");
  const letter = letters.find((letter, place) => row.colours[place] === "B" && isYellowLater(letter, place));
  if (letter) return t("Of two misplaced copies of “{letter}”, the game colours the first.", { letter });
  if (/^G*YG*$/.test(row.colours)) return t("With all the others correct, that letter has nowhere else to go.");
  const clashes = earlier.map((other, index) => clashWith(row, other, index + 1));
  return clashes.find(Boolean) ?? t("A tile in this row or an earlier one may be mis-tapped.");
}

/** Explain the first row that cannot be. */
export function describeMistake(known: Lexicon, rows: readonly Row[]): string {
  let left = known.words;
  for (const [index, row] of rows.entries()) {
    const followsAWin = index > 0 && wins(rows[index - 1].colours);
    if (followsAWin) return t("Row {row} is all correct, so no row can follow it.", { row: index });
    const pattern = toPattern(row.colours);
    left = left.filter((word) => patternOf(row.word.codes, word.codes) === pattern);
    if (!left.length)
      return `${t("No word gives row {row}.", { row: index + 1 })} ${reasonAgainst(row, rows.slice(0, index))}`;
  }
  return "";
}

/** The possible games that differ in the fewest tiles, all in one row; the likeliest first. */
export function nearestFixes(known: Lexicon, rows: readonly Row[]): Fix[] {
  const fixes = new Map<string, Fix & { distance: number }>();
  const entered = rows.map((row) => toPattern(row.colours));
  for (const answer of known.words) {
    const patterns = rows.map((row) => patternOf(row.word.codes, answer.codes));
    const [index, ...others] = [...rows.keys()].filter((index) => patterns[index] !== entered[index]);
    const differsInOneRow = index !== undefined && !others.length;
    if (!differsInOneRow) continue;
    const colours = toColours(patterns[index], known.length);
    if (wins(colours) && index < rows.length - 1) continue;
    const distance = [...colours].filter((tile, place) => tile !== rows[index].colours[place]).length;
    const fix = fixes.get(index + colours) ?? { index, colours, distance, listed: 0 };
    if (answer.isListed) fix.listed++;
    fixes.set(index + colours, fix);
  }
  return [...fixes.values()]
    .sort((a, b) => a.distance - b.distance || b.listed - a.listed || b.index - a.index)
    .slice(0, MOST_FIXES);
}
