// A small tree, and seeded chance.
import type { PackedTree } from "../game/packed";
import { Tree } from "../game/tree";

export const WORDS = "adieu brain crane crony fight ghost gorge light might moist night sight slate tarse wight".split(
  " ",
);

/** It opens with tarse, and then always tries the first word that is left. */
export function smallTree(more: Partial<PackedTree> = {}): Tree {
  return new Tree({
    length: 5,
    mode: "normal",
    cap: 6,
    fallback: true,
    neverLose: false,
    words: WORDS.map((word) => `0${word}`).join(""),
    listed: WORDS.map((word) => Number(!["adieu", "tarse"].includes(word))).join(""),
    moves: [WORDS.indexOf("tarse") + 1],
    branchSizes: WORDS.map(() => 0),
    weights: [],
    solved: true,
    proven: true,
    opening: [],
    fold: [],
    spellings: [],
    books: {},
    ...more,
  });
}

export function chanceFrom(seed: number) {
  let state = seed * 7919 + 1;
  const below = (count: number) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return { below, oneOf: <Item>(items: readonly Item[]) => items[below(items.length)] };
}
