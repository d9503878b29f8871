import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { LanguageClient, RevealOutputChannelOn } from "vscode-languageclient/node";
import { messagesIn } from "./messages";

// An antivirus on an old computer can hold a new program for a long time.
const START_TIMEOUT_MS = 60_000;

let client: LanguageClient | undefined;
let lastRestart = Promise.resolve();
let log: vscode.OutputChannel;
// Windows looks for a program in the current folder first, so that must never be a student's.
let safeFolder: string;

export function activate(context: vscode.ExtensionContext): void {
  safeFolder = context.extensionPath;
  log = vscode.window.createOutputChannel("rulelab");
  const settingsListener = vscode.workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration("rulelab")) restartServer();
  });
  context.subscriptions.push(log, settingsListener);
  restartServer();
}

export function deactivate(): Promise<void> {
  return lastRestart.then(stopServer);
}

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("rulelab");
}

function chosenProgram(): string {
  // "Copy as path" on Windows adds quotes.
  return (settings().get<string>("path") ?? "").trim().replace(/^"(.*)"$/, "$1");
}

function chosenLanguage(): string | undefined {
  return ["en", "pt-BR"].find((language) => language === settings().get("language"));
}

/** Each restart waits for the one before, so that two servers never run at once. */
function restartServer(): void {
  lastRestart = lastRestart.then(stopServer).then(startServer).catch(logError);
}

async function stopServer(): Promise<void> {
  await client?.dispose().catch(logError);
  client = undefined;
}

async function startServer(): Promise<void> {
  const command = chosenProgram() || "rulelab";
  if (!(await hasServer(command))) {
    // Not awaited: the message may stay unanswered for ever.
    offerToChooseProgram().catch(logError);
    return;
  }
  const language = chosenLanguage();
  const args = language ? ["lsp", "--lang", language] : ["lsp"];
  client = new LanguageClient(
    "rulelab",
    { command, args, options: { cwd: safeFolder } },
    {
      documentSelector: [
        { language: "rhai", scheme: "file" },
        { language: "rhai", scheme: "untitled" },
      ],
      outputChannel: log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
    },
  );
  await client.start();
}

/** Asked first, because a client that fails to start shows several messages that no beginner can act on. */
async function hasServer(command: string): Promise<boolean> {
  try {
    const options = { cwd: safeFolder, timeout: START_TIMEOUT_MS, windowsHide: true };
    const help = await promisify(execFile)(command, ["lsp", "--help"], options);
    return help.stdout.includes("--lang");
  } catch (error) {
    logError(error);
    return false;
  }
}

async function offerToChooseProgram(): Promise<void> {
  const messages = messagesIn(chosenLanguage());
  const problem = chosenProgram() ? messages.notStarted(chosenProgram()) : messages.notFound;
  // An error stays on screen until it is answered, where a warning would fade.
  if (!(await vscode.window.showErrorMessage(problem, messages.choose))) return;

  const filters = process.platform === "win32" ? { rulelab: ["exe"] } : undefined;
  const [program] = (await vscode.window.showOpenDialog({ title: messages.choose, filters })) ?? [];
  if (program && program.fsPath !== chosenProgram()) {
    await settings().update("path", program.fsPath, vscode.ConfigurationTarget.Global);
  } else {
    // No setting changed, so nothing else would try again and bring the button back.
    restartServer();
  }
}

function logError(error: unknown): void {
  log.appendLine(String(error));
}
