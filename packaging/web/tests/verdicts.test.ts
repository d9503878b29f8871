// The browser's verdicts are the desktop's, though its numbers are narrower in places.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { parse } from "smol-toml";

import { Desk, projectFile } from "./desk";
import { judge } from "./judge";

/** Of each game's mutants, one in so many is tried. */
const SPREAD = Number(process.env.RULELAB_SPREAD ?? 6);

const desk = await new Desk().start();
after(() => desk.close());
desk.run(["site", "--out", "site"]);
const page = await desk.visitor({ serviceWorkers: "block" });
await page.goto("site/en/");

async function compare(game: string, scripts: string[], hasSuspects = false): Promise<void> {
  for (const [index, { report }] of (await judge(page, game, scripts, hasSuspects)).entries()) {
    desk.save("script.rhai", scripts[index] ?? "");
    const onDesktop = desk.run([
      "check",
      game,
      "--script",
      "script.rhai",
      "--json",
      ...(hasSuspects ? [] : ["--no-suspects"]),
    ]);
    assert.deepEqual(report, JSON.parse(onDesktop));
  }
}

function mutants(game: string): string[] {
  const { mutant } = parse(projectFile(`assets/mutants/${game}.toml`)) as { mutant: { edits: [string, string][] }[] };
  const model = projectFile(`rules/${game}.rhai`);
  return mutant.map(({ edits }) => edits.reduce((script, [from, to]) => script.replace(from, () => to), model));
}

for (const game of ["jungle", "ludo", "freecell", "chess", "nations", "stack"]) {
  void test(`the model answer and mutants of ${game}`, async () => {
    await compare(game, [
      projectFile(`rules/${game}.rhai`),
      ...mutants(game).filter((_, index) => index % SPREAD === 0),
    ]);
  });
}

void test("the faulty line", () =>
  compare(
    "jungle",
    mutants("jungle").filter((_, index) => index % 20 === 3),
    true,
  ));

void test("scripts that run away, or recurse deeply", async () => {
  const bodies = [
    "loop {}",
    "legal_moves(state);",
    "let a = []; loop { a.push(1); }",
    'let s = "x"; loop { s += s; }',
    "let a = []; a.pad(1000000000, 0);",
    "loop { print(state); }",
    "9223372036854775807 + 1;",
    "[1][4294967296];",
    'if state == "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w" { deep(70); }',
  ];
  const model = `${projectFile("rules/jungle.rhai")}fn deep(n) { if n > 0 { for i in 0..1 { return 1 + deep(n - 1); } } 0 }`;
  await compare(
    "jungle",
    bodies.map((body) => model.replace("let moves = [];", `${body}\nlet moves = [];`)),
  );
});

// The browser's own stack may end before the limit of 200 calls.
void test("a recursion that never stops is told so", async () => {
  const model = `${projectFile("rules/jungle.rhai")}fn deep(n) { if n > 0 { for i in 0..1 { return 1 + deep(n); } } 0 }`;
  const [judged] = await judge(page, "jungle", [model.replace("let moves = [];", "deep(1); let moves = [];")]);
  assert.match(JSON.stringify(judged?.report), /needs a case in which it stops/);
});

// It ends the browser's instance, which leaves fewer steps for making the counterexample small.
void test("a sort whose comparison contradicts itself is the script's error", async () => {
  const sort = "let a = []; for i in 0..99 { a.push(i); } a.sort(|x, y| (x * y + x) % 7 - 3);";
  const script = projectFile("rules/jungle.rhai").replace("let moves = [];", `${sort}\nlet moves = [];`);
  const [judged] = await judge(page, "jungle", [script]);
  desk.save("script.rhai", script);
  const onDesktop: unknown = JSON.parse(
    desk.run(["check", "jungle", "--script", "script.rhai", "--json", "--no-suspects"]),
  );
  const withoutBoards = (report: unknown) => JSON.stringify(report).replaceAll(/"position":"[^"]*"/g, "");
  assert.match(JSON.stringify(onDesktop), /gives no order/);
  assert.equal(withoutBoards(judged?.report), withoutBoards(onDesktop));
});

void test("exercises, tests and bots", async () => {
  await compare("recursion", [
    projectFile("exercises/recursion/reference.rhai"),
    projectFile("lessons/7-recursion/starter.rhai"),
  ]);
  await compare("debugging", [projectFile("lessons/2-debugging/starter.rhai")], true);
  await compare("jungle-tests", ['fn test_swims() { assert_allows(position("6l/7/7/7/7/R6/7/7/7 w"), "a4b4"); }']);
  await compare("ludo-bot", ["fn choose(state, moves) { moves[random(moves.len())] }"]);
});
