// The cases that the generator's reader passes too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readGame } from "../transcript/read";
import { smallTree, WORDS } from "./fixtures";

interface Case {
  text: string;
  rows?: string[];
  mode?: string;
  shared?: boolean;
  remarks?: string[];
  error?: string;
}

/** The remarks in the cases are made of real words, which the reader must not take for guesses. */
const words = [...WORDS, "close", "lucky", "start", "tough", "words", "guess", "skill", "fruit", "daily"].sort();
const tree = smallTree({ words: words.map((word) => `0${word}`).join(""), listed: "1".repeat(words.length) });
const cases: Case[] = JSON.parse(readFileSync("tests/share-cases.json", "utf8"));

for (const { text, rows, mode, shared = false, remarks = [], error } of cases) {
  test(JSON.stringify(text), () => {
    const read = readGame(tree, text);
    if (error) return assert.ok(read.problem?.includes(error), read.problem);
    assert.equal(read.problem, undefined);
    assert.deepEqual(
      read.rows.map((row) => `${row.word?.text ?? ""}:${row.colours ?? ""}`),
      rows,
    );
    assert.deepEqual([read.mode, read.isShared, read.remarks], [mode, shared, remarks]);
  });
}
