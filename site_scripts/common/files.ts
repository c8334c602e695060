// Fetching data as scripts, because a page that is opened from file:// cannot fetch in any other way.
import { siteTop } from "./site";

/** How long to wait for a file. A weak signal may leave a request unanswered for minutes. */
export const PATIENCE_MS = {
  /** Where the page's own search can take over. */
  usual: 2000,
  withNoAlternative: 8000,
};

/** Gives what a file delivers, or undefined if it cannot be had in time. */
export type Fetcher = (path: string, patienceMs?: number) => Promise<unknown>;

/** A request that is still unanswered by then is sent again at the next need. */
const RETRY_AFTER_MS = 10_000;

interface Request {
  delivered: Promise<unknown>;
  sentAt: number;
}

const requests = new Map<string, Request>();

/** Each file sets `delivered` on its own script element. */
function send(path: string): Request {
  const forget = () => requests.delete(path);
  const retry = setTimeout(forget, RETRY_AFTER_MS);
  const script: HTMLScriptElement & { delivered?: unknown } = document.createElement("script");
  script.src = new URL(path, siteTop()).href;
  const delivered = new Promise((resolve) => {
    script.onload = () => {
      clearTimeout(retry);
      resolve(script.delivered);
    };
    script.onerror = () => {
      clearTimeout(retry);
      forget();
      resolve(undefined);
    };
  });
  document.head.append(script);
  return { delivered, sentAt: performance.now() };
}

/**
 * `path` is from the top of the site. Patience counts from the first need, so that many needs of one file do not
 * add up their waits. A file that comes too late for one need is there for the next.
 */
export const fetchFile: Fetcher = (path, patienceMs = PATIENCE_MS.usual) => {
  const request = requests.get(path) ?? send(path);
  requests.set(path, request);
  const timeLeft = request.sentAt + patienceMs - performance.now();
  return Promise.race([request.delivered, new Promise((resolve) => setTimeout(resolve, timeLeft))]);
};
