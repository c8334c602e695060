import assert from "node:assert/strict";
import { test } from "node:test";
import type { Verdict } from "../advice/judge";
import { readAddress, sharedAddress } from "../review/address";
import { equation, figuresOf, sum, summary } from "../review/figures";
import { type Action, type Review, type State, started, update } from "../review/update";
import { chanceFrom, smallTree, WORDS } from "./fixtures";

const tree = smallTree();
const load = (hash: string): Action => ({ type: "load", address: readAddress(hash), mode: "normal", isSeen: false });
const after = (...actions: Action[]) => actions.reduce(update, started(tree, "normal"));
const wordsOf = ({ review }: State) =>
  review && [...review.rows.map((row) => row.word.text), review.answer.text].join(" ");
const LOST = "#+mine/fight/light/might/night/sight/ghost/=wight";

function judged(review: Review, below: (count: number) => number): Review {
  const outlook = () => ({ guess: review.answer, expected: 3 + below(2000) / 997, risk: 0, exact: true });
  const verdicts = review.rows.map((): Verdict => ({ played: outlook(), best: outlook(), exact: true }));
  return { ...review, verdicts, score: review.rows.length + (review.isNamed ? 1.5 : 0) };
}

test("another game starts afresh after a lost one", () => {
  for (const hash of [LOST, "#+mine/+open-BGGGG-BGGGG/fight/light"]) {
    const state = after(load(hash), { type: "words", text: "slate crony" }, { type: "submit" });
    assert.equal(wordsOf(state), "slate crony crony");
  }
});

test("the answer to a lost game has to fit its colours", () => {
  const state = after(load("#+mine/+open-BGGGG/fight"), { type: "answer", text: "crane" }, { type: "submit" });
  assert.match(state.message ?? "", /would not give/);
});

test("a shared address opens when it was encoded once more, and hides the game", () => {
  const { rows, answer } = after(load(LOST)).review as Review;
  const hash = sharedAddress(rows, answer, "hard", "normal");
  for (const sent of [hash, `#${encodeURIComponent(hash.slice(1))}`]) {
    assert.equal(readAddress(sent)?.mode, "hard");
    assert.deepEqual([after(load(sent)).isSpoiler, after(load(sent)).review], [true, undefined]);
    assert.equal(wordsOf(after(load(sent), { type: "submit" })), wordsOf(after(load(LOST))));
  }
});

test("a lost game names the loss and the answer", () => {
  const review = judged(after(load(LOST)).review as Review, () => 1);
  const figures = figuresOf(review);
  assert.ok(figures);
  assert.match(summary(review, figures, 6), /^The game was lost. The answer was “wight”/);
});

test("the figures add up as they are shown", () => {
  for (let seed = 0; seed < 300; seed++) {
    const review = judged(
      after(load(seed % 2 ? LOST : "#+mine/crane/moist/gorge")).review as Review,
      chanceFrom(seed).below,
    );
    const figures = figuresOf(review);
    assert.ok(figures);
    const terms = equation(review, figures)
      .replaceAll("−", "-")
      .matchAll(/([-+=]?) ?(\d+\.?\d*)/g);
    const hundredths = [...terms].map(
      ([, sign, number]) => Math.round(100 * Number(number)) * ("-=".includes(sign || "+") ? -1 : 1),
    );
    assert.equal(sum(hundredths), 0, equation(review, figures));
    assert.doesNotMatch(equation(review, figures), /[+−] −/);
  }
});

test("a review is always of what was last submitted, and nothing typed goes in silence", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { below, oneOf } = chanceFrom(seed);
    let state = after();
    for (let step = 0; step < 25; step++) {
      const before = state;
      const action = oneOf<Action>([
        {
          type: "words",
          text: Array.from({ length: below(4) }, () => oneOf([...WORDS, "huh"])).join(oneOf([" ", ", "])),
        },
        { type: "answer", text: oneOf(["", oneOf(WORDS)]) },
        { type: "submit" },
        { type: "mode", mode: oneOf(["normal", "hard"] as const) },
        { type: "found", key: oneOf([before.review?.key ?? "", "stale"]), finding: { score: step } },
        load(oneOf([LOST, "#slate", "#%E0", ""])),
      ]);
      state = update(before, action);
      const where = `seed ${seed}, step ${step}`;
      if (action.type !== "load" && action.type !== "words") assert.equal(state.words, before.words, where);
      if (action.type !== "load" && action.type !== "answer")
        assert.ok(state.answer === before.answer || state.message, where);
      if (action.type === "found" && action.key === "stale") assert.equal(state, before, where);
      if (state.review) assert.equal(state.review.mode, state.mode, where);
      if (action.type === "submit" && !state.message) {
        const typed = state.words.split(/[ ,]+/);
        assert.equal(wordsOf(state), [...typed, state.answer || typed.at(-1)].join(" "), where);
      }
    }
  }
});
