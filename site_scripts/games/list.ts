// The list of kept games, newest first, each with its figures and its controls.
import { byId, type Child, element, wordList } from "../common/dom";
import { sentences, t } from "../common/text";
import { nameOf } from "../game/modes";
import type { Tree } from "../game/tree";
import { inHundredths, shown, signed } from "../review/figures";
import type { Outcome } from "./grader";
import { dayName, fill, reviewAddress } from "./parts";
import { identityOf } from "./saved";
import { totalOf } from "./season";
import type { KeptGame } from "./store";

export interface Listed {
  game: KeptGame;
  outcome?: Outcome;
  isHidden: boolean;
  /** It keeps its place until the page is left, so that its deletion can be undone. */
  isDeleted: boolean;
}

export interface Controls {
  remove(game: KeptGame): void;
  restore(game: KeptGame): void;
  mark(game: KeptGame, advice: boolean): void;
}

function summary({ outcome, isDeleted, isHidden }: Listed): string {
  if (isDeleted) return t("Deleted.");
  if (!outcome) return t("Not graded yet.");
  // The reason may name one of its words.
  if (typeof outcome === "string") return sentences(t("Kept, but not graded."), !isHidden && outcome);
  const values = {
    guesses: shown(inHundredths(totalOf(outcome, "givenAway"))),
    luck: signed(inHundredths(totalOf(outcome, "luck"))),
  };
  const end = outcome.isWon ? t("Solved in {count}", { count: outcome.turns.length }) : t("Lost");
  return `${end} · ${t("{guesses} given away, luck {luck}", values)}`;
}

function words(tree: Tree, { game, isHidden, isDeleted }: Listed): Child {
  if (isHidden) return element("p", {}, t("Its words are hidden."));
  const list = wordList(game.words.map((text) => ({ text })));
  const href = !isDeleted && reviewAddress(tree, game);
  return href ? element("a", { href }, list) : list;
}

/** An item is made once and then repainted, so that its controls keep the focus. */
function newItem(tree: Tree, first: Listed, controls: Controls) {
  let listed = first;
  const text = element("div");
  const advice = element("input", { type: "checkbox" });
  const button = element("button", { type: "button", "data-once": "" });
  advice.addEventListener("change", () => controls.mark(listed.game, advice.checked));
  button.addEventListener("click", () => (listed.isDeleted ? controls.restore : controls.remove)(listed.game));
  const item = element("li", {}, text, element("label", { class: "switch" }, advice, t("Advice seen")), button);

  function paint(now: Listed): void {
    listed = now;
    const { date, mode } = now.game;
    const heading = element("h3", {}, mode === "normal" ? dayName(date) : `${dayName(date)} · ${nameOf(mode)}`);
    fill(text, heading, words(tree, now), element("p", { class: "facts" }, summary(now)));
    advice.checked = !!now.game.advice;
    advice.disabled = now.isDeleted;
    fill(button, now.isDeleted ? t("Undo") : t("Delete"));
    item.classList.toggle("deleted", now.isDeleted);
  }
  return { item, paint };
}

/** Gives the function that draws the list. */
export function newList(tree: Tree, controls: Controls): (games: Listed[]) => void {
  const list = byId("games");
  const items = new Map<string, ReturnType<typeof newItem>>();
  return (games) => {
    const wanted = games.map((listed) => {
      const identity = identityOf(listed.game);
      const made = items.get(identity) ?? newItem(tree, listed, controls);
      items.set(identity, made);
      made.paint(listed);
      return made.item;
    });
    for (const [index, item] of wanted.entries()) {
      if (list.children[index] !== item) list.insertBefore(item, list.children[index] ?? null);
    }
    while (list.children.length > wanted.length) list.lastElementChild?.remove();
  };
}
