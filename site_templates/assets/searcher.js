// The page's handle on a worker. A new question ends any that is under way, whose promise never settles.
"use strict";
function newSearcher() {
  // Browsers refuse a worker's script from file://, but not from a Blob.
  const source = `"use strict";${scramble}${matrixMaker}${newSearch}${planner}
    let plan;
    onmessage = ({ data }) => data.codes ? (plan = planner(data)) : postMessage(plan(data));`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const codes = Uint32Array.from(Tree.words.flatMap((word) => word.codes));
  let worker;
  let isBusy = false;

  function start() {
    worker?.terminate();
    worker = new Worker(address);
    worker.postMessage({ codes, length: Tree.length, everyGuess: Uint32Array.from(Tree.words.keys()) });
  }

  start();
  return (question) =>
    new Promise((resolve, reject) => {
      if (isBusy) start();
      isBusy = true;
      worker.onerror = reject;
      worker.onmessage = ({ data }) => {
        isBusy = false;
        resolve(data);
      };
      worker.postMessage(question);
    });
}
