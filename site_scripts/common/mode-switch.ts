// The switch for the mode, on Play and Review. On an ultra-hard tree it stands for that mode.
import { harderOf, type Mode, nameOf } from "../game/modes";
import { byId } from "./dom";

export function drawModeSwitch(mode: Mode): void {
  byId<HTMLInputElement>("hard").checked = mode !== "normal";
  byId("mode-name").textContent = nameOf(harderOf("hard", mode));
}

export function onModeSwitch(treeMode: Mode, choose: (mode: Mode) => void): void {
  const input = byId<HTMLInputElement>("hard");
  input.addEventListener("change", () => choose(input.checked ? harderOf("hard", treeMode) : "normal"));
}
