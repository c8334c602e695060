// The frame around every page. This runs before the page is drawn, so the theme never flashes.
import { byId } from "../common/dom";
import { editionFor, usualChoices } from "../common/editions";
import { fetchFile, PATIENCE_MS } from "../common/files";
import { keptSettings, onSettingsChange, tabMemory } from "../common/settings";
import { addressIn, siteTop } from "../common/site";
import { runLine } from "../frame/line";
import { runSheet } from "../frame/sheet";
import { ignoreSlips } from "../frame/slips";

const root = document.documentElement;

function applyDisplay(): void {
  const { theme, isColourBlind } = keptSettings();
  root.dataset.theme = theme;
  root.dataset.palette = isColourBlind ? "blind" : "";
}

/** The tabs lead to the player's own tree, whichever this page shows, and Play to any game in progress. */
function aimTabs(): void {
  const usual = usualChoices();
  for (const tab of document.querySelectorAll<HTMLAnchorElement>("a[data-page]")) {
    const { page = "" } = tab.dataset;
    const game = page === "index.html" && tabMemory.game.get();
    tab.href = game ? new URL(game, siteTop()).href : addressIn(editionFor(usual, page), page);
  }
}

/** From file://, a browser opens a link to JSON instead of saving it. */
async function download(event: Event): Promise<void> {
  const link = event.currentTarget as HTMLAnchorElement;
  if (link.protocol !== "file:") return;
  event.preventDefault();
  const content = await fetchFile(link.dataset.script ?? "", PATIENCE_MS.withNoAlternative);
  if (content === undefined) return;
  link.href = URL.createObjectURL(new Blob([String(content)], { type: "application/json" }));
  link.click();
}

/** Files are named by their content, so a page from before the site was regenerated may ask for one that has gone. */
function reloadIfStale({ target }: Event): void {
  const isPageScript = target instanceof HTMLScriptElement && target.defer;
  if (!isPageScript || tabMemory.reloaded.get() === target.src) return;
  const willStopAtOne = tabMemory.reloaded.set(target.src);
  if (willStopAtOne && navigator.onLine && location.protocol !== "file:") location.reload();
}

function makeInstallable(): void {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: root.dataset.manifest }));
  // A browser that refuses a service worker still has the whole site while it is online.
  addEventListener("load", () => navigator.serviceWorker?.register(new URL("offline.js", siteTop())).catch(() => {}));
}

root.classList.add("scripted");
applyDisplay();
onSettingsChange(applyDisplay);
ignoreSlips();
addEventListener("error", reloadIfStale, true);
addEventListener("DOMContentLoaded", () => {
  runLine();
  runSheet();
  aimTabs();
  for (const name of ["pointerdown", "focusin", "click"]) addEventListener(name, aimTabs, true);
  byId("print")?.addEventListener("click", () => print());
  byId("download")?.addEventListener("click", download);
});
if (location.protocol !== "file:") makeInstallable();
