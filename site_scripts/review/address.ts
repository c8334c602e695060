// A game in the address of the review page. What is shared is scrambled, so a link spoils nothing.
import { decoded, modeAmong, readingsOf } from "../common/address";
import type { Lexicon, Row, Word } from "../game/lexicon";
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

export interface PlayedGame {
  rows: readonly Row[];
  answer?: Word;
  mode: Mode;
}

function plain({ rows, answer, mode }: PlayedGame): string {
  const spelt = (word: Word) => encodeURIComponent(word.text);
  const parts = [`+${mode}`, ...rows.map((row) => spelt(row.word))];
  if (answer && answer !== rows.at(-1)?.word) parts.push(`=${spelt(answer)}`);
  return parts.join("/");
}

/** The address of a player's own game, which gets no warning of a spoiler. */
export function addressFromPlay(game: PlayedGame): string {
  const colours = game.answer ? "" : `+open-${game.rows.map((row) => row.colours).join("-")}/`;
  return `#+mine/${colours}${plain(game)}`;
}

export const sharedAddress = (game: PlayedGame) => `#,${btoa(plain(game)).replaceAll("=", "")}`;

function unscrambled(text: string): string | undefined {
  try {
    return text.startsWith(",") ? atob(text.slice(1)) : text;
  } catch {
    return undefined;
  }
}

function read(text: string): Address {
  const parts = text.split("/").filter(Boolean);
  const after = (mark: string) => parts.find((part) => part.startsWith(mark))?.slice(mark.length);
  return {
    words: parts.filter((part) => !/^[+=]/.test(part)).map(decoded),
    answer: decoded(after("=") ?? ""),
    mode: modeAmong(parts),
    isMine: parts.includes("+mine"),
    colours: after("+open-")?.split("-"),
  };
}

/** The first reading whose words are all accepted, or else the first that there is. Undefined if it is damaged. */
export function readAddress(known: Lexicon, hash: string): Address | undefined {
  const readings = readingsOf(hash)
    .flatMap((text) => unscrambled(text) ?? [])
    .map(read);
  const isSound = ({ words, answer }: Address) => words.every(known.find) && (!answer || known.find(answer));
  return readings.find(isSound) ?? readings[0];
}
