// What a site adds to the book's pages.

import { make } from "../common/elements";
import { Desk } from "../lab/desk";
import { Bench } from "./bench";
import { Core, fetchSupplies, type Supplies } from "./core";
import { offerExamples } from "./examples";
import { notify, page, word } from "./page";
import { Store } from "./store";

function goToLanguage(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>("a[lang]")];
  const wanted = document.body.dataset.languages === "fixed" ? [] : navigator.languages;
  const spoken = wanted.flatMap((tag) => links.filter((link) => link.lang.slice(0, 2) === tag.slice(0, 2)));
  location.replace((spoken[0] ?? links[0])?.href ?? "");
}

function showProgress(store: Store): void {
  if (page.lesson) store.set("lesson", page.lesson);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-lesson]")) {
    const id = link.dataset.lesson ?? "";
    if (store.get(`done:${id}`) === "true")
      link.append(" ", make("b", { className: "right", role: "img", ariaLabel: word("done") }, "✔"));
    const button = document.querySelector<HTMLAnchorElement>("#continue");
    if (button && id === store.get("lesson")) {
      button.href = link.href;
      button.textContent = button.dataset.again ?? "";
    }
  }
}

function keepForOffline(): void {
  // A browser allows it only over HTTPS, or on the machine itself.
  if (!("serviceWorker" in navigator) || page.isInLab) return;
  const address = new URL(`offline.js?version=${page.version}&language=${page.language}`, page.site);
  navigator.serviceWorker.register(address).catch(() => undefined);
}

async function start(): Promise<void> {
  let supplies: Promise<Supplies> | undefined;
  const desk = page.isInLab ? await Desk.take() : undefined;
  const store = desk?.store ?? new Store();
  const supply = () => (supplies ??= fetchSupplies(desk?.course()));
  showProgress(store);
  offerExamples(supply);
  if (page.game) {
    const table = new Core(await supply(), store.files());
    table.onDeath = () => {
      notify("failed");
    };
    const bench = new Bench(await supply(), store, table, (await table.opened).files);
    bench.onVerdict = (report) => desk?.checked(report);
  }
  keepForOffline();
}

if ("languages" in document.body.dataset) goToLanguage();
else if (location.protocol === "file:") notify("as-file");
else
  start().catch(() => {
    notify("failed");
  });
