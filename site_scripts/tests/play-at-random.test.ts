// Seeded runs of whatever a hurried player might do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Action, editedRow, offeredWord, type State, shownWord } from "../play/state";
import { facts, heading, remark } from "../play/status";
import { update } from "../play/update";
import { chanceFrom, WORDS } from "./fixtures";
import { colours, grid, hashOf, keys, opened, paste, squares, tap } from "./playing";

interface Step {
  before: State;
  action: Action;
  state: State;
  where: string;
}

function randomActions({ below, oneOf }: ReturnType<typeof chanceFrom>, state: State, answer: string): Action[] {
  const row = below(state.rows.length + state.open.length);
  const shown = shownWord(state)?.text ?? answer;
  const advice = state.at && { guess: state.at.words[0], expected: 3, risk: 0, exact: true };
  const pastes = [grid(oneOf(WORDS), answer), squares(shown, answer), oneOf(WORDS), `${oneOf(WORDS)} ${oneOf(WORDS)}`];
  return oneOf<Action[]>([
    keys(oneOf(WORDS)),
    keys(`${oneOf(WORDS)}\n`),
    keys(oneOf(WORDS).slice(below(5))),
    keys(`${colours(shown, answer)}\n`),
    keys(colours(shown, answer)),
    keys(oneOf(["<", "<<<", "g", "1", "\n", "x"])),
    [tap(row, below(5), oneOf([undefined, "g", "0"]))],
    [{ type: "edit", row }],
    [{ type: oneOf(["next", "won", "undo", "undo", "escape", "hint"] as const) }],
    [paste(oneOf([...pastes, "huh"]))],
    advice ? [{ type: "advice", key: state.at?.key ?? "", advice }] : [],
  ]);
}

const allRows = ({ rows, open }: State) => [...rows, ...open];
const isErasing = (action: Action) => action.type === "undo" || (action.type === "key" && action.key === "Backspace");

function checkFinishedRowsStay({ before, action, state, where }: Step): void {
  const target = action.type === "tile" ? action.row : editedRow(before);
  for (const [index, row] of before.rows.entries()) {
    const now = allRows(state)[index];
    const isLastWorded = !before.rows[index + 1]?.word;
    const isTakenBack = isErasing(action) && before.editing === undefined && isLastWorded && !now.word;
    const mayGetWord = index === target || (action.type === "paste" && (!row.word || row.isAssumed));
    assert.ok(now.colours === row.colours || (action.type === "tile" && index === target), where);
    assert.ok(now.word === row.word || mayGetWord || isTakenBack, where);
  }
}

function checkOpenRowsStay({ before, action, state, where }: Step): void {
  if (isErasing(action)) return;
  for (const [index, { word, colours }] of before.open.entries()) {
    const now = allRows(state)[before.rows.length + index];
    assert.ok(!word || now?.word === word, where);
    assert.ok(!colours || now?.colours, where);
  }
}

function checkNothingIsInvented({ before, action, state, where }: Step): void {
  const typed = action.type === "key" ? [...before.keys, action.key].join("") : "";
  for (const [index, row] of allRows(state).entries()) {
    const earlier = allRows(before)[index];
    const text = row.word?.text ?? "";
    const isGiven = typed === text || (action.type === "paste" && action.text.includes(text));
    const isPastedRow = index < before.rows.length;
    const isOfferTaken = row.word === offeredWord(before) && (!isPastedRow || action.type === "next");
    const isSaidToBeAssumed = "isAssumed" in row && row.isAssumed && /assumed/.test(remark(state).text);
    assert.ok(!row.word || row.word === earlier?.word || isGiven || isOfferTaken || isSaidToBeAssumed, where);
    const goesOn = action.type === "enter" || action.type === "next";
    assert.ok(row.colours === earlier?.colours || !goesOn || before.outcome === "asked for colours", where);
  }
}

test("no action changes another row, or drops or invents anything in silence", () => {
  for (let seed = 0; seed < 300; seed++) {
    const chance = chanceFrom(seed);
    const answer = chance.oneOf(WORDS);
    let state = opened(chance.oneOf(["", "#+hard"]));
    for (let round = 0; round < 25; round++) {
      for (const action of randomActions(chance, state, answer)) {
        const before = state;
        const hashBefore = hashOf(before);
        state = update(before, action);
        const where = `seed ${seed}: ${hashBefore} [${before.keys}] ${JSON.stringify(action).slice(0, 80)} gave ${hashOf(state)}`;
        assert.equal(hashOf(before), hashBefore, where);
        assert.equal(hashOf(opened(hashOf(state))), hashOf(state), where);
        assert.ok(heading(state).text && facts(state) && remark(state).text, where);
        if (state.message) continue;
        for (const check of [checkFinishedRowsStay, checkOpenRowsStay, checkNothingIsInvented]) {
          check({ before, action, state, where });
        }
      }
    }
  }
});
