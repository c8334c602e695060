// A game in the address of the review page. What is shared is scrambled, so a link spoils nothing.

import { decoded, modeAmong } from "../common/address";
import type { Row, Word } from "../game/lexicon";
import type { Mode } from "../game/modes";

/** The words are as text, since the lists may have changed. */
export interface Address {
  words: string[];
  answer: string;
  mode?: Mode;
  /** From Play, so the player has seen the rows. */
  isMine: boolean;
  /** Of a lost game whose answer is yet to be typed. */
  colours?: string[];
}

function plain(rows: readonly Row[], answer: Word | undefined, mode: Mode, treeMode: Mode): string {
  const text = (word: Word) => encodeURIComponent(word.text);
  const named = answer && answer !== rows.at(-1)?.word && `=${text(answer)}`;
  return [mode !== treeMode && `+${mode}`, ...rows.map((row) => text(row.word)), named].filter(Boolean).join("/");
}

export function addressFromPlay(...game: Parameters<typeof plain>): string {
  const [rows, answer] = game;
  return `#+mine/${answer ? "" : `+open-${rows.map((row) => row.colours).join("-")}/`}${plain(...game)}`;
}

export const sharedAddress = (...game: Parameters<typeof plain>) => `#,${btoa(plain(...game)).replaceAll("=", "")}`;

/** Undefined if it is damaged. Some chat programs encode a shared address once more. */
export function readAddress(hash: string): Address | undefined {
  try {
    const whole = decoded(decoded(hash.slice(1)));
    const parts = (whole.startsWith(",") ? atob(whole.slice(1)) : hash.slice(1)).split("/").filter(Boolean);
    return {
      words: parts.filter((part) => !/^[+=]/.test(part)).map(decodeURIComponent),
      answer: decodeURIComponent(parts.find((part) => part[0] === "=")?.slice(1) ?? ""),
      mode: modeAmong(parts),
      isMine: parts.includes("+mine"),
      colours: parts
        .find((part) => part.startsWith("+open"))
        ?.split("-")
        .slice(1),
    };
  } catch {
    return undefined;
  }
}
