// The site's trees, as its switcher lists them. Twins are trees for the same game in different modes.
import { harderOf, MODES, type Mode, modeNamed } from "../game/modes";
import { keptMode, settings, siteTop } from "./settings";

export interface Edition {
  link: HTMLAnchorElement;
  folder: string;
  mode: Mode;
  /** The folder of the first of its twins. */
  family: string;
}

export const editions = (): Edition[] =>
  Array.from(document.querySelectorAll<HTMLAnchorElement>(".switcher a"), (link) => {
    const { folder = "", family = "", mode } = link.dataset;
    return { link, folder, family, mode: modeNamed(mode) ?? "normal" };
  });

const current = () => editions().find(({ link }) => link.hasAttribute("aria-current"));
const twinsOf = (family: string) => editions().filter((edition) => edition.family === family);

/** The mode for an address that names none. */
export function usualMode(treeMode: Mode): Mode {
  const kept = keptMode() ?? treeMode;
  return current() ? harderOf(kept, treeMode) : kept;
}

/** Choosing a twin chooses its mode. Any other tree leaves the player's mode as it is. */
function modeAfterChoosing(chosen: Edition, now: Mode): Mode {
  if (twinsOf(chosen.family).length > 1) return chosen.mode;
  const from = current();
  const isOwnChoice = from && (now !== from.mode || twinsOf(from.family).length > 1);
  return harderOf(keptMode() ?? "normal", isOwnChoice ? now : "normal");
}

export function rememberChoices(): void {
  for (const edition of editions()) {
    edition.link.addEventListener("click", () => {
      const now = modeNamed(document.documentElement.dataset.mode) ?? "normal";
      settings.mode.set(modeAfterChoosing(edition, now));
      settings.tree.set(edition.family);
    });
  }
}

/** Make the switcher keep the page's game. `hashFor` takes the mode to be in, and that of the tree. */
export function aimSwitcher(now: Mode, hashFor: (mode: Mode, treeMode: Mode) => string): void {
  document.documentElement.dataset.mode = now;
  for (const edition of editions()) {
    edition.link.hash = hashFor(harderOf(modeAfterChoosing(edition, now), edition.mode), edition.mode);
  }
}

function goTo(edition: Edition | undefined, page: string, hash: string): boolean {
  if (!edition || edition.folder === current()?.folder) return false;
  location.replace(new URL(edition.folder + page + hash, siteTop()));
  return true;
}

/** A tree for the mode knows more than a search in the page can. Returns whether the page is leaving. */
export function goToTwin(page: string, mode: Mode, hashFor: (mode: Mode, treeMode: Mode) => string): boolean {
  const twin = twinsOf(current()?.family ?? "").find((edition) => edition.mode === mode);
  return goTo(twin, page, hashFor(mode, mode));
}

/** A fresh visit to the top of the site opens the tree that was chosen last. */
export function goToKeptTree(page: string): boolean {
  if (location.hash.length > 1 || current()?.folder) return false;
  const twins = twinsOf(settings.tree.get());
  const allowed = MODES.slice(0, MODES.indexOf(keptMode() ?? twins[0]?.mode) + 1);
  const suited = allowed.flatMap((mode) => twins.filter((twin) => twin.mode === mode));
  return goTo(suited.at(-1) ?? twins[0], page, "");
}
