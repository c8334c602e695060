// Moving between a site's trees. Three things are kept apart here:
// - the kept choices, which only the settings sheet changes, and which new games use;
// - this page's tree, which its folder gives;
// - the mode of this page's game, which its address gives.
import { harderOf, type Mode } from "../game/modes";
import { type Choices, choicesOf, type Edition, nearestEdition } from "./choices";
import { keptSettings } from "./settings";
import { addressIn, editions, thisEdition } from "./site";

/** Gives the address, from an edition's folder, of what this page shows under the given rules. */
export type Place = (edition: Edition, mode: Mode) => string;

/** Sent to the window when the mode of this page's game changes. */
export const MODE_SHOWN = "mode-shown";

declare global {
  /** What a page tells its frame, which is another script. */
  var pageState: { mode?: Mode; place?: Place } | undefined;
}

/** Say where the page should go when the settings sheet chooses another tree or mode. */
export function keepPlace(place: Place): void {
  globalThis.pageState = { ...globalThis.pageState, place };
}

/** Say which rules the page plays by. A page that never does shows only its tree's own. */
export function showMode(mode: Mode): void {
  if (globalThis.pageState?.mode === mode) return;
  globalThis.pageState = { ...globalThis.pageState, mode };
  dispatchEvent(new Event(MODE_SHOWN));
}

/** The choices for a new game. One that the player has never made follows this page, but looking at a plan is not choosing it. */
export function usualChoices(): Choices {
  const here = thisEdition();
  const kept = keptSettings();
  // A mode that the address names, or hides in a scrambled review, is that game's alone.
  const hasOwnMode = /^#[+,]/.test(location.hash);
  const firstOfSeries = editions().find(({ folder }) => folder === here.series) ?? here;
  // The site may have been published again without the tree that was chosen.
  const offering = (name: keyof Choices) => editions().find((edition) => edition[name] === kept[name]) ?? here;
  return {
    series: offering("series").series,
    rules: kept.rules ?? (hasOwnMode ? firstOfSeries.rules : here.rules),
    words: offering("words").words,
    answers: offering("answers").answers,
    plan: editions().find(({ plan }) => plan === kept.plan)?.plan ?? editions()[0].plan,
  };
}

/** The pages that judge a game or an opener do so by perfect play, whatever the player's plan. */
const IGNORING_PLANS = ["review.html", "games.html", "opener.html"];

/** The choices that count on a page, which is this one unless another is named. */
export const choicesOn = (wanted: Choices, page = thisEdition().page): Choices =>
  IGNORING_PLANS.includes(page) ? { ...wanted, plan: "" } : wanted;

export const editionFor = (wanted: Choices, page?: string) => nearestEdition(editions(), choicesOn(wanted, page));
export const isHere = (edition: Edition) => edition.folder === thisEdition().folder;

/** The choices that this page stands for: the usual ones if they lead here, and else its tree's. */
export function pageChoices(mode = globalThis.pageState?.mode): Choices {
  const usual = usualChoices();
  const wanted = { ...usual, rules: mode ?? usual.rules };
  // A page of the player's own plan passes all their choices on, to the tree that judges or has other rules.
  const isOwnPlan = thisEdition().plan && isHere(nearestEdition(editions(), usual));
  if (isOwnPlan || isHere(editionFor(wanted))) return wanted;
  return { ...choicesOf(thisEdition()), rules: mode ?? thisEdition().rules };
}

/** The mode for an address with no game in it. Whoever opens the folder of a hard tree gets hard mode. */
export function modeOfFreshVisit(): Mode {
  const { rules } = usualChoices();
  return isHere(editionFor(usualChoices())) ? rules : harderOf(rules, thisEdition().rules);
}

/** Go to the tree for this game's mode, which knows more than a search can. Returns whether the page is leaving. */
export function goToTreeFor(mode: Mode, place: Place): boolean {
  const edition = editionFor(pageChoices(mode));
  if (isHere(edition)) return false;
  location.replace(addressIn(edition, place(edition, mode)));
  return true;
}

/** A fresh visit to the top of the site opens the kept tree. Returns whether the page is leaving. */
export function goToKeptTree(page: string): boolean {
  const isFreshVisit = location.hash.length <= 1;
  const edition = editionFor(usualChoices());
  const isAtTop = !thisEdition().folder;
  if (!isFreshVisit || !isAtTop || isHere(edition)) return false;
  location.replace(addressIn(edition, page));
  return true;
}
