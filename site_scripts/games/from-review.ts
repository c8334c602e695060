// The review page's offer to keep a game. A review may be a friend's, so only the player's word keeps it.
import { byId } from "../common/dom";
import { t } from "../common/text";
import type { Tree } from "../game/tree";
import type { Review } from "../review/update";
import { problemWithEnd } from "./rows";
import { isDay, type SavedGame, savedGame, today } from "./saved";
import { askOnceToPersist, explained, keepGame, keptGames, onGamesChange } from "./store";

/** On any date, since a review does not know its game's. */
function keptCopyOf({ mode, words, answer }: SavedGame): SavedGame | undefined {
  const isSame = (other: SavedGame) =>
    other.mode === mode && other.words.join() === words.join() && (other.colours || other.answer === answer);
  try {
    return keptGames().games.findLast(isSame);
  } catch {
    return undefined; // the player is told on asking to keep the game
  }
}

/** Gives the function to call whenever another game is reviewed. */
export function newOffer(tree: Tree): (review: Review) => void {
  const day = byId<HTMLInputElement>("played-on");
  let game: SavedGame | undefined;

  function draw(): void {
    const isKept = !!game && !!keptCopyOf(game);
    byId("keep").hidden = !game || isKept;
    byId("is-kept").hidden = !isKept;
    byId("not-kept").hidden = true;
  }

  byId("keep").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!game) return;
    try {
      keepGame({ ...game, date: isDay(day.value) ? day.value : null });
      askOnceToPersist();
      draw();
      byId("is-kept").focus();
    } catch (error) {
      byId("not-kept").textContent = `${t("The game was not kept.")} ${explained(error)}`;
      byId("not-kept").hidden = false;
    }
  });
  onGamesChange(draw);

  return (review) => {
    game = problemWithEnd(tree, review.rows) ? undefined : savedGame(review, null);
    day.value = today();
    day.max = today();
    draw();
  };
}
