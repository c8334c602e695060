// The games that the browser keeps for this site.
// Each game has a key of its own. No tab ever writes back a list that it has read, so none can lose another's game.
import { siteTop } from "../common/site";
import { t } from "../common/text";
import { gameInJson, identityOf, isDay, type SavedGame, today } from "./saved";

export interface KeptGame extends SavedGame {
  /** The day on which it came to this browser, and the moment, which orders the games of one date. */
  keptOn: string;
  keptAt: number;
}

/** A path has no space, so no site's keys begin as another's do. */
const keyFor = (name: string) => `wordle-tree-games-${siteTop().pathname} ${name}`;
const gamePrefix = () => keyFor("game ");
const keyOf = (game: SavedGame) => gamePrefix() + identityOf(game);

/** What to tell the player about an error that a function of this module threw. */
export const explained = (error: unknown) =>
  (error as Error).name === "QuotaExceededError"
    ? t("This browser’s storage is full. The games kept so far are safe: export them, then delete some.")
    : t("This browser blocks storage, so it cannot keep games. Allow site data for this site.");

function gameAt(key: string): KeptGame | undefined {
  const text = localStorage.getItem(key) ?? "";
  const game = gameInJson(text);
  if (!game) return undefined;
  const { keptOn = "", keptAt = 0 } = JSON.parse(text);
  return { ...game, keptOn, keptAt };
}

/** Oldest first. Games with no date come before all others. */
export function byAge(one: KeptGame, other: KeptGame): number {
  if (one.date === other.date) return one.keptAt - other.keptAt;
  return (one.date ?? "") < (other.date ?? "") ? -1 : 1;
}

/** The games, oldest first, and the number of entries that cannot be read. Those are left as they are. */
export function keptGames(): { games: KeptGame[]; damaged: number } {
  const prefix = gamePrefix();
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  const games = keys.flatMap((key) => gameAt(key) ?? []);
  return { games: games.sort(byAge), damaged: keys.length - games.length };
}

/** Write a game as it is. Figures can be worked out again, so they make room for it. */
export function putGame(game: KeptGame): void {
  const write = () => localStorage.setItem(keyOf(game), JSON.stringify(game));
  try {
    write();
  } catch {
    localStorage.removeItem(keyFor("figures"));
    write();
  }
}

let lastKeptAt = 0;

/** Returns whether the game is new. A copy that is there already only gains what it lacks. */
export function keepGame(game: SavedGame): boolean {
  const earlier = gameAt(keyOf(game));
  if (earlier) {
    const answer = earlier.answer ?? (earlier.colours ? game.answer : undefined);
    putGame({ ...earlier, answer, advice: earlier.advice || game.advice });
    return false;
  }
  lastKeptAt = Math.max(Date.now(), lastKeptAt + 1); // an import keeps many in one millisecond
  putGame({ ...game, keptOn: today(), keptAt: lastKeptAt });
  return true;
}

export const deleteGame = (game: SavedGame) => localStorage.removeItem(keyOf(game));

/** Calls back when the games may have changed: in another tab, or while Back kept this page waiting. */
export function onGamesChange(callback: () => void): void {
  addEventListener("storage", ({ key }) => key !== keyFor("figures") && callback());
  addEventListener("pageshow", ({ persisted }) => persisted && callback());
}

/** A value whose loss does no harm, so that a store which refuses it needs no message. */
const dispensable = (name: string, area: "localStorage" | "sessionStorage" = "localStorage") => ({
  get(): string {
    try {
      return globalThis[area].getItem(keyFor(name)) ?? "";
    } catch {
      return "";
    }
  },
  set(value: string): void {
    try {
      globalThis[area].setItem(keyFor(name), value);
    } catch {
      // It is worked out or asked for again.
    }
  },
});

export const keptFigures = dispensable("figures");
/** What this tab knows of the game on Play's board. */
export const boardMemory = dispensable("board", "sessionStorage");
const exported = dispensable("exported");
const asked = dispensable("asked to persist");

export const noteExport = () => exported.set(today());
export const lastExport = () => [exported.get()].find(isDay);

/** Ask the browser not to drop the games, and give whether it agrees. */
export const askToPersist = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

/** Some browsers put the question to the player, who should not meet it after every game. */
export function askOnceToPersist(): void {
  if (asked.get()) return;
  asked.set("yes");
  void askToPersist();
}
