// The page for a missing address. It does not know how deep it is served, so it looks for the top of the site.

/** Only the top of a site has this file. */
const LANDMARK = "offline.js";
/** In milliseconds, for each folder that is asked. */
const TIME_LIMIT = 3000;
/** A plain page of a branch, which only the first tree has. */
const BRANCH_PAGE = /\/browse\/([BYG]+)(?:\.html)?$/;

async function has(folder: URL, file: string): Promise<boolean> {
  try {
    return (await fetch(new URL(file, folder), { method: "HEAD", signal: AbortSignal.timeout(TIME_LIMIT) })).ok;
  } catch {
    return false;
  }
}

/** The nearest folder above this address that is the top of a site. */
async function siteTop(): Promise<URL | undefined> {
  let folder = new URL(".", location.href);
  while (!(await has(folder, LANDMARK))) {
    if (folder.pathname === "/") return undefined;
    folder = new URL("..", folder);
  }
  return folder;
}

async function leadBack(): Promise<void> {
  const branch = location.pathname.match(BRANCH_PAGE);
  if (branch && (await has(new URL(".", location.href), "index.html"))) {
    const later = location.hash.replace(/^#start$/, "").replace("#", "-");
    location.replace(`index.html#${branch[1]}${later}`);
    return;
  }
  const top = await siteTop();
  if (!top) return;
  for (const link of document.links) link.href = new URL(link.getAttribute("href") ?? "", top).href;
}

// From a folder on disk, this page is only ever opened where it lies.
if (location.protocol !== "file:") void leadBack();
