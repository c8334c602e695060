// Pasted text into the game. A grid that repeats the rows so far adds the rest; any other starts anew.

import { plural, sentences, t } from "../common/text";
import { harderOf } from "../game/modes";
import { type PastedRow, readPasted } from "../game/pasted";
import { toPattern, wins } from "../game/rules";
import type { Node } from "../game/tree";
import { reconsidered, withOpenRows } from "./rows";
import { type FinishedRow, isOver, lacksWords, MOST_ROWS, type State, shownWord } from "./state";

/** Missing words are assumed only if the whole game then follows the tree. */
function withTreeWords(state: State, rows: FinishedRow[]): FinishedRow[] {
  const { tree, mode, firstWords } = state;
  let node: Node | undefined = mode === tree.about.mode ? tree.root : undefined;
  const assumed = [];
  for (const [index, row] of rows.entries()) {
    if (!node || (row.word ?? firstWords[index] ?? node.guess) !== node.guess) return rows;
    assumed.push(row.word ? row : { ...row, word: node.guess, isAssumed: true });
    if (!wins(row.colours)) node = node.next.get(toPattern(row.colours));
    else if (!node.guess.isListed || index < rows.length - 1) return rows;
  }
  return node ? assumed : rows;
}

export function pasted(before: State, text: string): State {
  const { rows: given, remarks, isHard, problem } = readPasted(before.tree, text);
  if (problem) return { ...before, message: problem };
  const repeats = (row: FinishedRow, index: number) =>
    index < given.length &&
    (given[index].colours || row.colours) === row.colours &&
    (given[index].word ?? row.word) === (row.word ?? given[index].word);
  const isGrid = given.length > 1 && before.rows.every(repeats);
  const goesOn = isGrid || (given.length === 1 && !isOver(before));
  const kept = goesOn
    ? before.rows.map((row, index) =>
        isGrid && given[index].word ? { word: given[index].word, colours: row.colours } : row,
      )
    : [];
  const added: PastedRow[] = given.slice(isGrid ? kept.length : 0);
  if (kept.length + added.length >= MOST_ROWS) return { ...before, message: t("There is no room for more rows.") };

  // Colours with no word belong to the player's own open words, and a single row also to the advice.
  const waiting = goesOn && !lacksWords(before) ? before.open.map((row) => row.word) : [];
  if (waiting.length) waiting[0] = given.length === 1 ? shownWord(before) : before.open[0].word;
  const worded = added.map(({ word, colours }, index) => ({ word: word ?? waiting[index], colours }));
  const gap = [...worded, { colours: "" }].findIndex((row) => !row.colours);
  const tapped = (index: number) => (goesOn ? before.open[index]?.colours : undefined);
  const open = [
    ...worded.map(({ word, colours }, index) => ({ word, colours: colours || tapped(index) })).slice(gap),
    ...(goesOn ? before.open.slice(added.length) : []),
  ];
  const mode = isHard ? harderOf(before.mode, "hard") : before.mode;
  const rows = withTreeWords({ ...before, mode }, [...kept, ...worded.slice(0, gap)]);

  const after = [...rows, ...open].map((row) => row.word);
  const isReplaced = kept.length < before.rows.length || before.open.some(({ word }) => word && !after.includes(word));
  const message = sentences(
    isReplaced && t("That is another game. Back returns to the last one."),
    mode !== before.mode && t("The star turned hard mode on."),
    open.length > 1 && plural("{count} row needs its colours.", "{count} rows need their colours.", open.length),
    remarks.length > 0 && t("I passed over “{text}”.", { text: remarks.join(" / ").slice(0, 80) }),
  );
  return reconsidered({ ...withOpenRows(before, open), rows, mode, editing: undefined, message: message || undefined });
}
