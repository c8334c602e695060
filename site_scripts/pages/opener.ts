// The opener page: `#crane`, or `#+hard/crane` for the picture and the sheet of hard mode.
import { Book } from "../advice/book";
import { decoded, modeAmong } from "../common/address";
import { byId, element, wordOf } from "../common/dom";
import { aimSwitcher, usualMode } from "../common/editions";
import { fetchFile } from "../common/files";
import { suggestions } from "../common/lookup";
import { t } from "../common/text";
import { MODES, type Mode } from "../game/modes";
import { Tree } from "../game/tree";
import { bestOf, pictureOf, type Standing, sheetOf, standingOf } from "./opener-view";

const tree = new Tree(packedTree);
const field = byId<HTMLInputElement>("word");
const books = MODES.flatMap((mode) => {
  const place = tree.about.books[mode];
  return place ? { mode, book: new Book(tree, place, fetchFile) } : [];
});
const choice = byId<HTMLSelectElement>("mode");
const hashIn = (mode: Mode, usual: Mode, text: string) =>
  `#${mode === usual ? "" : `+${mode}/`}${encodeURIComponent(text)}`;
let latest: object;

async function show(): Promise<void> {
  const typed = field.value.trim().normalize("NFC");
  const [word, mode] = [tree.find(typed), choice.value as Mode];
  const hashOf = (text: string) => hashIn(mode, mode === tree.about.mode ? usualMode(mode) : tree.about.mode, text);
  const asked = {};
  latest = asked;
  if (typed || location.hash) history.replaceState(null, "", hashOf(word?.text ?? typed));
  aimSwitcher(mode, (next, treeMode) => hashIn(next, treeMode, word?.text ?? typed));
  const standings = await Promise.all(
    books.map(async ({ mode, book }): Promise<Standing> => {
      const [summary, opener] = await Promise.all([book.summary(), word && book.opener(word)]);
      return { mode, summary, opener };
    }),
  );
  if (latest !== asked) return;
  const chosen = standings.find((standing) => standing.mode === mode) ?? standings[0];
  const sheet = word ? sheetOf(tree, word, chosen) : [];
  const play =
    word &&
    element("a", { class: "button", href: `index.html#+${mode}/${encodeURIComponent(word.text)}` }, t("Play with it"));
  const parts = word
    ? [
        element("h2", {}, wordOf(word.text)),
        ...standings.map((standing) => standingOf(tree, standing)),
        pictureOf(word, chosen),
      ]
    : suggestions(tree, typed, hashOf);
  byId("result").replaceChildren(...parts);
  byId("play-with").replaceChildren(play ?? "");
  byId("print").hidden = !sheet.length;
  byId("second-guesses").replaceChildren(...sheet);
  byId("best").replaceChildren(...bestOf(tree, chosen, hashOf));
}

function load(): void {
  const parts = location.hash.slice(1).split("/");
  choice.value = modeAmong(parts) ?? usualMode(tree.about.mode);
  if (choice.selectedIndex < 0) choice.selectedIndex = 0;
  field.value = decoded(parts.find((part) => !part.startsWith("+")) ?? "");
  void show();
}

byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  field.blur(); // puts a phone's keyboard away
});
field.addEventListener("input", show);
choice.addEventListener("change", show);
addEventListener("hashchange", () => {
  load();
  scrollTo(0, 0);
});
load();
