// The map of a whole tree: a row for each guess, and width for the share of games.
import { byId } from "../common/dom";
import { percent, plural, t } from "../common/text";
import type { Row } from "../game/lexicon";
import type { Tree } from "../game/tree";
import { byTurn, type Cell, cellAfter, layOut, rowsTo, type Span, spanOf, turnOf } from "./cells";
import { Painter } from "./painter";
import { Viewport } from "./viewport";

/** How near to a thin cell counts as on it, in pixels. */
const REACH = { finger: 10, mouse: 3 };
/** How much a button or key magnifies, and a tap among cells that are too thin to choose from. */
const ZOOM = { step: 2, tap: 5 };

export interface MapView {
  /** The position that is shown. */
  rows: readonly Row[];
  /** What is in view, if that is not just this position. */
  span?: Span;
  /** The rows before a searched word is guessed. */
  lit?: readonly Row[];
}

export interface MapEvents {
  /** The player chose the position after these rows. */
  onChoose(rows: Row[]): void;
  /** The player moved the view, and chose no position. */
  onMove(span: Span): void;
}

export class TreeMap {
  private readonly canvas = byId<HTMLCanvasElement>("map-canvas");
  private readonly frame = byId("map");
  private readonly status = byId("map-status");
  private readonly hint = this.status.textContent;
  private readonly root: Cell;
  private readonly rows: Cell[][];
  private readonly painter: Painter;
  private readonly viewport: Viewport;
  private current?: Cell;
  private pointed?: Cell;
  private lit: Cell[] = [];

  constructor(
    tree: Tree,
    private readonly events: MapEvents,
  ) {
    this.root = layOut(tree);
    this.rows = byTurn(this.root);
    this.painter = new Painter(this.canvas, this.rows, Number(this.frame.dataset.longTurn));
    const narrowest = this.root.leaves().reduce((least, cell) => Math.min(least, cell.x1 - cell.x0), 1);
    this.viewport = new Viewport(this.canvas, narrowest, {
      onMove: () => this.paint(),
      onGesture: () => events.onMove(this.viewport.span),
    });
    this.listenToPointer();
    this.listenToKeys();
    byId("zoom-in").addEventListener("click", () => this.magnify(ZOOM.step));
    byId("zoom-out").addEventListener("click", () => this.magnify(1 / ZOOM.step));
  }

  show({ rows, span, lit }: MapView): void {
    const isFirst = !this.current;
    this.current = cellAfter(this.root, rows);
    this.lit = lit ? cellAfter(this.root, lit).ancestors() : [];
    this.pointed = this.frame.matches(":focus-visible") ? this.current : undefined;
    this.describe();
    const target = span ?? spanOf(this.current);
    if (isFirst) {
      this.viewport.span = target;
      this.followThePage();
    } else this.viewport.glideTo(target);
  }

  /** Paint now, and again whenever the size or the theme changes. */
  private followThePage(): void {
    const refit = () => {
      this.painter.measure();
      this.viewport.fit();
    };
    refit();
    let width = this.canvas.clientWidth;
    new ResizeObserver(() => {
      if (width !== this.canvas.clientWidth) refit();
      width = this.canvas.clientWidth;
    }).observe(this.canvas);
    const page = document.documentElement;
    new MutationObserver((changes) => {
      if (changes.some(({ attributeName, oldValue }) => page.getAttribute(attributeName ?? "") !== oldValue)) refit();
    }).observe(page, { attributeFilter: ["data-theme", "data-palette"], attributeOldValue: true });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refit);
  }

  private paint(): void {
    this.painter.paint({ span: this.viewport.span, lit: this.lit, pointed: this.pointed });
  }

  private magnify(factor: number, about?: number): void {
    this.moveTo(this.viewport.magnified(factor, about));
  }

  private moveTo(span: Span): void {
    this.viewport.glideTo(span);
    this.events.onMove(span);
  }

  private point(cell: Cell | undefined): void {
    if (cell === this.pointed) return;
    this.pointed = cell;
    this.describe();
    this.paint();
  }

  /** Say in words what is pointed at, for those who cannot read it off the canvas. */
  private describe(): void {
    const cell = this.pointed;
    if (!cell) {
      this.status.textContent = this.hint;
      return;
    }
    const { guess, colours, left } = cell.data;
    const move = t("Guess {turn}: {word}", { turn: turnOf(cell), word: guess.text });
    const figures = [move, plural("{count} left", "{count} left", left), percent(cell.x1 - cell.x0, 1)];
    this.status.textContent = (colours ? [colours, ...figures] : figures).join(" · ");
  }

  /** Where an event is, as a share of all games, and the cells that it may mean. */
  private aim(event: MouseEvent, reach: number): { share: number; cells: Cell[] } {
    const box = this.canvas.getBoundingClientRect();
    const { from, to } = this.viewport.span;
    const sharePerPixel = (to - from) / box.width;
    const share = from + (event.clientX - box.left) * sharePerPixel;
    const margin = reach * sharePerPixel;
    const row = this.rows[Math.floor(((event.clientY - box.top) / box.height) * this.rows.length)] ?? [];
    const near = row.filter((cell) => cell.x0 < share + margin && cell.x1 > share - margin);
    const wideAndUnder = near.find((cell) => cell.x0 <= share && share < cell.x1 && cell.x1 - cell.x0 >= margin);
    const lit = near.find((cell) => this.lit.includes(cell));
    const meant = wideAndUnder ?? lit;
    return { share, cells: meant ? [meant] : near };
  }

  private listenToPointer(): void {
    const { canvas } = this;
    let reach = REACH.mouse;
    canvas.addEventListener("pointerdown", ({ pointerType }) => {
      reach = pointerType === "mouse" ? REACH.mouse : REACH.finger;
    });
    canvas.addEventListener("click", (event) => {
      const { share, cells } = this.aim(event, reach);
      if (cells.length === 1) this.events.onChoose(rowsTo(cells[0]));
      else if (cells.length > 1) this.magnify(ZOOM.tap, share);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse" || event.buttons) return;
      const { cells } = this.aim(event, REACH.mouse);
      canvas.style.cursor = ["default", "pointer"][cells.length] ?? "zoom-in";
      this.point(cells.length === 1 ? cells[0] : undefined);
    });
    canvas.addEventListener("pointerleave", () => this.point(undefined));
  }

  private listenToKeys(): void {
    const { frame } = this;
    frame.addEventListener("focus", () => frame.matches(":focus-visible") && this.point(this.current));
    frame.addEventListener("blur", () => this.point(undefined));
    frame.addEventListener("keydown", (event) => {
      const action = this.actionOf(event.key);
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    });
  }

  private actionOf(key: string): (() => void) | undefined {
    const cursor = this.pointed ?? this.current ?? this.root;
    const row = this.rows[cursor.depth];
    const choose = (cell: Cell) => this.events.onChoose(rowsTo(cell));
    const up = () => choose(this.current?.parent ?? this.root);
    const actions: Record<string, () => void> = {
      ArrowLeft: () => this.moveCursor(row[row.indexOf(cursor) - 1]),
      ArrowRight: () => this.moveCursor(row[row.indexOf(cursor) + 1]),
      ArrowUp: () => this.moveCursor(cursor.parent),
      ArrowDown: () => this.moveCursor(cursor.children?.[0]),
      Enter: () => choose(cursor),
      " ": () => choose(cursor),
      Escape: up,
      Backspace: up,
      Home: () => choose(this.root),
      "+": () => this.magnify(ZOOM.step),
      "=": () => this.magnify(ZOOM.step),
      "-": () => this.magnify(1 / ZOOM.step),
    };
    return actions[key];
  }

  /** The view follows a cursor that leaves it. */
  private moveCursor(cell: Cell | null | undefined): void {
    if (!cell) return;
    this.point(cell);
    const { from, to } = this.viewport.span;
    const centre = (cell.x0 + cell.x1) / 2;
    const holdsTheView = cell.x0 <= (from + to) / 2 && (from + to) / 2 <= cell.x1;
    if (!holdsTheView && (centre < from || centre > to)) this.moveTo(spanOf(cell.parent ?? cell));
  }
}
