import assert from "node:assert/strict";
import { test } from "node:test";
import type { Word } from "../game/lexicon";
import { coloursOf } from "../game/rules";
import { fromHash, toHash } from "../play/address";
import { type Action, editedRow, offeredWord, type State, shownWord } from "../play/state";
import { facts, heading, hintLabel, nextLabel, remark } from "../play/status";
import { started, update } from "../play/update";
import { chanceFrom, smallTree, WORDS } from "./fixtures";

const tree = smallTree();
const wordOf = (text: string) => tree.find(text) as Word;
const keys = (text: string): Action[] =>
  Array.from(text, (key) => (key === "\n" ? { type: "enter" } : { type: "key", key: key === "<" ? "Backspace" : key }));
const after = (hash: string, ...actions: (Action | string)[]) =>
  actions
    .flatMap((action) => (typeof action === "string" ? keys(action) : action))
    .reduce(update, started(tree, fromHash(tree, hash, "normal")));
const hashOf = (state: State) => toHash(state, "normal");
const squares = (guess: string, answer: string) =>
  coloursOf(wordOf(guess).codes, wordOf(answer).codes).replace(
    /./g,
    (tile) => ({ B: "⬛", Y: "🟨", G: "🟩" })[tile] ?? "",
  );
const grid = (words: string[]) => words.map((word) => squares(word, words[words.length - 1])).join("\n");
const paste = (text: string): Action => ({ type: "paste", text });

const CASES: [string, (Action | string)[], string, RegExp?][] = [
  ["", ["slatecrony"], "#slate/crony", /Row 1 needs its colours/],
  ["", ["slatebrain"], "#slate/brain", /Row 1 needs its colours/],
  ["", ["slatecronybbbbg\n"], "#slate:BBBBG/crony"],
  ["", ["slatebbbbgcrony"], "#slate:BBBBG/crony"],
  ["", ["slate\n"], "#slate", /all are grey/],
  ["", ["slate\ncrony\nmoist\n"], "#slate/crony/moist", /all are grey/],
  ["", ["adieu\n", { type: "next" }], "#adieu:BBBBB"],
  ["", ["slatebbbb\n"], "#slate", /4 of the 5/],
  ["", ["slatebbbbb<g\n"], "#slate:BBBBG"],
  ["", ["slatx\n"], "#", /not an accepted word/],
  ["", ["00102"], "#tarse@BBYBG"],
  ["#adieu", ["bb<<bbbyb\n"], "#adieu:BBBYB"],
  ["#tarse:BBYBG", [{ type: "tile", row: 0, place: 2, key: "g" }, "gorge"], "#tarse:BBGBG/gorge"],
  ["#tarse:BBYBG", [{ type: "tile", row: 0, place: 2, key: "g" }, "orge"], "#tarse:BBYBG/gorge", /colours back/],
  ["#slate:BBBBG/crony:BYYBB", [{ type: "edit", row: 0 }, { type: "undo" }], "#slate:BBBBG/crony:BYYBB"],
  ["#slate:BBBBG/crony:BYYBB", [{ type: "edit", row: 0 }, "adieu"], "#adieu:BBBBG/crony:BYYBB"],
  ["", [paste("slate crony moist")], "#slate/crony/moist", /3 rows need/],
  [
    "",
    [paste(grid(["adieu", "crane", "ghost", "gorge"]))],
    "#:BBBYB/:BYBBG/:GBYBB/:GGGGG",
    /word that you played in row 1/,
  ],
  ["", [paste(grid(["adieu", "crane", "gorge"])), "adieucranegorge"], "#adieu:BBBYB/crane:BYBBG/gorge:GGGGG"],
  ["", [paste(grid(["tarse", "gorge"]))], "#?tarse:BBGBG/?gorge:GGGGG", /I assumed/],
  ["#adieu", [paste(`Wordle 1,234 4/6*\n${squares("adieu", "gorge")}`)], "#+hard/adieu:BBBYB", /hard mode on/],
  ["#adieu", [paste(`**Wordle 1,234 4/6**\n${squares("adieu", "gorge")}`)], "#adieu:BBBYB"],
  ["#gorge@GGGGY", [{ type: "tile", row: 0, place: 4 }], "#gorge:GGGGG"],
];

for (const [hash, actions, expected, said] of CASES) {
  test(`${hash} ${JSON.stringify(actions)}`, () => {
    const state = after(hash, ...actions);
    assert.equal(hashOf(state), expected);
    if (said) assert.match(remark(state).text, said);
  });
}

test("all grey is named on the button, and Enter after a win stays on the page", () => {
  assert.equal(nextLabel(after("", "slate\n")), "All grey");
  assert.notEqual(after("", "gorgeggggg\n").outcome, "wants a review");
  assert.equal(after("", "gorgeggggg\n\n").outcome, "wants a review");
});

test("a hint gives something new, and its button says what", () => {
  const hidden: Action = { type: "settings", hidesHints: true, firstWords: [] };
  let state = after("#adieu:BBBYB/crane:BYBBG/ghost:GBYBB", hidden);
  state = update(state, {
    type: "advice",
    key: state.at?.key ?? "",
    advice: { guess: wordOf("gorge"), expected: 4, risk: 0, exact: true },
  });
  const seen = [0, 1, 2].map(() => {
    const label = hintLabel(state);
    state = update(state, { type: "hint" });
    return `${label}: ${facts(state)}`;
  });
  assert.deepEqual(seen.slice(0, 2), ["Hint: how many: 1 answer left", "Hint: a letter: 1 left · its letter 2 is “o”"]);
  assert.match(seen[2], /^Show the answer/);
});

test("the last guess has a chance of winning, and no mean", () => {
  const state = after("#tarse:YBBBB/adieu:BBYBB/crony:BBBBB/fight:BGGGG/light:BGGGG");
  const advice = { guess: wordOf("might"), expected: 6.5, risk: 0.5, exact: true };
  assert.match(facts(update(state, { type: "advice", key: state.at?.key ?? "", advice })), /50% chance to win/);
});

test("off a tree that never loses, the promise ends", () => {
  const promising = smallTree({ neverLose: true });
  const remarkAt = (hash: string) => remark(started(promising, fromHash(promising, hash, "normal"))).text;
  assert.match(remarkAt("#crane:BYBBG"), /promise/);
  assert.doesNotMatch(remarkAt("#tarse:BBGBG"), /promise/);
});

function randomActions({ below, oneOf }: ReturnType<typeof chanceFrom>, state: State, answer: string): Action[] {
  const row = below(state.rows.length + state.open.length);
  const shown = shownWord(state)?.text ?? answer;
  const advice = state.at && { guess: state.at.words[0], expected: 3, risk: 0, exact: true };
  const choices: Action[][] = [
    keys(oneOf(WORDS)),
    keys(oneOf(WORDS).slice(below(5))),
    keys(`${coloursOf(wordOf(shown).codes, wordOf(answer).codes)}\n`),
    keys(coloursOf(wordOf(shown).codes, wordOf(answer).codes)),
    keys(oneOf(["<", "<<<", "g", "1", "\n", "x"])),
    [{ type: "tile", row, place: below(5), key: oneOf([undefined, "g", "0"]) }],
    [{ type: "edit", row }],
    [{ type: oneOf(["next", "won", "undo", "undo", "escape", "hint"] as const) }],
    [{ type: "mode", mode: oneOf(["normal", "hard"] as const) }],
    [
      paste(
        oneOf([
          grid([oneOf(WORDS), answer]),
          squares(shown, answer),
          oneOf(WORDS),
          `${oneOf(WORDS)} ${oneOf(WORDS)}`,
          "huh",
        ]),
      ),
    ],
    advice ? [{ type: "advice", key: state.at?.key ?? "", advice }] : [],
  ];
  return oneOf(choices);
}

test("no action changes another row, or drops or invents anything in silence", () => {
  for (let seed = 0; seed < 300; seed++) {
    const chance = chanceFrom(seed);
    const answer = chance.oneOf(WORDS);
    let state = after("");
    for (let step = 0; step < 25; step++) {
      for (const action of randomActions(chance, state, answer)) {
        const [before, frozen] = [state, hashOf(state)];
        state = update(before, action);
        const where = `seed ${seed}: ${frozen} [${before.keys}] ${JSON.stringify(action).slice(0, 80)} gave ${hashOf(state)}`;
        assert.equal(hashOf(before), frozen, where);
        assert.equal(toHash(fromHash(tree, hashOf(state), "normal"), "normal"), hashOf(state), where);
        assert.ok(heading(state)[0] && facts(state) && remark(state).text, where);
        if (!state.message) checkChange(before, action, state, where);
      }
    }
  }
});

function checkChange(before: State, action: Action, state: State, where: string): void {
  const typed = action.type === "key" ? [...before.keys, action.key].join("") : "";
  const [old, now] = [before, state].map(({ rows, open }) => [...rows, ...open]);
  const target = action.type === "tile" ? action.row : editedRow(before);
  for (const [index, row] of before.rows.entries()) {
    const isTakenBack = action.type === "undo" && before.editing === undefined && index === before.rows.length - 1;
    const mayGetWord = index === target || (action.type === "paste" && (!row.word || row.isAssumed));
    assert.ok(now[index].colours === row.colours || (action.type === "tile" && index === target), where);
    assert.ok(now[index].word === row.word || mayGetWord || isTakenBack, where);
  }

  const isErasing = action.type === "undo" || (action.type === "key" && action.key === "Backspace");
  for (const [index, { word, colours }] of before.open.entries()) {
    const same = now[before.rows.length + index];
    assert.ok(isErasing || !word || same?.word === word || same?.word?.text === typed, where);
    assert.ok(isErasing || !colours || same?.colours, where);
  }
  for (const [index, row] of now.entries()) {
    const text = row.word?.text ?? "";
    const isGiven = typed === text || (action.type === "paste" && action.text.includes(text));
    const wasShown = [old[index]?.word, offeredWord(before)].includes(row.word);
    assert.ok(!row.word || isGiven || wasShown || ("isAssumed" in row && /assumed/.test(remark(state).text)), where);
    const mayColour = action.type !== "enter" && action.type !== "next";
    assert.ok(row.colours === old[index]?.colours || mayColour || before.outcome === "asked for colours", where);
  }
}
