// Which stretch of the map is in view, and moving it by dragging, pinching or gliding.
import { interpolate } from "d3-interpolate";
import { select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Span } from "./cells";

/** Long enough for the eye to follow a box, in milliseconds. */
const GLIDE = 200;
/** A mouse may slip so many pixels and still click. */
const SLIP = 4;
const MOVING_EVENTS = ["mousemove", "touchmove", "wheel"];

export interface ViewportEvents {
  /** At each frame of any movement. */
  onMove(): void;
  /** When the player has finished a drag or a pinch. */
  onGesture(): void;
}

export class Viewport {
  span: Span = { from: 0, to: 1 };
  /** Stands for the glide that is under way, if one is. */
  private glide?: object;
  private readonly behaviour = zoom<HTMLElement, unknown>();

  /** `narrowest` is the least share of the map that may fill the view. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly narrowest: number,
    events: ViewportEvents,
  ) {
    let isMovedByHand = false;
    this.behaviour
      .scaleExtent([1, 1 / narrowest])
      .clickDistance(SLIP)
      .interpolate(interpolate) // the default swings out past the ends of the map
      // The second tap of a double one must not stop a glide half way. A plain wheel scrolls the page.
      .filter((event) => !this.glide && !event.button && (event.type !== "wheel" || event.ctrlKey))
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        const width = surface.clientWidth;
        const share = (x: number) => clamp(transform.invertX(x) / width, 0, 1);
        this.span = { from: share(0), to: share(width) };
        isMovedByHand = MOVING_EVENTS.includes(sourceEvent?.type);
        events.onMove();
      })
      .on("end", () => {
        if (isMovedByHand) events.onGesture();
        isMovedByHand = false;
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
    const glide = {};
    this.glide = glide;
    select(this.surface)
      .transition()
      .duration(GLIDE)
      .on("end interrupt cancel", () => {
        if (this.glide === glide) this.glide = undefined;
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
