// The site's figures: `npm run bench`, with RULELAB naming a release build.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { gzipSync } from "node:zlib";

import { Desk, paste, projectFile, RULELAB, sees } from "./desk";
import { judge } from "./judge";

const RUNS = 11;
const PAUSE = 600;

function median(times: number[]): string {
  return `${(times.sort((one, other) => one - other)[times.length >> 1] ?? 0).toFixed(0)} ms`;
}

const desk = await new Desk().start();
desk.run(["site", "--out", "site"]);
const sizes = ["rulelab.wasm", "app.js", "worker.js"].map(
  (name) => gzipSync(fs.readFileSync(desk.path(`site/app/${name}`))).length,
);
console.log(`wasm and JavaScript, gzipped: ${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB`);

const [page, model] = [await desk.visitor({ serviceWorkers: "block" }), projectFile("rules/jungle.rhai")];
await page.goto("site/en/");
desk.save("model.rhai", model);
const [first, later, desktop]: [number[], number[], number[]] = [[], [], []];
for (let run = 0; run < RUNS; run++) {
  const times = (await judge(page, "jungle", [model, model, model])).map((judged) => judged.milliseconds);
  first.push(times[0] ?? 0);
  later.push(times[2] ?? 0);
  const start = performance.now();
  execFileSync("taskset", ["--cpu-list", "0", RULELAB, "check", "jungle", "--script", desk.path("model.rhai")]);
  desktop.push(performance.now() - start);
}
console.log(
  `a whole Jungle check: ${median(later)}, a new worker's first ${median(first)}, one desktop core ${median(desktop)}`,
);

for (const game of ["jungle", "chess"]) {
  const [right, times] = [projectFile(`rules/${game}.rhai`), [] as number[]];
  await page.goto(`site/en/play/${game}.html`);
  for (let run = 0; run < RUNS; run++) {
    await paste(page, right);
    await sees(page, "#verdict", "Score: 100");
    await paste(page, right.replace("state.turn = state.opponent;", ""));
    const start = performance.now();
    await page.waitForFunction(() => document.querySelector("#rules .wrong"), null, { polling: 5 });
    times.push(performance.now() - start - PAUSE);
  }
  console.log(`${game}, from the last key to the first verdict, beyond the pause: ${median(times)}`);
}
await desk.close();
