// Small things that several parts of the page draw.
import { type Child, element } from "../common/dom";
import { t } from "../common/text";
import type { Tree } from "../game/tree";
import { addressFromPlay } from "../review/address";
import { inHundredths, shown, signed } from "../review/figures";
import { boardOf } from "./rows";
import type { SavedGame } from "./saved";

/** A number of guesses, to two places. Its `value` is not rounded. */
export const guesses = (value: number) => element("data", { value }, shown(inHundredths(value)));
export const signedGuesses = (value: number) => element("data", { value }, signed(inHundredths(value)));

let dayFormat: Intl.DateTimeFormat | undefined;

export function dayName(date: string | null): string {
  dayFormat ??= new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeZone: "UTC" });
  return date ? dayFormat.format(new Date(date)) : t("No date");
}

/** Undefined for a game that today's lists cannot review. */
export function reviewAddress(tree: Tree, game: SavedGame): string | undefined {
  const board = boardOf(tree, game);
  return typeof board === "string" ? undefined : `review.html${addressFromPlay({ ...board, mode: game.mode })}`;
}

/** Replace only the children that differ, so that a redrawing takes no link from under a finger or the focus. */
export function fill(parent: HTMLElement, ...children: Child[]): void {
  const nodes = children.map((child) => (typeof child === "string" ? new Text(child) : child));
  for (const [index, node] of nodes.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  }
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}
