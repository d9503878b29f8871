// A running `rulelab lab`, and requests to it as any program could make them.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

import { checksum } from "../lab/checksum";
import { type Desk, RULELAB } from "./desk";

export interface Answer {
  status: number;
  body: string;
}

export class RunningLab {
  address = "";
  key = "";
  process: ChildProcess | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly words: string[],
  ) {}

  /** A second start takes the same port. */
  async start(): Promise<this> {
    const bind = this.address ? new URL(this.address).host : "127.0.0.1:0";
    const options = { cwd: this.desk.folder, env: this.desk.environment };
    const child = spawn(RULELAB, ["lab", ...this.words, "--bind", bind, "--lang", "en"], options);
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      const [, address, key] = /(http:\S+\/)lab\/#key=(\w+)/.exec(line) ?? [];
      if (!address || !key) continue;
      this.address = address;
      this.key = key;
      return this;
    }
    throw new Error(await text(child.stderr));
  }

  /** With no warning, as a crash would. */
  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** The path goes as it is written. With a body it is a POST. */
  ask(path: string, secret = "", body?: object, headers: Record<string, string> = {}): Promise<Answer> {
    const options = { path, method: body ? "POST" : "GET", headers: { authorization: `Bearer ${secret}`, ...headers } };
    return new Promise((resolve, reject) => {
      request(this.address, options, (response) => {
        text(response).then((body) => {
          resolve({ status: response.statusCode ?? 0, body });
        }, reject);
      })
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
  }

  /** Returns the token. */
  async join(name: string): Promise<string> {
    return (JSON.parse((await this.ask("/lab/join", "", { name })).body) as { token: string }).token;
  }

  /** Whether the lab confirms it. `earlier` is the text that it replaces. */
  async save(token: string, path: string, text: string, earlier = "", more: object = {}): Promise<boolean> {
    const saves = [{ path, text, after: [checksum(earlier)] }];
    const { body } = await this.ask("/lab/sync", token, { saves, ...more });
    return (JSON.parse(body) as { kept?: string[] }).kept?.includes(path) ?? false;
  }
}
