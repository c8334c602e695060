// How a guess parts the words that are left, and a picture of that.
import { massOf, split, type Word } from "../game/lexicon";
import { toColours } from "../game/rules";

/** The words that give a guess the same colours. */
export interface Group {
  colours: string;
  words: Word[];
}

export interface Parts {
  /** Largest first. The guess itself is in none. */
  groups: Group[];
  /** The chance that the guess is the answer. */
  winShare: number;
  /** The weight of all the words. */
  whole: number;
}

/** Of a picture's height, so that a group of one word still shows beside one of hundreds. */
const LOWEST_BAR = 0.07;
const SVG = "http://www.w3.org/2000/svg";

export function partsOf(guess: Word, words: Word[]): Parts {
  const groups = split(guess, words).map(([pattern, group]) => ({
    colours: toColours(pattern, guess.letters.length),
    words: group,
  }));
  groups.sort((one, other) => other.words.length - one.words.length);
  const whole = massOf(words);
  return { groups, whole, winShare: words.includes(guess) ? guess.weight / whole : 0 };
}

export const largestOf = ({ groups }: Parts) => groups[0]?.words.length ?? 0;

/**
 * A bar for each group: as wide as its chance, and as tall as the words that it leaves, of which `tallest` fill
 * the height. So the area is the number of words that can be expected to remain, and flatter is better.
 */
export function pictureOf(parts: Parts, tallest: number): SVGElement {
  const outlines = { even: "", odd: "", win: "" };
  let left = 0;
  for (const [index, { words }] of parts.groups.entries()) {
    const width = massOf(words) / parts.whole;
    outlines[index % 2 ? "odd" : "even"] += bar(left, width, Math.max(words.length / tallest, LOWEST_BAR));
    left += width;
  }
  if (parts.winShare) outlines.win = bar(left, parts.winShare, LOWEST_BAR);

  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 1 1");
  picture.setAttribute("preserveAspectRatio", "none");
  picture.setAttribute("aria-hidden", "true");
  for (const [kind, outline] of Object.entries(outlines)) {
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", kind);
    path.setAttribute("d", outline);
  }
  return picture;
}

const bar = (left: number, width: number, height: number) => `M${left} 1v${-height}h${width}V1z`;
