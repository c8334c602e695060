// All that the review page holds, and the one way in which that changes.
import type { Finding, Verdict } from "../advice/judge";
import { t } from "../common/text";
import type { Row, Word } from "../game/lexicon";
import type { Mode } from "../game/modes";
import { rowsFor, type Tree } from "../game/tree";
import type { Address } from "./address";

const MOST_ROWS = 30;

export interface Review {
  key: string;
  rows: Row[];
  answer: Word;
  /** False if the last word was taken for the answer. */
  isNamed: boolean;
  mode: Mode;
  verdicts: readonly (Verdict | undefined)[];
  score?: number;
}

export interface State {
  tree: Tree;
  mode: Mode;
  /** The two fields, as typed. */
  words: string;
  answer: string;
  /** The answer and any colours that came with some words. They go when those do. */
  belongsTo?: string;
  colours?: string[];
  isSpoiler: boolean;
  review?: Review;
  message?: string;
}

export type Action =
  | { type: "load"; address?: Address; mode: Mode; isSeen: boolean }
  | { type: "words" | "answer"; text: string }
  | { type: "mode"; mode: Mode }
  | { type: "submit" | "search failed" }
  | { type: "found"; key: string; finding: Finding };

export const started = (tree: Tree, mode: Mode): State => ({ tree, mode, words: "", answer: "", isSpoiler: false });

const typedIn = (tree: Tree, text: string) => text.split(tree.alphabet.has(",") ? /\s+/ : /[\s,;]+/).filter(Boolean);
const plainly = (tree: Tree, text: string) =>
  typedIn(tree, text)
    .map((word) => tree.fold(word))
    .join(" ");

/** What the form describes, or why it is no game. */
function reviewOf({ tree, mode, colours, ...form }: State): Review | string {
  const [typed, named] = [typedIn(tree, form.words), form.answer.trim()];
  const unknown = [...typed, named].find((text) => text && !tree.find(text));
  if (unknown) return tree.refusal(unknown);
  const words = typed.flatMap((text) => tree.find(text) ?? []);
  const answer = tree.find(named) ?? words.at(-1);
  if (!answer || !words.length || words.length > MOST_ROWS) {
    return t("Type the words that you played, in order: 1 to {most}.", { most: MOST_ROWS });
  }
  if (colours && !named) return t("Type the answer that the game showed you.");
  const [rows, word] = [rowsFor(words, answer), answer.text];
  if (words.slice(0, -1).includes(answer))
    return t("The game ended with “{word}”, so no word can follow it.", { word });
  if (colours && rows.some((row, index) => row.colours !== colours[index])) {
    return t("“{word}” would not give the colours that you entered.", { word });
  }
  const key = `${mode} ${[...words, answer].map((word) => word.number)}`;
  return { key, rows, answer, isNamed: !!named, mode, verdicts: rows.map(() => undefined) };
}

function submitted(before: State): State {
  const [state, review] = [{ ...before, isSpoiler: false }, reviewOf(before)];
  if (typeof review === "string") return { ...state, review: undefined, message: review };
  const known = state.review?.key === review.key ? { ...state.review, isNamed: review.isNamed } : review;
  return { ...state, review: known, message: undefined, belongsTo: plainly(state.tree, state.words) };
}

function loaded(tree: Tree, address: Address | undefined, mode: Mode, isSeen: boolean): State {
  if (!address) return { ...started(tree, mode), message: t("This address is damaged. Type the words instead.") };
  const [words, { answer, colours }] = [address.words.join(" "), address];
  const state = { ...started(tree, mode), words, answer, colours, belongsTo: plainly(tree, words) };
  if (!words) return { ...state, belongsTo: undefined };
  return address.isMine || isSeen ? submitted(state) : { ...state, isSpoiler: true };
}

function withWords(state: State, words: string): State {
  if (state.belongsTo === undefined || state.belongsTo === plainly(state.tree, words)) return { ...state, words };
  const message = state.answer && t("The answer was cleared, as it belonged to the other words.");
  return { ...started(state.tree, state.mode), words, message: message || undefined };
}

export function update(state: State, action: Action): State {
  const { review } = state;
  switch (action.type) {
    case "load":
      return loaded(state.tree, action.address, action.mode, action.isSeen);
    case "words":
      return withWords(state, action.text);
    case "answer":
      return { ...state, answer: action.text };
    case "submit":
      return submitted(state);
    case "mode":
      return review ? submitted({ ...state, mode: action.mode }) : { ...state, mode: action.mode };
    case "search failed":
      return { ...state, message: t("The search failed in this browser.") };
    case "found": {
      const { finding } = action;
      if (review?.key !== action.key) return state;
      const found = "score" in finding ? finding : { verdicts: review.verdicts.with(finding.turn, finding.verdict) };
      return { ...state, review: { ...review, ...found } };
    }
  }
}
