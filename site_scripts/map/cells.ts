// The boxes of the map: one for each position that a listed answer leads to.
import { type HierarchyRectangularNode, hierarchy, partition } from "d3-hierarchy";
import { type Row, split, type Word } from "../game/lexicon";
import { toColours } from "../game/rules";
import type { Node, Tree } from "../game/tree";

interface Position {
  guess: Word;
  /** The colours of the row before, which lead here. Empty for the first position. */
  colours: string;
  /** The number of answers that are still possible. */
  left: number;
  /** The weight of the guess if it is one of them, and else 0. */
  winningWeight: number;
  children: Position[];
}

/** `x0` and `x1` are shares of all games. A cell's children start at `x0`, and the game that it wins ends at `x1`. */
export type Cell = HierarchyRectangularNode<Position>;

/** A stretch of the map's width, as shares of all games. */
export interface Span {
  from: number;
  to: number;
}

/** The root cell. Likelier branches stand to the left. */
export function layOut(tree: Tree): Cell {
  function positionOf(node: Node, answers: Word[], colours: string): Position {
    const winningWeight = answers.includes(node.guess) ? node.guess.weight : 0;
    const children = [];
    const endsTheGame = answers.length === 1 && winningWeight > 0; // as most positions do
    for (const [pattern, group] of endsTheGame ? [] : split(node.guess, answers)) {
      const child = node.next.get(pattern);
      if (child) children.push(positionOf(child, group, toColours(pattern, tree.length)));
    }
    return { guess: node.guess, colours, left: answers.length, winningWeight, children };
  }
  const root = hierarchy(positionOf(tree.root, tree.answers, ""))
    .sum((position) => position.winningWeight)
    .sort((one, other) => (other.value ?? 0) - (one.value ?? 0));
  return partition<Position>()(root);
}

export const spanOf = (cell: Cell): Span => ({ from: cell.x0, to: cell.x1 });

/** Which guess of the game is made in a cell, from 1. */
export const turnOf = (cell: Cell) => cell.depth + 1;

/** Where the game that a cell wins begins. That is its right edge if it wins none. */
export const startOfWin = (cell: Cell) => cell.children?.at(-1)?.x1 ?? cell.x0;

/** The cell after these rows or, where only unlisted words give them, the last one before. */
export function cellAfter(root: Cell, rows: readonly Row[]): Cell {
  let cell = root;
  for (const { colours } of rows) {
    const child = cell.children?.find(({ data }) => data.colours === colours);
    if (!child) break;
    cell = child;
  }
  return cell;
}

export function rowsTo(cell: Cell): Row[] {
  if (!cell.parent) return [];
  return [...rowsTo(cell.parent), { word: cell.parent.data.guess, colours: cell.data.colours }];
}

/** The cells of each guess, from left to right. */
export function byTurn(root: Cell): Cell[][] {
  const rows = Array.from({ length: root.height + 1 }, (): Cell[] => []);
  for (const cell of root) rows[cell.depth].push(cell);
  return rows;
}
