// The site of an assignment: it judges as the desktop's handout does, and gives nothing away.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, test } from "node:test";

import { Desk, paste, photograph, PROJECT, projectFile, sees } from "./desk";

const SEED = "8675309112233";

const desk = await new Desk().start();
after(() => desk.close());

/** It is written over a whole course, which has every solution. */
function siteOf(terms: string): Buffer {
  desk.save("task.toml", `${terms}\npoints = 10\nseed = ${SEED}`);
  desk.run(["site", "--out", "site"]);
  desk.run(["site", "--out", "site", "--assignment", "task.toml"]);
  const files = fs
    .readdirSync(desk.path("site"), { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile());
  return Buffer.concat(files.map((file) => fs.readFileSync(`${file.parentPath}/${file.name}`)));
}

/** The long lines of a script that are in the site, as they are or as JSON or HTML has them. */
function leaks(site: Buffer, script: string, handedOut: string): string[] {
  const lines = script
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length > 45 && !handedOut.includes(line));
  assert.ok(lines.length > 2);
  const asHtml = (line: string) => line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return lines.filter((line) =>
    [line, JSON.stringify(line).slice(1, -1), asHtml(line)].some((form) => site.includes(form)),
  );
}

void test("a built-in game's has no seed, no solution and no hint that is withheld", () => {
  const site = siteOf('game = "jungle"\nhints = false');
  const pages = fs.readdirSync(`${PROJECT}/book/src/lessons`).filter((name) => /^jungle-\d/.test(name));
  const handedOut = [
    projectFile("lessons/1-jungle/starter.rhai"),
    ...pages.map((name) => projectFile(`book/src/lessons/${name}`)),
  ].join();
  assert.deepEqual(leaks(site, projectFile("rules/jungle.rhai"), handedOut), []);
  for (const secret of [SEED, "but nothing changes `state.turn`", "[[edit]]", "[[mutant]]"])
    assert.ok(!site.includes(secret), secret);
});

void test("one on exercises has their answers, and not their functions", async () => {
  const site = siteOf('game = "recursion"\nhints = false');
  const pages = [1, 2, 3, 4, 5].map((number) => projectFile(`book/src/lessons/recursion-${String(number)}.md`));
  const reference = projectFile("exercises/recursion/reference.rhai");
  assert.deepEqual(leaks(site, reference, projectFile("lessons/7-recursion/starter.rhai") + pages.join()), []);
  const page = await desk.visitor();
  await page.goto("site/en/lessons/recursion-5.html");
  await paste(page, reference);
  await sees(page, "#verdict", "10 of 10 points");
});

void test("a pack's has no reference, and shows the mark that grading gives", async () => {
  fs.cpSync(`${PROJECT}/packs/reversi`, desk.path("reversi"), { recursive: true });
  const site = siteOf('game = "reversi"');
  assert.deepEqual(leaks(site, desk.read("reversi/reference.rhai"), projectFile("assets/workspace/starter.rhai")), []);
  assert.ok(!site.includes(SEED));

  const page = await desk.visitor();
  await page.goto("site/");
  await page.getByRole("link", { name: "Start the course" }).click();
  await paste(page, projectFile("tests/packs/reversi.rhai").replace('"draw"', '"white"'));
  await sees(page, "#verdict", /[1-9][\d.]* of 10 points/);
  await photograph(page, "site-pack");
  const shown = /([\d.]+) of 10 points/.exec((await page.locator("#verdict").textContent()) ?? "")?.[1];
  await desk.download(page, "#export", "class/ana");
  desk.run(["grade", "task.toml", "class", "--out", "grades"]);
  assert.equal(desk.read("grades/grades.csv").split("\n")[1]?.split(",")[4], shown);
  assert.notEqual(shown, "10");
});
