// From keys, taps and pastes to actions.

import { byId } from "../common/dom";
import { readPasted } from "../game/pasted";
import { typedColour } from "../game/rules";
import type { Tree } from "../game/tree";
import type { Action } from "./state";

type Act = (action: Action) => void;
const [SLIP_MS, SLIP_PX] = [500, 24];

/** Arrows walk the tiles. A colour's key paints the one in focus and leaves it, so what follows is typing. */
function listenToKeys(act: Act): void {
  const across = document.documentElement.dataset.direction === "rtl" ? -1 : 1;
  const steps: Record<string, number[]> = {
    ArrowLeft: [0, -across],
    ArrowRight: [0, across],
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
  };
  const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();
  let painted: HTMLElement | undefined;
  addEventListener("keydown", (event) => {
    const [{ key }, target] = [event, event.target as HTMLElement];
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isShortcut || target.closest("select, dialog")) return;
    const [step, isOnTile] = [steps[key], "place" in target.dataset];
    const from = isOnTile ? target : step && painted;
    const [row, place] = [Number(from?.dataset.row), Number(from?.dataset.place)];
    painted = undefined;
    if (step && from) focus(`[data-row="${row + step[0]}"][data-place="${place + step[1]}"]`);
    else if (step?.[1]) focus("#board :is(.current, .played:has(+ .unused), .played:last-child) button");
    else if (isOnTile && typedColour(key)) {
      painted = target;
      target.blur();
      act({ type: "tile", row, place, key });
    } else if (key === "Enter" && (isOnTile || !target.closest("a, button, summary"))) {
      target.blur();
      if (!event.repeat) act({ type: "enter" });
    } else if (key === "Backspace" || /^[^\s:]$/u.test(key)) {
      target.blur();
      act({ type: "key", key });
    } else if (key === "Escape") act({ type: "escape" });
    else if (key !== " " || target !== document.body) return;
    event.preventDefault();
  });
}

/** A control marked `data-once` moves the game on or goes away. A second tap there at once is a slip. */
function ignoreSlips(): void {
  let last: MouseEvent | undefined;
  const guard = (event: MouseEvent) => {
    if (!event.detail) return; // a key press
    const distance = last ? Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) : Infinity;
    if (last && event.timeStamp - last.timeStamp < SLIP_MS && distance < SLIP_PX) {
      event.preventDefault();
      event.stopPropagation();
    } else last = (event.target as Element).closest("[data-once]") ? event : undefined;
  };
  addEventListener("click", guard, true);
}

function listenToPastes(tree: Tree, act: Act): void {
  const [dialog, box, said] = [
    byId<HTMLDialogElement>("paste-box"),
    byId<HTMLTextAreaElement>("pasted"),
    byId("paste-problem"),
  ];
  addEventListener("paste", (event) => {
    if (dialog.open) return;
    event.preventDefault();
    act({ type: "paste", text: event.clipboardData?.getData("text") ?? "" });
  });
  byId("paste").addEventListener("click", () => {
    box.value = dialog.returnValue = said.textContent = "";
    dialog.showModal();
  });
  dialog.addEventListener("submit", (event) => {
    said.textContent = ((event.submitter as HTMLButtonElement).value && readPasted(tree, box.value).problem) || "";
    if (said.textContent) event.preventDefault();
  });
  dialog.addEventListener("close", () => {
    byId("paste").blur();
    if (dialog.returnValue) act({ type: "paste", text: box.value });
  });
}

export function listen(tree: Tree, act: Act): void {
  listenToKeys(act);
  ignoreSlips();
  listenToPastes(tree, act);
  for (const type of ["next", "won", "undo", "restart", "hint"] as const) {
    byId(type).addEventListener("click", (event) => {
      if (event.detail) byId(type).blur(); // so that Enter means the row again
      act({ type });
    });
  }
  const choices = byId<HTMLDetailsElement>("choices");
  choices.addEventListener("toggle", () => act({ type: "show choices", isWanted: choices.open }));
}
