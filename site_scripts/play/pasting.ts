// Pasted text into the game. A grid that repeats the rows so far adds the rest; any other starts anew.
import { plural, sentences, t } from "../common/text";
import { toPattern, wins } from "../game/rules";
import type { Node } from "../game/tree";
import { changeOfMode, passedOver } from "../transcript/notes";
import type { WrittenRow } from "../transcript/pieces";
import { modeByTitle, readGame, type Transcript } from "../transcript/read";
import { reconsidered, withOpenRows } from "./rows";
import { type FinishedRow, isOver, lacksWords, MOST_ROWS, type OpenRow, type State, shownWord } from "./state";

const agree = <Part>(one: Part | undefined, other: Part | undefined) => !one || !other || one === other;
const repeats = (written: WrittenRow | undefined, row: FinishedRow) =>
  !!written && agree(written.word, row.word) && agree(written.colours, row.colours);

/** The game after a paste: the rows that it gives or repeats, and any of the player's that wait below them. */
function merged(before: State, { rows: written, isShared }: Transcript): { given: OpenRow[]; below: OpenRow[] } {
  const isNextRow = written.length === 1 && !isOver(before);
  const isSameGame = !isNextRow && before.rows.every((row, index) => repeats(written[index], row));
  if (!isNextRow && !isSameGame) return { given: written, below: [] };

  const done = before.rows.map((row, index) => {
    const word = isSameGame && written[index].word;
    return word ? { word, colours: row.colours } : row;
  });
  const added = isSameGame ? written.slice(done.length) : written;
  // Colours with no word belong to the player's own open words, and a lone row also to the word shown.
  const ownWords = lacksWords(before) ? [] : before.open.map((row) => row.word);
  if (isNextRow && !isShared) ownWords[0] = shownWord(before);
  const filled = added.map(({ word, colours }, index) => {
    const open = before.open[index] ?? {};
    const tapped = agree(word, open.word) ? open.colours : undefined;
    return { word: word ?? ownWords[index], colours: colours ?? tapped };
  });
  return { given: [...done, ...filled], below: before.open.slice(added.length) };
}

/** The rows up to the first that has no colours. */
function finishedAmong(rows: OpenRow[]): FinishedRow[] {
  const gap = rows.findIndex((row) => !row.colours);
  return rows.slice(0, gap < 0 ? undefined : gap) as FinishedRow[];
}

/** Colours that were typed for the advised words get those words, if the whole game then follows the tree. */
function withTreeWords({ tree, mode, firstWords }: State, rows: FinishedRow[]): FinishedRow[] {
  let node: Node | undefined = mode === tree.about.mode ? tree.root : undefined;
  const assumed = [];
  for (const [index, row] of rows.entries()) {
    if (!node || !agree(row.word ?? firstWords[index], node.guess)) return rows;
    assumed.push(row.word ? row : { ...row, word: node.guess, isAssumed: true });
    if (!wins(row.colours)) node = node.next.get(toPattern(row.colours));
    else if (!node.guess.isListed || index < rows.length - 1) return rows;
  }
  return node ? assumed : rows;
}

function isAnotherGame(before: State, after: State): boolean {
  const now = [...after.rows, ...after.open];
  const hasLostARow = !before.rows.every((row, index) => repeats(now[index], row));
  const hasLostAWord = before.open.some(({ word }, index) => word && now[before.rows.length + index]?.word !== word);
  return hasLostARow || hasLostAWord;
}

export function pasted(before: State, text: string): State {
  const transcript = readGame(before.tree, text);
  if (!transcript.rows.length) return { ...before, message: transcript.problem ?? t("There is nothing to paste.") };
  const { given, below } = merged(before, transcript);
  if (given.length + below.length >= MOST_ROWS) return { ...before, message: t("There is no room for more rows.") };

  const rows = finishedAmong(given);
  const open = [...given.slice(rows.length), ...below];
  const mode = modeByTitle(transcript.mode, before.mode);
  const state = { ...withOpenRows(before, open), rows, mode, editing: undefined };
  const waiting = state.open.length;
  const message = sentences(
    isAnotherGame(before, state) && t("That is another game. Back returns to the last one."),
    changeOfMode(before.mode, mode),
    waiting > 1 && plural("{count} row needs its colours.", "{count} rows need their colours.", waiting),
    passedOver(transcript.remarks),
  );
  const worded = transcript.isShared ? rows : withTreeWords(state, rows);
  return reconsidered({ ...state, rows: worded, message: message || undefined });
}
