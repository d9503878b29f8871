// The program itself, in a Web Worker. `src/browser/` has its requests and answers.

import type { FromWorker } from "../worker/main";
import { page, siteFile, wellFormed } from "./page";

/** All that starting one takes. It is fetched once a page. */
export interface Supplies {
  module: WebAssembly.Module;
  worker: string;
  course: unknown;
  calls: unknown;
}

async function fetched(path: string): Promise<Response> {
  const response = await fetch(siteFile(path));
  if (!response.ok) throw new Error(`${path}: ${String(response.status)}`);
  return response;
}

/** A lab has a course for each student. */
export async function fetchSupplies(ownCourse?: Promise<unknown>): Promise<Supplies> {
  const json = async (path: string): Promise<unknown> => (await fetched(path)).json();
  // Not every server gives the module the type that streaming needs.
  const compiled = async () => WebAssembly.compile(await (await fetched("app/rulelab.wasm")).arrayBuffer());
  // Kept here, since a worker may have to be started again when the network has gone.
  const script = async () => new Blob([await (await fetched("app/worker.js")).text()], { type: "text/javascript" });
  const [module, worker, course, calls] = await Promise.all([
    compiled(),
    script(),
    ownCourse ?? json(`${page.language}/course.json`),
    page.hasCalls ? json(`calls/${page.game ?? ""}.json`) : {},
  ]);
  return { module, worker: URL.createObjectURL(worker), course, calls };
}

export interface OpenedFile {
  path: string;
  text: string;
}

interface Waiting {
  resolve(reply: unknown): void;
  reject(why: Error): void;
}

export class Core {
  readonly opened: Promise<{ files: OpenedFile[] }>;
  onNews: (news: string) => void = () => undefined;
  onDeath: () => void = () => undefined;
  private readonly worker: Worker;
  private waiting: Waiting[] = [];

  constructor({ module, worker, course, calls }: Supplies, files: Record<string, string>) {
    this.worker = new Worker(worker);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("news" in data) {
        this.onNews(data.news);
        return;
      }
      const { reply, error } = JSON.parse(data.answer) as { reply?: unknown; error?: string };
      if (error === undefined) this.waiting.shift()?.resolve(reply);
      else this.waiting.shift()?.reject(new Error(error));
    };
    this.worker.onerror = () => {
      this.end();
      this.onDeath();
    };
    this.worker.postMessage(module);
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.opened = this.ask({
      open: { language: page.language, lesson: page.lesson, game: page.game, course, calls, files, seed },
    });
  }

  /** It never settles if the worker ends first. */
  ask<Reply>(request: object): Promise<Reply> {
    const whole = (_: string, value: unknown) => (typeof value === "string" ? wellFormed(value) : value);
    this.worker.postMessage(JSON.stringify(request, whole));
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  end(): void {
    this.worker.terminate();
    this.worker.onmessage = null;
    this.waiting = [];
  }
}
