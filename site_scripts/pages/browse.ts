// The page of the tree: its map, and the position that the address names. Every change goes through the address.
import { Guide, treeAdvice, WORK } from "../advice/guide";
import { inWorker } from "../advice/searcher";
import { situationOf } from "../advice/situation";
import { fromHash, toHash, type View } from "../browse/address";
import { gameFor, gameView } from "../browse/game";
import { drawBranches, drawFigures, drawHeading, type Place } from "../browse/position";
import { byId, element, rowOf } from "../common/dom";
import { goToKeptTree } from "../common/editions";
import { fetchFile } from "../common/files";
import { suggestions } from "../common/lookup";
import type { Row, Word } from "../game/lexicon";
import { Tree } from "../game/tree";
import { TreeMap } from "../map/map";
import { mountWhy, type ShowWhy } from "../why/view";

/** From this width on, "Why this move" has a column of its own, as in map.css. */
const TWO_COLUMNS = "(width >= 52rem)";

class TreePage {
  private readonly tree = new Tree(packedTree);
  private readonly field = byId<HTMLInputElement>("word");
  private readonly whyBox = byId<HTMLDetailsElement>("why");
  private readonly map = new TreeMap(this.tree, {
    onChoose: (rows) => {
      location.hash = this.linkTo(rows);
    },
    onMove: (span) => history.replaceState(null, "", toHash({ ...this.view, span })),
  });
  private view: View = { rows: [] };
  private place?: Place;
  /** Made when it is first opened, since it starts a worker. */
  private why?: { guide: Guide; show: ShowWhy };

  constructor() {
    this.whyBox.open = matchMedia(TWO_COLUMNS).matches;
    this.whyBox.addEventListener("toggle", () => this.drawWhy());
    this.field.addEventListener("input", () => this.search());
    byId("search").addEventListener("submit", (event) => {
      event.preventDefault();
      byId("map").focus(); // which puts a phone's keyboard away
    });
    byId("position").addEventListener("click", (event) => this.followLink(event));
    addEventListener("hashchange", () => this.showAddress());
    this.showAddress();
  }

  /** The searched word stays lit from one position to the next. */
  private readonly linkTo = (rows: readonly Row[]) => toHash({ rows, word: this.view.word });

  private showAddress(): void {
    const { isWhole, ...view } = fromHash(this.tree, location.hash);
    const hasWords = location.hash.includes(":");
    byId("missing").hidden = isWhole;
    byId("play-missing").hidden = !hasWords;
    byId<HTMLAnchorElement>("play-missing").hash = location.hash.replace(/\/[=@].*/, "");
    this.field.value = view.word?.text ?? "";
    this.show(view);
    // With its words, the address still names this position after a change of settings.
    if (isWhole && view.rows.length && !hasWords) history.replaceState(null, "", toHash(view));
  }

  private search(): void {
    const word = this.tree.find(this.field.value);
    if (word === this.view.word) {
      this.drawSearch();
      return;
    }
    const view = { rows: word ? this.rowsSharedWith(word) : this.view.rows, word };
    history.replaceState(null, "", toHash(view));
    byId("missing").hidden = true;
    this.show(view);
  }

  /** As many of the present rows as the word's game has too, so that its path is in view. */
  private rowsSharedWith(word: Word): readonly Row[] {
    const { rows } = this.view;
    const game = gameFor(this.tree, word) ?? [];
    const parting = rows.findIndex(({ colours }, turn) => colours !== game[turn]?.colours);
    return parting < 0 ? rows : rows.slice(0, parting);
  }

  private show(view: View): void {
    const { tree, linkTo } = this;
    const at = situationOf(tree, view.rows, tree.about.mode);
    if (!at?.node) return; // the rows follow the tree, so there is one
    const place = { tree, at, node: at.node, linkTo };
    this.view = view;
    this.place = place;
    const game = view.word && gameFor(tree, view.word);
    this.map.show({ rows: view.rows, span: view.span, lit: game?.slice(0, -1) });
    this.drawSearch();
    // The rest takes longer than the map, which is therefore painted first.
    byId("below").inert = true;
    afterPaint(() => {
      if (this.place !== place) return;
      drawHeading(place);
      drawFigures(place);
      drawBranches(place);
      this.drawWhy();
      byId("below").inert = false;
    });
  }

  private drawSearch(): void {
    const { word, rows } = this.view;
    const linkToWord = (text: string) => toHash({ rows: [], word: this.tree.find(text) });
    const drawRows = (game: Row[]) => {
      const links = game.map((row, turn) => {
        const link = element("a", { href: this.linkTo(game.slice(0, turn)) }, rowOf(row.word.letters, row.colours));
        if (this.linkTo(game.slice(0, turn)) === this.linkTo(rows)) link.ariaCurrent = "step";
        return link;
      });
      return element("p", { class: "trail" }, ...links);
    };
    const typed = this.field.value.trim();
    byId("found").replaceChildren(
      ...(word ? gameView(this.tree, word, drawRows) : suggestions(this.tree, typed, linkToWord)),
    );
  }

  private drawWhy(): void {
    const at = this.place?.at;
    const advised = at && treeAdvice(this.tree, at);
    if (!this.whyBox.open || !at || !advised) return;
    if (!this.why) {
      const guide = new Guide(this.tree, inWorker(this.tree), fetchFile, WORK.forAMove);
      this.why = { guide, show: mountWhy(byId("why-moves"), guide) };
    }
    this.why.guide.searcher.abandon();
    this.why.show(at, advised);
  }

  /** A link to another position is replaced as it is followed, so the focus and the view go to the heading. */
  private followLink(event: MouseEvent): void {
    const isToPosition = (event.target as Element).closest('a[href^="#"]');
    if (!isToPosition) return;
    byId("heading").focus({ preventScroll: true });
    afterPaint(() => byId("heading").scrollIntoView({ block: "nearest" }));
  }
}

function afterPaint(action: () => void): void {
  requestAnimationFrame(() => setTimeout(action));
}

if (!goToKeptTree("browse/index.html")) new TreePage();
