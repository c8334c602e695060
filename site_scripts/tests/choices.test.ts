import assert from "node:assert/strict";
import { test } from "node:test";
import { areSame, type Choices, type Edition, inEffect, nearestEdition } from "../common/choices";
import { fromFirstFormat } from "../common/first-format";
import { MODES } from "../game/modes";

const USUAL: Choices = { series: "", rules: "normal", words: "any", answers: "list", plan: "" };
const siteOf = (...trees: Partial<Choices>[]): Edition[] =>
  trees.map((tree, place) => ({ ...USUAL, ...tree, folder: place ? `tree-${place + 1}/` : "", page: "index.html" }));

const FIVE_TREES: Partial<Choices>[] = [
  {},
  { rules: "hard" },
  { answers: "odds" },
  { answers: "accepted" },
  { words: "common" },
];
const SITE = siteOf(...FIVE_TREES, { rules: "hard", words: "common" });

test("each combination gets its own tree if there is one, and keeps its rules if there is not", () => {
  for (const rules of MODES) {
    for (const words of ["any", "common"] as const) {
      for (const answers of ["list", "odds", "accepted"] as const) {
        const wanted = { ...USUAL, rules, words, answers };
        const nearest = nearestEdition(SITE, wanted);
        assert.equal(nearest, SITE.find((edition) => areSame(edition, wanted)) ?? nearest);
        assert.deepEqual([inEffect(nearest, rules).rules, nearest.words], [rules, words]);
      }
    }
  }
});

test("the page's search takes the odds to other rules, but not the promise never to lose", () => {
  assert.equal(nearestEdition(SITE, { ...USUAL, rules: "hard", answers: "odds" }).folder, "tree-3/");
  assert.equal(nearestEdition(SITE, { ...USUAL, rules: "hard", answers: "accepted" }).folder, "tree-2/");
});

test("a plan gives way to the rules and the words, but not to the answers, and is never chosen unasked", () => {
  const site = siteOf(...FIVE_TREES, { plan: "pair" }, { plan: "five" }, { plan: "five", words: "common" });
  const folderFor = (wanted: Partial<Choices>) => nearestEdition(site, { ...USUAL, ...wanted }).folder;
  assert.equal(folderFor({ plan: "five", words: "common" }), "tree-8/");
  assert.equal(folderFor({ plan: "pair", words: "common" }), "tree-5/");
  assert.equal(folderFor({ plan: "pair", rules: "hard" }), "tree-2/");
  assert.equal(folderFor({ plan: "pair", rules: "ultra-hard" }), "");
  assert.equal(folderFor({ plan: "pair", answers: "odds" }), "tree-6/");
  assert.equal(nearestEdition(siteOf({ plan: "pair" }, {}), USUAL).folder, "tree-2/");
});

test("a kept tree of fixed words is still the one played, now as a plan", () => {
  const site = siteOf({}, { rules: "hard" }, { plan: "pair" });
  const kept: Record<string, string> = { "mode-/": "normal", "tree-/": "tree-3/" };
  const wanted = { ...USUAL, ...fromFirstFormat((name) => kept[name], "/", site) };
  assert.equal(nearestEdition(site, wanted).folder, "tree-3/");
});

const MIGRATIONS: [kept: Record<string, string>, expected: Partial<Choices>][] = [
  [{}, {}],
  [{ "mode-/site/": "hard" }, { rules: "hard" }],
  [
    { "mode-/site/": "hard", "tree-/site/": "" },
    { ...USUAL, rules: "hard" },
  ],
  [
    { "mode-/site/": "hard", "tree-/site/": "tree-5/" },
    { ...USUAL, rules: "hard", words: "common" },
  ],
  [
    { "mode-/site/": "normal", "tree-/site/": "tree-3/" },
    { ...USUAL, answers: "odds" },
  ],
  [
    { "mode-/site/": "normal", "tree-/site/": "tree-4/" },
    { ...USUAL, answers: "accepted" },
  ],
  [{ "mode-/site/": "normal", "tree-/site/": "tree-9/" }, { rules: "normal" }],
  [{ "mode-/other/": "hard", "tree-/other/": "tree-5/" }, {}],
];

for (const [kept, expected] of MIGRATIONS) {
  test(`the first format's ${JSON.stringify(kept)}`, () => {
    const untouched = { theme: "", isColourBlind: false, hidesHints: false, firstWords: [] };
    assert.deepEqual(
      fromFirstFormat((name) => kept[name], "/site/", SITE),
      { ...untouched, ...expected },
    );
  });
}

test("a kept tree that has only harder rules than the kept mode is played by its own", () => {
  const kept: Record<string, string> = { "mode-/": "normal", "tree-/": "tree-2/" };
  const site = siteOf({}, { rules: "hard", words: "common" });
  assert.equal(fromFirstFormat((name) => kept[name], "/", site).rules, "hard");
});
