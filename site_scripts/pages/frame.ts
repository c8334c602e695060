// The frame around every page. This runs before the page is drawn, so the theme never flashes.
import { byId } from "../common/dom";
import { rememberChoices } from "../common/editions";
import { fetchFile } from "../common/files";
import { settings, siteTop } from "../common/settings";

const root = document.documentElement;

function applyDisplay(): void {
  Object.assign(root.dataset, { theme: settings.theme.get(), palette: settings.palette.get() });
  if (!byId("palette")) return;
  byId<HTMLSelectElement>("theme").value = settings.theme.get();
  byId<HTMLInputElement>("palette").checked = settings.palette.get() === "blind";
}

/** The Play tab leads back to the game in progress. */
function aimPlayTab(): void {
  const link = document.querySelector<HTMLAnchorElement>(".tabs a");
  if (link) link.hash = link.hasAttribute("aria-current") ? location.hash : settings.game.get();
}

/** From file://, a browser opens a link to JSON instead of saving it. */
async function download(event: Event): Promise<void> {
  const link = event.currentTarget as HTMLAnchorElement;
  if (link.protocol !== "file:") return;
  event.preventDefault();
  link.href = URL.createObjectURL(
    new Blob([String(await fetchFile(link.dataset.script ?? ""))], { type: "application/json" }),
  );
  link.click();
}

/** Files are named by their content, so a page from before the site was regenerated may ask for one that has gone. */
function reloadIfStale({ target }: Event): void {
  if (!(target instanceof HTMLScriptElement && target.defer) || settings.reloaded.get() === target.src) return;
  settings.reloaded.set(target.src);
  if (settings.reloaded.get() && navigator.onLine && location.protocol !== "file:") location.reload();
}

root.classList.add("scripted");
root.classList.toggle("seeking", location.hash.length > 1); // until its anchor has arrived
applyDisplay();
addEventListener("error", reloadIfStale, true);
for (const name of ["pageshow", "storage"]) addEventListener(name, applyDisplay);
addEventListener("DOMContentLoaded", () => {
  root.classList.remove("seeking");
  applyDisplay();
  byId("theme").addEventListener("change", () => {
    settings.theme.set(byId<HTMLSelectElement>("theme").value);
    applyDisplay();
  });
  byId("palette").addEventListener("change", () => {
    settings.palette.set(byId<HTMLInputElement>("palette").checked ? "blind" : "");
    applyDisplay();
  });
  for (const name of ["pointerdown", "focusin", "click"]) addEventListener(name, aimPlayTab, true);
  rememberChoices();
  byId("print")?.addEventListener("click", () => print());
  byId("download")?.addEventListener("click", download);
});

if (location.protocol !== "file:") {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: root.dataset.manifest }));
  addEventListener("load", () => navigator.serviceWorker?.register(new URL("offline.js", siteTop())).catch(() => {}));
}
