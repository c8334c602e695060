// All that the play page holds, and what follows from it.
import type { Outlook } from "../advice/guide";
import type { Situation } from "../advice/situation";
import type { Row, Word } from "../game/lexicon";
import type { Fix } from "../game/mistakes";
import { type Mode, objection } from "../game/modes";
import type { Tree } from "../game/tree";

export const MOST_ROWS = 99; // as in the generator

/** A pasted row may have no word, or one that was assumed. */
export interface FinishedRow {
  word?: Word;
  colours: string;
  isAssumed?: boolean;
}

/** Each part is missing until the player gives it. */
export interface OpenRow {
  word?: Word;
  colours?: string;
}

/** The part of the state that the address holds. */
export interface Game {
  rows: readonly FinishedRow[];
  /** The row under way, and then any words that wait for their turn. */
  open: readonly [OpenRow, ...OpenRow[]];
  mode: Mode;
}

/** How much of the advice is shown. Each step shows all that the one before does. */
export const HINTS = { none: 0, count: 1, letter: 2, word: 3 };

export interface State extends Game {
  tree: Tree;
  /** After the rows that have words. Undefined if no word fits them. */
  at?: Situation;
  advice?: Outlook;
  hints: number;
  hidesHints: boolean;
  firstWords: readonly Word[];
  showsKeyboard: boolean;
  /** Those typed so far of one word, or of one row's colours. */
  keys: readonly string[];
  /** Whether all of the open row's colours were just typed, so that any further key begins the next row. */
  hasTypedColours: boolean;
  /** The finished row whose pencil was tapped. */
  editing?: number;
  /** A tile that a key painted, in case that key began a word. */
  painted?: { key: string; row: number; before: string | undefined };
  /** Of the last action alone. */
  outcome?: "asked for colours" | "took a word" | "solved" | "wants a review";
  message?: string;
}

export type Action =
  | { type: "key"; key: string }
  | { type: "tile"; row: number; place: number; key?: string }
  | { type: "edit"; row: number }
  | { type: "enter" | "next" | "won" | "undo" | "escape" | "hint" | "keyboard" | "search failed" }
  | { type: "choose"; word: Word }
  | { type: "paste"; text: string }
  | { type: "fix"; fix: Fix }
  | { type: "settings"; hidesHints: boolean; firstWords: readonly Word[] }
  | { type: "restart"; mode: Mode }
  | { type: "load"; game: Game; message?: string }
  | { type: "advice"; key: string; advice: Outlook };

export type Act = (action: Action) => void;

export const newGame = (mode: Mode): Game => ({ rows: [], open: [{}], mode });
export const hasBegun = ({ rows, open }: Game) => rows.length > 0 || open.some((row) => row.word || row.colours);

const hasWord = (row: FinishedRow): row is Row => !!row.word;
export const lacksWords = ({ rows }: Game) => !rows.every(hasWord);

/** Up to the first that has no word. */
export function knownRows({ rows }: Game): Row[] {
  const gap = rows.findIndex((row) => !row.word);
  return rows.slice(0, gap < 0 ? undefined : gap).filter(hasWord);
}

/** The finished row that typing goes to, if any. */
export function editedRow(state: State): number | undefined {
  const unsure = state.rows.findIndex((row) => !row.word || row.isAssumed);
  return state.editing ?? (unsure < 0 ? undefined : unsure);
}

export const isEditing = (state: State) => editedRow(state) !== undefined;

export const isOver = (state: State) =>
  !lacksWords(state) && (!!state.at?.isSolved || state.rows.length >= state.tree.about.cap);

/** The player's own next first word, while it is legal and there is still something to learn. */
function firstWord({ at, firstWords }: State): Word | undefined {
  if (!at || at.words.length === 1) return undefined;
  const hasKeptToThem = at.rows.every((row, index) => row.word === firstWords[index]);
  const word = firstWords[at.rows.length];
  return hasKeptToThem && word && !objection(at.mode, word, at.rows) ? word : undefined;
}

export const ownWord = (state: State) => state.open[0].word ?? firstWord(state);

/** For the first row that has no word. */
export const offeredWord = (state: State) =>
  firstWord(state) ?? (state.hints >= HINTS.word ? state.advice?.guess : undefined);

/** What the open row shows. */
export function shownWord(state: State): Word | undefined {
  return state.open[0].word ?? (lacksWords(state) ? undefined : offeredWord(state));
}

/** Change parts of one of the open rows. */
export function withOpen(state: State, changes: OpenRow, index = 0): State {
  const [first, ...waiting] = state.open.with(index, { ...state.open[index], ...changes });
  return { ...state, open: [first, ...waiting] };
}
