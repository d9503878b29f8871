import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { CodeServer, repeatUntil, token, writeSettings } from "./code-server";
import { PATIENCE_MS, PROJECT, RULELAB, Sandbox } from "./sandbox";

// The colours of the theme that the test chooses.
const THEME = "Default High Contrast";
const KEYWORD = "rgb(197, 134, 192)";
const FUNCTION = "rgb(220, 220, 170)";
const VARIABLE = "rgb(156, 220, 254)";
const COMMENT = "rgb(124, 166, 104)";
const STRING = "rgb(206, 145, 120)";

const SCRIPT = `fn legal_moves(state) { [] }
fn outcome(state) { () }
/* outer /* inner */ leftover */
fn saudação(peça) { \`olá, \${if peça == () { 0 } else { 1 }} adeus\` }
fn apply(state, move) `;

void test("a student gets help in VS Code", { timeout: 6 * PATIENCE_MS }, async (context) => {
  const sandbox = new Sandbox();
  const editor = new CodeServer(sandbox);
  context.after(async () => {
    await editor.close();
    sandbox.remove();
  });
  fs.writeFileSync(sandbox.script, SCRIPT);
  // A folder must not be able to name the program. If it could, no message would ask for it.
  writeSettings(path.join(sandbox.workspace, ".vscode"), { "rulelab.path": RULELAB });
  const page = await editor.open({ "rulelab.path": "/moved/rulelab", "workbench.colorTheme": THEME });

  try {
    await seeColours(page);
    await chooseProgram(page);
    await completeProperty(page);
    await hoverOverProperty(page);
    await misspellProperty(page);
    await saveFailingRule(page);
    assert.match(fs.readFileSync(sandbox.script, "utf8"), /\{\n {4}let side = state\.turn;\n {4}state\n\}$/);
  } catch (error) {
    await page.screenshot({ path: path.join(PROJECT, "target/code-server-failure.png") });
    throw error;
  }
});

async function seeColours(page: Page): Promise<void> {
  const colours = { else: KEYWORD, saudação: FUNCTION, peça: VARIABLE, leftover: COMMENT, adeus: STRING };
  for (const [word, colour] of Object.entries(colours)) {
    await page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll(".view-line > span > span")].some(
          (span) => span.textContent.includes(wanted.word) && getComputedStyle(span).color === wanted.colour,
        ),
      { word, colour },
    );
  }
}

async function chooseProgram(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Choose the rulelab program" }).click();
  const dialog = page.locator(".quick-input-widget");
  await dialog.locator(".monaco-list-row").first().waitFor();
  await dialog.locator(".quick-input-box input").fill(RULELAB);
  await dialog.getByRole("option", { name: path.basename(RULELAB), exact: true }).waitFor();
  await page.keyboard.press("Enter");
  await dialog.waitFor({ state: "hidden" });
}

async function completeProperty(page: Page): Promise<void> {
  await token(page, "apply").click();
  await page.keyboard.press("Control+End");
  // The closing brace and the indentation are left to the editor.
  await page.keyboard.type("{\nlet side = state.");
  const suggestions = page.locator(".suggest-widget.visible .monaco-list-row");
  await repeatUntil(suggestions, async () => {
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+Space");
  });
  await page.keyboard.type("tu");
  await suggestions.getByText("turn", { exact: true }).waitFor();
  await page.keyboard.type("rn;\nstate");
  await page.keyboard.press("Escape");
}

async function hoverOverProperty(page: Page): Promise<void> {
  await repeatUntil(page.locator(".monaco-hover:visible", { hasText: "State.turn" }), async () => {
    await page.mouse.move(0, 0);
    await token(page, /^turn$/).hover();
  });
}

async function misspellProperty(page: Page): Promise<void> {
  await page.keyboard.press("Control+Shift+M");
  await token(page, /^turn$/).dblclick();
  await page.keyboard.insertText("trun");
  const problem = page.locator(".markers-panel .monaco-list-row", { hasText: "trun" });
  await problem.first().waitFor();
  const squiggle = page.locator(".squiggly-warning").first();
  await squiggle.waitFor({ state: "attached" });

  await token(page, /^trun$/).dblclick();
  await page.keyboard.insertText("turn");
  await squiggle.waitFor({ state: "detached" });
}

async function saveFailingRule(page: Page): Promise<void> {
  await page.keyboard.press("Control+S");
  await page.locator(".markers-panel .marker-code", { hasText: "turn" }).first().waitFor();
}
