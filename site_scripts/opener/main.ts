// The opener page: `#crane` under the player's settings, or `#+hard/crane` in the mode that it names.
import { Book } from "../advice/book";
import { Guide, WORK } from "../advice/guide";
import { inWorker } from "../advice/searcher";
import { decoded, modeAmong, readingsOf } from "../common/address";
import type { Edition } from "../common/choices";
import { byId, element, wordOf } from "../common/dom";
import {
  editionFor,
  goToTreeFor,
  isHere,
  keepPlace,
  modeOfFreshVisit,
  showMode,
  usualChoices,
} from "../common/editions";
import { fetchFile, PATIENCE_MS } from "../common/files";
import { suggestions } from "../common/lookup";
import { addressIn, thisEdition } from "../common/site";
import { t } from "../common/text";
import type { Word } from "../game/lexicon";
import { MODES, type Mode } from "../game/modes";
import { Tree } from "../game/tree";
import { sheetOf } from "./sheet";
import { bestOf, pictureOf, type Standing, standingOf } from "./view";

const namedMode = () => modeAmong(decoded(location.hash.slice(1)).split("/"));

function typedIn(tree: Tree, hash: string): string {
  const readings = readingsOf(hash).map((text) => decoded(text.replace(/^\+[\w-]+\/?/, "")));
  return readings.find(tree.find) ?? readings[0];
}

function hashOf(text: string, mode: Mode): string {
  const isNamed = namedMode() || mode !== usualChoices().rules;
  return `#${isNamed ? `+${mode}/` : ""}${encodeURIComponent(text)}`;
}

/** What each mode's book has, that of the given mode first. */
function standingsOf(tree: Tree, word: Word | undefined, first: Mode): Promise<Standing[]> {
  const standings = [...new Set([first, ...MODES])].flatMap((mode) => {
    const place = tree.about.books[mode];
    if (!place) return [];
    const book = new Book(tree, place, fetchFile, PATIENCE_MS.withNoAlternative);
    return Promise.all([book.summary(), word && book.entry(word)]).then(([summary, entry]) => ({
      mode,
      summary,
      entry,
    }));
  });
  return Promise.all(standings);
}

function run(tree: Tree): void {
  const guide = new Guide(tree, inWorker(tree), fetchFile, WORK.forAMove);
  const field = byId<HTMLInputElement>("word");
  const typed = () => field.value.trim().normalize("NFC");
  let mode = tree.about.mode;

  function place(edition: Edition, rules: Mode): string {
    const hasThisPage = edition.page === "opener.html"; // a tree with no book has only its own sheet
    return hasThisPage ? `opener.html#+${rules}/${encodeURIComponent(typed())}` : edition.page;
  }

  async function show(): Promise<void> {
    const word = tree.find(typed());
    const linkTo = (text: string) => hashOf(text, mode);
    if (typed() || location.hash) history.replaceState(null, "", linkTo(word?.text ?? typed()));
    guide.searcher.abandon();

    const href = `index.html#+${mode}/${encodeURIComponent(word?.text ?? "")}`;
    byId("play-with").replaceChildren(word ? element("a", { class: "button", href }, t("Play with it")) : "");
    byId("print").hidden = !word;
    byId("second-guesses").replaceChildren(...(word ? sheetOf(guide, word, mode) : []));
    const result = byId("result");
    result.replaceChildren(...(word ? [element("h2", {}, wordOf(word.text))] : suggestions(tree, typed(), linkTo)));

    const standings = await guide.searcher.unlessAbandoned(standingsOf(tree, word, mode));
    if (word) result.append(...standings.map((standing) => standingOf(tree, standing)), pictureOf(word, standings[0]));
    byId("best").replaceChildren(...bestOf(tree, standings[0], linkTo));
  }

  function load(): void {
    mode = namedMode() ?? modeOfFreshVisit();
    field.value = typedIn(tree, location.hash);
    goToTreeFor(mode, place);
    showMode(mode);
    const isRanked = Object.values(tree.about.books).every((book) => book.isOwn) && !tree.about.neverLose;
    byId("plain-ranks").hidden = isRanked;
    void show();
  }

  byId("search").addEventListener("submit", (event) => {
    event.preventDefault();
    field.blur(); // puts a phone's keyboard away
  });
  field.addEventListener("input", show);
  keepPlace(place);
  addEventListener("hashchange", () => {
    load();
    scrollTo(0, 0);
  });
  load();
}

/** An opener is not a game, so the page follows the kept settings unless its address names a mode or a tree. */
function goToKeptOpeners(): boolean {
  const namesTree = thisEdition().folder && location.hash.length > 1;
  const kept = editionFor(usualChoices());
  if (namedMode() || namesTree || isHere(kept)) return false;
  location.replace(addressIn(kept, kept.page + location.hash));
  return true;
}

if (!goToKeptOpeners()) run(new Tree(packedTree));
