// The play page: its one state, and all that happens outside it when that changes.
import { Guide, WORK } from "../advice/guide";
import { inWorker } from "../advice/searcher";
import type { Edition } from "../common/choices";
import { byId } from "../common/dom";
import {
  editionFor,
  goToKeptTree,
  goToTreeFor,
  isHere,
  keepPlace,
  modeOfFreshVisit,
  showMode,
  usualChoices,
} from "../common/editions";
import { fetchFile } from "../common/files";
import { keptSettings, onSettingsChange, tabMemory, takeHandover } from "../common/settings";
import { addressIn, thisEdition } from "../common/site";
import { t } from "../common/text";
import type { Mode } from "../game/modes";
import { browseAddress, Tree } from "../game/tree";
import { followGame } from "../games/from-play";
import { addressFromPlay } from "../review/address";
import { fromHash, toHash } from "./address";
import { newBoard } from "./board";
import { listen, onPress } from "./controls";
import { newKeyboard } from "./keyboard";
import { type Action, type Game, hasBegun, isOver, knownRows, newGame, type State } from "./state";
import { started, update } from "./update";
import { draw } from "./view";
import { newWhy } from "./why";

/** Back undoes each of these, and any change of the finished words. */
const STEPS: Action["type"][] = ["restart", "paste", "fix", "undo"];
/** These leave the address as it is. */
const NOT_THE_PLAYERS: Action["type"][] = ["load", "advice", "search failed"];

/** A game's mode goes without saying only if it is both the tree's and the player's usual one. */
function hashIn(edition: Edition, game: Game): string {
  return toHash(game, edition.rules === usualChoices().rules ? edition.rules : undefined);
}

function keepInAddress(before: State, state: State, action: Action): void {
  const hash = hashIn(thisEdition(), state);
  if (hash === (location.hash || "#")) return;
  const wordsOf = ({ rows }: State) => rows.map((row) => row.word?.number).join();
  const isStep = STEPS.includes(action.type) || wordsOf(state) !== wordsOf(before);
  if (isStep) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
}

function goToReview(state: State): void {
  const left = state.at?.words ?? [];
  const answer = left.length === 1 ? left[0] : undefined;
  location.href = `review.html${addressFromPlay({ rows: knownRows(state), answer, mode: state.mode })}`;
}

function run(tree: Tree): void {
  const guide = new Guide(tree, inWorker(tree), fetchFile, WORK.forAMove);
  const painters = [newBoard(byId("board"), tree, act), newKeyboard(byId("keyboard"), tree, act), newWhy(guide, act)];
  let state = started(tree, newGame(tree.about.mode));
  /** The situation whose advice the guide is looking for. */
  let soughtKey: string | undefined;

  const place = (edition: Edition, mode: Mode) => `index.html${hashIn(edition, { ...state, mode })}`;

  function paint(): void {
    draw(state, act);
    for (const painter of painters) painter(state);
  }

  function seekAdvice(before: State): void {
    const { at, advice, rows, open, mode } = state;
    if (at?.key !== before.at?.key) {
      guide.searcher.abandon();
      soughtKey = undefined;
    }
    if (open[0].word && !rows.length) guide.prepare(mode, open[0].word);
    if (advice) soughtKey = undefined;
    if (!at || advice || isOver(state) || soughtKey === at.key) return;
    soughtKey = at.key;
    guide.best(at).then(
      (found) => act({ type: "advice", key: at.key, advice: found }),
      () => act({ type: "search failed" }),
    );
  }

  function act(action: Action): void {
    const before = state;
    state = update(before, action);
    const refusal = followGame(before, state, action.type);
    if (refusal) state = { ...state, message: refusal };
    if (!NOT_THE_PLAYERS.includes(action.type)) keepInAddress(before, state, action);
    // The page goes on working after this, in case a weak signal holds up the other tree's.
    const mayNeedAnotherTree = action.type === "load" || state.mode !== before.mode;
    if (mayNeedAnotherTree && goToTreeFor(state.mode, place)) tabMemory.handover.set(state.message ?? "");
    tabMemory.game.set(hasBegun(state) ? thisEdition().folder + place(thisEdition(), state.mode) : "");
    showMode(state.mode);
    seekAdvice(before);
    paint();
    if (state.outcome === "wants a review" && before.outcome !== state.outcome) goToReview(state);
  }

  /** A new game has the player's usual settings, whatever the last one had. */
  function restart(): void {
    const usual = usualChoices();
    const edition = editionFor(usual);
    if (isHere(edition)) act({ type: "restart", mode: usual.rules });
    else location.href = addressIn(edition, `index.html${hashIn(edition, newGame(usual.rules))}`);
  }

  function readSettings(): void {
    const { hidesHints, firstWords } = keptSettings();
    const words = firstWords.flatMap((text) => tree.find(text) ?? []);
    const areAllAccepted = words.length === firstWords.length;
    state = update(state, { type: "settings", hidesHints, firstWords: areAllAccepted ? words : [] });
  }

  function load(): void {
    if (goToKeptTree("index.html")) return;
    const { rows, open, mode, isDamaged } = fromHash(tree, location.hash);
    const game = { rows, open, mode: mode ?? tree.about.mode };
    if (!mode && !hasBegun(game)) game.mode = modeOfFreshVisit();
    const handedOver = takeHandover();
    const message = isDamaged ? t("Part of this address is damaged, so it was left out.") : handedOver;
    readSettings();
    const isForTheTree = location.hash.startsWith("#+browse");
    if (isForTheTree) location.replace(browseAddress(knownRows(game)));
    else act({ type: "load", game, message: message || undefined });
  }

  listen(tree, act);
  onPress("restart", restart);
  keepPlace(place);
  onSettingsChange(() => {
    const before = state;
    readSettings();
    followGame(before, state, "settings");
    paint();
  });
  addEventListener("hashchange", load);
  addEventListener("pageshow", (event) => event.persisted && load());
  load();
}

if (!goToKeptTree("index.html")) run(new Tree(packedTree));
