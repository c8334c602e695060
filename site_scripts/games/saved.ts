// A game as it is kept, and the file of such games that `docs/grade.md` defines.
import { t } from "../common/text";
import type { Row, Word } from "../game/lexicon";
import { type Mode, modeNamed } from "../game/modes";
import { wins } from "../game/rules";

const FORMAT = "wordle-tree-games";
const VERSION = 1;
/** As in Play. */
const MOST_WORDS = 99;

/** It has no figures and no word numbers, so it outlives any tree. */
export interface SavedGame {
  /** The player's own calendar day, as YYYY-MM-DD. */
  date: string | null;
  mode: Mode;
  words: string[];
  /** A lost game has one of these two. With neither, the last word is the answer. */
  answer?: string;
  colours?: string[];
  /** Whether advice or a hint was seen. */
  advice?: boolean;
}

/** What a file or a pasted log holds. */
export interface Found {
  games: SavedGame[];
  /** A sentence for each part that is not among the games. */
  problems: string[];
}

/** Equal for two copies of one game. */
export const identityOf = ({ date, mode, words }: SavedGame) => JSON.stringify([date, mode, ...words]);

export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().split("T")[0];
}

/** Whether this is a day of the calendar, as YYYY-MM-DD. `Date` alone takes 30 February for a day in March. */
export const isDay = (value: unknown): value is string =>
  typeof value === "string" && new Date(value).toJSON()?.split("T")[0] === value;

/** The game of these rows. One that was not won keeps its answer or, if that is unknown, its colours. */
export function savedGame(played: { rows: readonly Row[]; mode: Mode; answer?: Word }, date: string | null): SavedGame {
  const { rows, mode, answer } = played;
  const game = { date, mode, words: rows.map((row) => row.word.text) };
  if (rows.some((row) => wins(row.colours))) return game;
  return answer ? { ...game, answer: answer.text } : { ...game, colours: rows.map((row) => row.colours) };
}

const isText = (value: unknown): value is string => typeof value === "string";
const areTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

/** The known fields of a game, or undefined if it is damaged. */
export function gameFrom(value: unknown): SavedGame | undefined {
  const { date = null, mode: modeName, words, answer, colours, advice = false } = Object(value);
  const mode = modeNamed(modeName);
  if (!mode || !areTexts(words) || !words.length || words.length > MOST_WORDS) return undefined;
  const isSound =
    (date === null || isDay(date)) &&
    (answer == null || isText(answer)) &&
    (colours == null || (areTexts(colours) && colours.length === words.length)) &&
    typeof advice === "boolean";
  if (!isSound) return undefined;
  return { date, mode, words, ...(answer && { answer }), ...(colours && { colours }), ...(advice && { advice }) };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const gameInJson = (text: string) => gameFrom(parsed(text));

/** A damaged game spoils no other. */
export function readFile(text: string): Found {
  const refused = (problem: string) => ({ games: [], problems: [problem] });
  const content = parsed(text);
  if (content === undefined) return refused(t("That file is damaged or cut short."));
  const { format, version, games } = Object(content);
  if (format !== FORMAT) return refused(t("That is not a file of saved games."));
  if (version > VERSION) return refused(t("That file is from a newer version of this site."));
  if (version !== VERSION || !Array.isArray(games)) return refused(t("That file is damaged or cut short."));

  const found: Found = { games: [], problems: [] };
  for (const [index, value] of games.entries()) {
    const game = gameFrom(value);
    if (game) found.games.push(game);
    else found.problems.push(t("Game {number} of the file is damaged.", { number: index + 1 }));
  }
  return found;
}

/** With a line for each game, so that a person can read and mend it. */
export function fileOf(games: readonly SavedGame[]): string {
  const lines = games.map((game) => `    ${JSON.stringify(gameFrom(game))}`);
  return `{\n  "format": "${FORMAT}",\n  "version": ${VERSION},\n  "games": [\n${lines.join(",\n")}\n  ]\n}\n`;
}
