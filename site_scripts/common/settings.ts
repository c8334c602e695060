// All that the site remembers of a player. Every page reads it here.
import { type Mode, modeNamed } from "../game/modes";

export const siteTop = () => new URL(document.documentElement.dataset.top || ".", location.href);

/** Browsers may refuse storage, as some do on file://; a choice then lasts for one page. */
function stored(storage: () => Storage, name: () => string) {
  let spare = "";
  return {
    get(): string {
      try {
        return storage().getItem(`wordle-tree-${name()}`) ?? "";
      } catch {
        return spare;
      }
    },
    set(value: string): void {
      try {
        storage().setItem(`wordle-tree-${name()}`, value);
      } catch {
        spare = value;
      }
    },
  };
}

const forHost = (name: string) =>
  stored(
    () => localStorage,
    () => name,
  );
const forSite = (name: string) =>
  stored(
    () => localStorage,
    () => `${name}-${siteTop().pathname}`,
  );
const forTab = (name: string) =>
  stored(
    () => sessionStorage,
    () => `${name}-${siteTop().pathname}`,
  );

export const settings = {
  theme: forHost("theme"),
  palette: forHost("palette"),
  hints: forHost("hints"),
  firstWords: forHost("first-words"),
  mode: forSite("mode"),
  /** The folder of the tree, or of its first twin. */
  tree: forSite("tree"),
  /** The address of the game in progress. */
  game: forTab("game"),
  reviewed: forTab("reviewed"),
  reloaded: forTab("reloaded"),
};

export const keptMode = (): Mode | undefined => modeNamed(settings.mode.get());
