import assert from "node:assert/strict";
import { test } from "node:test";
import type { Verdict } from "../advice/judge";
import { readAddress, sharedAddress } from "../review/address";
import { equation, figuresOf, sum, summary } from "../review/figures";
import { type Action, type Review, type State, started, update } from "../review/update";
import { chanceFrom, WORDS } from "./fixtures";
import { grid, tree } from "./playing";

const LOST = "#+mine/fight/light/might/night/sight/ghost/=wight";
const GORGE = grid("adieu", "crane", "gorge");
const SUBMIT: Action = { type: "submit" };

const load = (hash: string): Action => ({
  type: "load",
  address: readAddress(tree, hash),
  mode: "normal",
  isSeen: false,
});
const words = (text: string): Action => ({ type: "words", text });
const answer = (text: string): Action => ({ type: "answer", text });
const after = (...actions: Action[]) => actions.reduce(update, started(tree, "normal"));

/** The guesses, and then the answer. */
const wordsOf = ({ review }: State) =>
  review && [...review.rows.map((row) => row.word.text), review.answer.text].join(" ");

/** The review of an address, with random verdicts. */
function judged(hash: string, seed: number): Review {
  const review = after(load(hash)).review as Review;
  const { below } = chanceFrom(seed);
  const outlook = () => ({ guess: review.answer, expected: 3 + below(2000) / 997, risk: 0, exact: true });
  const verdicts = review.rows.map((): Verdict => ({ played: outlook(), best: outlook(), exact: true }));
  return { ...review, verdicts, score: hash === LOST ? 7.5 : review.rows.length };
}

test("the answer stays when a word is changed", () => {
  const typed = [words("crane fight light"), answer("wight"), SUBMIT];
  assert.equal(wordsOf(after(...typed, words("crony fight light"), SUBMIT)), "crony fight light wight");
  assert.equal(wordsOf(after(load(LOST), words("crony fight"), SUBMIT)), "crony fight wight");
});

test("a lost game from Play asks for its answer, which has to fit its colours", () => {
  const lost = load("#+mine/+open-BGGGG-BGGGG/fight/light");
  assert.match(after(lost).message ?? "", /Type the answer/);
  assert.match(after(lost, answer("crane"), SUBMIT).message ?? "", /would not give the colours of row 1/);
  assert.equal(wordsOf(after(lost, answer("wight"), SUBMIT)), "fight light wight");
  assert.equal(wordsOf(after(lost, words("slate crony"), SUBMIT)), "slate crony crony");
});

test("a shared grid asks for its words, and takes them from the lines under it", () => {
  const pasted = after({ type: "paste", text: `Wordle 1 234 3/6\n\n${GORGE}` });
  assert.match(pasted.message ?? "", /the 3 words that are missing/);
  const typing = (text: string) => [words(pasted.words + text), SUBMIT].reduce(update, pasted);
  assert.equal(wordsOf(typing("adieu crane\ngorge")), "adieu crane gorge gorge");
  assert.match(typing("adieu").message ?? "", /the 2 words/);
  assert.match(typing("adieu cranw gorge").message ?? "", /cranw/);
  assert.match(typing("adieu slate gorge").message ?? "", /colours of row 2/);
  assert.match(typing("adieu crane ghost gorge").message ?? "", /more words/);
});

test("a title sets the mode of its game, which the player can still change", () => {
  const titled = (score: string) => words(`Wordle 1,234 ${score}\n${GORGE}\nadieu crane gorge`);
  assert.equal(after(titled("3/6*"), SUBMIT).review?.mode, "hard");
  assert.equal(after({ type: "mode", mode: "hard" }, titled("3/6"), SUBMIT).review?.mode, "normal");
  assert.equal(after(titled("3/6*"), { type: "mode", mode: "normal" }, titled("3/6* "), SUBMIT).review?.mode, "normal");
});

test("a shared address opens as chat programs pass it on, and hides the game", () => {
  const hash = sharedAddress({ ...(after(load(LOST)).review as Review), mode: "hard" });
  for (const sent of [hash, `${hash}.`, `${hash}).`, `#${encodeURIComponent(hash.slice(1))}!`]) {
    assert.equal(readAddress(tree, sent)?.mode, "hard");
    assert.deepEqual([after(load(sent)).isSpoiler, after(load(sent)).review], [true, undefined]);
    assert.equal(wordsOf(after(load(sent), SUBMIT)), wordsOf(after(load(LOST))));
  }
  assert.equal(wordsOf(after(load(`${LOST}.`))), wordsOf(after(load(LOST))));
});

test("the summary of a lost game names the loss, and none of its words", () => {
  const review = judged(LOST, 0);
  const figures = figuresOf(review);
  assert.ok(figures);
  assert.match(summary(review, figures, 6), /^The game was lost. Par/);
  assert.doesNotMatch(summary(review, figures, 6), /ight|ghost/);
});

test("the figures add up as they are shown", () => {
  for (let seed = 0; seed < 300; seed++) {
    const review = judged(seed % 2 ? LOST : "#+mine/crane/moist/gorge", seed);
    const figures = figuresOf(review);
    assert.ok(figures);
    const text = equation(review, figures);
    const terms = Array.from(text.matchAll(/([−+=]?) ?(\d+\.?\d*)/g), ([, sign, number]) => {
      const hundredths = Math.round(100 * Number(number));
      return sign === "−" || sign === "=" ? -hundredths : hundredths;
    });
    assert.equal(sum(terms), 0, text);
    assert.doesNotMatch(text, /[+−] −/);
  }
});

test("a review is always of what was last submitted, and what was typed stays", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { below, oneOf } = chanceFrom(seed);
    let state = after();
    for (let step = 0; step < 25; step++) {
      const before = state;
      const someWords = Array.from({ length: below(4) }, () => oneOf([...WORDS, "huh"]));
      const action = oneOf<Action>([
        words(someWords.join(oneOf([" ", ", ", "\n"]))),
        answer(oneOf(["", oneOf(WORDS)])),
        SUBMIT,
        { type: "mode", mode: oneOf(["normal", "hard"] as const) },
        { type: "found", key: oneOf([before.review?.key ?? "", "stale"]), finding: { score: step } },
        load(oneOf([LOST, "#slate", "#%E0", "#,%", ""])),
      ]);
      state = update(before, action);
      const where = `seed ${seed}, step ${step}`;
      if (action.type !== "load" && action.type !== "words") assert.equal(state.words, before.words, where);
      if (action.type !== "load" && action.type !== "answer") assert.equal(state.answer, before.answer, where);
      if (action.type === "found" && action.key === "stale") assert.equal(state, before, where);
      if (state.review) assert.equal(state.review.mode, state.mode, where);
      if (action.type === "submit" && !state.message) {
        const typed = state.words.split(/[\s,]+/);
        assert.equal(wordsOf(state), [...typed, state.answer || typed.at(-1)].join(" "), where);
      }
    }
  }
});
