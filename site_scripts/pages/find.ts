// The find page: the whole game for a word, each row linked to its place in the tree and in Play.
import { rowsInAddress, toHash } from "../browse/address";
import { gameView } from "../browse/game";
import { decoded } from "../common/address";
import { byId, type Child, element, rowOf, spoken } from "../common/dom";
import { goToKeptTree } from "../common/editions";
import { suggestions } from "../common/lookup";
import { decimal, t } from "../common/text";
import type { Row, Word } from "../game/lexicon";
import { Tree } from "../game/tree";

const tree = new Tree(packedTree);
const field = byId<HTMLInputElement>("word");
const hashOf = (text: string) => `#${encodeURIComponent(text)}`;

function board(word: Word, game: Row[]): HTMLElement {
  const items = game.map((row, turn) => {
    const earlier = game.slice(0, turn);
    const inTree = { href: `browse/index.html${toHash({ rows: earlier, word })}` };
    const item = element("li", {}, element("a", inTree, rowOf(row.word.letters, row.colours)));
    if (turn < tree.about.cap) {
      // An address with no rows must name its mode, or Play would start a game by the kept settings.
      const href = `index.html#${rowsInAddress(earlier) || `+${tree.about.mode}`}`;
      const label = t("Play from guess {turn}", { turn: turn + 1 });
      item.append(element("a", { href, class: "play-on", "aria-label": label }, t("Play")));
    }
    return item;
  });
  return element("ol", { class: "found-game" }, ...items);
}

/** Every word that starts so, with the guesses that it takes. Failing any, why there is none. */
function wordsStarting(typed: string): Child[] {
  const words = typed ? tree.startingWith(typed) : [];
  if (!words.length) return suggestions(tree, typed, hashOf);
  const links = words.map((word) => {
    const guesses = tree.guessesFor(word)?.length;
    const name = word.isListed ? element("b", {}, word.text) : word.text;
    return element("a", { href: hashOf(word.text) }, name, " ", element("small", {}, guesses ? decimal(guesses) : "–"));
  });
  return [
    element("p", { class: "facts" }, t("Each with the guesses that it takes. Listed answers are bold.")),
    spoken("div", "word-links", ...links),
  ];
}

function show(): void {
  const typed = field.value.trim().normalize("NFC");
  const word = tree.find(typed);
  const content = word ? gameView(tree, word, (game) => board(word, game)) : wordsStarting(typed);
  byId("result").replaceChildren(...content);
  // A screen reader should not read out a whole list at every key.
  byId("result").ariaLive = word ? "polite" : "off";
  if (typed || location.hash) history.replaceState(null, "", hashOf(word?.text ?? typed));
}

function showAddress(): void {
  field.value = decoded(location.hash.slice(1));
  show();
}

if (!goToKeptTree("find.html")) {
  byId("search").addEventListener("submit", (event) => event.preventDefault());
  field.addEventListener("input", show);
  addEventListener("hashchange", () => {
    showAddress();
    byId("search").scrollIntoView({ block: "nearest" });
  });
  showAddress();
}
