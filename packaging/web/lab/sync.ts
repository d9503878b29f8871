// Keeps a student's files the same here and on the lab's server. `src/lab/client.rs` does so for the desktop.

import { wellFormed } from "../app/page";
import type { Store } from "../app/store";
import { call } from "./calls";
import { checksum } from "./checksum";

/** Of the texts that were sent and never confirmed, so many are remembered. */
const UNCONFIRMED = 50;
const LETTERS_AT_ONCE = 270_000;

export interface SyncReply {
  kept: string[];
  files: Record<string, string>;
  trouble: string | null;
  place_in_queue: number | null;
}

export class Sync {
  constructor(
    private readonly store: Store,
    private readonly token: string,
  ) {}

  /** The checksum that the lab last confirmed, and then those of the texts sent since. */
  private sums(path: string): number[] {
    return JSON.parse(this.store.get(`sums:${path}`) ?? "[0]") as number[];
  }

  private setSums(path: string, sums: number[]): void {
    this.store.set(`sums:${path}`, JSON.stringify(sums));
  }

  private isConfirmed(path: string, text: string): boolean {
    return this.sums(path).join() === String(checksum(text));
  }

  /** The scripts come before their copies. A saved game that came in a zip is none of the lab's business. */
  unconfirmed(): [string, string][] {
    const isKept = (path: string) => /\.rhai$|\/(progress|game)\.toml$/.test(path);
    const files = Object.entries(this.store.files()).filter(
      ([path, text]) => isKept(path) && !this.isConfirmed(path, text),
    );
    const lateness = ([path, text]: [string, string]) =>
      text.length + (path.startsWith("backups/") ? LETTERS_AT_ONCE : 0);
    return files.sort((one, other) => lateness(one) - lateness(other));
  }

  async once(more: object): Promise<SyncReply> {
    let letters = 0;
    const saves = this.unconfirmed()
      .filter(([, text]) => (letters += text.length) < LETTERS_AT_ONCE)
      .map(([path, text]) => {
        const [confirmed = 0, ...sent] = this.sums(path);
        const after = [...new Set([confirmed, ...sent.slice(-UNCONFIRMED), checksum(text)])];
        this.setSums(path, after);
        return { path, text: wellFormed(text), after };
      });
    const known = Object.fromEntries(Object.keys(this.store.files()).map((path) => [path, this.sums(path)[0]]));
    const reply = await call<SyncReply>("sync", this.token, { saves, known, ...more });
    for (const { path, text } of saves) {
      if (reply.kept.includes(path)) this.setSums(path, [checksum(text)]);
    }
    for (const [path, text] of Object.entries(reply.files)) {
      const own = this.store.read(path);
      // Another desk has written it since. That version stands, and what was typed here is kept beside it.
      if (own !== undefined && own !== text && !this.isConfirmed(path, own) && path.endsWith(".rhai"))
        this.store.keepCopy(path, own);
      this.setSums(path, [checksum(text)]);
      this.store.write(path, text);
      this.store.onForeignChange(path, text);
    }
    return reply;
  }
}
