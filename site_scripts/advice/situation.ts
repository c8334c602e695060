// Where some rows lead.
import type { Row, Word } from "../game/lexicon";
import type { Mode } from "../game/modes";
import { patternOf, toPattern, wins } from "../game/rules";
import type { Node, Tree } from "../game/tree";

export interface Situation {
  rows: readonly Row[];
  mode: Mode;
  /** The listed answers that fit the rows or, if there are none, the other words. */
  words: Word[];
  isListed: boolean;
  isSolved: boolean;
  /** If the rows follow the tree. */
  node?: Node;
  /** Equal for the same rows in the same mode. */
  key: string;
}

/** Undefined if no word fits the rows. */
export function situationOf(tree: Tree, rows: readonly Row[], mode: Mode): Situation | undefined {
  let accepted = tree.words;
  let node = mode === tree.about.mode ? tree.root : undefined;
  for (const [index, { word, colours }] of rows.entries()) {
    if (wins(colours) && index < rows.length - 1) return undefined;
    const pattern = toPattern(colours);
    accepted = accepted.filter((answer) => patternOf(word.codes, answer.codes) === pattern);
    if (node?.guess !== word) node = undefined;
    else if (!wins(colours)) node = node.next.get(pattern);
  }
  if (!accepted.length) return undefined;
  const answers = accepted.filter((word) => word.isListed);
  return {
    rows,
    mode,
    node,
    words: answers.length ? answers : accepted,
    isListed: answers.length > 0,
    isSolved: rows.some((row) => wins(row.colours)),
    key: `${mode} ${rows.map((row) => row.word.number + row.colours)}`,
  };
}
