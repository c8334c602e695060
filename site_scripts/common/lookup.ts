// A field in which to type one word, for the pages that are about one.
import type { Lexicon } from "../game/lexicon";
import { type Child, element, wordOf } from "./dom";

const MOST_SUGGESTIONS = 12;

/** Links to the words that start so, or else why there is none. */
export function suggestions(known: Lexicon, typed: string, hashOf: (text: string) => string): Child[] {
  const matches = typed ? known.startingWith(typed).slice(0, MOST_SUGGESTIONS) : [];
  if (!matches.length) return typed ? [element("p", { class: "notice" }, known.refusal(typed))] : [];
  return [
    element("p", { class: "chips" }, ...matches.map(({ text }) => element("a", { href: hashOf(text) }, wordOf(text)))),
  ];
}
