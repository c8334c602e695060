// The review page: its one state, and all that happens outside it when that changes.
import { Guide, WORK } from "../advice/guide";
import { judge } from "../advice/judge";
import { inWorker } from "../advice/searcher";
import { byId } from "../common/dom";
import { aimSwitcher, goToKeptTree, goToTwin, usualMode } from "../common/editions";
import { fetchFile } from "../common/files";
import { onModeSwitch } from "../common/mode-switch";
import { settings } from "../common/settings";
import { t } from "../common/text";
import type { Mode } from "../game/modes";
import { Tree } from "../game/tree";
import { readAddress, sharedAddress } from "./address";
import { figuresOf, summary } from "./figures";
import { type Action, type Review, started, update } from "./update";
import { draw } from "./view";

async function share(text: string): Promise<void> {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    byId("shared").textContent = `${t("Copied:")}\n${text}`;
  } catch (error) {
    if ((error as Error).name !== "AbortError") byId("shared").textContent = `${t("Copy this:")}\n${text}`;
  }
}

function run(tree: Tree): void {
  const newGuide = () => new Guide(tree, inWorker(tree), fetchFile, WORK.forAReview);
  const guides = [newGuide(), newGuide()] as const;
  let state = started(tree, tree.about.mode);

  function hashFor(mode: Mode, treeMode: Mode): string {
    if (state.review) return sharedAddress(state.review.rows, state.review.answer, mode, treeMode);
    return state.isSpoiler || state.colours ? location.hash : "";
  }

  function begin({ key, rows, answer, mode }: Review, isStep: boolean): void {
    const hash = hashFor(mode, tree.about.mode);
    settings.reviewed.set([...rows.map((row) => row.word), answer].map((word) => word.text).join(" "));
    if (goToTwin("review.html", mode, hashFor)) return;
    history[isStep && hash !== location.hash ? "pushState" : "replaceState"]({ isSeen: true }, "", hash);
    byId("shared").textContent = "";
    for (const guide of guides) guide.searcher.abandon();
    judge(guides, rows, mode, (finding) => act({ type: "found", key, finding })).catch(() =>
      act({ type: "search failed" }),
    );
  }

  function act(action: Action): void {
    const before = state;
    state = update(before, action);
    if (action.type === "mode") settings.mode.set(state.mode);
    if (state.review && (state.review.key !== before.review?.key || action.type === "load"))
      begin(state.review, action.type !== "load");
    aimSwitcher(state.mode, hashFor);
    draw(state);
  }

  function load(): void {
    const address = readAddress(location.hash);
    const game = address?.words.length
      ? [...address.words, address.answer || address.words.at(-1)].join(" ")
      : undefined;
    // Someone else's game is in the mode that its address gives, and not in this player's.
    const mode = address?.mode ?? (game ? tree.about.mode : usualMode(tree.about.mode));
    if (!game && address && goToTwin("review.html", mode, () => "")) return;
    act({ type: "load", address, mode, isSeen: !!history.state?.isSeen || settings.reviewed.get() === game });
  }

  for (const type of ["words", "answer"] as const) {
    byId(type).addEventListener("input", () => act({ type, text: byId<HTMLInputElement>(type).value }));
  }
  byId("ask").addEventListener("submit", (event) => {
    event.preventDefault();
    act({ type: "submit" });
    if (!state.review) return;
    (document.activeElement as HTMLElement | null)?.blur(); // puts a phone's keyboard away
    byId("result").scrollIntoView({ block: "start" });
  });
  onModeSwitch(tree.about.mode, (mode) => act({ type: "mode", mode }));
  byId("reveal").addEventListener("click", () => act({ type: "submit" }));
  byId("share-link").addEventListener("click", () => share(location.href));
  byId("share-summary").addEventListener("click", () => {
    const figures = state.review && figuresOf(state.review);
    if (state.review && figures) void share(summary(state.review, figures, tree.about.cap));
  });
  addEventListener("hashchange", load);
  addEventListener("pageshow", (event) => event.persisted && load());
  load();
}

if (!goToKeptTree("review.html")) run(new Tree(packedTree));
