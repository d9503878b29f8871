// An instructor and several students in one lab.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, test, type TestContext } from "node:test";
import type { Page } from "playwright-core";

import { audit } from "./audit";
import { Desk, paste, photograph, projectFile, sees } from "./desk";
import { RunningLab } from "./lab";

const MODEL = projectFile("rules/jungle.rhai");
const WRONG = MODEL.replace("if has_rat(state, square) { return (); }", "");
const [LESSON, SCRIPT] = ["en/lessons/jungle-7.html", "rules/jungle.rhai"];
const SEED = "8675309112233";

const desk = await new Desk().start();
after(() => desk.close());

async function started(context: TestContext, ...words: string[]): Promise<RunningLab> {
  const lab = new RunningLab(desk, words);
  context.after(() => lab.kill());
  return lab.start();
}

async function visitor(context: TestContext, address: string): Promise<Page> {
  const page = await desk.visitor();
  context.after(() => page.context().close());
  await page.goto(address);
  return page;
}

async function join(page: Page, name: string, code = ""): Promise<void> {
  await sees(page, "#joining:visible", "Your instructor sees");
  if (await page.locator("select[name=student]").count()) await page.getByLabel("Your name").selectOption(name);
  else await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your code, if").fill(code);
  await page.getByRole("button", { name: "Join the lab" }).click();
}

async function handIn(page: Page, script: string): Promise<void> {
  await paste(page, script);
  await sees(page, "#sent", "Sent");
}

/** Each student's mark, by name. */
function marks(task: string, folder: string): Record<string, string> {
  desk.run(["grade", task, folder, "--out", `${folder}-grades`]);
  const rows = desk.read(`${folder}-grades/grades.csv`).trim().split("\n").slice(1);
  return Object.fromEntries(rows.map((row) => row.split(",")).map(([name = "", , mark = ""]) => [name, mark]));
}

void test("a class works, asks for help, changes desks and outlasts a crash", async (context) => {
  const lab = await started(context, "--out", "course");
  const instructor = await visitor(context, `${lab.address}lab/#key=${lab.key}`);
  const seated = async (name: string, script: string) => {
    const page = await visitor(context, lab.address + LESSON);
    await page.locator("#joining").waitFor();
    await photograph(page, "lab-joining");
    await join(page, name);
    await handIn(page, script);
    return page;
  };
  const marked = `${WRONG}// </ol><img src=x id=planted>`;
  const [ana, joao] = [await seated("Ana Lima", WRONG), await seated("João <img src=x id=planted>", marked)];
  await seated("Bia", MODEL);

  await joao.getByRole("button", { name: "Ask for help" }).click();
  await sees(joao, "#queue", "1");
  await ana.getByRole("button", { name: "Ask for help" }).click();
  await sees(ana, "#queue", "2");
  await photograph(ana, "lab-student");
  await audit(ana);
  await sees(instructor, "#waiting", /João[^]*Ana Lima/);
  await sees(instructor, "#commonest", /jump-blocked[^]*with it now: 2/);
  await sees(instructor, "#stuck", /Ana Lima.*jump-blocked/);
  await instructor.locator("#stuck").getByRole("button", { name: "João" }).click();
  await sees(instructor, "#student .script", "id=planted");
  assert.equal(await instructor.locator("#planted").count(), 0);
  await photograph(instructor, "lab-instructor", true);
  await audit(instructor);
  await instructor.locator("#student").getByRole("button", { name: "Helped" }).click();
  await sees(instructor, "#waiting", "Waiting for help: 1");
  await instructor.getByLabel("Projector view").check();
  await sees(instructor, "#commonest", "jump-blocked");
  assert.doesNotMatch(await instructor.content(), /Ana Lima|ana-lima|João|Bia\b/);
  await photograph(instructor, "lab-projector");

  await lab.kill();
  await paste(ana, `// offline\n${MODEL}`);
  await sees(ana, "#notice-lab", "work on");
  await sees(ana, "#verdict", "Score: 100");
  await lab.start();
  await sees(ana, "#sent", "Sent");
  await sees(instructor, "#waiting", "Waiting for help: 1");

  const elsewhere = await visitor(context, lab.address + LESSON);
  await join(elsewhere, "ANA  lima");
  await sees(elsewhere, "#refusal", "taken");
  await join(elsewhere, "Ana Lima", (await ana.locator("#code").textContent()) ?? "");
  await sees(elsewhere, "#editor", "// offline");

  const given = marks("jungle", "course");
  assert.deepEqual([given["Ana Lima"], given.Bia, Object.keys(given).length], ["100", "100", 3]);
  assert.match(desk.read("course/ana-lima-1/.lab/history.jsonl"), /legal_moves.*\n.*offline/);
  assert.deepEqual(desk.errors, []);
});

void test("a timed exercise, with a roster and a variant each", async (context) => {
  desk.save("task.toml", `game = "jungle"\nseed = ${SEED}\nvary = ["tiger-jumps", "elephant-takes-rat"]`);
  // As a Brazilian spreadsheet saves it.
  desk.save("class.csv", Buffer.from("Turma B;\r\n\r\nNome;Matrícula\r\nAna Lima;11\r\nJoão Sá;12\r\n;\r\n", "latin1"));
  const lab = await started(context, "--out", "timed", "--assignment", "task.toml", "--roster", "class.csv", "--timed");
  const instructor = await visitor(context, `${lab.address}lab/#key=${lab.key}`);
  const [ana, joao] = [await visitor(context, lab.address + LESSON), await visitor(context, lab.address + LESSON)];
  await join(ana, "Ana Lima");
  await sees(ana, "#notice-lab", "has not begun");
  await sees(instructor, "#everyone", "Not joined: João Sá");
  await join(joao, "João Sá");

  await instructor.getByRole("button", { name: "Open handing in" }).click();
  await sees(ana, "#brief", /\w/);
  await handIn(ana, `// in time\n${WRONG}`);
  await handIn(joao, WRONG);
  await photograph(ana, "lab-timed");
  await instructor.locator("#everyone").getByRole("button", { name: "João Sá" }).click();
  await instructor.getByRole("button", { name: "5 minutes longer" }).click();
  await sees(instructor, "#student", "longer than the rest: 5");
  await instructor.getByRole("button", { name: "Close handing in" }).click();
  await sees(ana, "#notice-lab", "closed");
  await paste(ana, `// too late\n${MODEL}`);
  await handIn(joao, `// longer\n${MODEL}`);
  while (!fs.existsSync(desk.path(`timed/ana-lima-1/.lab/late/${SCRIPT}`))) await ana.waitForTimeout(100);
  assert.match(desk.read(`timed/ana-lima-1/${SCRIPT}`), /^\/\/ in time/);

  const code = await ana.locator("#code").textContent();
  const { token } = JSON.parse((await lab.ask("/lab/join", "", { name: "Ana Lima", code })).body) as { token: string };
  const course = await lab.ask("/lab/course", token);
  assert.equal(course.status, 200);
  for (const secret of [SEED, "fn can_take(attacker"]) assert.ok(!course.body.includes(secret), secret);

  // Each page shows the mark of its own variant, for the script that was in time.
  const given = marks("task.toml", "timed");
  await paste(ana, WRONG);
  assert.deepEqual(Object.keys(given), ["Ana Lima", "João Sá"]);
  await sees(ana, "#verdict", `Score: ${given["Ana Lima"] ?? ""}`);
  await sees(joao, "#verdict", `Score: ${given["João Sá"] ?? ""}`);
});

void test("only the site is served, and only to its own pages", async (context) => {
  const lab = await started(context, "--out", "guarded");
  const status = async (...request: Parameters<RunningLab["ask"]>) => (await lab.ask(...request)).status;
  const token = await lab.join("Ana");
  for (const path of [
    "/../.lab/lab.json",
    "/%2e%2e/guarded/.lab/lab.json",
    "/.lab/lab.json",
    "/ana-1/.lab/student.json",
  ])
    assert.equal(await status(path), 404, path);
  assert.equal(await status("/lab/class", lab.key, {}), 200);
  assert.equal(await status("/lab/class", token, {}), 401);
  assert.equal(await status("/lab/sync", "", {}), 401);
  assert.equal(await status("/lab/join", "", { name: "Aná", code: "guess" }), 409);
  assert.equal(await status("/lab/class", lab.key, {}, { origin: "http://other.example" }), 403);
  assert.equal(await status("/lab/class", lab.key, {}, { host: "other.example" }), 403);
  assert.equal(await status("/lab/join", "", { name: "a".repeat(5000) }), 413);

  for (const path of ["../bia-2/rules/jungle.rhai", ".lab/student.json", "rules/nul.rhai", "/rules/jungle.rhai"])
    assert.ok(!(await lab.save(token, path, MODEL)), path);
  assert.ok(await lab.save(token, SCRIPT, WRONG));
  assert.ok(!(await lab.save(token, SCRIPT, MODEL, "what another desk last saw")));

  // What a browser reports is shown, and is worth nothing.
  const standing = { game: "jungle", lesson: "jungle-7", rules: [{ id: "jump-blocked", status: "pass" }] };
  const flood = await Promise.all(Array.from({ length: 200 }, () => status("/lab/sync", token, { standing })));
  assert.ok(flood.includes(200) && flood.includes(429));
  assert.ok(await lab.save(await lab.join("Bia"), SCRIPT, MODEL));
  const given = marks("jungle", "guarded");
  assert.ok(Number(given.Ana) < Number(given.Bia));
  await assert.rejects(new RunningLab(desk, ["--out", "guarded"]).start(), /is running/);
});
