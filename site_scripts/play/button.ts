import { type Child, element } from "../common/dom";

/** A button that a tap does not focus, so that a tile has the focus only when the keyboard put it there. */
export function button(attributes: Record<string, string | number>, onClick: () => void, ...children: Child[]) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("mousedown", (event) => {
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  });
  made.addEventListener("click", onClick);
  return made;
}
