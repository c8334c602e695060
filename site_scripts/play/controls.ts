// From keys, taps and pastes to actions.
import { byId } from "../common/dom";
import { typedColour } from "../game/rules";
import type { Tree } from "../game/tree";
import { readGame } from "../transcript/read";
import type { Act } from "./state";

/** Whether a key or a paste is meant for something other than the board. */
const isForAField = ({ target }: Event) =>
  !!document.querySelector("dialog[open]") ||
  (target instanceof Element && !!target.closest("input, select, textarea"));

const isShortcut = (event: KeyboardEvent) =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");

const placeOf = ({ dataset }: HTMLElement) => ({ row: Number(dataset.row), place: Number(dataset.place) });

function stepOf(key: string): { down: number; along: number } | undefined {
  const right = document.documentElement.dataset.direction === "rtl" ? -1 : 1;
  return {
    ArrowLeft: { down: 0, along: -right },
    ArrowRight: { down: 0, along: right },
    ArrowUp: { down: -1, along: 0 },
    ArrowDown: { down: 1, along: 0 },
  }[key];
}

/** Move the focus from a tile, or else onto the board. Returns false for a key that should scroll the page. */
function walk(key: string, from: HTMLElement | undefined): boolean {
  const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();
  const step = stepOf(key);
  if (step && from) {
    const { row, place } = placeOf(from);
    focus(`[data-row="${row + step.down}"][data-place="${place + step.along}"]`);
  } else if (step?.along) {
    focus("#board :is(.current, .played:has(+ .unused), .played:last-child) button");
  } else {
    return false;
  }
  return true;
}

/** Arrows walk the tiles. A colour's key paints the one in focus and leaves it, so what follows is typing. */
function listenToKeys(act: Act): void {
  let lastPainted: HTMLElement | undefined;

  /** Returns whether the key was used. */
  function use({ key, repeat }: KeyboardEvent, target: HTMLElement): boolean {
    const tile = "place" in target.dataset ? target : undefined;
    const from = tile ?? lastPainted;
    lastPainted = undefined;
    if (walk(key, from)) return true;

    if (tile && typedColour(key)) {
      lastPainted = tile;
      act({ type: "tile", ...placeOf(tile), key });
    } else if (key === "Enter" && (tile || !target.closest("a, button, summary"))) {
      if (!repeat) act({ type: "enter" });
    } else if (key === "Backspace" || /^[^\s:]$/u.test(key)) {
      act({ type: "key", key });
    } else if (key === "Escape") {
      act({ type: "escape" });
    } else {
      return key === " " && target === document.body; // a space between words must not scroll the page
    }
    target.blur();
    return true;
  }

  addEventListener("keydown", (event) => {
    if (isShortcut(event) || isForAField(event)) return;
    if (use(event, event.target as HTMLElement)) event.preventDefault();
  });
}

function listenToPastes(tree: Tree, act: Act): void {
  addEventListener("paste", (event) => {
    if (isForAField(event)) return;
    event.preventDefault();
    act({ type: "paste", text: event.clipboardData?.getData("text") ?? "" });
  });

  // A phone can paste only into a field.
  const dialog = byId<HTMLDialogElement>("paste-box");
  const field = byId<HTMLTextAreaElement>("pasted");
  const problem = byId("paste-problem");
  for (const opener of document.querySelectorAll<HTMLElement>("[data-paste]")) {
    opener.addEventListener("click", () => {
      field.value = "";
      problem.textContent = "";
      dialog.returnValue = "";
      opener.blur(); // so that Enter means the row again once the dialog has gone
      dialog.showModal();
    });
  }
  dialog.addEventListener("submit", (event) => {
    const isCancelled = !(event.submitter as HTMLButtonElement).value;
    problem.textContent = isCancelled ? "" : (readGame(tree, field.value).problem ?? "");
    if (problem.textContent) event.preventDefault();
  });
  dialog.addEventListener("close", () => {
    if (!dialog.returnValue) return;
    act({ type: "paste", text: field.value });
    scrollTo(0, 0);
  });
}

/** After a tap the control gives up the focus, so that Enter means the row again. */
export function onPress(id: string, callback: () => void): void {
  byId(id).addEventListener("click", (event) => {
    if (event.detail) byId(id).blur();
    callback();
  });
}

export function listen(tree: Tree, act: Act): void {
  listenToKeys(act);
  listenToPastes(tree, act);
  for (const type of ["next", "won", "undo", "hint"] as const) onPress(type, () => act({ type }));
  onPress("own-word", () => act({ type: "keyboard" }));
}
