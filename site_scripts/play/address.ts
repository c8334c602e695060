// A game in the address. `#+hard/crane:BYBBG/?sloth:BBBBB/wiper@BYBBB` has a mode, a row, an assumed row and an
// open one. A game that names no mode is in that of its folder's tree.
import { decoded, modeAmong, readingsOf } from "../common/address";
import type { Lexicon, Word } from "../game/lexicon";
import type { Mode } from "../game/modes";
import { type FinishedRow, type Game, MOST_ROWS, type OpenRow } from "./state";

const PART = /^(?<assumed>\??)(?<letters>[^:@]*)(?:(?<mark>[:@])(?<typed>.*))?$/s;

export interface Address extends Omit<Game, "mode"> {
  mode?: Mode;
  /** The rows are then those before the damage. */
  isDamaged: boolean;
}

const spelt = (word?: Word) => encodeURIComponent(word?.text ?? "");

/** The mode is left out only where it is the one that goes without saying. */
export function toHash({ rows, open, mode }: Game, unsaid: Mode | undefined): string {
  const finished = rows.map((row) => `${row.isAssumed ? "?" : ""}${spelt(row.word)}:${row.colours}`);
  const unfinished = open.map((row, index) => {
    const holdsAPlace = !row.word && index < open.length - 1;
    return row.colours || holdsAPlace ? `${spelt(row.word)}@${row.colours ?? ""}` : spelt(row.word);
  });
  const parts = [mode === unsaid ? "" : `+${mode}`, ...finished, ...unfinished];
  return `#${parts.filter(Boolean).join("/")}`;
}

/** Undefined if the part is damaged. */
function readPart(known: Lexicon, part: string): (OpenRow & { isFinished: boolean; isAssumed: boolean }) | undefined {
  const { assumed, letters, mark, typed = "" } = part.match(PART)?.groups ?? {};
  const word = known.find(decoded(letters));
  const colours = typed.toUpperCase();
  const isFinished = mark === ":";
  const areColoursWhole = colours.length === known.length && /^[BYG]+$/.test(colours);
  if (letters && !word) return undefined;
  if ((colours || isFinished) && !areColoursWhole) return undefined;
  return { word, colours: colours || undefined, isFinished, isAssumed: !!(assumed && word) };
}

function read(known: Lexicon, text: string): Address {
  const parts = text.split("/").filter(Boolean);
  const rows: FinishedRow[] = [];
  const open: OpenRow[] = [];
  let isDamaged = false;
  for (const part of parts.filter((part) => !part.startsWith("+"))) {
    const row = readPart(known, part);
    if (!row || rows.length + open.length >= MOST_ROWS) {
      isDamaged = true;
      break;
    }
    const { word, colours, isAssumed } = row;
    if (row.isFinished && colours && !open.length) rows.push({ word, colours, isAssumed });
    else open.push({ word, colours });
  }
  const [first = {}, ...waiting] = open;
  return { rows, open: [first, ...waiting], mode: modeAmong(parts), isDamaged };
}

export function fromHash(known: Lexicon, hash: string): Address {
  const readings = readingsOf(hash).map((text) => read(known, text));
  return readings.find((address) => !address.isDamaged) ?? readings[0];
}
