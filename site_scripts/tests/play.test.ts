import assert from "node:assert/strict";
import { test } from "node:test";
import type { Action, State } from "../play/state";
import { facts, hintLabel, nextLabel, remark } from "../play/status";
import { update } from "../play/update";
import { smallTree } from "./fixtures";
import { after, grid, hashOf, opened, paste, squares, tap, wordOf } from "./playing";

const NEXT: Action = { type: "next" };
const UNDO: Action = { type: "undo" };
const pencil = (row: number): Action => ({ type: "edit", row });
const GORGE = paste(grid("adieu", "crane", "ghost", "gorge"));
const FROM_TARSE = paste(grid("tarse", "crane", "gorge"));

const CASES: [start: string, actions: (Action | string)[], end: string, said?: RegExp][] = [
  // Typing
  ["", ["slatecrony"], "#slate/crony", /Row 1 needs its colours/],
  ["", ["slatebrain"], "#slate/brain", /Row 1 needs its colours/],
  ["", ["slatecronybbbbg\n"], "#slate:BBBBG/crony"],
  ["", ["slatebbbbgcrony"], "#slate:BBBBG/crony"],
  ["", ["slate\n"], "#slate", /all are grey/],
  ["", ["slate\ncrony\nmoist\n"], "#slate/crony/moist", /all are grey/],
  ["", ["adieu\n", NEXT], "#adieu:BBBBB"],
  ["", ["slatebbbb\n"], "#slate", /4 of the 5/],
  ["", ["slatebbbbb<g\n"], "#slate:BBBBG"],
  ["", ["slatx\n"], "#", /not an accepted word/],
  ["", ["00102"], "#tarse@BBYBG"],
  ["#adieu", ["bb<<bbbyb\n"], "#adieu:BBBYB"],

  // A word with colours was played, however it came by them, so the next word typed is the next row.
  ["", [tap(0, 2), tap(0, 2), tap(0, 4), tap(0, 4), "ghost"], "#tarse:BBGBG/ghost"],
  ["#tarse@BBGBG", ["ghost"], "#tarse:BBGBG/ghost"],
  ["#tarse:BBGBG", [UNDO, "ghost"], "#tarse:BBGBG/ghost"],
  ["#tarse@BBGBG", [pencil(0), "ghost"], "#ghost@BBGBG"],
  ["#tarse@BBGBG", [{ type: "choose", word: wordOf("crane") }], "#crane"],

  // One tap plays every row that is ready.
  ["#adieu@BBBYB/crane@BYBBG/ghost@GBYBB", [NEXT], "#adieu:BBBYB/crane:BYBBG/ghost:GBYBB"],
  ["#adieu@BBBYB/crane/ghost@GBYBB", [NEXT], "#adieu:BBBYB/crane/ghost@GBYBB"],

  // Correcting
  ["#tarse:BBYBG", [tap(0, 2, "g"), "gorge"], "#tarse:BBGBG/gorge"],
  ["#tarse:BBYBG", [tap(0, 2, "g"), "orge"], "#tarse:BBYBG/gorge", /colours back/],
  ["#slate:BBBBG/crony:BYYBB", [pencil(0), UNDO], "#slate:BBBBG/crony:BYYBB"],
  ["#slate:BBBBG/crony:BYYBB", [pencil(0), "adieu"], "#adieu:BBBBG/crony:BYYBB"],
  ["#slate:BBBBG/crony@BYYBB", [pencil(0), "tarse\n"], "#tarse:BBBBG/crony@BYYBB"],
  ["#gorge@GGGGY", [tap(0, 4)], "#gorge:GGGGG"],

  // No word enters a pasted grid unless the player chose it.
  ["", [GORGE], "#:BBBYB/:BYBBG/:GBYBB/:GGGGG", /word that you played in row 1/],
  ["", [GORGE, "\n\n"], "#:BBBYB/:BYBBG/:GBYBB/:GGGGG"],
  ["", [GORGE, "adieu\ncrane\nghost\ngorge\n"], "#adieu:BBBYB/crane:BYBBG/ghost:GBYBB/gorge:GGGGG"],
  ["", [GORGE, "adieucrane", UNDO], "#adieu:BBBYB/:BYBBG/:GBYBB/:GGGGG"],
  ["", [GORGE, "adieucrony<<<ane"], "#adieu:BBBYB/crane:BYBBG/:GBYBB/:GGGGG"],
  ["", [FROM_TARSE, "tarse\n\n"], "#tarse:BBGBG/:BYBBG/:GGGGG"],
  ["", [FROM_TARSE, NEXT], "#tarse:BBGBG/:BYBBG/:GGGGG"],
  ["", [paste(grid("tarse", "gorge"))], "#:BBGBG/:GGGGG"],
  ["", [paste(`Wordle 9 4/6\n${squares("tarse", "gorge")}`)], "#:BBGBG"],

  // Other pastes
  ["", [paste(squares("tarse", "gorge"))], "#tarse:BBGBG"],
  ["", [paste("BBGBG GGGGG")], "#?tarse:BBGBG/?gorge:GGGGG", /I assumed/],
  ["", [paste("slate crony moist")], "#slate/crony/moist", /3 rows need/],
  ["#adieu:BBBYB/crane", [GORGE], "#adieu:BBBYB/crane:BYBBG/:GBYBB/:GGGGG"],
  ["#slate:BBBBG", [GORGE], "#:BBBYB/:BYBBG/:GBYBB/:GGGGG", /another game/],
  ["#adieu", [paste(`Wordle 1,234 4/6*\n${squares("adieu", "gorge")}`)], "#+hard/adieu:BBBYB", /has a star/],
  ["#+hard/adieu", [paste(`Wordle 1,234 4/6\n${squares("adieu", "gorge")}`)], "#adieu:BBBYB", /no star/],
  ["#+hard/adieu", [paste(squares("adieu", "gorge"))], "#+hard/adieu:BBBYB"],
  ["#+ultra-hard/adieu", [paste(`Wordle 9 4/6*\n${squares("adieu", "gorge")}`)], "#+ultra-hard/adieu:BBBYB"],

  // Addresses as chat programs pass them on
  ["#tarse:BBGBG).", [], "#tarse:BBGBG"],
  ["#%2Bhard%2Ftarse%3ABBGBG", [], "#+hard/tarse:BBGBG"],
];

for (const [start, actions, end, said] of CASES) {
  test(`${start} ${JSON.stringify(actions)}`, () => {
    const state = after(start, ...actions);
    assert.equal(hashOf(state), end);
    if (said) assert.match(remark(state).text, said);
  });
}

function advised(state: State, guess: string, figures = { expected: 4, risk: 0 }): State {
  const advice = { guess: wordOf(guess), exact: true, ...figures };
  return update(state, { type: "advice", key: state.at?.key ?? "", advice });
}

const HIDE_HINTS: Action = { type: "settings", hidesHints: true, firstWords: [] };
const HINT: Action = { type: "hint" };

test("all grey is named on the button, and Enter after a win stays on the page", () => {
  assert.equal(nextLabel(after("", "slate\n")), "All grey");
  assert.notEqual(after("", "gorgeggggg\n").outcome, "wants a review");
  assert.equal(after("", "gorgeggggg\n\n").outcome, "wants a review");
});

test("a hint gives something new, and its button says what", () => {
  let state = advised(after("#adieu:BBBYB/crane:BYBBG/ghost:GBYBB", HIDE_HINTS), "gorge");
  const seen = [0, 1, 2].map(() => {
    const label = hintLabel(state);
    state = update(state, HINT);
    return `${label}: ${facts(state)}`;
  });
  assert.deepEqual(seen.slice(0, 2), ["Hint: how many: 1 answer left", "Hint: a letter: 1 left · its letter 2 is “o”"]);
  assert.match(seen[2], /^Show the answer/);
});

test("a hint about a probe says that it is one", () => {
  const hinted = (guess: string) => [HINT, HINT].reduce(update, advised(after("#fight:BGGGG", HIDE_HINTS), guess));
  assert.match(facts(hinted("moist")), /the best probe has “m”/);
  assert.match(remark(hinted("moist")).text, /A probe cannot be the answer/);
  assert.doesNotMatch(facts(hinted("might")) + remark(hinted("might")).text, /probe/);
});

test("the last guess has a chance of winning, and no mean", () => {
  const state = after("#tarse:YBBBB/adieu:BBYBB/crony:BBBBB/fight:BGGGG/light:BGGGG");
  assert.match(facts(advised(state, "might", { expected: 6.5, risk: 0.5 })), /50% chance to win/);
});

test("off a tree that never loses, the promise ends", () => {
  const promising = smallTree({ neverLose: true });
  assert.match(remark(opened("#crane:BYBBG", promising)).text, /promise/);
  assert.doesNotMatch(remark(opened("#tarse:BBGBG", promising)).text, /promise/);
});
