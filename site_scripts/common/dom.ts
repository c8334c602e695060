// Building elements. Words only ever enter the page as text nodes.
import { t } from "./text";

type Attributes = Record<string, string | number | boolean>;
export type Child = Node | string;

export const byId = <Found extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as Found;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** An element in the language and direction of the words. */
export function spoken(tag: "div" | "span" | "p", kind: string, ...children: Child[]): HTMLElement {
  const { language, direction = "ltr" } = document.documentElement.dataset;
  return element(tag, { class: kind, ...(language && { lang: language, dir: direction }) }, ...children);
}

export const wordOf = (text: string) => spoken("span", "word", text);

/** A sentence, with a word in place of its `{word}`. */
export const around = (sentence: string, word: string): Child[] =>
  sentence.split(/(\{word\})/).map((piece) => (piece === "{word}" ? wordOf(word) : piece));

export const meaningOf = (tile: string) =>
  ({ B: t("absent"), Y: t("elsewhere"), G: t("correct") })[tile] ?? t("any colour");

/** A row of tiles, which a screen reader says as one picture. */
export function rowOf(letters: string[], colours: string): HTMLElement {
  const tiles = letters.map((letter, place) => element("i", { class: colours[place] }, letter));
  const ariaLabel = `${letters.join("")}: ${Array.from(colours, meaningOf).join(", ")}`;
  return Object.assign(spoken("span", "row", ...tiles), { role: "img", ariaLabel });
}

/** No one reads more, and thousands would slow every tap. */
const MOST_WORDS_SHOWN = 500;

export function wordList(words: readonly { text: string }[]): HTMLElement {
  const shown = words.slice(0, MOST_WORDS_SHOWN).flatMap((word) => [element("span", {}, word.text), " "]);
  const count = words.length - MOST_WORDS_SHOWN;
  return spoken("p", "words", ...shown, count > 0 ? t("and {count} more", { count }) : "");
}

/** A named figure, for a `<dl>`. */
export const figure = (name: string, value: Child) =>
  element("div", {}, element("dt", {}, name), element("dd", {}, value));
