// A saved game under today's lists.
import { t } from "../common/text";
import type { Row, Word } from "../game/lexicon";
import { wins } from "../game/rules";
import { rowsFor, type Tree } from "../game/tree";
import { isRowOfColours, readColours } from "../transcript/pieces";
import type { SavedGame } from "./saved";

export interface Board {
  rows: Row[];
  /** Unknown for a lost game that has only its colours. */
  answer?: Word;
}

/** Why these rows are not one whole game, if they are not. */
export function problemWithEnd(tree: Tree, rows: readonly Row[]): string | undefined {
  const win = rows.findIndex((row) => wins(row.colours));
  if (win < 0) return rows.length < tree.about.cap ? t("The game is unfinished.") : undefined;
  if (win === rows.length - 1) return undefined;
  return t("The game ended with “{word}”, so no word can follow it.", { word: rows[win].word.text });
}

/** The game's rows, or else why it cannot be graded. */
export function boardOf(tree: Tree, game: SavedGame): Board | string {
  const lacking = [...game.words, game.answer ?? game.words[0]].find((text) => !tree.find(text));
  if (lacking !== undefined) return t("This site’s lists lack “{word}”.", { word: lacking });
  if (game.colours?.some((text) => !isRowOfColours(tree, text))) return t("Its colours are damaged.");

  const words = game.words.flatMap((text) => tree.find(text) ?? []);
  const colours = game.colours?.map((text) => readColours(tree, text));
  const endsInAnswer = !colours || wins(colours[colours.length - 1]);
  const answer = game.answer ? tree.find(game.answer) : endsInAnswer ? words.at(-1) : undefined;
  const written = colours?.map((row, turn) => ({ word: words[turn], colours: row })) ?? [];
  const rows = answer ? rowsFor(words, answer) : written;
  if (written.some((row, turn) => row.colours !== rows[turn].colours)) return t("Its colours do not fit its answer.");
  return problemWithEnd(tree, rows) ?? { rows, answer };
}

/** With each word as the site spells it, so that two copies of a game are equal. */
export function respelt(tree: Tree, game: SavedGame): SavedGame {
  const spelt = (text: string) => tree.find(text)?.text ?? text.normalize("NFC").toLowerCase();
  return { ...game, words: game.words.map(spelt), ...(game.answer && { answer: spelt(game.answer) }) };
}
