// A student's way through a site that is served from a sub-folder.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, test } from "node:test";
import { unzipSync, zipSync } from "fflate";

import { Desk, paste, photograph, projectFile, sees } from "./desk";

const SITE = "escola/turma%20B/";
const MODEL = projectFile("rules/jungle.rhai");
const WRONG = MODEL.replace("if has_rat(state, square) { return (); }", "");

const desk = await new Desk().start();
after(() => desk.close());
desk.run(["site", "--out", decodeURI(SITE)]);

void test("from the first lesson, through a mistake, a runaway script and a reload, to a graded download", async () => {
  const page = await desk.visitor();
  await page.goto(SITE);
  await page.getByRole("link", { name: "Start the course" }).click();
  await sees(page, "#verdict", "0 of 1");
  await page.locator(".cm-line", { hasText: /^\s+square\.file$/ }).click();
  await page.keyboard.press("End");
  for (let letters = 0; letters < 4; letters++) await page.keyboard.press("Backspace");
  await page.keyboard.type("ra");
  await sees(page, ".cm-tooltip-autocomplete", "rank");
  await page.keyboard.press("Tab");
  await sees(page, "#verdict", "Well done");
  await photograph(page, "site-first-lesson");
  await page.getByRole("link", { name: "Next lesson" }).click();
  await page.getByRole("link", { name: "Skip" }).click();
  await sees(page, ".place", "Jungle · Lesson 1");

  await page.goto(`${SITE}en/lessons/jungle-7.html`);
  await paste(page, MODEL.replace("let moves = [];", "let moves = [];\nloop {}"));
  await sees(page, "#advice", /line 6.*steps/);
  await paste(page, MODEL.replace("let moves = [];", "let moves = [];\nmoves.pad(1000000000, 0);"));
  await sees(page, "#advice", "memory");
  await paste(page, WRONG);
  await page
    .locator("#rules button", { has: page.getByRole("img", { name: "WRONG" }), hasText: "jump-blocked" })
    .click();
  await sees(page, "#news", "rat");
  await sees(page, "#advice", "Line");
  await page.getByRole("button", { name: "Step by step" }).click();
  await page.locator(".cm-line.is-current").waitFor();
  await page.keyboard.press("ArrowLeft");
  await sees(page, "#stepping", "Variables");
  await photograph(page, "site-stepper");
  await page.getByRole("button", { name: "Add test" }).click();
  await sees(page, "#tests", /0 of 1 pass.*Strength/);

  await page.reload();
  await sees(page, "#verdict", "Score");
  const shown = /Score: ([\d.]*\d)/.exec((await page.locator("#verdict").textContent()) ?? "")?.[1];
  assert.equal(desk.read(await desk.download(page, "#download", "class/ana")), WRONG);
  desk.run(["grade", "jungle", "class", "--out", "grades"]);
  assert.equal(desk.read("grades/grades.csv").split("\n")[1]?.split(",")[2], shown);
  assert.deepEqual(desk.errors, []);
  assert.deepEqual(
    desk.requests.filter((address) => !address.replace("blob:", "").startsWith(desk.address)),
    [],
  );
});

void test("a workspace goes to the desktop and back, and a reset keeps a copy", async () => {
  const page = await desk.visitor();
  await page.goto(`${SITE}en/lessons/jungle-7.html`);
  await paste(page, WRONG);
  const zip = fs.readFileSync(desk.path(await desk.download(page, "#export", "home")));
  const files = unzipSync(zip);
  for (const [name, contents] of Object.entries(files)) desk.save(`home/${name}`, contents);
  assert.match(desk.run(["check"], "home/rulelab-course"), /Lesson 7 of 7[^]*WRONG +jump-blocked/);

  // As Notepad saves it.
  files["rulelab-course/rules/jungle.rhai"] = Buffer.from(
    `\ufeff// leão\n${MODEL}`.replaceAll("\n", "\r\n"),
    "utf16le",
  );
  await page
    .locator("#upload")
    .setInputFiles({ name: "curso.ZIP", mimeType: "application/zip", buffer: Buffer.from(zipSync(files)) });
  await sees(page, "#verdict", "Well done");
  assert.equal(desk.read(await desk.download(page, "#backups button", "copies")), WRONG);
  await page.getByRole("button", { name: "Reset" }).click();
  await sees(page, "#news", "backups/jungle-1.rhai");
  assert.equal(desk.read(await desk.download(page, "#backups button", "copies")), `// leão\n${MODEL}`);
  await page
    .locator("#upload")
    .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer: Buffer.from("no zip") });
  await sees(page, "#news", "Nothing was changed");
});

void test("work outlives a crashed tab and a newer site, and neither two tabs nor two sites mix it up", async () => {
  const page = await desk.visitor();
  const [other, lesson] = [await page.context().newPage(), "en/lessons/jungle-1.html"];
  await other.goto(SITE + lesson);
  await sees(other, "#verdict", "Score");
  await page.goto(SITE + lesson);
  await paste(page, "// first tab");
  await sees(other, "#notices", "another tab");
  await sees(other, "#editor", "// first tab");
  await other.close();

  await paste(page, "// before the crash");
  await sees(page, "#verdict", "not");
  await Promise.all([page.waitForEvent("crash"), page.goto("chrome://crash").catch(() => undefined)]);
  desk.save("task.toml", 'game = "jungle"\nlessons = ["jungle-1"]');
  desk.run(["site", "--out", "escola", "--assignment", "task.toml"]);
  const again = await page.context().newPage();
  await again.goto(SITE + lesson);
  await sees(again, "#editor", "// before the crash");

  await again.goto(`escola/${lesson}`);
  await sees(again, "#editor", "fn legal_moves");
  await paste(again, "// on the other site");
  desk.save("task.toml", 'game = "jungle"\ntitle = "Amended"\nlessons = ["jungle-1"]');
  desk.run(["site", "--out", "escola", "--assignment", "task.toml"]);
  await again.reload();
  await sees(again, ".place", "Amended");
  await sees(again, "#editor", "// on the other site");
});

void test("storage that is blocked or full is said at once", async () => {
  const [blocked, full] = [await desk.visitor(), await desk.visitor()];
  await blocked.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
  );
  await blocked.goto(`${SITE}en/lessons/jungle-7.html`);
  await sees(blocked, "#notices", "does not let the site store");
  await paste(blocked, MODEL);
  await sees(blocked, "#verdict", "Well done");

  await full.goto(`${SITE}en/lessons/jungle-7.html`);
  await full.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await paste(full, MODEL);
  await sees(full, "#notices", "storage is full");
});

void test("after one visit it works with no network", async (context) => {
  const page = await desk.visitor();
  await page.goto(`${SITE}pt-BR/index.html`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  desk.isServing = false;
  context.after(() => (desk.isServing = true));
  await page.goto(`${SITE}pt-BR/lessons/recursion-1.html`);
  await sees(page, "#verdict", "0 de 1");
  await page.getByRole("searchbox").fill("LEAO salta");
  await sees(page, "#found", "leão");
});

void test("examples run and can be edited, and a bot answers a move", async () => {
  const page = await desk.visitor();
  await page.goto(`${SITE}en/primer.html`);
  await page.getByRole("button", { name: "Edit" }).first().click();
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText('print("<b>" + 6 * 7);');
  await page.getByRole("button", { name: "Run" }).first().click();
  await sees(page, ".output", "<b>42");
  await photograph(page, "site-primer");

  await page.goto(`${SITE}en/play/chess-bot.html`);
  await paste(page, 'fn choose(state, moves) { "g8f6" }');
  await page.getByText("The board and its moves as text").click();
  await page.locator("[data-move=e2e4]").click();
  await sees(page, "#board-text", "f6: black knight");
});
