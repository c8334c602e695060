// The tree's whole game for one word, as Find and the map show it.
import { type Child, element } from "../common/dom";
import { plural, sentences, t } from "../common/text";
import type { Row, Word } from "../game/lexicon";
import { rowsFor, type Tree } from "../game/tree";

/** Its last row is the win. Undefined if no branch leads to the word. */
export function gameFor(tree: Tree, word: Word): Row[] | undefined {
  const guesses = tree.guessesFor(word);
  return guesses && rowsFor(guesses, word);
}

/** How long the game is, its rows as `drawRows` shows them, and a notice if the word is unlisted. */
export function gameView(tree: Tree, word: Word, drawRows: (rows: Row[]) => HTMLElement): Child[] {
  const rows = gameFor(tree, word);
  const { cap } = tree.about;
  const unlisted = t("“{word}” is not a listed answer.", { word: word.text });
  const notices = word.isListed ? [] : [element("p", { class: "notice" }, unlisted)];
  if (!rows) return [...notices, element("p", {}, t("This tree has no branch for it."))];
  const length = sentences(
    plural("{count} guess.", "{count} guesses.", rows.length),
    rows.length > cap && t("That is over the limit of {cap}.", { cap }),
    t("Tap a row to see it in the tree."),
  );
  return [element("p", {}, length), drawRows(rows), ...notices];
}
