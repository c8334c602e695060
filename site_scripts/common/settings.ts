// All that the browser remembers of a player. Each site on a host has a record of its own.
import type { Choices } from "./choices";
import { fromFirstFormat } from "./first-format";
import { editions, siteTop } from "./site";

/** A choice is missing until the player makes it. */
export interface Settings extends Partial<Choices> {
  theme: string;
  isColourBlind: boolean;
  hidesHints: boolean;
  firstWords: string[];
}

/** Sent to the window when this page has changed the settings. */
const SETTINGS_KEPT = "settings-kept";

type Area = "localStorage" | "sessionStorage";

declare global {
  /** What could not be stored. It is global because the frame and the page are two scripts. */
  var unstored: Record<string, string> | undefined;
}

/** Browsers may refuse storage, as some do on file://. A value then lasts for one page. */
function read(area: Area, name: string): string | undefined {
  try {
    return globalThis.unstored?.[name] ?? globalThis[area].getItem(`wordle-tree-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast the page. */
function write(area: Area, name: string, value: string): boolean {
  try {
    globalThis[area].setItem(`wordle-tree-${name}`, value);
    return true;
  } catch {
    globalThis.unstored = { ...globalThis.unstored, [name]: value };
    return false;
  }
}

const ofThisSite = (name: string) => `${name}-${siteTop().pathname}`;

/** Until something is changed, these are the settings that an earlier release kept, if any. */
export function keptSettings(): Settings {
  const earlier = fromFirstFormat((name) => read("localStorage", name), siteTop().pathname, editions());
  try {
    const record = read("localStorage", ofThisSite("settings"));
    return record ? { ...earlier, ...JSON.parse(record) } : earlier;
  } catch {
    return earlier;
  }
}

export function keepSettings(changes: Partial<Settings>): void {
  write("localStorage", ofThisSite("settings"), JSON.stringify({ ...keptSettings(), ...changes }));
  dispatchEvent(new Event(SETTINGS_KEPT));
}

/** Calls back when the settings change: on this page, in another tab, or while Back kept this page waiting. */
export function onSettingsChange(callback: () => void): void {
  for (const name of [SETTINGS_KEPT, "storage", "pageshow"]) addEventListener(name, callback);
}

const forThisTab = (name: string) => ({
  get: () => read("sessionStorage", ofThisSite(name)) ?? "",
  set: (value: string) => write("sessionStorage", ofThisSite(name), value),
});

export const tabMemory = {
  /** The address of the game in progress, from the top of the site. */
  game: forThisTab("game-address"),
  /** The words of the last review, which therefore needs no warning of a spoiler. */
  reviewed: forThisTab("reviewed"),
  /** What a page leaves for itself in another tree's folder: a message, or what was typed. */
  handover: forThisTab("handover"),
  /** The missing script for which the page was last reloaded. */
  reloaded: forThisTab("reloaded"),
};

/** A handover is for the next page alone. */
export function takeHandover(): string {
  const text = tabMemory.handover.get();
  tabMemory.handover.set("");
  return text;
}
