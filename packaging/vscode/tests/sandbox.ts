import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";

/** How long any one thing may take. Only a failing test waits for all of it. */
export const PATIENCE_MS = 90_000;

export const PROJECT = path.resolve(__dirname, "../../..");
export const RULELAB = path.resolve(process.env.RULELAB ?? path.join(PROJECT, "target/debug/rulelab"));

/** A home folder with a new workspace in it, so that a test neither reads nor changes the real settings. */
export class Sandbox {
  readonly home = fs.mkdtempSync(path.join(tmpdir(), "rulelab-"));
  readonly workspace = path.join(this.home, "lição 1");
  readonly script = path.join(this.workspace, "rules/jungle.rhai");
  readonly env = { HOME: this.home, PATH: process.env.PATH ?? "", LANG: "C.UTF-8" };

  constructor() {
    execFileSync(RULELAB, ["init", this.workspace], { env: this.env });
    execFileSync(RULELAB, ["lesson", "jungle-1"], { env: this.env, cwd: this.workspace });
  }

  remove(): void {
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
