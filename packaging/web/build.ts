// Bundles each script into assets/. Those of the book and of a tournament are committed, so that Rust alone builds rulelab.

import { buildSync } from "esbuild";
import * as fs from "node:fs";

const ASSETS = "../../assets";

const COMMITTED = { "book/book.ts": "book/book.js", "replay/replay.ts": "pages/replay.js" };
const APPLICATION = {
  "app/main.ts": "web/app.js",
  "app/app.css": "web/app.css",
  "worker/main.ts": "web/worker.js",
  "lab/instructor.ts": "web/instructor.js",
  "lab/instructor.css": "web/instructor.css",
  "offline/offline.ts": "web/offline.js",
};

const libraries = new Set<string>();
for (const [source, built] of Object.entries({ ...COMMITTED, ...APPLICATION })) {
  const isCommitted = source in COMMITTED;
  const { metafile } = buildSync({
    entryPoints: [source],
    outfile: `${ASSETS}/${built}`,
    bundle: true,
    minify: !isCommitted,
    banner: { js: isCommitted ? `// Built from packaging/web/${source} by npm run build.` : "" },
    target: "es2020",
    metafile: true,
  });
  for (const file of Object.keys(metafile.inputs)) {
    const folder = /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0];
    if (folder) libraries.add(folder);
  }
}

const licences = [...libraries].sort().map((folder) => {
  return `==== ${folder.replace(/.*node_modules\//, "")} ====\n\n${fs.readFileSync(`${folder}/LICENSE`, "utf8")}`;
});
const own = fs.readFileSync("../CREDITS", "utf8");
fs.writeFileSync(`${ASSETS}/web/credits.txt`, [own, ...licences].join("\n\n"));
