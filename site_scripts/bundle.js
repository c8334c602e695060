// Bundles each page's modules into a classic script, which file:// needs. With --check it only compares those.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const SCRIPTS = {
  "assets/frame.js": "pages/frame.ts",
  "assets/play.js": "play/main.ts",
  "assets/review.js": "review/main.ts",
  "assets/opener.js": "opener/main.ts",
  "assets/browse.js": "pages/browse.ts",
  "assets/find.js": "pages/find.ts",
  "assets/table.js": "pages/table.ts",
  "offline.js": "offline/worker.ts",
};

/** @type {(entry: string, more?: import("esbuild").BuildOptions) => string} */
function bundle(entry, more = {}) {
  const entryPoints = [`site_scripts/${entry}`];
  const options = { bundle: true, minify: true, target: "es2023", ...more };
  return buildSync({ format: "iife", ...options, entryPoints, write: false }).outputFiles[0].text;
}

const define = { WORKER_SOURCE: JSON.stringify(bundle("search/worker.ts")) };
for (const [name, entry] of Object.entries(SCRIPTS)) {
  const [path, text] = [`site_templates/${name}`, bundle(entry, { define })];
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) throw new Error(`${path} is out of date: run \`make scripts\`.`);
}

mkdirSync("build/scripts", { recursive: true });
writeFileSync("build/scripts/harness.js", bundle("tests/harness.ts", { define, globalName: "harness" }));
for (const name of readdirSync("site_scripts/tests").filter((name) => name.endsWith(".test.ts"))) {
  const text = bundle(`tests/${name}`, { format: "esm", platform: "node", minify: false });
  writeFileSync(`build/scripts/${name.replace(/ts$/, "js")}`, text);
}
