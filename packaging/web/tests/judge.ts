// The site's checker, asked directly for what `rulelab check --json` prints.

import type { Page } from "playwright-core";

export interface Judged {
  report: unknown;
  milliseconds: number;
}

/** `page` is on the site's English contents. Each script gets a new checker, as it does on the desktop. */
export async function judge(page: Page, game: string, scripts: string[], hasSuspects = false): Promise<Judged[]> {
  // The test runner names functions through this helper, which a page does not have.
  await page.evaluate("window.__name = (value) => value");
  return page.evaluate(
    async ({ game, scripts, hasSuspects }) => {
      const [worker, judged] = [new Worker("../app/worker.js"), []] as [Worker, Judged[]];
      worker.postMessage(await WebAssembly.compile(await (await fetch("../app/rulelab.wasm")).arrayBuffer()));
      const ask = (request: object) =>
        new Promise<unknown>((resolve, reject) => {
          setTimeout(reject, 120_000, new Error("No answer."));
          worker.onmessage = ({ data }: MessageEvent<{ answer: string }>) => {
            const { reply, error } = JSON.parse(data.answer) as { reply: unknown; error?: string };
            resolve(error ?? reply);
          };
          worker.onerror = (event) => {
            reject(new Error(event.message));
          };
          worker.postMessage(JSON.stringify(request));
        });
      const course: unknown = await (await fetch("course.json")).json();
      const calls: unknown = await (await fetch(`../calls/${game}.json`)).json().catch(() => ({}));
      for (const script of scripts) {
        await ask({ open: { language: "en", game, course, calls, files: {}, seed: 0 } });
        const start = performance.now();
        const report = await ask({ checker: { report: { script, hasSuspects } } });
        judged.push({ report, milliseconds: performance.now() - start });
      }
      worker.terminate();
      return judged;
    },
    { game, scripts, hasSuspects },
  );
}
