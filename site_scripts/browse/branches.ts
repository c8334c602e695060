// Where each colouring of the tree's guess leads, and how those games go.
import type { Situation } from "../advice/situation";
import { massOf, split, type Word } from "../game/lexicon";
import { patternOf, toColours, toPattern } from "../game/rules";
import type { Node, Tree } from "../game/tree";

export interface Branch {
  colours: string;
  /** Missing for the colours that win. */
  node?: Node;
  words: Word[];
}

export interface Branches {
  /** Those of the situation's words: the win first, then the likeliest. */
  main: Branch[];
  /** Those that only unlisted words lead to, while listed answers are left. */
  others: Branch[];
}

export function branchesOf(tree: Tree, at: Situation, node: Node): Branches {
  const main = branchesAmong(tree, node, at.words);
  if (!at.isListed || !tree.about.fallback) return { main, others: [] };
  const taken = new Set(main.map(({ colours }) => colours));
  let unlisted = tree.words.filter((word) => !word.isListed);
  for (const { word: guess, colours } of at.rows) {
    const pattern = toPattern(colours);
    unlisted = unlisted.filter((word) => patternOf(guess.codes, word.codes) === pattern);
  }
  return { main, others: branchesAmong(tree, node, unlisted).filter(({ colours }) => !taken.has(colours)) };
}

function branchesAmong(tree: Tree, node: Node, words: Word[]): Branch[] {
  const win = words.includes(node.guess) ? [{ colours: tree.green, words: [node.guess] }] : [];
  const onward = split(node.guess, words).map(([pattern, group]) => ({
    colours: toColours(pattern, tree.length),
    node: node.next.get(pattern),
    words: group,
  }));
  return [...win, ...onward.sort((one, other) => massOf(other.words) - massOf(one.words))];
}

/** The mean and the worst length of the whole game, for words that reach a node after so many `earlier` guesses. */
export function lengthsOf(tree: Tree, node: Node, words: Word[], earlier: number): { mean: number; worst: number } {
  let total = 0;
  let worst = 0;
  for (const word of words) {
    const length = earlier + (tree.guessesFor(word, node)?.length ?? 0);
    total += word.weight * length;
    worst = Math.max(worst, length);
  }
  return { mean: total / massOf(words), worst };
}
