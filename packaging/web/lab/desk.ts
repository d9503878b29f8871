// A student's page in a lab: joining, sending each change, and asking for help.

import type { Report } from "../app/bench";
import { notify, page, withdraw } from "../app/page";
import { Store } from "../app/store";
import { byId, element, make } from "../common/elements";
import { call, pause, Refusal } from "./calls";
import { Sync } from "./sync";

/** Milliseconds between two requests: at least, and at most. */
const SOON = 800;
const HEARTBEAT = 5000;

interface Ticket {
  name: string;
  code: string;
  token: string;
  owner: string;
}

async function askForName(): Promise<Ticket> {
  const form = element("#joining", HTMLFormElement);
  const roster = await call<string[]>("roster", "");
  if (roster.length > 0) {
    const options = ["", ...roster].map((label) => make("option", { value: label }, label));
    element("[name=student]", HTMLElement).replaceWith(make("select", { name: "student", required: true }, ...options));
  }
  form.hidden = false;
  return new Promise((resolve) => {
    form.onsubmit = async (event) => {
      const fields = new FormData(form);
      event.preventDefault();
      try {
        resolve(await call<Ticket>("join", "", { name: fields.get("student"), code: fields.get("code") }));
        form.hidden = true;
      } catch (error) {
        byId("refusal").textContent = error instanceof Refusal ? error.message : (byId("desk").dataset.away ?? "");
      }
    };
  });
}

export class Desk {
  readonly store: Store;
  private readonly sync: Sync;
  private standing: object | undefined;
  private wantsHelp: boolean | undefined;
  private hasNews = false;
  /** The lab does not know this ticket. */
  private isShutOut = false;

  /** The ticket is kept in the browser, so that a reload or a crash does not ask for the name again. */
  static async take(): Promise<Desk> {
    const browser = new Store();
    const stored = browser.get("ticket");
    const ticket = stored ? (JSON.parse(stored) as Ticket) : await askForName();
    browser.set("ticket", JSON.stringify(ticket));
    const desk = new Desk(browser, ticket, !stored);
    await desk.send();
    if (desk.isShutOut) return Desk.take();
    void desk.keepSending();
    return desk;
  }

  private constructor(
    private readonly browser: Store,
    private readonly ticket: Ticket,
    isNew: boolean,
  ) {
    this.store = new Store(ticket.owner);
    this.sync = new Sync(this.store, ticket.token);
    this.store.onOwnChange = () => {
      this.hasNews = true;
      this.showSent();
    };
    byId("who").textContent = ticket.name;
    byId("code").textContent = ticket.code;
    byId("desk").hidden = false;
    element("#desk details", HTMLDetailsElement).open = isNew;
    byId("help-me").onclick = () => {
      this.wantsHelp = byId("help-me").ariaPressed !== "true";
      this.hasNews = true;
    };
    byId("leave").onclick = async () => {
      await this.send();
      // The next person at this desk must not find it, unless the lab does not have it yet.
      if (this.isAllSent()) this.store.clear();
      browser.set("ticket", "");
      location.reload();
    };
    // With the lab away, no other page would load.
    addEventListener("beforeunload", (event) => {
      if (document.querySelector("#notice-lab")?.textContent === byId("desk").dataset.away) event.preventDefault();
    });
  }

  /** The student's own, once the exercise has begun. Its terms go above the lesson's text. */
  async course(): Promise<unknown> {
    for (;;) {
      const course = await call<{ handout: { brief: string[] } | null }>("course", this.ticket.token).catch(
        () => undefined,
      );
      if (course) {
        const brief = course.handout?.brief.map((paragraph) =>
          make("p", {}, ...paragraph.split("`").map((piece, index) => (index % 2 ? make("code", {}, piece) : piece))),
        );
        if (brief?.length) document.querySelector("article h1")?.after(make("blockquote", { id: "brief" }, ...brief));
        withdraw("lab");
        return course;
      }
      await pause(2000);
    }
  }

  checked(report: Report | null): void {
    this.standing = { game: page.game, lesson: page.lesson ?? page.game, rules: report?.rules ?? [] };
    this.hasNews = true;
  }

  private isAllSent(): boolean {
    return this.sync.unconfirmed().every(([path]) => !path.endsWith(".rhai"));
  }

  private showSent(): void {
    byId("sent").textContent = byId("desk").dataset[this.isAllSent() ? "sent" : "sending"] ?? "";
  }

  private async keepSending(): Promise<void> {
    while (!this.isShutOut) {
      const start = performance.now();
      do await pause(SOON);
      while (!this.hasNews && performance.now() - start < HEARTBEAT - SOON);
      await this.send();
    }
  }

  private async send(): Promise<void> {
    const wantsHelp = this.wantsHelp;
    let trouble: string | null | undefined;
    this.hasNews = false;
    try {
      const reply = await this.sync.once({ standing: this.standing, wants_help: wantsHelp });
      if (this.wantsHelp === wantsHelp) this.wantsHelp = undefined;
      byId("help-me").ariaPressed = String(reply.place_in_queue !== null);
      byId("queue").textContent = reply.place_in_queue
        ? `${byId("desk").dataset.queue ?? ""} ${String(reply.place_in_queue)}`
        : "";
      trouble = reply.trouble;
    } catch (error) {
      trouble = error instanceof Refusal ? error.message : byId("desk").dataset.away;
      this.isShutOut = error instanceof Refusal && error.status === 401;
    }
    if (this.isShutOut) this.browser.set("ticket", "");
    if (trouble) notify("lab", trouble);
    else withdraw("lab");
    this.showSent();
  }
}
