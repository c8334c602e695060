// The play page: its one state, and all that happens outside it when that changes.
import { Guide, WORK } from "../advice/guide";
import { inWorker } from "../advice/searcher";
import { byId } from "../common/dom";
import { aimSwitcher, goToKeptTree, goToTwin, usualMode } from "../common/editions";
import { fetchFile } from "../common/files";
import { onModeSwitch } from "../common/mode-switch";
import { settings } from "../common/settings";
import { t } from "../common/text";
import type { Mode } from "../game/modes";
import { Tree } from "../game/tree";
import { addressFromPlay } from "../review/address";
import { fromHash, toHash } from "./address";
import { addKeyboard, newBoard } from "./board";
import { listen } from "./controls";
import { type Action, isOver, knownRows, type State } from "./state";
import { started, update } from "./update";
import { draw } from "./view";

const STEPS: Action["type"][] = ["restart", "paste", "fix", "undo"]; // Back undoes these, and any new word
const UNSEEN: Action["type"][] = ["load", "advice", "choices"]; // by the address

function run(tree: Tree): void {
  const guide = new Guide(tree, inWorker(tree), fetchFile, WORK.forAMove);
  const paint = newBoard(byId("board"), tree, act);
  let state = started(tree, { rows: [], open: [{}], mode: tree.about.mode });
  let asked = { advice: "", choices: "" };

  function seek({ at, advice, choices, wantsChoices, open }: State): void {
    const fail = () => act({ type: "search failed" });
    if (open[0].word && !state.rows.length) guide.prepare(state.mode, open[0].word);
    if (!at || isOver(state)) return;
    if (!advice && asked.advice !== at.key) {
      guide.searcher.abandon();
      asked = { advice: at.key, choices: "" };
      guide.best(at).then((advice) => act({ type: "advice", key: at.key, advice }), fail);
    } else if (advice && wantsChoices && !choices && asked.choices !== at.key) {
      guide.searcher.abandon();
      asked = { advice: "", choices: at.key };
      guide.choices(at, advice).then((choices) => act({ type: "choices", key: at.key, choices }), fail);
    }
    if (advice) asked.advice = "";
    if (choices) asked.choices = "";
  }

  function keepInAddress(before: State, action: Action): void {
    const hash = toHash(state, tree.about.mode);
    const isStep =
      STEPS.includes(action.type) ||
      `${state.rows.map((row) => row.word?.number)}` !== `${before.rows.map((row) => row.word?.number)}`;
    if (hash !== (location.hash || "#")) history[isStep ? "pushState" : "replaceState"](null, "", hash);
  }

  function act(action: Action): void {
    const before = state;
    state = update(before, action);
    const hashFor = (mode: Mode, treeMode: Mode) => toHash({ ...state, mode }, treeMode);
    if (action.type === "settings") {
      settings.hints.set(state.hidesHints ? "hidden" : "");
      if (state.firstWords !== before.firstWords)
        settings.firstWords.set(state.firstWords.map((word) => word.text).join(" "));
    }
    if (action.type !== "load" && state.mode !== before.mode) settings.mode.set(state.mode);
    if (goToTwin("index.html", state.mode, hashFor)) return;
    if (!UNSEEN.includes(action.type)) keepInAddress(before, action);
    settings.game.set(toHash(state, tree.about.mode).replace(/^#(\+[\w-]+\/?)?/, ""));
    aimSwitcher(state.mode, hashFor);
    paint(state);
    draw(state, act);
    seek(state);
    if (state.outcome === "wants a review" && state.at && before.outcome !== state.outcome) {
      const answer = state.at.words.length === 1 ? state.at.words[0] : undefined;
      location.href = `review.html${addressFromPlay(knownRows(state), answer, state.mode, tree.about.mode)}`;
    }
  }

  function load(): void {
    const firstWords = settings.firstWords.get().split(" ").map(tree.find);
    const hidesHints = settings.hints.get() === "hidden";
    state = update(state, {
      type: "settings",
      hidesHints,
      firstWords: firstWords.every((word) => !!word) ? firstWords : [],
    });
    // Another tree's browse page asks for the same position here.
    const isBrowsing = location.hash.startsWith("#+browse");
    const { isDamaged, ...game } = fromHash(
      tree,
      location.hash,
      isBrowsing ? tree.about.mode : usualMode(tree.about.mode),
    );
    const elsewhere = isBrowsing ? t("This tree does not play those words, so here they are in Play.") : undefined;
    act({
      type: "load",
      game,
      message: isDamaged ? t("Part of this address is damaged, so it was left out.") : elsewhere,
    });
    if (isBrowsing && state.at?.node) location.replace(byId<HTMLAnchorElement>("in-tree").href);
  }

  addKeyboard(byId("keyboard"), tree, act);
  listen(tree, act);
  const hints = byId<HTMLInputElement>("hints");
  onModeSwitch(tree.about.mode, (mode) => act({ type: "mode", mode }));
  hints.addEventListener("change", () =>
    act({ type: "settings", hidesHints: hints.checked, firstWords: state.firstWords }),
  );
  addEventListener("hashchange", load);
  addEventListener("pageshow", (event) => event.persisted && load());
  load();
}

if (!goToKeptTree("index.html")) run(new Tree(packedTree));
