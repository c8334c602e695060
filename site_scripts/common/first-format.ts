// Reading the settings of the first format, which had a key for each. Some keys served every site on a host,
// so none is ever changed or removed: another site may have yet to read it.
import { harderOf, modeNamed } from "../game/modes";
import type { Choices, Edition } from "./choices";
import type { Settings } from "./settings";

type Reader = (name: string) => string | undefined;

/** That format kept a mode, and the folder of a tree that stood for all trees of its kind in any mode. */
function choicesFrom(read: Reader, sitePath: string, editions: readonly Edition[]): Partial<Choices> {
  const mode = modeNamed(read(`mode-${sitePath}`));
  const chosen = editions.find(({ folder }) => folder === read(`tree-${sitePath}`));
  if (!chosen) return mode ? { rules: mode } : {};

  const { series, words, answers, plan } = chosen;
  const ofItsKind = editions.filter(
    (other) => other.series === series && other.words === words && other.answers === answers && other.plan === plan,
  );
  // A tree was never played under easier rules than its own.
  const hasTree = mode && ofItsKind.some(({ rules }) => harderOf(rules, mode) === mode);
  return { series, words, answers, plan, rules: hasTree ? mode : chosen.rules };
}

export function fromFirstFormat(read: Reader, sitePath: string, editions: readonly Edition[]): Settings {
  return {
    ...choicesFrom(read, sitePath, editions),
    theme: read("theme") ?? "",
    isColourBlind: read("palette") === "blind",
    hidesHints: read("hints") === "hidden",
    firstWords: read("first-words")?.split(" ").filter(Boolean) ?? [],
  };
}
