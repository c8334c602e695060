// The settings that choose a tree, and which of a site's trees serves them best.
import type { Mode } from "../game/modes";

export interface Choices {
  rules: Mode;
  words: "any" | "common";
  answers: "list" | "odds" | "accepted";
  /** Which of several trees that have the same other choices. `site/editions.py` explains it. */
  series: string;
}

export const CHOICE_NAMES = ["series", "rules", "words", "answers"] as const;

/** One tree's part of the site, with the choices that the tree was built for. */
export interface Edition extends Choices {
  /** From the top of the site. The first tree's is empty. */
  folder: string;
  /** What stands for the present page in that folder. */
  page: string;
}

export const areSame = (one: Choices, other: Choices) => CHOICE_NAMES.every((name) => one[name] === other[name]);

/**
 * What a page of this edition plays by, under the given rules.
 * The page's search takes a tree's vocabulary and weights to any rules, but it counts only the listed answers.
 */
export function inEffect(edition: Choices, rules: Mode): Choices {
  const needsItsTree = edition.answers === "accepted" && rules !== edition.rules;
  return { series: edition.series, rules, words: edition.words, answers: needsItsTree ? "list" : edition.answers };
}

/** The tree for these choices or, if there is none, the one that gives up least. The rules are never given up. */
export function nearestEdition(editions: readonly Edition[], wanted: Choices): Edition {
  const mostImportantFirst = [
    (edition: Edition) => edition.series === wanted.series,
    (edition: Edition) => edition.words === wanted.words,
    (edition: Edition) => inEffect(edition, wanted.rules).answers === wanted.answers,
    (edition: Edition) => edition.rules === wanted.rules,
    (edition: Edition) => edition.answers === "list",
  ];
  let best = editions;
  for (const suits of mostImportantFirst) {
    if (best.some(suits)) best = best.filter(suits);
  }
  return best[0];
}
