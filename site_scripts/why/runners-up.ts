// The best few moves of a large position, as the generator proved them.
import type { Outlook } from "../advice/guide";
import type { Situation } from "../advice/situation";
import { fetchFile } from "../common/files";
import type { Tree } from "../game/tree";

/** What `site/runners_up.py` writes: moves, best first, by the colours that lead to a position. */
type RunnersUp = Record<string, [guess: string, expected: number, risk: number][]>;

/** Best first. Undefined at the positions that are left to the page's own search. */
export async function provenMoves(tree: Tree, at: Situation): Promise<Outlook[] | undefined> {
  const path = document.documentElement.dataset.runnersUp;
  if (!path || !at.node || !at.rows.length) return undefined;
  const runnersUp = (await fetchFile(path)) as RunnersUp | undefined;
  const moves = runnersUp?.[at.rows.map(({ colours }) => colours).join("-")];
  return moves?.flatMap(([text, expected, risk]) => {
    const guess = tree.find(text);
    return guess ? [{ guess, expected, risk, exact: true }] : [];
  });
}
