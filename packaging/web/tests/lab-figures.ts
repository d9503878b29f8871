// A lab's figures: `npm run bench:lab`, with RULELAB naming a release build. It reads memory as Linux tells it.

import * as fs from "node:fs";
import { connect } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

import { Desk, projectFile } from "./desk";
import { RunningLab } from "./lab";

const [STUDENTS, STALLERS, FLOODERS] = [200, 20, 3];
const [EVERY, REFRESH, SECONDS] = [5000, 1000, Number(process.env.RULELAB_SECONDS ?? 120)];
const SCRIPT = "rules/jungle.rhai";

const desk = await new Desk().start();
const lab = await new RunningLab(desk, ["--out", "lab"]).start();
const model = projectFile(SCRIPT);
desk.save("wrong.rhai", model.replace("if has_rat(state, square) { return (); }", ""));
const { rules } = JSON.parse(desk.run(["check", "jungle", "--script", "wrong.rhai", "--json"])) as { rules: unknown };

const [waits, delays, megabytes, confirmed]: [number[], number[], number[], number[]] = [[], [], [], []];
const sentAt = new Map<string, number>();
let refused = 0;

function version(number: number): string {
  return `// ${String(number)}\n${model}`;
}

async function student(token: string, index: number): Promise<void> {
  await pause((EVERY * index) / STUDENTS);
  for (let number = 1; ; number++) {
    const [start, lesson] = [performance.now(), `save-${String(index)}-${String(number)}`];
    const standing = { game: "jungle", lesson, rules };
    sentAt.set(lesson, start);
    if (await lab.save(token, SCRIPT, version(number), version(number - 1), { standing })) confirmed[index] = number;
    else refused++;
    waits.push(performance.now() - start);
    await pause(EVERY - (performance.now() - start));
  }
}

async function instructor(): Promise<void> {
  for (;;) {
    const { body } = await lab.ask("/lab/class", lab.key, {});
    for (const [lesson] of body.matchAll(/save-\d+-\d+/g)) {
      const sent = sentAt.get(lesson);
      if (sent && sentAt.delete(lesson)) delays.push(performance.now() - sent);
    }
    const status = fs.readFileSync(`/proc/${String(lab.process?.pid)}/status`, "utf8");
    megabytes.push(Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) / 1024);
    await pause(REFRESH);
  }
}

async function flooder(token: string): Promise<void> {
  for (let number = 1; ; number++) await lab.save(token, SCRIPT, version(number), version(number - 1));
}

/** Half of them stop within the head of a request, and half within its body. */
async function staller(token: string, index: number): Promise<void> {
  const { host, hostname, port } = new URL(lab.address);
  const head = `POST /lab/sync HTTP/1.1\r\nhost: ${host}\r\nauthorization: Bearer ${token}\r\ncontent-length: 900000\r\n`;
  for (;;) {
    await new Promise((resolve, reject) => {
      const socket = connect(Number(port), hostname).on("close", resolve).on("error", reject);
      socket.resume().write(index % 2 ? head : `${head}\r\n{`);
    });
    await pause(100);
  }
}

const runs = [instructor];
for (const [count, run] of [
  [STUDENTS, student],
  [STALLERS, staller],
  [FLOODERS, flooder],
] as const) {
  for (let index = 0; index < count; index++) {
    const token = await lab.join(`${run.name} ${String(index)}`);
    runs.push(() => run(token, index));
  }
}
// Each ends with an error, when the lab is killed.
const ended = Promise.allSettled(runs.map((run) => run()));
await pause(SECONDS * 1000);
await lab.kill();
await ended;

function share(values: number[], part: number): string {
  return ([...values].sort((one, other) => one - other)[Math.ceil(values.length * part) - 1] ?? NaN).toFixed(0);
}

const lost = confirmed.filter((number, index) => {
  const text = desk.read(`lab/student-${String(index)}-${String(index + 1)}/${SCRIPT}`);
  return text !== version(number) && text !== version(number + 1);
});
const quarters = [0.25, 0.5, 0.75, 1].map((part) => megabytes[Math.ceil(megabytes.length * part) - 1]?.toFixed(0));
console.log(`${String(waits.length)} saves, ${String(refused)} refused`);
console.log(`confirmed: half within ${share(waits, 0.5)} ms, 99% within ${share(waits, 0.99)} ms`);
console.log(`the instructor's page: at most ${share(delays, 1)} ms behind`);
console.log(`memory at each quarter of the run: ${quarters.join(", ")} MB, and at most ${share(megabytes, 1)} MB`);
console.log(`after the kill, ${String(lost.length)} of ${String(confirmed.length)} students lack a confirmed save`);
await desk.close();
