// Drawing the play page from its state, but for the board, the keyboard and "Why this move".
import { around, byId, element, rowOf, wordList } from "../common/dom";
import { keepSettings } from "../common/settings";
import { plural, t } from "../common/text";
import { heaviestFirst, type Word } from "../game/lexicon";
import { nearestFixes } from "../game/mistakes";
import { wins } from "../game/rules";
import { browseAddress } from "../game/tree";
import { button } from "./button";
import { type Act, HINTS, hasBegun, isEditing, isOver, knownRows, lacksWords, type State } from "./state";
import {
  canExplain,
  canShowWords,
  facts,
  heading,
  hintLabel,
  keyboardLabel,
  nextLabel,
  remark,
  wordsLeft,
} from "./status";

/** Hardly anyone fixes more words than this. */
const MOST_FIRST_WORDS = 3;

/** Buttons for the nearest colours that some word gives, when none gives those on the board. */
function fixes(state: State, act: Act): HTMLElement[] {
  if (state.at || state.editing !== undefined || lacksWords(state)) return [];
  const rows = knownRows(state);
  return nearestFixes(state.tree, rows).map((fix) => {
    const left = fix.listed ? plural("{count} left", "{count} left", fix.listed) : t("unlisted");
    const label = element("small", {}, `${t("Row {row}", { row: fix.index + 1 })} · ${left}`);
    return button({}, () => act({ type: "fix", fix }), rowOf(rows[fix.index].word.letters, fix.colours), label);
  });
}

/** Buttons that keep this game's first words for every game, or forget those that are kept. */
function firstWordOffers(state: State): HTMLElement[] {
  const listed = (words: readonly Word[]) => words.map((word) => word.text).join(", ");
  const offer = (label: string, words: Word[]) => {
    const firstWords = words.map((word) => word.text);
    return button({}, () => keepSettings({ firstWords }), label);
  };
  const kept = listed(state.firstWords);
  const offers = [];
  const played: Word[] = [];
  for (const row of [...state.rows, state.open[0]].slice(0, MOST_FIRST_WORDS)) {
    if (!row.word || ("isAssumed" in row && row.isAssumed)) break;
    played.push(row.word);
    const words = listed(played);
    const isAdvisedAnyway = words === kept || words === state.tree.root.guess.text;
    if (!isAdvisedAnyway) offers.push(offer(t("Always start with {words}", { words }), played));
  }
  if (kept) offers.push(offer(t("Forget {words}", { words: kept }), []));
  return offers;
}

/** A control that has no use yet keeps its place, so that the others never move. */
function reveal(id: string, isOfUse: boolean): void {
  byId(id).style.visibility = isOfUse ? "" : "hidden";
}

function drawControls(state: State, act: Act): void {
  const isPlaying = !!state.at && !isOver(state) && !isEditing(state);
  const hasEnteredAny = hasBegun(state) || state.keys.length > 0;
  byId("next").textContent = nextLabel(state);
  byId<HTMLButtonElement>("next").disabled = !state.at && !isEditing(state);
  reveal("undo", hasEnteredAny);
  reveal("won", isPlaying && hasEnteredAny);
  reveal("restart", hasBegun(state));

  byId("own-word").textContent = keyboardLabel(state);
  byId("own-word").hidden = state.hidesHints;
  reveal("own-word", isPlaying);
  const hint = byId<HTMLButtonElement>("hint");
  hint.textContent = hintLabel(state);
  hint.hidden = !state.hidesHints;
  hint.disabled = !isPlaying || state.hints >= HINTS.word;

  const offersPaste = state.showsKeyboard && !state.rows.length;
  byId("paste").hidden = !offersPaste;
  byId("to-why").hidden = offersPaste;
  reveal("to-why", hasBegun(state) && canExplain(state));
  byId("fixes").replaceChildren(...fixes(state, act));
}

/** What stands under the board on a phone, and beside it on a wide screen. */
function drawExtras(state: State): void {
  const { at } = state;
  byId("left").hidden = !canShowWords(state);
  if (at && canShowWords(state)) {
    byId("left-count").textContent = wordsLeft(at);
    byId("left-words").replaceChildren(wordList(heaviestFirst(at.words)));
  }
  byId("first-words").replaceChildren(...firstWordOffers(state));

  const inTree = byId<HTMLAnchorElement>("in-tree");
  inTree.hidden = !at?.node || lacksWords(state) || state.hints < HINTS.word;
  inTree.href = browseAddress(knownRows(state).filter((row) => !wins(row.colours)));
  const opener = state.rows[0]?.word ?? state.open[0].word;
  const aboutOpener = document.querySelector<HTMLAnchorElement>("#about-opener");
  if (aboutOpener) aboutOpener.hash = `+${state.mode}/${encodeURIComponent(opener?.text ?? "")}`;
}

/** Screen readers say a live region again whenever it is written, so only a change is. `word` fills any `{word}`. */
function say(id: string, text: string, word?: Word): void {
  const region = byId(id);
  const content = element("span", {}, ...(word ? around(text, word.text) : [text]));
  if (!region.firstChild?.isEqualNode(content)) region.replaceChildren(content);
}

export function draw(state: State, act: Act): void {
  const title = heading(state);
  say("heading", title.text, title.word);
  byId("board").classList.toggle("solved", !!state.at?.isSolved && !lacksWords(state));
  say("facts", facts(state));
  const { text, warns } = remark(state);
  say("remark", text);
  byId("remark").classList.toggle("notice", warns);
  drawControls(state, act);
  drawExtras(state);
}
