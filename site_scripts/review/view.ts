// Drawing the review page: a card for each row, and a chart that adds up to the score.
import { type Situation, situationOf } from "../advice/situation";
import { around, byId, type Child, element, figure, rowOf, wordList, wordOf } from "../common/dom";
import { drawModeSwitch } from "../common/mode-switch";
import { percent, plural, sentences, t } from "../common/text";
import { heaviestFirst } from "../game/lexicon";
import { objection } from "../game/modes";
import type { Tree } from "../game/tree";
import { ending, equation, type Figures, figuresOf, isLost, shown, signed } from "./figures";
import type { Review, State } from "./update";

function notesOn(review: Review, turn: number, at: Situation): (string | Child[] | false | undefined)[] {
  const [{ word }, verdict] = [review.rows[turn], review.verdicts[turn]];
  const { played, best, listed } = verdict ?? {};
  const risks = played &&
    best &&
    Math.abs(played.risk - best.risk) > 1e-12 && { played: percent(played.risk, 1), best: percent(best.risk, 1) };
  const guesses = listed && best && shown(Math.round(100 * (listed.expected - best.expected)));
  return [
    !at.isListed &&
      t("“{word}” is not a listed answer. None was left here, so every accepted word counts.", {
        word: review.answer.text,
      }),
    objection(review.mode, word, at.rows),
    risks && t("Risk of losing: {played}, against {best} with the best word.", risks),
    guesses &&
      around(t("The best listed answer is {word}, which gives away {guesses}.", { guesses }), listed.guess.text),
    verdict && !verdict.exact && t("These figures are estimates: the search ran out before a proof."),
  ];
}

/** The words left stay as they are, so that a list that was opened stays open. */
function newCard(review: Review, turn: number, at: Situation): (review: Review, figures?: Figures) => HTMLElement {
  const { word, colours } = review.rows[turn];
  const [list, notes] = [element("dl"), element("div")];
  const left = element(
    "details",
    {},
    element("summary", {}, plural("{count} word was left", "{count} words were left", at.words.length)),
  );
  left.addEventListener("toggle", () => left.append(wordList(heaviestFirst(at.words))), { once: true });
  const card = element("li", {}, rowOf(word.letters, colours), list, notes, left);
  return (review, figures) => {
    const [verdict, luck] = [review.verdicts[turn], figures?.luck[turn]];
    const given =
      figures?.givenAway[turn] ?? (verdict && Math.round(100 * (verdict.played.expected - verdict.best.expected)));
    card.ariaBusy = String(!verdict);
    list.replaceChildren(
      figure(
        !verdict ? t("Best") : verdict.exact ? t("Proven best") : t("Best found"),
        verdict ? wordOf(verdict.best.guess.text) : "…",
      ),
      figure(given && given < 0 ? t("Gained") : t("Given away"), given === undefined ? "…" : shown(Math.abs(given))),
      figure(luck && luck < 0 ? t("Bad luck") : t("Luck"), luck === undefined ? "…" : shown(Math.abs(luck))),
    );
    notes.replaceChildren(
      ...notesOn(review, turn, at).flatMap((note) => (note ? element("p", {}, ...[note].flat()) : [])),
    );
    return card;
  };
}

/** Each bar starts where the one above it ends. */
function chart({ rows }: Review, { par, score, givenAway, luck }: Figures): HTMLElement {
  let level = par;
  const bars = rows
    .flatMap(({ word }, turn) => [
      {
        word,
        change: givenAway[turn],
        kind: "given",
        label: givenAway[turn] < 0 ? t("{word} gained") : t("{word} gave away"),
      },
      luck[turn] < 0
        ? { word, change: -luck[turn], kind: "unlucky", label: t("{word}: bad luck cost") }
        : { word, change: -luck[turn], kind: "lucky", label: t("{word}: luck saved") },
    ])
    .filter(({ change }) => change)
    .map(({ word, change, kind, label }) => {
      level += change;
      return { label: around(label, word.text), from: level - change, to: level, kind, text: signed(change) };
    });
  const levels = [par, score, ...bars.map((bar) => bar.to)];
  const [low, high] = [100 * Math.floor(Math.min(...levels) / 100 - 0.2), Math.max(...levels)];
  const whole = (label: string, to: number) => ({ label: [label], from: low, to, kind: "whole", text: shown(to) });
  const share = (value: number) => `${((100 * value) / (high - low)).toFixed(1)}%`;
  const lines = [whole(t("Par"), par), ...bars, whole(t("Score"), score)].map(({ label, from, to, kind, text }) => {
    const style = `margin-left:${share(Math.min(from, to) - low)};width:${share(Math.abs(to - from))}`;
    const bar = element("td", {}, element("span", { class: kind, style }));
    return element("tr", {}, element("th", { scope: "row" }, ...label), bar, element("td", {}, text));
  });
  const caption = element(
    "caption",
    {},
    t("Guesses, from par to your score. The scale starts at {low}.", { low: low / 100 }),
  );
  return element("table", { class: "waterfall" }, caption, element("tbody", {}, ...lines));
}

let cards = { key: "", painters: [] as ReturnType<typeof newCard>[] };

function drawReview(tree: Tree, review: Review): void {
  const [figures, { cap }] = [figuresOf(review), tree.about];
  const isNew = cards.key !== review.key;
  if (isNew) {
    const before = (turn: number) => situationOf(tree, review.rows.slice(0, turn), review.mode) as Situation;
    cards = { key: review.key, painters: review.rows.map((_, turn) => newCard(review, turn, before(turn))) };
  }
  const painted = cards.painters.map((paint) => paint(review, figures));
  if (isNew) byId("rows").replaceChildren(...painted);
  const word = review.answer.text;
  byId("sum").textContent = sentences(
    ending(review, cap),
    figures ? equation(review, figures) : t("Working out the best play…"),
  );
  byId("assumed").textContent = sentences(
    !review.isNamed && t("Your last word, “{word}”, is taken as the answer.", { word }),
    !review.answer.isListed && t("“{word}” is not a listed answer.", { word }),
    figures && !figures.exact && t("Some figures are estimates."),
  );
  byId("chart").replaceChildren(figures ? chart(review, figures) : "");
  const textContent = isLost(review, cap) ? t("Share, with the answer") : t("Share with no letters");
  Object.assign(byId("share-summary"), { disabled: !figures, textContent });
}

export function draw(state: State): void {
  for (const field of ["words", "answer"] as const) {
    const input = byId<HTMLInputElement>(field);
    if (input.value !== state[field]) input.value = state[field];
  }
  drawModeSwitch(state.mode);
  byId("problem").textContent = state.message ?? "";
  byId("spoiler").hidden = !state.isSpoiler;
  byId("ask").hidden = state.isSpoiler;
  byId("result").hidden = !state.review;
  if (state.review) drawReview(state.tree, state.review);
}
