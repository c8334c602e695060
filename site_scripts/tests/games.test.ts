// Reading the file of saved games and a pasted log.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readLog } from "../games/log";
import { boardOf } from "../games/rows";
import { fileOf, readFile, type SavedGame } from "../games/saved";
import { smallTree } from "./fixtures";

const tree = smallTree();
const LOST = "tarse light might night fight sight";
const GRID = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩";
const inBrief = ({ date, mode, words, answer, colours }: SavedGame) =>
  [date, mode !== "normal" && mode, ...words, answer && `=${answer}`, colours?.at(-1)].filter(Boolean).join(" ");

const LOGS: [text: string, games: string[]][] = [
  ["adieu crane gorge\r\nTARSE, Light\n", ["adieu crane gorge", "tarse light"]],
  ["2026-03-01, #1716, adieu:BBBYB > gorge:GGGGG", ["2026-03-01 adieu gorge"]],
  ["2026/3/1 hard crane gorge # at last\n# a remark\ncrane ghost", ["2026-03-01 hard crane gorge", "crane ghost"]],
  [
    "2026-03-01\ncrane\ngorge\n2026-03-02\ntarse light\n\ncrane\nghost",
    ["2026-03-01 crane gorge", "2026-03-02 tarse light", "crane ghost"],
  ],
  ["crane BYBBG\ngorge GGGGG\ncrane BYBBG\ngorge GGGGG", ["crane gorge", "crane gorge"]],
  [`${LOST} (wight)\n${LOST} X/6 answer: wight\n${LOST}`, [`${LOST} =wight`, `${LOST} =wight`, LOST]],
  ["tarse YBBBB\nlight BGGGG\nmight BGGGG\nnight BGGGG\nfight BGGGG\nsight BGGGG", [`${LOST} BGGGG`]],
  [
    `Wordle 1,716 2/6*\n\n${GRID}\ncrane gorge\n\nWordle 1,717 2/6\ncrane\ngorge\n${GRID}`,
    ["hard crane gorge", "crane gorge"],
  ],
  [
    "2026-03-01\nWordle 1,716 2/6\n\n⬛🟨⬛⬛🟩 CRANE\n🟩🟩🟩🟩🟩 GORGE\ntarse light",
    ["2026-03-01 crane gorge", "tarse light"],
  ],
  [`Wordle 1,716 2/6\n${GRID}\ncrane gorge\nthat was hard`, ["crane gorge"]],
  ["crane gorge 2/6*\ntarse light", ["hard crane gorge", "tarse light"]],
];

for (const [text, games] of LOGS) {
  test(`a log is read: ${JSON.stringify(text)}`, () => {
    const log = readLog(tree, text, "normal");
    assert.deepEqual(log.problems, []);
    assert.deepEqual(log.games.map(inBrief), games);
  });
}

const REFUSED: [text: string, reason: RegExp][] = [
  ["adieu cranw gorge", /cranw/],
  ["adieu\ncranw\ngorge", /cranw/],
  ["01/02/2026 crane gorge", /year first/],
  ["2026-02-30 crane gorge", /year first/],
  ["gorge", /One word alone/],
  ["crane gorge 3/6", /does not fit/],
  [`${LOST} wight`, /does not fit/],
  [`${LOST} X/6`, /needs its answer/],
  ["crane ghost (gorge)", /unfinished/],
  ["crane BYBBG ghost GBYBB", /unfinished/],
  ["gorge crane gorge", /no word can follow/],
  [`Wordle 1,716 2/6\n${GRID}`, /only the colours/],
];

for (const [text, reason] of REFUSED) {
  test(`a game is named and never guessed at: ${JSON.stringify(text)}`, () => {
    const log = readLog(tree, `tarse light\n${text}\n\n2026-03-01 crane ghost`, "normal");
    assert.deepEqual(log.games.map(inBrief), ["tarse light", "2026-03-01 crane ghost"]);
    assert.equal(log.problems.length, 1);
    assert.match(log.problems[0], /^Line 2: /);
    assert.match(log.problems[0], reason);
    assert.equal(log.unread.trim(), text);
  });
}

test("a damaged game of a file spoils no other", () => {
  const sound: SavedGame = { date: null, mode: "hard", words: ["crane", "gorge"], advice: true };
  const faults = [{ date: "2026-02-30" }, { mode: "easy" }, { words: [] }, { words: [1] }, { colours: ["BBBBB"] }];
  const games = [null, ...faults.map((fault) => ({ ...sound, ...fault })), { ...sound, later: "field" }];
  const found = readFile(JSON.stringify({ format: "wordle-tree-games", version: 1, games }));
  assert.deepEqual(found.games, [sound]);
  assert.equal(found.problems.length, 6);
  assert.deepEqual(readFile(fileOf([sound])), { games: [sound], problems: [] });
  assert.match(readFile(fileOf([sound]).replace(": 1,", ": 2,")).problems[0], /newer/);
});

test("a kept game that cannot be graded says why", () => {
  const reason = (game: Partial<SavedGame>) =>
    boardOf(tree, { date: null, mode: "normal", words: ["crane", "gorge"], ...game }) as string;
  assert.match(reason({ answer: "zzzzz" }), /lack “zzzzz”/);
  assert.match(reason({ answer: "ghost" }), /unfinished/);
  assert.match(reason({ colours: ["BBBBB", "GGGGG"] }), /do not fit/);
  assert.match(reason({ colours: ["<b>", "GGGGG"] }), /damaged/);
});
