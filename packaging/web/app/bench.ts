// A page with an editor and a board. One worker holds its table, and another checks each pause in the typing.

import { Core, type OpenedFile, type Supplies } from "./core";
import { type Analysis, goToLine, markLine } from "./editor";
import { listen } from "./inputs";
import { listCopies, offerFiles } from "./keeping";
import { notify, page, withdraw } from "./page";
import { Scripts } from "./scripts";
import type { Store } from "./store";
import { show, type View } from "./view";

/** Milliseconds without a key, after which the script is checked. */
const PAUSE = 600;

/** What `rulelab check --json` prints. */
export interface Report {
  score: number;
  rules: { id: string; status: string; counterexample?: { position: string; move: string | null; message: string } }[];
}

interface TableReply {
  view: View;
  /** It comes once for each check, with no report if the script does not load. */
  verdict: { report: Report | null } | null;
  written: [string, string][];
}

export class Bench {
  onVerdict: (report: Report | null) => void = () => undefined;
  readonly scripts: Scripts;
  private checker: Core;
  private isChecking = false;
  private pause: number | undefined;
  private isAnimating = false;
  private markedLine: number | null = null;
  /** The editor asks again, should the table have to be started again. */
  private readonly unanswered = new Set<() => void>();

  constructor(
    private readonly supplies: Supplies,
    private readonly store: Store,
    public table: Core,
    files: OpenedFile[],
  ) {
    this.checker = this.startChecker();
    this.table.onDeath = this.restartTable.bind(this);
    this.scripts = new Scripts(files, (about) => this.analysis(about), {
      typed: (path, text) => {
        withdraw("other-tab");
        store.write(path, text);
        this.changed(path, text, true);
      },
      saved: () => {
        this.save();
      },
      chosenLine: (line) => void this.tell({ input: { line } }),
    });
    store.onForeignChange = (path, text) => {
      const isEdited = this.scripts.replace(path, text);
      if (isEdited) notify("other-tab");
      this.changed(path, text, isEdited);
    };
    listen(
      (input) => this.tell({ input }),
      (line) => {
        if (line !== undefined) this.scripts.show(0);
        if (line === undefined) this.scripts.view.focus();
        else goToLine(this.scripts.view, line);
      },
    );
    offerFiles(this, store);
    // Another tab may have written while the table was starting.
    for (const [path, text] of Object.entries(store.files())) store.onForeignChange(path, text);
    this.save();
  }

  analysis(about: unknown): Analysis {
    return <Reply>(text: string, question: unknown) =>
      new Promise<Reply>((resolve) => {
        const ask = () =>
          void this.table.ask<Reply>({ editor: { text, about, question } }).then((reply) => {
            this.unanswered.delete(ask);
            resolve(reply);
          });
        this.unanswered.add(ask);
        ask();
      });
  }

  private startChecker(): Core {
    const checker = new Core(this.supplies, {});
    checker.onNews = (news) => void this.tell({ news });
    checker.onDeath = () => {
      notify("failed");
    };
    void checker.ask({ checker: "prepare" });
    return checker;
  }

  /** Only once, since whatever ended it might do so again. */
  private restartTable(): void {
    notify("restarted");
    this.table = new Core(this.supplies, this.store.files());
    this.table.onDeath = () => {
      notify("failed");
    };
    for (const ask of this.unanswered) ask();
    this.save();
  }

  /** A worker cannot be interrupted, so one that is checking an older text is replaced. */
  private stopChecking(): void {
    clearTimeout(this.pause);
    if (!this.isChecking) return;
    this.checker.end();
    this.checker = this.startChecker();
    this.isChecking = false;
  }

  private changed(path: string, text: string, isEdited: boolean): void {
    void this.table.ask({ table: { changed: [path, text] } });
    if (!isEdited) return;
    this.stopChecking();
    this.pause = window.setTimeout(this.save.bind(this), PAUSE);
  }

  private save(): void {
    this.stopChecking();
    this.isChecking = true;
    void this.tell("saved");
    const [script, tests] = [0, 1].map((index) => this.scripts.text(index));
    const check = { script, tests, testsFirst: this.scripts.current === 1 };
    void this.checker.ask({ checker: { check } }).finally(() => (this.isChecking = false));
  }

  async tell(request: unknown): Promise<void> {
    const { view, verdict, written } = await this.table.ask<TableReply>({ table: request });
    for (const [path, text] of written) this.store.write(path, text);
    const edited = written.filter(([path, text]) => this.scripts.replace(path, text));
    if (edited.length > 0) this.save();
    if (written.length > 0) listCopies(this.store);
    show(view);
    this.markStep(view.stepper?.line ?? null);
    if (verdict) {
      if (page.lesson) this.store.set(`done:${page.lesson}`, String(view.hasPassed));
      this.onVerdict(verdict.report);
    }
    if (view.isMoving && !this.isAnimating) this.animate();
  }

  private markStep(line: number | null): void {
    if (line === this.markedLine) return;
    if (line !== null) this.scripts.show(0);
    markLine(this.scripts.view, line);
    this.markedLine = line;
  }

  private animate(): void {
    const start = performance.now();
    this.isAnimating = true;
    requestAnimationFrame(() => {
      this.isAnimating = false;
      // Someone who has asked for less motion sees each move arrive at once.
      const isStill = matchMedia("(prefers-reduced-motion)").matches;
      void this.tell({ wait: isStill ? 1 : Math.max(0.012, (performance.now() - start) / 1000) });
    });
  }
}
