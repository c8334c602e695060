// All that the review page holds, and the one way in which that changes.
import type { Finding, Verdict } from "../advice/judge";
import { sentences, t } from "../common/text";
import type { Mode } from "../game/modes";
import type { Tree } from "../game/tree";
import { changeOfMode } from "../transcript/notes";
import { modeByTitle, readGame } from "../transcript/read";
import type { Address } from "./address";
import { type DescribedGame, type Form, formFor, gameIn, readWords, requestForWords } from "./form";

export interface Review extends DescribedGame {
  key: string;
  mode: Mode;
  verdicts: readonly (Verdict | undefined)[];
  score?: number;
  /** Until then, estimates may still give way to proven figures. */
  isDone: boolean;
}

export interface State extends Form {
  tree: Tree;
  /** This game's alone. */
  mode: Mode;
  isSpoiler: boolean;
  review?: Review;
  message?: string;
}

export type Action =
  | { type: "load"; address?: Address; mode: Mode; isSeen: boolean }
  | { type: "words" | "answer" | "paste"; text: string }
  | { type: "mode"; mode: Mode }
  | { type: "submit" | "search failed" }
  | { type: "found"; key: string; finding: Finding }
  | { type: "done"; key: string };

export const started = (tree: Tree, mode: Mode): State => ({ tree, mode, words: "", answer: "", isSpoiler: false });

function submitted(before: State): State {
  const state = { ...before, isSpoiler: false, message: undefined };
  const game = gameIn(state.tree, state);
  if (typeof game === "string") return { ...state, review: undefined, message: game };
  const key = `${state.mode} ${game.rows.map((row) => row.word.number)} ${game.answer.number}`;
  if (state.review?.key === key) return { ...state, review: { ...state.review, ...game } };
  const verdicts = game.rows.map(() => undefined);
  return { ...state, review: { ...game, key, mode: state.mode, verdicts, isDone: false } };
}

function loaded(tree: Tree, address: Address | undefined, mode: Mode, isSeen: boolean): State {
  if (!address) return { ...started(tree, mode), message: t("This address is damaged. Type the words instead.") };
  const state = { ...started(tree, mode), ...formFor(address) };
  if (!address.words.length) return state;
  return address.isMine || isSeen ? submitted(state) : { ...state, isSpoiler: true };
}

/** A title sets the mode when it arrives, and the player may change that afterwards. */
function withWords(state: State, words: string): State {
  const title = readGame(state.tree, words).mode;
  const isNewTitle = title !== readGame(state.tree, state.words).mode;
  const mode = isNewTitle ? modeByTitle(title, state.mode) : state.mode;
  return { ...state, words, mode, message: changeOfMode(state.mode, mode) };
}

/** `text` is the whole field after a paste. A grid with no words gets a new line to type them on. */
function withPasted(before: State, text: string): State {
  const { wordsLacking } = readWords(before.tree, text);
  if (wordsLacking <= 0) return withWords(before, text);
  const state = withWords(before, `${text.trimEnd()}\n`);
  return { ...state, message: sentences(state.message, requestForWords(wordsLacking)) };
}

function withFinding(review: Review, finding: Finding): Review {
  if ("score" in finding) return { ...review, score: finding.score };
  return { ...review, verdicts: review.verdicts.with(finding.turn, finding.verdict) };
}

export function update(state: State, action: Action): State {
  const { review } = state;
  switch (action.type) {
    case "load":
      return loaded(state.tree, action.address, action.mode, action.isSeen);
    case "words":
      return withWords(state, action.text);
    case "paste":
      return withPasted(state, action.text);
    case "answer":
      return { ...state, answer: action.text };
    case "submit":
      return submitted(state);
    case "mode": {
      const changed = { ...state, mode: action.mode, message: undefined };
      return review ? submitted(changed) : changed;
    }
    case "search failed":
      return { ...state, message: t("The search failed in this browser.") };
    case "found":
      return review?.key === action.key ? { ...state, review: withFinding(review, action.finding) } : state;
    case "done":
      return review?.key === action.key ? { ...state, review: { ...review, isDone: true } } : state;
  }
}
