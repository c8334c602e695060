// Fetching data as scripts, because a page that is opened from file:// cannot fetch in any other way.
import type { Fetcher } from "../advice/book";
import { siteTop } from "./settings";

const fetched = new Map<string, Promise<unknown>>();

/** Each file sets `delivered` on its own script element. */
export const fetchFile: Fetcher = (path) => {
  const promise =
    fetched.get(path) ??
    new Promise((resolve) => {
      const script: HTMLScriptElement & { delivered?: unknown } = document.createElement("script");
      script.src = new URL(path, siteTop()).href;
      script.onload = script.onerror = () => {
        if (script.delivered === undefined) fetched.delete(path);
        resolve(script.delivered);
      };
      document.head.append(script);
    });
  fetched.set(path, promise);
  return promise;
};
