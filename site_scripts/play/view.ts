// Drawing the play page from its state.
import type { Outlook } from "../advice/guide";
import { around, byId, element, rowOf, wordList, wordOf } from "../common/dom";
import { drawModeSwitch } from "../common/mode-switch";
import { percent, plural, t } from "../common/text";
import { heaviestFirst, type Word } from "../game/lexicon";
import { nearestFixes } from "../game/mistakes";
import { wins } from "../game/rules";
import { browseAddress } from "../game/tree";
import { button } from "./board";
import { type Action, editedRow, HINTS, isOver, knownRows, lacksWords, type State } from "./state";
import { facts, heading, hintLabel, nextLabel, prospect, remark, wordsLeft } from "./status";

type Act = (action: Action) => void;
const MOST_FIRST_WORDS = 3;

function fixes(state: State, act: Act): HTMLElement[] {
  const rows = knownRows(state);
  if (state.at || state.editing !== undefined || lacksWords(state)) return [];
  return nearestFixes(state.tree, rows).map((fix) => {
    const left = fix.listed ? plural("{count} left", "{count} left", fix.listed) : t("unlisted");
    const label = `${t("Fix row {row}", { row: fix.index + 1 })} · ${left}`;
    return button({}, () => act({ type: "fix", fix }), rowOf(rows[fix.index].word.letters, fix.colours), label);
  });
}

function firstWordOffers(state: State, act: Act): HTMLElement[] {
  const named = (words: readonly Word[]) => ({ words: words.map((word) => word.text).join(", ") });
  const offer = (label: string, firstWords: Word[]) =>
    button({}, () => act({ type: "settings", hidesHints: state.hidesHints, firstWords }), label);
  const offers = [];
  const played: Word[] = [];
  for (const row of [...state.rows, state.open[0]].slice(0, MOST_FIRST_WORDS)) {
    if (!row.word || "isAssumed" in row) break;
    played.push(row.word);
    const isUsual =
      named(played).words === named(state.firstWords).words || named(played).words === state.tree.root.guess.text;
    if (!isUsual) offers.push(offer(t("Always start with {words}", named(played)), [...played]));
  }
  return state.firstWords.length ? [...offers, offer(t("Forget {words}", named(state.firstWords)), [])] : offers;
}

function choiceOf(choice: Outlook, state: State, act: Act): HTMLElement {
  const notes = [
    prospect(choice, state.tree.about.cap),
    choice.risk && t("{share} risk", { share: percent(choice.risk, 1) }),
    !choice.exact && t("an estimate"),
    choice.guess.isListed && t("a listed answer"),
  ];
  const choose = () => {
    act({ type: "choose", word: choice.guess });
    byId("heading").scrollIntoView({ block: "nearest" });
  };
  return element(
    "li",
    {},
    button({}, choose, wordOf(choice.guess.text), element("small", {}, notes.filter(Boolean).join(" · "))),
  );
}

function drawDetails(state: State, act: Act): void {
  const { at, choices } = state;
  const isShown = !!at && !at.isSolved && !lacksWords(state) && state.hints >= HINTS.word;
  byId("left").hidden = !isShown;
  byId("choices").hidden =
    !isShown || isOver(state) || at.words.length < 2 || !(at.rows.length || state.tree.about.books[at.mode]?.isOwn);
  byId("in-tree").hidden = !at?.node || lacksWords(state) || state.hints < HINTS.word;
  const colours = state.rows.map((row) => row.colours).filter((colours) => !wins(colours));
  byId<HTMLAnchorElement>("in-tree").href = browseAddress(colours);
  if (!isShown) return;
  byId("left-count").textContent = wordsLeft(at);
  byId("left-words").replaceChildren(wordList(heaviestFirst(at.words)));
  byId("moves").replaceChildren(
    ...(choices?.map((choice) => choiceOf(choice, state, act)) ?? [element("li", {}, t("Still thinking…"))]),
  );
}

export function draw(state: State, act: Act): void {
  const [[title, word], { text, warns }] = [heading(state), remark(state)];
  const isPlaying = !!state.at && !isOver(state) && editedRow(state) === undefined;
  const setButton = (id: string, fields: Partial<HTMLButtonElement>) => Object.assign(byId(id), fields);
  byId("heading").replaceChildren(...around(title, word?.text ?? ""));
  byId("facts").textContent = facts(state);
  byId("remark").textContent = text;
  byId("remark").classList.toggle("notice", warns);
  setButton("next", { textContent: nextLabel(state) });
  setButton("won", { disabled: !isPlaying });
  setButton("undo", {
    disabled: !state.rows.length && !state.keys.length && !state.open[0].word && !state.open[0].colours,
  });
  setButton("hint", {
    hidden: !state.hidesHints,
    disabled: !isPlaying || state.hints >= HINTS.word,
    textContent: hintLabel(state),
  });
  byId("fixes").replaceChildren(...fixes(state, act));
  byId("first-words").replaceChildren(...firstWordOffers(state, act));
  byId<HTMLInputElement>("hints").checked = state.hidesHints;
  drawModeSwitch(state.mode);
  const opener = state.rows[0]?.word ?? state.open[0].word;
  const link = document.querySelector<HTMLAnchorElement>("#about-opener");
  if (link) link.hash = `${state.mode === "normal" ? "" : "+hard/"}${encodeURIComponent(opener?.text ?? "")}`;
  drawDetails(state, act);
}
