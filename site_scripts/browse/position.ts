// One position in words and links, as `position.html` has it for browsers with no JavaScript.
import type { Situation } from "../advice/situation";
import { around, byId, type Child, element, rowOf, wordList, wordOf } from "../common/dom";
import { decimal, percent, plural, sentences, t } from "../common/text";
import { massOf, type Row, type Word } from "../game/lexicon";
import type { Node, Tree } from "../game/tree";
import { rowsInAddress } from "./address";
import { type Branch, branchesOf, lengthsOf } from "./branches";
import { colourFilter, type Wanted } from "./filter";

/** The first position has over a hundred branches, and a phone is slow to lay out so many. */
const BRANCHES_AT_FIRST = 12;
/** More words than this are folded away. */
const MOST_WORDS_IN_THE_OPEN = 40;

/** A position on the tree, and how to link to another. */
export interface Place {
  tree: Tree;
  at: Situation;
  node: Node;
  linkTo(rows: readonly Row[]): string;
}

/** The trail, the heading and its link to Play. */
export function drawHeading({ tree, at, node, linkTo }: Place): void {
  const { rows } = at;
  const crumbs = rows.map(({ word, colours }, turn) =>
    element("a", { href: linkTo(rows.slice(0, turn)) }, rowOf(word.letters, colours)),
  );
  byId("trail").replaceChildren(...crumbs);
  byId("trail").hidden = !rows.length;
  byId("heading").replaceChildren(...around(t("Guess {turn}: {word}", { turn: rows.length + 1 }), node.guess.text));

  const play = byId<HTMLAnchorElement>("play-on");
  play.hash = rowsInAddress(rows) || `+${tree.about.mode}`;
  play.hidden = rows.length >= tree.about.cap;
}

/** The line under the heading, for which every game from here is played out. */
export function drawFigures({ tree, at, node }: Place): void {
  const { cap } = tree.about;
  const lengths = lengthsOf(tree, node, at.words, at.rows.length);
  const left = at.isListed
    ? plural("{count} answer left", "{count} answers left", at.words.length)
    : plural("{count} unlisted word left", "{count} unlisted words left", at.words.length);
  const isOnlyAnswer = at.isListed && at.words.length === 1 && at.words[0] === node.guess;
  byId("facts").textContent = isOnlyAnswer ? t("The only answer left.") : `${left} · ${figuresOf(lengths)}`;
  byId("unlisted").hidden = at.isListed;
  byId("unlisted").textContent = sentences(
    t("The answer is not a listed one."),
    lengths.worst > cap && t("It may take over {cap} guesses.", { cap }),
  );
}

/** The words that are left, and the branches with their filter. */
export function drawBranches(place: Place): void {
  const { tree, at, node } = place;
  const { main, others } = branchesOf(tree, at, node);
  const isSolved = main.every(({ colours }) => colours === tree.green);
  const mainList = branchList(place, main);
  const otherList = branchList(place, others);
  const otherWords = others.flatMap(({ words }) => words);
  const otherSummary = plural(
    "Other colours: {count} unlisted word",
    "Other colours: {count} unlisted words",
    otherWords.length,
  );
  const fallback = element("details", { class: "fallback" }, element("summary", {}, otherSummary), otherList.view);
  fallback.hidden = !others.length;
  if (isSolved) {
    byId("branches").replaceChildren(rowOf(node.guess.letters, tree.green), fallback);
    return;
  }

  const hint = t("Tap the tiles to filter, or pick from the list.");
  const status = element("span", { role: "status" }, hint);
  const filter = colourFilter(node.guess.letters, (wanted) => {
    const mainMatches = mainList.filter(wanted);
    const otherMatches = otherList.filter(wanted);
    fallback.open = wanted !== undefined && otherMatches > 0;
    status.textContent = wanted ? matchesText(mainMatches + otherMatches) : hint;
  });
  byId("branches").replaceChildren(
    element("h2", {}, t("Which colours did you get?")),
    filter.row,
    element("p", { class: "facts filter-status" }, status, filter.clear),
    mainList.view,
    fallback,
    wordsLeft(at.words),
  );
}

function matchesText(count: number): string {
  return count ? plural("{count} match", "{count} matches", count) : t("No branch has these colours.");
}

function figuresOf({ mean, worst }: { mean: number; worst: number }): string {
  return t("mean {mean} · worst {worst}", { mean: decimal(mean, 2), worst });
}

function wordsLeft(words: Word[]): HTMLElement {
  if (words.length <= MOST_WORDS_IN_THE_OPEN) return wordList(words);
  const folded = element("details", {}, element("summary", {}, t("Show the words")));
  folded.addEventListener("toggle", () => folded.append(wordList(words)), { once: true });
  return folded;
}

/** The first few branches and a button for the rest. `filter` shows those wanted, and returns how many they are. */
function branchList(place: Place, branches: Branch[]): { view: HTMLElement; filter(wanted?: Wanted): number } {
  const whole = massOf(branches.flatMap(({ words }) => words));
  const list = element("ul", { class: "branches", "data-once": "" });
  const more = element("button", { type: "button", class: "more", "data-once": "" });
  let matching = branches;

  function draw(most: number): void {
    list.replaceChildren(...matching.slice(0, most).map((branch) => branchItem(place, branch, whole)));
    more.textContent = t("Show all {count}", { count: matching.length });
    more.hidden = matching.length <= most;
  }

  more.addEventListener("click", () => {
    draw(matching.length);
    list.children[BRANCHES_AT_FIRST].querySelector("a")?.focus();
  });
  draw(BRANCHES_AT_FIRST);
  return {
    view: element("div", {}, list, more),
    filter(wanted) {
      matching = wanted ? branches.filter(({ colours }) => wanted(colours)) : branches;
      draw(BRANCHES_AT_FIRST);
      return matching.length;
    },
  };
}

/** `whole` is the weight of all the words in its list. */
function branchItem({ tree, at, node, linkTo }: Place, branch: Branch, whole: number): HTMLElement {
  const { colours, words } = branch;
  const share = massOf(words) / whole;
  const turn = at.rows.length + 1;
  const item = (content: HTMLElement) => element("li", { "data-colours": colours }, content);
  const parts = (name: Child, facts: string[]) => [
    rowOf(node.guess.letters, colours),
    element("b", {}, name),
    element("small", {}, facts.join(" · ")),
  ];
  if (!branch.node) {
    return item(element("div", {}, ...parts(t("Solved"), [percent(share, 1), t("in {count}", { count: turn })])));
  }
  const facts = [
    plural("{count} left", "{count} left", words.length),
    percent(share, 1),
    figuresOf(lengthsOf(tree, branch.node, words, turn)),
  ];
  const link = { href: linkTo([...at.rows, { word: node.guess, colours }]), style: `--share:${share}` };
  return item(element("a", link, ...parts(wordOf(branch.node.guess.text), facts)));
}
