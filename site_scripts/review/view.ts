// Drawing the review page: its form, the sum, and a card for each row.
import { differInRisk } from "../advice/guide";
import type { Verdict } from "../advice/judge";
import { type Situation, situationOf } from "../advice/situation";
import { around, byId, type Child, element, figure, rowOf, wordList, wordOf } from "../common/dom";
import { percent, plural, sentences, t } from "../common/text";
import { heaviestFirst } from "../game/lexicon";
import { nameOf, objection } from "../game/modes";
import type { Tree } from "../game/tree";
import { passedOver } from "../transcript/notes";
import { chart } from "./chart";
import { ending, equation, type Figures, figuresOf, inHundredths, shown } from "./figures";
import type { Review, State } from "./update";

const PENDING = "…";

const note = (...children: Child[]) => element("p", {}, ...children);

function notesOnMove(review: Review, turn: number, at: Situation): HTMLElement[] {
  const notes = [];
  if (!at.isListed) {
    const word = review.answer.text;
    notes.push(
      note(t("“{word}” is not a listed answer. None was left here, so every accepted word counts.", { word })),
    );
  }
  const illegal = objection(review.mode, review.rows[turn].word, at.rows);
  if (illegal) notes.push(note(illegal));
  return notes;
}

function notesOnVerdict({ played, best, listed, exact }: Verdict, isDone: boolean): HTMLElement[] {
  const notes = [];
  if (differInRisk(played, best)) {
    const risks = { played: percent(played.risk, 1), best: percent(best.risk, 1) };
    notes.push(note(t("Risk of losing: {played}, against {best} with the best word.", risks)));
  }
  if (listed) {
    const guesses = shown(inHundredths(listed.expected - best.expected));
    const sentence = t("The best listed answer is {word}, which gives away {guesses}.", { guesses });
    notes.push(note(...around(sentence, listed.guess.text)));
  }
  if (!exact && isDone) notes.push(note(t("These figures are estimates: the search ran out before a proof.")));
  if (!exact && !isDone) notes.push(note(t("These figures are estimates, while the search goes on.")));
  return notes;
}

/** A row's luck needs the next row's verdict, so it comes only with the whole game's `figures`. */
function figuresOfRow(verdict: Verdict | undefined, turn: number, figures: Figures | undefined): HTMLElement[] {
  if (!verdict) return [t("Best"), t("Given away"), t("Luck")].map((name) => figure(name, PENDING));
  const given = figures?.givenAway[turn] ?? inHundredths(verdict.played.expected - verdict.best.expected);
  const luck = figures?.luck[turn];
  return [
    figure(verdict.exact ? t("Proven best") : t("Best found"), wordOf(verdict.best.guess.text)),
    figure(given < 0 ? t("Gained") : t("Given away"), shown(Math.abs(given))),
    figure(luck && luck < 0 ? t("Bad luck") : t("Luck"), luck === undefined ? PENDING : shown(Math.abs(luck))),
  ];
}

/** A card is made once for a review and then repainted, so that a list of words that was opened stays open. */
interface Card {
  item: HTMLElement;
  paint(review: Review, figures: Figures | undefined): void;
}

function newCard(tree: Tree, review: Review, turn: number): Card {
  const at = situationOf(tree, review.rows.slice(0, turn), review.mode) as Situation;
  const { word, colours } = review.rows[turn];
  const list = element("dl");
  const notes = element("div");
  const count = plural("{count} word was left", "{count} words were left", at.words.length);
  const left = element("details", {}, element("summary", {}, count));
  left.addEventListener("toggle", () => left.append(wordList(heaviestFirst(at.words))), { once: true });
  const item = element("li", {}, rowOf(word.letters, colours), list, notes, left);
  return {
    item,
    paint({ verdicts, isDone }, figures) {
      const verdict = verdicts[turn];
      item.ariaBusy = String(!verdict);
      list.replaceChildren(...figuresOfRow(verdict, turn, figures));
      notes.replaceChildren(...notesOnMove(review, turn, at), ...(verdict ? notesOnVerdict(verdict, isDone) : []));
    },
  };
}

/** What the figures rest on. */
function assumptions(tree: Tree, review: Review, figures: Figures | undefined): string {
  const word = review.answer.text;
  return sentences(
    `${nameOf(review.mode)}.`,
    review.isAnswerAssumed
      ? t("Your last word, “{word}”, is taken as the answer.", { word })
      : t("The answer was {word}.", { word }),
    !review.answer.isListed && t("“{word}” is not a listed answer.", { word }),
    tree.about.neverLose && t("This review counts only the listed answers, unlike the tree."),
    passedOver(review.remarks),
    figures && !figures.exact && t("Some figures are estimates."),
  );
}

let drawn = { key: "", cards: [] as Card[] };

function drawReview(tree: Tree, review: Review): void {
  if (drawn.key !== review.key) {
    drawn = { key: review.key, cards: review.rows.map((_, turn) => newCard(tree, review, turn)) };
    byId("rows").replaceChildren(...drawn.cards.map((card) => card.item));
  }
  const figures = figuresOf(review);
  for (const card of drawn.cards) card.paint(review, figures);

  const final = review.isDone || figures?.exact ? figures : undefined;
  const sum = final ? equation(review, final) : t("Working out the best play…");
  byId("sum").textContent = sentences(ending(review, tree.about.cap), sum);
  byId("assumed").textContent = assumptions(tree, review, final);
  byId("chart").replaceChildren(final ? chart(review, final) : "");
  byId<HTMLButtonElement>("share-summary").disabled = !final;
}

export function draw(state: State): void {
  for (const name of ["words", "answer"] as const) {
    const field = byId<HTMLInputElement | HTMLTextAreaElement>(name);
    if (field.value !== state[name]) field.value = state[name];
  }
  byId<HTMLTextAreaElement>("words").rows = state.words.split("\n").length;
  byId<HTMLInputElement>("hard").checked = state.mode !== "normal";
  byId("mode-name").textContent =
    state.mode === "ultra-hard" ? t("This game was in ultra-hard mode") : t("This game was in hard mode");
  byId("problem").textContent = state.message ?? "";
  byId("spoiler").hidden = !state.isSpoiler;
  byId("ask").hidden = state.isSpoiler;
  byId("result").hidden = !state.review;
  if (state.review) drawReview(state.tree, state.review);
}
