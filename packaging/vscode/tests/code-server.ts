import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as path from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Browser, type Locator, type Page } from "playwright-core";
import { PATIENCE_MS, PROJECT, type Sandbox } from "./sandbox";

const QUIET_SETTINGS = {
  "chat.disableAIFeatures": true,
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "security.workspace.trust.startupPrompt": "never",
  "files.autoSave": "off",
  // So that a suggestion can only have come from rulelab.
  "editor.wordBasedSuggestions": "off",
  // The test types faster than the list of suggestions closes.
  "editor.acceptSuggestionOnEnter": "off",
};

/** VS Code in a browser, with the extension installed and the sandbox's script open. */
export class CodeServer {
  private server?: ChildProcess;
  private browser?: Browser;

  constructor(private readonly sandbox: Sandbox) {}

  async open(settings: object): Promise<Page> {
    const address = await this.serve(settings);
    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    this.browser = await chromium.launch({
      executablePath,
      args: ["--disable-gpu", "--disable-quic"],
      timeout: PATIENCE_MS,
    });
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 900 }, locale: "en-US" });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(`${address}?folder=${encodeURIComponent(this.sandbox.workspace)}`);
    for (const name of ["rules", "jungle.rhai"]) await page.getByRole("treeitem", { name, exact: true }).click();
    return page;
  }

  async close(): Promise<void> {
    await this.browser?.close();
    if (!this.server?.pid || this.server.exitCode !== null) return;
    // The minus sign takes in its children too.
    process.kill(-this.server.pid, "SIGKILL");
    await once(this.server, "exit");
  }

  private async serve(settings: object): Promise<string> {
    const data = path.join(this.sandbox.home, "data");
    writeSettings(path.join(data, "User"), QUIET_SETTINGS);
    writeSettings(path.join(data, "Machine"), settings);
    const folders = ["--user-data-dir", data, "--extensions-dir", path.join(data, "extensions")];
    // With no gallery, it has nowhere to download from.
    const env = { ...this.sandbox.env, EXTENSIONS_GALLERY: "{}" };
    const extension = path.join(PROJECT, "target/rulelab.vsix");
    execFileSync("code-server", [...folders, "--install-extension", extension], { env, timeout: PATIENCE_MS });

    const offline = [
      "--bind-addr",
      "127.0.0.1:0",
      "--auth",
      "none",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-proxy",
    ];
    const server = spawn("code-server", [...folders, ...offline], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.server = server;
    return new Promise((resolve, reject) => {
      server.on("exit", () => {
        reject(new Error("code-server stopped before it was listening."));
      });
      createInterface(server.stdout).on("line", (line) => {
        const address = /listening on (http:\S+)/.exec(line)?.[1];
        if (address) resolve(address);
      });
    });
  }
}

export function writeSettings(folder: string, settings: object): void {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, "settings.json"), JSON.stringify(settings));
}

/** The first stretch of one colour in the script that holds this text. */
export function token(page: Page, text: string | RegExp): Locator {
  return page.locator(".editor-instance .view-line > span > span", { hasText: text }).first();
}

/** Repeats an action until it brings something up, since an editor that is still starting drops keys and requests. */
export async function repeatUntil(result: Locator, action: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    await action();
    try {
      await result.first().waitFor({ timeout: 5000 });
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
