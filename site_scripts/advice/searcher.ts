// The page's handle on a worker.
import type { Tree } from "../game/tree";
import type { Game, Question, Reply } from "../search/questions";

/** The bundle of `search/worker.ts`. Browsers refuse a worker's script from file://, but not from a Blob. */
declare const WORKER_SOURCE: string;

export interface Searcher {
  /** Questions are answered in turn. */
  ask(question: Question): Promise<Reply>;
  /** Give up all that is under way, whose promises then never settle. */
  abandon(): void;
  /** Make a wait for something else end with the searches, so that it leads to no new one. */
  unlessAbandoned<Value>(promise: Promise<Value>): Promise<Value>;
}

const gameOf = ({ length, words, about }: Tree): Game => ({
  length,
  cap: about.cap,
  codes: Uint32Array.from(words.flatMap((word) => word.codes)),
  weights: Uint8Array.from(words, (word) => (word.isListed ? word.weight : 0)),
  isAdvised: Uint8Array.from(words, (word) => Number(word.isAdvised)),
});

/** The worker starts at the first question, which a game that keeps to the tree never asks. */
export function inWorker(tree: Tree): Searcher {
  const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  let waiting: { resolve(reply: Reply): void; reject(error: unknown): void }[] = [];
  let worker: Worker | undefined;
  let timesAbandoned = 0;

  function start(): Worker {
    const started = new Worker(address);
    started.onmessage = ({ data }) => waiting.shift()?.resolve(data);
    started.onerror = (error) => waiting.shift()?.reject(error);
    started.postMessage(gameOf(tree));
    return started;
  }

  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        worker ??= start();
        worker.postMessage(question);
      }),
    abandon() {
      timesAbandoned++;
      if (!worker || !waiting.length) return;
      waiting = [];
      worker.onmessage = null;
      worker.terminate();
      worker = undefined;
    },
    async unlessAbandoned(promise) {
      const before = timesAbandoned;
      const value = await promise;
      return before === timesAbandoned ? value : new Promise(() => {});
    },
  };
}
