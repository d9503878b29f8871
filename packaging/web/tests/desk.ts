// A folder to work in, the program, a web server for that folder, and a browser.

import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PROJECT = path.resolve(import.meta.dirname, "../../..");
export const RULELAB = process.env.RULELAB ?? path.join(PROJECT, "target/debug/rulelab");

/** Only a broken run waits this long. */
export const PATIENCE = Number(process.env.RULELAB_PATIENCE ?? 60_000);

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export function projectFile(name: string): string {
  return fs.readFileSync(path.join(PROJECT, name), "utf8");
}

export class Desk {
  readonly folder = fs.mkdtempSync(path.join(tmpdir(), "rulelab-"));
  /** Every address that a page has asked for, and every error that one has thrown. */
  readonly requests: string[] = [];
  readonly errors: string[] = [];
  address = "";
  isServing = true;
  private browser: Browser | undefined;
  private readonly server = createServer((request, response) => {
    const asked = decodeURIComponent(new URL(request.url ?? "", this.address).pathname);
    const file = this.path(asked.endsWith("/") ? `${asked}index.html` : asked);
    if (!this.isServing) request.destroy();
    else if (!fs.existsSync(file)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" })
        .end(fs.readFileSync(file));
  });

  async start(): Promise<this> {
    await new Promise<void>((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.address = `http://127.0.0.1:${String((this.server.address() as AddressInfo).port)}/`;
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    this.browser = await chromium.launch({ executablePath });
    return this;
  }

  async close(): Promise<void> {
    await this.browser?.close();
    this.server.closeAllConnections();
    this.server.close();
    fs.rmSync(this.folder, { recursive: true });
  }

  path(name: string): string {
    return path.join(this.folder, name);
  }

  read(name: string): string {
    return fs.readFileSync(this.path(name), "utf8");
  }

  save(name: string, contents: string | Uint8Array): void {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), contents);
  }

  get environment(): NodeJS.ProcessEnv {
    return { ...process.env, XDG_CONFIG_HOME: this.path("config"), XDG_CACHE_HOME: this.path("cache") };
  }

  /** What it prints. It may find a script wrong, but must not refuse the call. */
  run(words: string[], folder = ""): string {
    const options = { cwd: this.path(folder), env: this.environment, encoding: "utf8" } as const;
    const { status, stdout, stderr } = spawnSync(RULELAB, [...words, "--lang", "en"], options);
    if (status !== 0 && status !== 1) throw new Error(`rulelab ${words.join(" ")}: ${stderr}`);
    return stdout;
  }

  /** In a browser profile of its own. */
  async visitor(options: BrowserContextOptions = {}): Promise<Page> {
    if (!this.browser) throw new Error("The desk has not been started.");
    const context = await this.browser.newContext({
      viewport: { width: 1366, height: 768 },
      baseURL: this.address,
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    context.on("request", (request) => this.requests.push(request.url()));
    context.on("weberror", (error) => this.errors.push(error.error().message));
    return context.newPage();
  }

  async download(page: Page, button: string, folder: string): Promise<string> {
    await page.locator("#keeping").evaluate((details: HTMLDetailsElement) => (details.open = true));
    const [file] = await Promise.all([page.waitForEvent("download"), page.locator(button).first().click()]);
    await file.saveAs(this.path(`${folder}/${file.suggestedFilename()}`));
    return `${folder}/${file.suggestedFilename()}`;
  }
}

export async function sees(page: Page, part: string, text: string | RegExp): Promise<void> {
  await page.locator(part, { hasText: text }).first().waitFor();
}

/** Replaces the whole script, as pasting does. */
export async function paste(page: Page, script: string): Promise<void> {
  await page.locator("#editor .cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(script);
}

/** With `RULELAB_SCREENSHOTS` set to a folder. */
export async function photograph(page: Page, name: string, fullPage = false): Promise<void> {
  const folder = process.env.RULELAB_SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage });
}
