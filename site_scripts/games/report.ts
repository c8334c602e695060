// Drawing what the counted games show: their means, what to change, the charts and the costliest decisions.
import { around, byId, type Child, element, figure, rowOf } from "../common/dom";
import { decimal, plural, sentences, t } from "../common/text";
import { nameOf } from "../game/modes";
import type { Tree } from "../game/tree";
import { byTurn, overTime } from "./charts";
import { type Change, costlyDecisions, type Decision, MOST_COSTLIEST, whatToChange } from "./decisions";
import { fill, guesses, reviewAddress, signedGuesses } from "./parts";
import { type GradedGame, seasonOf } from "./season";
import type { KeptGame } from "./store";

/** Whether a game's words are not to be shown yet. */
export type IsHidden = (game: KeptGame) => boolean;

const FEWEST_FOR_A_TREND = 2;

/** The position and the two words, as a link to the latest game with them. Today's game alone shows nothing. */
function decisionCard(tree: Tree, { mode, before, turn, games }: Decision, isHidden: IsHidden): HTMLElement {
  const game = games.findLast((one) => !isHidden(one));
  if (!game) return element("p", { class: "decision" }, t("This is from today’s game, which is hidden."));
  const rows = before.map(({ guess, colours }) => rowOf([...guess], colours));
  const left = plural("{count} word was left", "{count} words were left", turn.left);
  const words = element(
    "span",
    {},
    element("span", {}, ...around(t("You played {word}"), turn.guess)),
    element("span", {}, ...around(t("Best was {word}"), turn.best)),
    element("small", {}, mode === "normal" ? left : `${left} · ${nameOf(mode)}`),
  );
  const position = element("span", {}, ...(rows.length ? rows : [t("First word")]));
  return element("a", { class: "decision", href: reviewAddress(tree, game) ?? "" }, position, words);
}

function adviceFor({ kind, example }: Change): Child[] {
  switch (kind) {
    case "opener":
      return around(t("Open with {word}."), example.turn.best);
    case "second-word":
      return [t("Learn the second word for these colours.")];
    case "probe":
      return [t("Probe with a word that cannot win, where it tells more.")];
    case "possible-word":
      return [t("Play a word that can win, where a probe tells too little.")];
  }
}

function item(title: Child[], amount: HTMLElement, meaning: string, card: HTMLElement): HTMLElement {
  const cost = element("p", { class: "cost" }, amount, " ", meaning);
  return element("li", {}, title.length ? element("h3", {}, ...title) : "", cost, card);
}

/** `counted` are oldest first. */
export function drawReport(tree: Tree, counted: readonly GradedGame[], isHidden: IsHidden): void {
  byId("report").hidden = !counted.length;
  if (!counted.length) return;
  const season = seasonOf(counted.map(({ grade }) => grade));
  fill(
    byId("means"),
    figure(t("Guesses"), guesses(season.mean)),
    figure(t("Par"), guesses(season.par)),
    figure(t("Given away"), guesses(season.givenAway)),
    figure(t("Luck"), signedGuesses(season.luck)),
  );
  const basis = plural(
    "Means of {count} game, with {lost} lost.",
    "Means of {count} games, with {lost} lost.",
    season.games,
    {
      lost: decimal(season.lost),
    },
  );
  fill(byId("basis"), sentences(basis, !season.exact && t("Some figures are estimates.")));

  byId("over-time").hidden = counted.length < FEWEST_FOR_A_TREND;
  fill(byId("trends"), ...overTime(counted, season));
  fill(byId("turns"), ...byTurn(season));

  const decisions = costlyDecisions(counted);
  const changes = whatToChange(decisions, season.games).map((change) => {
    const meaning = plural(
      "guesses a game to gain, from {count} move",
      "guesses a game to gain, from {count} moves",
      change.times,
    );
    return item(adviceFor(change), guesses(change.gain), meaning, decisionCard(tree, change.example, isHidden));
  });
  fill(byId("changes"), ...changes);
  byId("to-change").hidden = !changes.length;

  const costliest = decisions.slice(0, MOST_COSTLIEST).map((decision) => {
    const meaning = plural("given away in {count} game", "given away in {count} games", decision.games.length);
    return item([], guesses(decision.cost), meaning, decisionCard(tree, decision, isHidden));
  });
  fill(byId("costliest"), ...costliest);
  byId("costly").hidden = !costliest.length;
}
