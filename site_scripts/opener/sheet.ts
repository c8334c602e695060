// An opener's second guesses. They come from the guide, so each is the word that Play would advise.
import { type Guide, treeAdvice } from "../advice/guide";
import { type Situation, situationOf } from "../advice/situation";
import { around, type Child, element, rowOf, wordOf } from "../common/dom";
import { decimal, sentences, t } from "../common/text";
import { split, type Word } from "../game/lexicon";
import { type Mode, nameOf } from "../game/modes";
import { toColours } from "../game/rules";

/** The sheet, which fills itself in. It is busy until it has, and stops if the guide's search is abandoned. */
export function sheetOf(guide: Guide, opener: Word, mode: Mode): Child[] {
  const { tree } = guide;
  const lines = split(opener, tree.answers).map(([pattern, words]) => {
    const colours = toColours(pattern, tree.length);
    const link = element("a", { href: `index.html#+${mode}/${encodeURIComponent(opener.text)}:${colours}` }, "…");
    const item = element("li", {}, rowOf(opener.letters, colours), link, element("small", {}, decimal(words.length)));
    return { colours, link, item };
  });
  const list = element("ul", { class: "sheet", "aria-busy": true }, ...lines.map((line) => line.item));

  async function fill(): Promise<void> {
    for (const { colours, link } of lines) {
      const at = situationOf(tree, [{ word: opener, colours }], mode) as Situation;
      const { guess } = treeAdvice(tree, at) ?? (await guide.best(at));
      link.replaceChildren(wordOf(guess.text));
    }
    list.ariaBusy = "false";
  }
  fill().catch(() => list.replaceWith(element("p", { class: "notice" }, t("The search failed in this browser."))));

  const help = t("Find your colours, then play the word beside them. The number is the answers left.");
  return [
    element("h2", {}, ...around(t("Second guesses after {word}"), opener.text)),
    element("p", { class: "facts" }, sentences(`${nameOf(mode)}.`, help)),
    list,
  ];
}
