// Painting the map. It has thousands of boxes, which a canvas redraws within a frame and elements do not.
import { type Cell, type Span, startOfWin, turnOf } from "./cells";

/** What to paint, besides the cells themselves. */
export interface Scene {
  span: Span;
  /** The game of a searched word. All else is dimmed while there is one. */
  lit: Cell[];
  /** The cell under the mouse or the keyboard's cursor. */
  pointed?: Cell;
}

/** The canvas takes its colours from the elements with these `data-paint` names, so that it follows the theme. */
const PAINTS = ["playing", "solved", "long", "longest", "callout", "B", "Y", "G"] as const;
type Paint = (typeof PAINTS)[number];

// Sizes, in CSS pixels.
const ROW_GAP = 3;
const CELL_GAP = 1;
const NARROWEST_WITH_GAP = 7;
/** A long game is one of thousands, and would otherwise be too thin to see. */
const LEAST_WIDTH = { long: 1.5, longest: 4, lit: 4 };
const FONT = { level: 13, upright: 9 };
const NARROWEST_WITH_WORD = 8;
/** Around letters, so that they can be read where they run over the part of a cell that is won. */
const HALO = 3;
const PADDING = 3;
const TILE = 7;
const TILE_GAP = 1.5;
const OUTLINE = 2;

/** How much of its colour the map loses around a searched game. */
const FADING = 0.6;
/** Every other cell is a little lighter, so that those too thin for a gap can be told apart. */
const STRIPE = 0.75;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export class Painter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly colours = new Map<string, { fill: string; ink: string }>();
  private readonly inCapitals = document.documentElement.classList.contains("capitals");
  private family = "sans-serif";
  private span: Span = { from: 0, to: 1 };
  private pixelRatio = 1;
  private width = 0;
  private rowHeight = 0;

  /** `rows` has the cells of each guess. A game of `longTurn` guesses is long, and any longer one is longest. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly rows: Cell[][],
    private readonly longTurn: number,
  ) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Take up the canvas's size and the page's colours, as they are now. */
  measure(): void {
    const { canvas } = this;
    this.pixelRatio = devicePixelRatio;
    this.width = canvas.clientWidth;
    this.rowHeight = canvas.clientHeight / this.rows.length;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.lineJoin = "round";
    this.pen.textAlign = "center";
    this.pen.textBaseline = "middle";
    this.family = getComputedStyle(canvas).fontFamily;
    for (const paint of PAINTS) {
      const style = getComputedStyle(document.querySelector(`[data-paint="${paint}"]`) ?? canvas);
      this.colours.set(paint, { fill: style.backgroundColor, ink: style.color });
    }
  }

  paint({ span, lit, pointed }: Scene): void {
    this.span = span;
    this.pen.clearRect(0, 0, this.width, this.rows.length * this.rowHeight);
    for (const row of this.rows) this.paintRow(row.filter((cell) => this.isInView(cell)));
    if (lit.length) this.fade();
    for (const cell of lit) this.light(cell);
    if (pointed) this.outline(widened(this.boxOf(pointed, pointed.x0), LEAST_WIDTH.lit));
  }

  private paintRow(cells: Cell[]): void {
    for (const [place, cell] of cells.entries()) {
      if (cell.children) this.fill("playing", this.boxOf(cell, cell.x0), this.opacityOf(cell, place));
    }
    // The wins come second, since a long game is widened over its neighbours.
    for (const [place, cell] of cells.entries()) this.paintWin(cell, this.opacityOf(cell, place));
    this.pen.globalAlpha = 1;
    for (const cell of cells) this.label(cell);
  }

  private opacityOf(cell: Cell, placeInRow: number): number {
    const isStriped = placeInRow % 2 === 1 && this.widthOf(cell) < NARROWEST_WITH_GAP;
    return isStriped ? STRIPE : 1;
  }

  /** Let the page show through all that has been painted so far. */
  private fade(): void {
    const { pen } = this;
    pen.save();
    pen.globalCompositeOperation = "destination-out";
    pen.globalAlpha = FADING;
    pen.fillRect(0, 0, this.width, this.rows.length * this.rowHeight);
    pen.restore();
  }

  private isInView(cell: Cell): boolean {
    return cell.x1 > this.span.from && cell.x0 < this.span.to;
  }

  private xOf(share: number): number {
    return ((share - this.span.from) / (this.span.to - this.span.from)) * this.width;
  }

  private widthOf(cell: Cell): number {
    return this.xOf(cell.x1) - this.xOf(cell.x0);
  }

  /** The part of a cell that is in view, from the share `start` on. */
  private boxOf(cell: Cell, start: number): Box {
    const left = Math.max(this.xOf(start), 0);
    const gap = this.widthOf(cell) >= NARROWEST_WITH_GAP ? CELL_GAP : 0;
    const right = Math.min(this.xOf(cell.x1) - gap, this.width);
    return { left, top: cell.depth * this.rowHeight, width: right - left, height: this.rowHeight - ROW_GAP };
  }

  /** Edges fall on the screen's pixels. Else the thousands of cells that are thinner than one would wash out. */
  private fill(paint: Paint, box: Box, opacity = 1): void {
    const left = this.onPixel(box.left);
    const width = this.onPixel(box.left + box.width) - left;
    if (width <= 0) return;
    this.pen.globalAlpha = opacity;
    this.pen.fillStyle = this.colours.get(paint)?.fill ?? "";
    this.pen.fillRect(left, this.onPixel(box.top), width, this.onPixel(box.height));
  }

  private onPixel(length: number): number {
    return Math.round(length * this.pixelRatio) / this.pixelRatio;
  }

  private paintOfWin(cell: Cell): Paint {
    if (turnOf(cell) > this.longTurn) return "longest";
    return turnOf(cell) === this.longTurn ? "long" : "solved";
  }

  private paintOfBody(cell: Cell): Paint {
    return cell.children ? "playing" : this.paintOfWin(cell);
  }

  /** The part of a cell in which its guess is the answer. */
  private paintWin(cell: Cell, opacity: number): void {
    const start = startOfWin(cell);
    if (!cell.data.winningWeight || start >= this.span.to) return;
    const paint = this.paintOfWin(cell);
    const box = this.boxOf(cell, start);
    const isLong = paint === "long" || paint === "longest";
    this.fill(paint, isLong ? widened(box, LEAST_WIDTH[paint]) : box, opacity);
  }

  private textOf(cell: Cell): string {
    return this.inCapitals ? cell.data.guess.text.toUpperCase() : cell.data.guess.text;
  }

  /** In the font that `lengthOf` last chose, centred on a point. */
  private write(text: string, background: Paint, x: number, y: number): void {
    const { pen } = this;
    const { fill = "", ink = "" } = this.colours.get(background) ?? {};
    pen.strokeStyle = fill;
    pen.lineWidth = HALO;
    if (background === "playing") pen.strokeText(text, x, y);
    pen.fillStyle = ink;
    pen.fillText(text, x, y);
  }

  /** Choose a size of font, and return the room that a text then needs. */
  private lengthOf(text: string, size: number): number {
    this.pen.font = `700 ${size}px ${this.family}`;
    return this.pen.measureText(text).width + 2 * PADDING;
  }

  /** Write a cell's word: level and under its colours, or upright in a narrow cell. Returns whether it is level. */
  private label(cell: Cell): boolean {
    if (this.widthOf(cell) < NARROWEST_WITH_WORD) return false;
    const { pen } = this;
    const box = this.boxOf(cell, cell.x0);
    const text = this.textOf(cell);
    const centre = box.left + box.width / 2;
    const middle = box.top + box.height / 2;
    const paint = this.paintOfBody(cell);
    if (this.lengthOf(text, FONT.level) <= box.width) {
      const hasTiles = this.tiles(cell.data.colours, box);
      this.write(text, paint, centre, hasTiles ? middle + TILE : middle);
      return true;
    }
    if (box.width >= NARROWEST_WITH_WORD - CELL_GAP && this.lengthOf(text, FONT.upright) <= box.height + PADDING) {
      pen.save();
      pen.translate(centre, middle);
      pen.rotate(-Math.PI / 2);
      this.write(text, paint, 0, 0);
      pen.restore();
    }
    return false;
  }

  /** The colours that lead to a cell, as small tiles above its word. Returns whether there was room. */
  private tiles(colours: string, box: Box): boolean {
    const step = TILE + TILE_GAP;
    const width = colours.length * step - TILE_GAP;
    const fits = width + 2 * PADDING <= box.width && TILE + FONT.level + 4 * PADDING <= box.height;
    if (!colours || !fits) return false;
    const left = box.left + (box.width - width) / 2;
    const top = box.top + box.height / 2 - TILE - PADDING;
    const isRightToLeft = document.documentElement.dataset.direction === "rtl";
    for (const [place, colour] of (isRightToLeft ? [...colours].reverse() : [...colours]).entries()) {
      this.pen.fillStyle = this.colours.get(colour)?.fill ?? "";
      this.pen.beginPath();
      this.pen.roundRect(left + place * step, top, TILE, TILE, colour === "Y" ? TILE : 1); // round, as on the board
      this.pen.fill();
    }
    return true;
  }

  /** Paint a cell of the searched game at full strength, with its word beside it if there is no room within. */
  private light(cell: Cell): void {
    if (!this.isInView(cell)) return;
    const box = widened(this.boxOf(cell, cell.x0), LEAST_WIDTH.lit);
    this.fill(this.paintOfBody(cell), box);
    this.outline(box);
    if (this.label(cell)) return;
    const text = this.textOf(cell);
    const width = this.lengthOf(text, FONT.level) + 2 * PADDING;
    const height = FONT.level + 2 * PADDING;
    const toTheRight = box.left + box.width + PADDING;
    const left = toTheRight + width <= this.width ? toTheRight : box.left - PADDING - width;
    const top = box.top + (box.height - height) / 2;
    this.fill("callout", { left, top, width, height });
    this.write(text, "callout", left + width / 2, top + height / 2);
  }

  private outline(box: Box): void {
    const inset = OUTLINE / 2;
    this.pen.strokeStyle = this.colours.get("callout")?.fill ?? "";
    this.pen.lineWidth = OUTLINE;
    this.pen.strokeRect(box.left + inset, box.top + inset, box.width - OUTLINE, box.height - OUTLINE);
  }
}

/** A box that is at least so wide, about the same centre. */
function widened(box: Box, least: number): Box {
  if (box.width >= least) return box;
  return { ...box, left: box.left + (box.width - least) / 2, width: least };
}
