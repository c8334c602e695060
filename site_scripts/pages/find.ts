// The find page: the whole game for a word, each row linked to its place in the tree.

import { decoded } from "../common/address";
import { byId, type Child, element, rowOf } from "../common/dom";
import { aimSwitcher } from "../common/editions";
import { suggestions } from "../common/lookup";
import { plural, sentences, t } from "../common/text";
import type { Word } from "../game/lexicon";
import { browseAddress, rowsFor, Tree } from "../game/tree";
import { toHash } from "../play/address";

const tree = new Tree(packedTree);
const field = byId<HTMLInputElement>("word");
const hashOf = (text: string) => `#${encodeURIComponent(text)}`;

function gameFor(word: Word): Child[] {
  const [guesses, { cap, mode }] = [tree.guessesFor(word), tree.about];
  const unlisted = word.isListed
    ? ""
    : element("p", { class: "notice" }, t("“{word}” is not a listed answer.", { word: word.text }));
  if (!guesses) return [unlisted, element("p", {}, t("This tree has no branch for it."))];
  const rows = rowsFor(guesses, word);
  const items = rows.map((row, turn) => {
    const earlier = rows.slice(0, turn);
    const inTree = element(
      "a",
      { href: browseAddress(earlier.map(({ colours }) => colours)) },
      rowOf(row.word.letters, row.colours),
    );
    const href = `index.html${toHash({ rows: earlier, open: [{}], mode }, mode)}`;
    const label = t("Play from guess {turn}", { turn: turn + 1 });
    return element(
      "li",
      {},
      inTree,
      turn < cap ? element("a", { href, class: "play-on", "aria-label": label }, t("Play")) : "",
    );
  });
  const took = sentences(
    plural("{count} guess.", "{count} guesses.", rows.length),
    rows.length > cap && t("That is over the limit of {cap}.", { cap }),
    t("Tap a row to see it in the tree."),
  );
  return [element("p", {}, took), element("ol", { class: "board" }, ...items), unlisted];
}

function show(): void {
  const typed = field.value.trim().normalize("NFC");
  const word = tree.find(typed);
  byId("result").replaceChildren(...(word ? gameFor(word) : suggestions(tree, typed, hashOf)));
  if (typed || location.hash) history.replaceState(null, "", hashOf(word?.text ?? typed));
  aimSwitcher(tree.about.mode, () => location.hash);
}

function showFromAddress(): void {
  field.value = decoded(location.hash.slice(1));
  show();
}

byId("search").addEventListener("submit", (event) => event.preventDefault());
field.addEventListener("input", show);
addEventListener("hashchange", showFromAddress);
showFromAddress();
