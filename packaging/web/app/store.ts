// A student's files, kept in the browser. Each change is stored at once.

import { notify, page, withdraw } from "./page";

/** A later site that stores things otherwise takes another number, and reads what this one has stored. */
const FORMAT = 1;
const FILE = "file:";

export class Store {
  /** A file has been changed by another tab. */
  onForeignChange: (path: string, text: string) => void = () => undefined;
  onOwnChange: (path: string) => void = () => undefined;
  private readonly prefix: string;
  private readonly storage: Storage | undefined;
  /** As this tab knows them. It has what the browser would not take. */
  private readonly entries = new Map<string, string>();
  /** As this tab last saw them in the browser. */
  private readonly seen = new Map<string, string>();
  private readonly unstored = new Set<string>();

  /** Sites on one host share a storage, so each key has its site's path, and in a lab its student. */
  constructor(owner = "") {
    this.prefix = `rulelab:${String(FORMAT)}:${JSON.stringify([page.site.pathname, owner])}:`;
    try {
      this.storage = localStorage;
    } catch {
      // A browser that blocks storage throws at the mere mention of it.
    }
    if (!this.storage) notify("blocked");
    this.catchUp();
    addEventListener("storage", () => {
      this.catchUp();
    });
    // A page that the Back button brings out again has missed its events.
    addEventListener("pageshow", () => {
      this.catchUp();
    });
    addEventListener("beforeunload", (event) => {
      if ([...this.unstored].some((key) => key.endsWith(".rhai"))) event.preventDefault();
    });
  }

  private catchUp(): void {
    for (const [stored, text] of Object.entries<string>(this.storage ?? {})) {
      const key = stored.slice(this.prefix.length);
      if (stored.startsWith(this.prefix) && this.seen.get(key) !== text && !this.unstored.has(key)) {
        this.seen.set(key, text);
        this.entries.set(key, text);
        if (key.startsWith(FILE)) this.onForeignChange(key.slice(FILE.length), text);
      }
    }
  }

  get(key: string): string | undefined {
    return this.entries.get(key);
  }

  set(key: string, text: string): void {
    this.entries.set(key, text);
    this.unstored.add(key);
    if (!this.storage) return;
    try {
      // In order, so that a script is never replaced while its copy is still unstored.
      for (const waiting of this.unstored) {
        const value = this.entries.get(waiting) ?? "";
        this.storage.setItem(this.prefix + waiting, value);
        this.seen.set(waiting, value);
        this.unstored.delete(waiting);
      }
      withdraw("full");
    } catch {
      notify("full");
    }
  }

  clear(): void {
    for (const key of this.entries.keys()) this.storage?.removeItem(this.prefix + key);
    for (const known of [this.entries, this.seen, this.unstored]) known.clear();
  }

  files(): Record<string, string> {
    const files = [...this.entries].filter(([key]) => key.startsWith(FILE));
    return Object.fromEntries(files.map(([key, text]) => [key.slice(FILE.length), text]));
  }

  read(path: string): string | undefined {
    return this.get(FILE + path);
  }

  /** A script that another tab has changed, unseen by this one, is copied first. */
  write(path: string, text: string): void {
    const stored = this.storage?.getItem(this.prefix + FILE + path) ?? undefined;
    if (stored !== undefined && stored !== text && stored !== this.seen.get(FILE + path) && path.endsWith(".rhai")) {
      this.seen.set(FILE + path, stored);
      this.keepCopy(path, stored);
    }
    this.set(FILE + path, text);
    this.onOwnChange(path);
  }

  keepCopy(path: string, text: string): void {
    const copy = `backups/${path.replace(/\.rhai$/, "").replace(/[/.]/g, "-")}-${String(Date.now())}.rhai`;
    this.set(FILE + copy, text);
    this.onOwnChange(copy);
    this.onForeignChange(copy, text);
    notify("other-tab-copy");
  }
}
