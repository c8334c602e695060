// A game in the address. `#+hard/crane:BYBBG/?sloth:BBBBB/wiper@BYBBB` has a mode, a row, an assumed row and an open one.

import { decoded, modeAmong } from "../common/address";
import type { Lexicon, Word } from "../game/lexicon";
import type { Mode } from "../game/modes";
import { type FinishedRow, type Game, MOST_ROWS, type OpenRow } from "./state";

const spelt = (word?: Word) => encodeURIComponent(word?.text ?? "");

export function toHash({ rows, open, mode }: Game, treeMode: Mode): string {
  const parts = [
    mode === treeMode ? "" : `+${mode}`,
    ...rows.map((row) => `${row.isAssumed ? "?" : ""}${spelt(row.word)}:${row.colours}`),
    ...open.map(
      (row, index) => spelt(row.word) + (row.colours ? `@${row.colours}` : "") || (index < open.length - 1 ? "@" : ""),
    ),
  ];
  return `#${parts.filter(Boolean).join("/")}`;
}

/** Read as many rows as make sense. */
function read(known: Lexicon, text: string, usual: Mode): Game & { isDamaged: boolean } {
  const [parts, rows, open] = [text.split("/").filter(Boolean), [] as FinishedRow[], [] as OpenRow[]];
  const isDamaged = parts.some((part) => {
    if (part.startsWith("+")) return false;
    const [, assumed, letters, mark, typed = ""] = part.match(/^(\??)([^:@]*)(?:([:@])(.*))?$/s) ?? [];
    const [word, colours] = [known.find(decoded(letters)), typed.toUpperCase()];
    const isWhole = colours.length === known.length && /^[BYG]+$/.test(colours);
    const isFinished = mark === ":";
    if ((!isWhole && (colours || isFinished)) || (letters && !word) || rows.length + open.length >= MOST_ROWS)
      return true;
    if (isFinished && !open.length) rows.push({ word, colours, ...(assumed && word && { isAssumed: true }) });
    else open.push({ word, colours: colours || undefined });
    return false;
  });
  return { rows, open: [open[0] ?? {}, ...open.slice(1)], mode: modeAmong(parts) ?? usual, isDamaged };
}

/** Some chat programs encode the whole address once more. */
export function fromHash(known: Lexicon, hash: string, usual: Mode): Game & { isDamaged: boolean } {
  const [plain, twice] = [hash.slice(1), decoded(hash.slice(1))].map((text) => read(known, text, usual));
  return plain.isDamaged && !twice.isDamaged ? twice : plain;
}
