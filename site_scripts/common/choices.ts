// The settings that choose a tree, and which of a site's trees serves them best.
import type { Mode } from "../game/modes";

export interface Choices {
  rules: Mode;
  words: "any" | "common";
  answers: "list" | "odds" | "accepted";
  /** Which of several trees that have the same other choices. `site/editions.py` explains it. */
  series: string;
  /** The kind of plan, such as `5-second-words`. Empty for none. */
  plan: string;
}

export const CHOICE_NAMES = ["series", "rules", "words", "answers", "plan"] as const;

/** One tree's part of the site, with the choices that the tree was built for. */
export interface Edition extends Choices {
  /** From the top of the site. The first tree's is empty. */
  folder: string;
  /** What stands for the present page in that folder. */
  page: string;
  /** For a plan: the words that all its games start with. */
  fixedWords?: string[];
}

export const choicesOf = ({ series, rules, words, answers, plan }: Choices) => ({
  series,
  rules,
  words,
  answers,
  plan,
});

export const areSame = (one: Choices, other: Choices) => CHOICE_NAMES.every((name) => one[name] === other[name]);

/**
 * What a page of this edition plays by, under the given rules.
 * The page's search takes a tree's vocabulary and weights to any rules, but it counts only the listed answers,
 * and knows no plan.
 */
export function inEffect(edition: Choices, rules: Mode): Choices {
  if (rules === edition.rules) return choicesOf(edition);
  return { ...choicesOf(edition), rules, answers: edition.answers === "accepted" ? "list" : edition.answers, plan: "" };
}

/** The tree for these choices or, if there is none, the one that gives up least. The rules are never given up. */
export function nearestEdition(editions: readonly Edition[], wanted: Choices): Edition {
  const isWantedPlan = (edition: Edition) => edition.plan === wanted.plan && edition.rules === wanted.rules;
  const mostImportantFirst = [
    (edition: Edition) => !edition.plan || isWantedPlan(edition),
    (edition: Edition) => edition.series === wanted.series,
    (edition: Edition) => edition.words === wanted.words,
    (edition: Edition) => edition.plan === wanted.plan,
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
