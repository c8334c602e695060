// What the books say of one opener.
import type { Opener, Summary } from "../advice/book";
import { around, type Child, element, figure, rowOf, wordOf } from "../common/dom";
import { decimal, percent, plural, sentences, t } from "../common/text";
import type { Word } from "../game/lexicon";
import { type Mode, nameOf } from "../game/modes";
import { toColours } from "../game/rules";
import type { Tree } from "../game/tree";

const BARS = 48;

/** `opener` is as `Book.opener` gives it. */
export interface Standing {
  mode: Mode;
  opener: Opener | boolean | null | undefined;
  summary?: Summary;
}

const rankedIn = ({ totals }: Summary) => totals.reduce((sum, [, count]) => sum + count, 0);

function losses(tree: Tree, { opener, summary }: Standing): string {
  if (opener === undefined || !summary) return t("Its figures could not be fetched. Try again when you have a signal.");
  if (opener === null) return t("The book has no figures for it.");
  if (opener === true) {
    const count = rankedIn(summary);
    return count > 1
      ? t("It can win every game, but it beats none of the best {count} openers.", { count })
      : t("It can win every game. The book has no exact figures for it.");
  }
  if (opener === false) return t("It cannot win every game. The book has not counted its losses.");
  if (!opener.lost)
    return plural(
      "It wins every game within {count} guess.",
      "It wins every game within {count} guesses.",
      opener.worst,
    );
  if (summary.mass !== tree.answers.length) {
    return t("With the best play found, it loses {share} of games.", { share: percent(opener.lost / summary.mass, 1) });
  }
  return opener.exact
    ? plural(
        "Even with perfect play, it loses {count} game.",
        "Even with perfect play, it loses {count} games.",
        opener.lost,
      )
    : plural("It loses at most {count} game.", "It loses at most {count} games.", opener.lost);
}

export function standingOf(tree: Tree, standing: Standing): HTMLElement {
  const { mode, opener, summary } = standing;
  const parts: Child[] = [element("h3", {}, nameOf(mode))];
  if (opener && opener !== true && summary) {
    const [best, count] = [summary.best[0]?.[2], tree.words.length];
    const figures = [
      opener.rank ? figure(t("Rank of {count}", { count }), decimal(opener.rank)) : "",
      figure(opener.exact ? t("Mean guesses") : t("Mean, best found"), decimal(opener.total / summary.mass, 3)),
      best && !opener.lost ? figure(t("Behind the best"), decimal((opener.total - best) / summary.mass, 3)) : "",
    ];
    parts.push(element("dl", { class: "figures" }, ...figures));
  }
  return element("section", {}, ...parts, element("p", {}, losses(tree, standing)));
}

/** A histogram of the openers' means, with a mark at this one's. */
export function pictureOf(word: Word, { mode, opener, summary }: Standing): Child {
  if (!opener || opener === true || opener.lost || !summary || summary.totals.length < 2) return "";
  const { totals, mass } = summary;
  const [low, high] = [totals[0][0], Math.max(totals[totals.length - 1][0], opener.total)];
  const barCount = Math.min(BARS, high - low + 1);
  const barOf = (total: number) => Math.floor(((total - low) * barCount) / (high - low + 1));
  const counts = new Array<number>(barCount).fill(0);
  for (const [total, count] of totals) counts[barOf(total)] += count;
  const bars = counts.map((count, bar) =>
    element("i", { style: `--share:${count / Math.max(...counts)}`, class: bar === barOf(opener.total) ? "own" : "" }),
  );
  const at = (barOf(opener.total) + 0.5) / barCount;
  const caption = sentences(
    `${nameOf(mode)}.`,
    t("The means of the {count} openers that have a rank. Further left is better.", { count: rankedIn(summary) }),
  );
  const drawing = [
    element("p", { class: "mark", style: `--at:${at}` }, wordOf(word.text)),
    element("div", { class: "columns", style: `--at:${at}` }, ...bars),
    element(
      "p",
      { class: "scale" },
      ...[low, (low + high) / 2, high].map((total) => element("span", {}, decimal(total / mass, 2))),
    ),
  ];
  return element(
    "figure",
    { class: "field-picture" },
    element("div", { "aria-hidden": true }, ...drawing),
    element("figcaption", {}, caption),
  );
}

export function sheetOf(tree: Tree, word: Word, { mode, opener }: Standing): Child[] {
  if (!opener || opener === true) return [];
  const items = opener.sheet.map(({ pattern, guess, words }) => {
    const colours = toColours(pattern, tree.length);
    const href = `index.html#+${mode}/${encodeURIComponent(word.text)}:${colours}`;
    return element(
      "li",
      {},
      rowOf(word.letters, colours),
      element("a", { href }, wordOf(guess.text)),
      element("small", {}, decimal(words.length)),
    );
  });
  const help = sentences(
    `${nameOf(mode)}.`,
    t("Find your colours, then play the word beside them. The number is the answers left."),
  );
  return [
    element("h2", {}, ...around(t("Second guesses after {word}"), word.text)),
    element("p", { class: "facts" }, help),
    element("ul", { class: "sheet" }, ...items),
  ];
}

export function bestOf(tree: Tree, { mode, summary }: Standing, hashOf: (text: string) => string): Child[] {
  if (!summary?.best.length) return [];
  const items = summary.best.map(([number, rank, total]) => {
    const { text } = tree.words[number];
    const label = element("span", {}, `${decimal(rank)}. `, wordOf(text));
    return element(
      "li",
      {},
      element("a", { href: hashOf(text) }, label, element("small", {}, decimal(total / summary.mass, 3))),
    );
  });
  const fits =
    summary.cannotFit > 0 &&
    plural("{count} opener cannot win every game.", "{count} openers cannot win every game.", summary.cannotFit);
  return [
    element("h2", {}, t("The best openers")),
    element("p", { class: "facts" }, sentences(`${nameOf(mode)}.`, t("Each has its mean with perfect play."), fits)),
    element("ul", { class: "word-links ranked" }, ...items),
  ];
}
