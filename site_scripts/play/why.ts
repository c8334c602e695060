// "Why this move" on Play. Its script and styles are fetched only once it is opened.
import type { Guide } from "../advice/guide";
import { byId, element } from "../common/dom";
import { fetchFile, PATIENCE_MS } from "../common/files";
import { siteTop } from "../common/site";
import { t } from "../common/text";
import type { Word } from "../game/lexicon";
import type { MountWhy, ShowWhy } from "../why/view";
import { onPress } from "./controls";
import type { Act, State } from "./state";
import { canExplain } from "./status";

/** From this width the panel stands beside the board, as in `game.css`. */
const BESIDE_THE_BOARD = "(width >= 56rem)";

declare global {
  /** Set by `why/main.ts`, once that has been fetched. */
  var mountWhy: MountWhy | undefined;
}

/** Returns a function that draws a state. */
export function newWhy(guide: Guide, act: Act): (state: State) => void {
  const panel = byId<HTMLDetailsElement>("why");
  const content = byId("why-content");
  let latest: State | undefined;
  let show: ShowWhy | undefined;
  let shownKey: string | undefined;
  /** Where there is room it opens once by itself, but not before the first row, so that the first page stays small. */
  let opensByItself = matchMedia(BESIDE_THE_BOARD).matches;

  function onChoose(word: Word): void {
    act({ type: "choose", word });
    scrollTo(0, 0);
  }

  async function mount(): Promise<void> {
    if (show || !panel.open) return;
    const { script = "", style = "" } = panel.dataset;
    document.head.append(element("link", { rel: "stylesheet", href: new URL(style, siteTop()).href }));
    await fetchFile(script, PATIENCE_MS.withNoAlternative);
    if (show) return;
    content.textContent = globalThis.mountWhy ? "" : t("This could not be fetched. Try again when you have a signal.");
    show = globalThis.mountWhy?.(content, guide, { onChoose });
  }

  function draw(state: State): void {
    latest = state;
    const { at, advice } = state;
    panel.hidden = !canExplain(state);
    content.hidden = !advice;
    if (opensByItself && state.rows.length > 0) {
      opensByItself = false;
      panel.open = true;
    }
    if (at?.key !== shownKey) shownKey = undefined; // the search for that position has been abandoned
    if (!panel.open || panel.hidden || !show || !at || !advice || shownKey) return;
    shownKey = at.key;
    show(at, advice);
  }

  panel.addEventListener("toggle", async () => {
    await mount();
    if (latest) draw(latest);
  });
  onPress("to-why", () => {
    panel.open = true;
    panel.scrollIntoView({ block: "start" });
  });
  return draw;
}
