// Which stretch of the map is in view, and moving it by dragging, pinching or gliding.
import { select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Span } from "./cells";

/** Long enough for the eye to follow a box, in milliseconds. */
const GLIDE = 200;
/** A mouse may slip so many pixels and still click. */
const SLIP = 4;

export interface ViewportEvents {
  /** At each frame of any movement. */
  onMove(): void;
  /** When the player has finished a drag or a pinch. */
  onGesture(): void;
}

export class Viewport {
  span: Span = { from: 0, to: 1 };
  private isGliding = false;
  private readonly behaviour = zoom<HTMLElement, unknown>();

  /** `narrowest` is the least share of the map that may fill the view. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly narrowest: number,
    events: ViewportEvents,
  ) {
    let spanAtStart = this.span;
    this.behaviour
      .scaleExtent([1, 1 / narrowest])
      .clickDistance(SLIP)
      // The second tap of a double one must not stop a glide half way. A plain wheel scrolls the page.
      .filter((event) => !this.isGliding && !event.button && (event.type !== "wheel" || event.ctrlKey))
      .on("start", () => {
        spanAtStart = this.span;
      })
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        const width = surface.clientWidth;
        this.span = { from: transform.invertX(0) / width, to: transform.invertX(width) / width };
        events.onMove();
      })
      .on("end", ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        const hasMoved = this.span.from !== spanAtStart.from || this.span.to !== spanAtStart.to;
        if (sourceEvent && hasMoved) events.onGesture();
      });
    select(surface).call(this.behaviour).on("dblclick.zoom", null);
    leaveScrollingToThePage(surface);
  }

  /** Keep the same stretch in view at the surface's present width. */
  fit(): void {
    // Only the width zooms, so the map is given no height.
    const extent: [[number, number], [number, number]] = [
      [0, 0],
      [this.surface.clientWidth, 0],
    ];
    this.behaviour.extent(extent).translateExtent(extent);
    this.jumpTo(this.span);
  }

  jumpTo(span: Span): void {
    select(this.surface).call(this.behaviour.transform, this.transformFor(span));
  }

  glideTo(span: Span): void {
    if (matchMedia("(prefers-reduced-motion)").matches) {
      this.jumpTo(span);
      return;
    }
    select(this.surface)
      .transition()
      .duration(GLIDE)
      .on("start", () => {
        this.isGliding = true;
      })
      .on("end interrupt", () => {
        this.isGliding = false;
      })
      .call(this.behaviour.transform, this.transformFor(span));
  }

  /** The present stretch, magnified about a point that keeps its place in the view. */
  magnified(factor: number, about = (this.span.from + this.span.to) / 2): Span {
    const { from, to } = this.span;
    const size = clamp((to - from) / factor, this.narrowest, 1);
    const placeInView = (about - from) / (to - from);
    const start = clamp(about - placeInView * size, 0, 1 - size);
    return { from: start, to: start + size };
  }

  private transformFor({ from, to }: Span) {
    return zoomIdentity.scale(1 / (to - from)).translate(-from * this.surface.clientWidth, 0);
  }
}

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** One finger that sets off up or down scrolls the page, so the map never traps it. */
function leaveScrollingToThePage(surface: HTMLElement): void {
  let start: Touch;
  let isScrolling: boolean | undefined;
  const beforeTheZoom = { capture: true, passive: true };
  const parent = surface.parentElement as HTMLElement;
  parent.addEventListener(
    "touchstart",
    ({ touches }) => {
      start = touches[0];
      isScrolling = touches.length > 1 ? false : undefined;
    },
    beforeTheZoom,
  );
  parent.addEventListener(
    "touchmove",
    (event) => {
      const [now] = event.touches;
      isScrolling ??= Math.abs(now.clientY - start.clientY) > Math.abs(now.clientX - start.clientX);
      if (isScrolling) event.stopPropagation();
    },
    beforeTheZoom,
  );
}
