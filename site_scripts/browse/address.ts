// A view of the tree in the address.
// `#tarse:BYBBG/crane:BBBBB/=gorge/@0.2~0.25` has two rows, a searched word, and the stretch of the map in view.
// The rows may also be colours alone, as in `#BYBBG-BBBBB`, since the tree knows their words.
import { decoded } from "../common/address";
import type { Row, Word } from "../game/lexicon";
import { toPattern, wins } from "../game/rules";
import type { Tree } from "../game/tree";
import type { Span } from "../map/cells";

export interface View {
  rows: readonly Row[];
  word?: Word;
  span?: Span;
}

/** Stands for no rows, since an empty address would lead to the kept tree and to the top of the page. */
const START = "start";
/** Enough for the narrowest cell of a long list with weights. */
const SPAN_DIGITS = 8;

/** The rows as Play has them in its own address. */
export const rowsInAddress = (rows: readonly Row[]) =>
  rows.map(({ word, colours }) => `${encodeURIComponent(word.text)}:${colours}`).join("/");

export function toHash({ rows, word, span }: View): string {
  const parts = [rowsInAddress(rows) || START];
  if (word) parts.push(`=${encodeURIComponent(word.text)}`);
  if (span) parts.push(`@${Number(span.from.toFixed(SPAN_DIGITS))}~${Number(span.to.toFixed(SPAN_DIGITS))}`);
  return `#${parts.join("/")}`;
}

/** The view has as many of the rows as follow the tree, and `isWhole` says whether that is all of them. */
export function fromHash(tree: Tree, hash: string): View & { isWhole: boolean } {
  const parts = hash.slice(1).replace(/\.$/, "").split("/"); // a link often ends a sentence
  const marked = (mark: string) => parts.find((part) => part.startsWith(mark))?.slice(1) ?? "";
  const steps = parts
    .filter((part) => part && part !== START && !/^[+=@]/.test(part))
    .flatMap((part) => (part.includes(":") ? [part] : part.split("-")));
  return { ...follow(tree, steps), word: tree.find(decoded(marked("="))), span: spanFrom(marked("@")) };
}

/** Each step is `word:COLOURS`, or the colours alone. */
function follow(tree: Tree, steps: string[]): { rows: Row[]; isWhole: boolean } {
  const rows: Row[] = [];
  let node = tree.root;
  for (const step of steps) {
    const [, letters, typed] = step.match(/^(?:(.*):)?(.*)$/s) ?? [];
    const colours = typed.toUpperCase();
    const isItsWord = letters === undefined || tree.find(decoded(letters)) === node.guess;
    const areColours = colours.length === tree.length && /^[BYG]+$/.test(colours);
    if (!isItsWord || !areColours) return { rows, isWhole: false };
    if (wins(colours)) break;
    const next = node.next.get(toPattern(colours));
    if (!next) return { rows, isWhole: false };
    rows.push({ word: node.guess, colours });
    node = next;
  }
  return { rows, isWhole: true };
}

function spanFrom(text: string): Span | undefined {
  const [from, to] = text.split("~").map(Number);
  return 0 <= from && from < to && to <= 1 ? { from, to } : undefined;
}
