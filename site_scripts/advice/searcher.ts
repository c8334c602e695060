// The page's handle on a worker.
import type { Tree } from "../game/tree";
import type { Game, Plan, Question } from "../search/questions";

/** The bundle of `search/worker.ts`. Browsers refuse a worker's script from file://, but not from a Blob. */
declare const WORKER_SOURCE: string;

export interface Searcher {
  /** Questions are answered in turn. */
  ask(question: Question): Promise<Plan[]>;
  /** Give up those that are under way, whose promises then never settle. */
  abandon(): void;
}

export const gameOf = ({ length, words, about }: Tree): Game => ({
  length,
  cap: about.cap,
  codes: Uint32Array.from(words.flatMap((word) => word.codes)),
  weights: Uint8Array.from(words, (word) => (word.isListed ? word.weight : 0)),
  isAdvised: Uint8Array.from(words, (word) => Number(word.isAdvised)),
});

export function inWorker(tree: Tree): Searcher {
  const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const game = gameOf(tree);
  const waiting: { resolve(plans: Plan[]): void; reject(error: unknown): void }[] = [];

  function start(): Worker {
    const started = new Worker(address);
    started.onmessage = ({ data }) => waiting.shift()?.resolve(data);
    started.onerror = (error) => waiting.shift()?.reject(error);
    started.postMessage(game);
    return started;
  }

  let worker = start();
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        worker.postMessage(question);
      }),
    abandon() {
      if (!waiting.splice(0).length) return;
      worker.onmessage = null;
      worker.terminate();
      worker = start();
    },
  };
}
