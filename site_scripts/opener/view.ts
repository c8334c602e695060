// What the books say of one opener, and of the best.
import type { Entry, Opener, Summary } from "../advice/book";
import { type Child, element, figure, wordOf } from "../common/dom";
import { decimal, percent, plural, sentences, t } from "../common/text";
import type { Word } from "../game/lexicon";
import { type Mode, nameOf } from "../game/modes";
import type { Tree } from "../game/tree";

/** About seven pixels each on a phone. */
const MOST_BARS = 48;

/** What one mode's book has. The summary is missing if it could not be fetched. */
export interface Standing {
  mode: Mode;
  entry?: Entry;
  summary?: Summary;
}

const rankedIn = ({ totals }: Summary) => totals.reduce((sum, [, count]) => sum + count, 0);
const meanOf = (total: number, { mass }: Summary, digits = 3) => decimal(total / mass, digits);

function lossesOf(tree: Tree, { lost, worst, exact }: Opener, { mass }: Summary): string {
  if (!lost)
    return plural("It wins every game within {count} guess.", "It wins every game within {count} guesses.", worst);
  const isWeighted = mass !== tree.answers.length;
  if (isWeighted) return t("With the best play found, it loses {share} of games.", { share: percent(lost / mass, 1) });
  if (!exact) return plural("It loses at most {count} game.", "It loses at most {count} games.", lost);
  return plural(
    "Even with perfect play, it loses {count} game.",
    "Even with perfect play, it loses {count} games.",
    lost,
  );
}

function whyUnranked({ lost, exact }: Opener, summary: Summary): string {
  const count = rankedIn(summary);
  if (lost && count) return t("It has no rank, because it comes after every opener that wins all games.");
  if (!exact) return t("It has no rank, because its figures are not proven.");
  return t("It has no rank, because openers that are not yet solved may beat it.");
}

function verdictOf(tree: Tree, { entry, summary }: Standing): string {
  if (!entry || !summary || entry.kind === "not fetched") {
    return t("Its figures could not be fetched. Try again when you have a signal.");
  }
  switch (entry.kind) {
    case "solved":
      return sentences(lossesOf(tree, entry.opener, summary), !entry.opener.rank && whyUnranked(entry.opener, summary));
    case "fits": {
      const count = rankedIn(summary);
      if (count > 1) return t("It can win every game, but it beats none of the best {count} openers.", { count });
      return t("It can win every game. The book has no exact figures for it.");
    }
    case "cannot fit":
      return t("It cannot win every game. The book has not counted its losses.");
    case "unknown":
      return t("The book has no figures for it.");
  }
}

function figuresOf(tree: Tree, { rank, total, exact }: Opener, summary: Summary): HTMLElement {
  const figures = [];
  if (rank) figures.push(figure(t("Rank of {count}", { count: tree.words.length }), decimal(rank)));
  figures.push(figure(exact ? t("Mean guesses") : t("Mean, best found"), meanOf(total, summary)));
  if (summary.best.length) {
    const [, , bestTotal] = summary.best[0];
    figures.push(figure(t("Behind the best"), meanOf(total - bestTotal, summary)));
  }
  return element("dl", { class: "figures" }, ...figures);
}

export function standingOf(tree: Tree, standing: Standing): HTMLElement {
  const { mode, entry, summary } = standing;
  const figures = entry?.kind === "solved" && summary ? figuresOf(tree, entry.opener, summary) : "";
  return element("section", {}, element("h3", {}, nameOf(mode)), figures, element("p", {}, verdictOf(tree, standing)));
}

/** A histogram of the openers' means, with a mark at this one's. */
export function pictureOf(word: Word, { mode, entry, summary }: Standing): Child {
  if (entry?.kind !== "solved" || entry.opener.lost || !summary || summary.totals.length < 2) return "";
  const totals = summary.totals.map(([total]) => total);
  const low = totals[0];
  const high = Math.max(...totals, entry.opener.total);
  const barCount = Math.min(MOST_BARS, high - low + 1);
  const barOf = (total: number) => Math.floor(((total - low) * barCount) / (high - low + 1));
  const heights = new Array<number>(barCount).fill(0);
  for (const [total, openers] of summary.totals) heights[barOf(total)] += openers;

  const ownBar = barOf(entry.opener.total);
  const bars = heights.map((height, bar) =>
    element("i", { style: `--share:${height / Math.max(...heights)}`, class: bar === ownBar ? "own" : "" }),
  );
  const style = `--at:${(ownBar + 0.5) / barCount}`;
  const ticks = [low, (low + high) / 2, high].map((total) => element("span", {}, meanOf(total, summary, 2)));
  const drawing = element(
    "div",
    { "aria-hidden": true },
    element("p", { class: "mark", style }, wordOf(word.text)),
    element("div", { class: "columns", style }, ...bars),
    element("p", { class: "scale" }, ...ticks),
  );
  const count = rankedIn(summary);
  const meaning = t("The means of the {count} openers that have a rank. Further left is better.", { count });
  const caption = element("figcaption", {}, sentences(`${nameOf(mode)}.`, meaning));
  return element("figure", { class: "field-picture" }, drawing, caption);
}

export function bestOf(tree: Tree, { mode, summary }: Standing, hashOf: (text: string) => string): Child[] {
  if (!summary?.best.length) return [];
  const items = summary.best.map(([number, rank, total]) => {
    const { text } = tree.words[number];
    const label = element("span", {}, `${decimal(rank)}. `, wordOf(text));
    const mean = element("small", {}, meanOf(total, summary));
    return element("li", {}, element("a", { href: hashOf(text) }, label, mean));
  });
  const losers =
    summary.cannotFit > 0 &&
    plural("{count} opener cannot win every game.", "{count} openers cannot win every game.", summary.cannotFit);
  return [
    element("h2", {}, t("The best openers")),
    element("p", { class: "facts" }, sentences(`${nameOf(mode)}.`, t("Each has its mean with perfect play."), losers)),
    element("ul", { class: "word-links ranked" }, ...items),
  ];
}
