// Where this page stands in its site, as `base.html` says.
import type { Edition } from "./choices";

export const siteTop = () => new URL(document.documentElement.dataset.top || ".", location.href);

export const editions = (): Edition[] => JSON.parse(document.documentElement.dataset.editions ?? "[]");

export function thisEdition(): Edition {
  const all = editions();
  return all.find(({ folder }) => folder === document.documentElement.dataset.folder) ?? all[0];
}

/** The whole address of a page, with any hash, in an edition's folder. */
export const addressIn = (edition: Edition, page: string) => new URL(edition.folder + page, siteTop()).href;
