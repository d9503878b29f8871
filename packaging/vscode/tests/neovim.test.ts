import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { PATIENCE_MS, PROJECT, RULELAB, Sandbox } from "./sandbox";

const LINE_WITH_MISTAKE = `    print("ação 🦁" + state.trun);`;
const SCRIPT = `fn apply(state, move) {
${LINE_WITH_MISTAKE}
    print("🐀"); avançar(state)
}
fn avançar(state) { state }
`;

// Does what a user would, and prints what came of it.
const USER = `
local function wait_for(condition) assert(vim.wait(${String(PATIENCE_MS)}, condition), "timed out") end
local function line() return vim.api.nvim_get_current_line() end
local function mistake() return vim.diagnostic.get(0, { lnum = 1 })[1] end
local seen = {}

vim.cmd.edit("rules/jungle.rhai")
wait_for(mistake)
seen.underlined = vim.fn.getline(2):sub(mistake().col + 1, mistake().end_col)

vim.fn.search("trun")
local client = vim.lsp.get_clients()[1]
local position = vim.lsp.util.make_position_params(0, client.offset_encoding)
local completion = client:request_sync("textDocument/completion", position, ${String(PATIENCE_MS)}).result
seen.offered = vim.tbl_map(function(item) return item.label end, completion.items or completion)

vim.fn.search("avançar")
vim.lsp.buf.definition()
wait_for(function() return vim.fn.line(".") ~= 3 end)
seen.definition = line():sub(vim.fn.col("."))

vim.lsp.buf.rename("próximo")
wait_for(function() return line():find("próximo") end)
vim.cmd("silent write")
io.stdout:write(vim.json.encode(seen))
`;

void test("a student gets help in Neovim", (context) => {
  const sandbox = new Sandbox();
  context.after(() => {
    sandbox.remove();
  });
  fs.writeFileSync(sandbox.script, SCRIPT);

  const output = execFileSync("nvim", ["--headless", "-u", path.join(PROJECT, "packaging/nvim.lua"), "-l", "-"], {
    input: USER,
    cwd: sandbox.workspace,
    env: { ...sandbox.env, PATH: path.dirname(RULELAB) + path.delimiter + sandbox.env.PATH },
    encoding: "utf8",
    timeout: 5 * PATIENCE_MS,
  });

  const seen = JSON.parse(output) as { underlined: string; offered: string[]; definition: string };
  assert.equal(seen.underlined, "trun");
  assert.ok(seen.offered.includes("turn"), seen.offered.join());
  assert.equal(seen.definition, "avançar(state) { state }");
  assert.equal(fs.readFileSync(sandbox.script, "utf8"), SCRIPT.replaceAll("avançar", "próximo"));
});
