// One move in "Why this move": its cost and its picture, which open to show its groups.
import type { Outlook } from "../advice/guide";
import type { Situation } from "../advice/situation";
import { element, rowOf, spoken, wordOf } from "../common/dom";
import { decimal, percent, plural, t } from "../common/text";
import type { Word } from "../game/lexicon";
import { type Group, largestOf, type Parts, pictureOf } from "./parts";

/** As `lookup` prints them. The best few moves often differ only in the third. */
const PLACES = 3;
const MOST_GROUPS_SHOWN = 5;
const MOST_WORDS_SHOWN = 5;

export interface Move {
  guess: Word;
  parts: Parts;
  /** Missing while it is being worked out. */
  outlook?: Outlook;
}

/** What a move is shown against. */
export interface Comparison {
  at: Situation;
  advised: Word;
  /** The first of the moves, once they are ranked. */
  best?: Outlook;
  /** The largest group of any move, so that the pictures have one scale. */
  tallest: number;
  onChoose?(word: Word): void;
}

export function moveItem(move: Move, comparison: Comparison): HTMLElement {
  const { guess, parts, outlook } = move;
  const summary = element(
    "summary",
    {},
    element("b", { class: "why-word" }, wordOf(guess.text)),
    pictureOf(parts, comparison.tallest),
    element("b", { class: "why-cost" }, outlook ? decimal(outlook.expected, PLACES) : "…"),
    element("small", { class: "why-tags" }, tagsOf(move, comparison).join(" · ")),
    element("small", { class: "why-behind" }, behind(outlook, comparison.best)),
  );
  const details = element("details", {}, summary);
  details.addEventListener("toggle", () => details.append(...groupsOf(move, comparison)), { once: true });
  const item = element("li", { "data-word": guess.text }, details);
  item.classList.toggle("advised", guess === comparison.advised);
  return item;
}

function tagsOf({ guess, parts, outlook }: Move, { at, advised }: Comparison): string[] {
  const tags = [];
  if (guess === advised) tags.push(t("advised"));
  if (parts.winShare) tags.push(t("may be the answer"));
  else if (guess.isListed && at.isListed) tags.push(t("listed"));
  if (parts.groups.length) tags.push(t("leaves at most {count}", { count: largestOf(parts) }));
  if (outlook?.risk) tags.push(t("loses {share}", { share: percent(outlook.risk, 1) }));
  if (outlook && !outlook.exact) tags.push(t("estimate"));
  return tags;
}

/** The guesses that a move costs beyond the best. One that loses more games may cost fewer. */
function behind(outlook?: Outlook, best?: Outlook): string {
  if (!outlook || !best || outlook === best) return "";
  const difference = outlook.expected - best.expected;
  const shown = decimal(Math.abs(difference), PLACES);
  const isEqual = Math.abs(difference) < 1e-9; // equal totals may differ in a float's last bits
  if (isEqual) return outlook.risk > best.risk ? "" : t("as good");
  return difference > 0 ? `+${shown}` : `−${shown}`;
}

function groupsOf({ guess, parts }: Move, { onChoose }: Comparison): HTMLElement[] {
  const shown = parts.groups.slice(0, MOST_GROUPS_SHOWN);
  const content: HTMLElement[] = [element("ul", {}, ...shown.map((group) => groupItem(guess, group)))];
  const more = parts.groups.length - shown.length;
  if (more) content.push(element("p", {}, plural("and {count} more group", "and {count} more groups", more)));
  if (onChoose) {
    const button = element("button", { type: "button" }, t("Play this word"));
    button.addEventListener("click", () => onChoose(guess));
    content.push(button);
  }
  return content;
}

function groupItem(guess: Word, { colours, words }: Group): HTMLElement {
  const some = words.slice(0, MOST_WORDS_SHOWN).map(({ text }) => text);
  if (words.length > some.length) some.push("…");
  return element(
    "li",
    {},
    rowOf(guess.letters, colours),
    element("b", {}, decimal(words.length)),
    spoken("span", "why-words", some.join(" ")),
  );
}
