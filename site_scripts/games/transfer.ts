// Export and import.
import { byId, element } from "../common/dom";
import { usualChoices } from "../common/editions";
import { tabMemory, takeHandover } from "../common/settings";
import { plural, sentences, t } from "../common/text";
import type { Tree } from "../game/tree";
import { passedOver } from "../transcript/notes";
import { type Log, readLog } from "./log";
import { respelt } from "./rows";
import { fileOf, readFile, type SavedGame, today } from "./saved";
import { deleteGame, explained, keepGame, keptGames, noteExport } from "./store";

/** More than a browser will store, and little enough to read at once. */
const MOST_BYTES = 5e6;
const MOST_PROBLEMS_SHOWN = 20;
/** Tells this page's handover from one that another page left. */
const HANDOVER = "import ";

function download(games: readonly SavedGame[]): void {
  const href = URL.createObjectURL(new Blob([fileOf(games)], { type: "application/json" }));
  element("a", { href, download: `wordle-games-${today()}.json` }).click();
  noteExport();
}

/** Keep games until the store refuses one. Gives those that were new, what to tell the player, and whether all fitted. */
function merge(games: readonly SavedGame[]): { added: SavedGame[]; message: string; isWhole: boolean } {
  const added: SavedGame[] = [];
  let known = 0;
  let refusal = "";
  try {
    for (const game of games) {
      if (keepGame(game)) added.push(game);
      else known++;
    }
  } catch (error) {
    const left = games.length - added.length - known;
    refusal = sentences(plural("{count} was not added.", "{count} were not added.", left), explained(error));
  }
  const message = sentences(
    plural("Added {count} game.", "Added {count} games.", added.length),
    known > 0 && plural("{count} was here already.", "{count} were here already.", known),
    refusal,
  );
  return { added, message, isWhole: !refusal };
}

function tell(...lines: string[]): void {
  byId("imported").replaceChildren(...lines.map((line) => element("p", {}, line)));
}

function shortened(problems: string[]): string[] {
  const count = problems.length - MOST_PROBLEMS_SHOWN;
  return count > 0 ? [...problems.slice(0, MOST_PROBLEMS_SHOWN), t("and {count} more", { count })] : problems;
}

/**
 * `changed` is called after each export, import and undoing.
 * Gives a function that hands the state of the last import to this page in another tree's folder.
 */
export function runTransfer(tree: Tree, changed: () => void): () => void {
  const field = byId<HTMLTextAreaElement>("log");
  const chooser = byId<HTMLInputElement>("file");
  const undo = byId("undo-import");
  let lastAdded: SavedGame[] = [];

  /** Gives the text that is still to be dealt with. */
  function take(text: string): string {
    const isJson = /^\s*[{[]\s*(?:["{[]|$)/.test(text);
    const log: Log = isJson
      ? { ...readFile(text), unread: "", remarks: [] }
      : readLog(tree, text, usualChoices().rules);
    const games = log.games.map((game) => respelt(tree, game));
    const { added, message, isWhole } = merge(games);
    tell(sentences(message, passedOver(log.remarks)), ...shortened(log.problems));
    if (added.length) {
      lastAdded = added;
      undo.hidden = false;
    }
    return games.length && isWhole ? log.unread.trim() : text;
  }

  const refuseSize = () => tell(t("That is too large to be a log of games."));

  byId("export").addEventListener("click", () => {
    download(keptGames().games);
    changed();
  });
  byId("import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) refuseSize();
    else await file.text().then(take, () => tell(t("That file cannot be read.")));
    changed();
    chooser.value = ""; // so that the same file can be chosen again
  });
  byId("paste-log").addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.length > MOST_BYTES) refuseSize();
    else if (field.value.trim()) field.value = take(field.value);
    else field.focus();
    changed();
  });
  undo.addEventListener("click", () => {
    lastAdded.forEach(deleteGame);
    tell(plural("Took back {count} game.", "Took back {count} games.", lastAdded.length));
    undo.hidden = true;
    lastAdded = [];
    changed();
  });

  const handedOver = takeHandover();
  if (handedOver.startsWith(HANDOVER)) {
    const { lines, unread, added } = JSON.parse(handedOver.slice(HANDOVER.length));
    tell(...lines);
    field.value = unread;
    lastAdded = added;
    undo.hidden = !added.length;
    if (lines.length) byId("imported").scrollIntoView();
  }
  return () => {
    const lines = Array.from(byId("imported").children, (line) => line.textContent);
    tabMemory.handover.set(HANDOVER + JSON.stringify({ lines, unread: field.value, added: lastAdded }));
  };
}
