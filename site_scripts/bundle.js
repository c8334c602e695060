// Bundles each page's modules into a classic script, which file:// needs. With --check it only compares those.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

/** Each bundle in site_templates/, and the module in site_scripts/ that it starts from. */
const SCRIPTS = {
  "assets/frame.js": "pages/frame.ts",
  "assets/play.js": "play/main.ts",
  "assets/review.js": "review/main.ts",
  "assets/games.js": "games/main.ts",
  "assets/opener.js": "opener/main.ts",
  "assets/browse.js": "pages/browse.ts",
  "assets/why.js": "why/main.ts",
  "assets/find.js": "pages/find.ts",
  "assets/plans.js": "pages/plans.ts",
  "assets/table.js": "pages/table.ts",
  "not-found.js": "pages/not-found.ts",
  "offline.js": "offline/worker.ts",
};
const TESTS_FOLDER = "build/scripts";

/**
 * One module with all that it imports, after the licences of any packages among those.
 * @type {(entry: string, options?: import("esbuild").BuildOptions) => string}
 */
function bundle(entry, options = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`site_scripts/${entry}`],
    bundle: true,
    format: "iife",
    minify: true,
    target: "es2023",
    ...options,
    write: false,
    metafile: true,
  });
  return licencesOf(Object.keys(metafile.inputs)) + outputFiles[0].text;
}

/**
 * A comment with the licence of each package that these files are from. Packages with one text share it.
 * @type {(paths: string[]) => string}
 */
function licencesOf(paths) {
  const packages = new Set(paths.flatMap((path) => path.match(/node_modules\/([^/]+)/)?.[1] ?? []));
  /** @type {Map<string, string[]>} */
  const packagesByLicence = new Map();
  for (const name of [...packages].sort()) {
    const licence = readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim();
    packagesByLicence.set(licence, [...(packagesByLicence.get(licence) ?? []), name]);
  }
  return [...packagesByLicence].map(([licence, names]) => `/*! ${names.join(", ")}\n\n${licence}\n*/\n`).join("");
}

const define = { WORKER_SOURCE: JSON.stringify(bundle("search/worker.ts")) };
for (const [name, entry] of Object.entries(SCRIPTS)) {
  const path = `site_templates/${name}`;
  const text = bundle(entry, { define });
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) throw new Error(`${path} is out of date: run \`make scripts\`.`);
}

mkdirSync(TESTS_FOLDER, { recursive: true });
writeFileSync(`${TESTS_FOLDER}/harness.js`, bundle("tests/harness.ts", { define, globalName: "harness" }));
for (const name of readdirSync("site_scripts/tests").filter((name) => name.endsWith(".test.ts"))) {
  const text = bundle(`tests/${name}`, { format: "esm", platform: "node", minify: false });
  writeFileSync(`${TESTS_FOLDER}/${name.replace(/ts$/, "js")}`, text);
}
