// What the page says of itself, and telling its reader something.

import { byId, element, make } from "../common/elements";

const data = document.body.dataset;

export const page = {
  language: document.documentElement.lang,
  /** The site's own folder. */
  site: new URL(`${data.root ?? ""}../`, location.href),
  version: data.version ?? "",
  game: data.game,
  lesson: data.lesson,
  hasCalls: "calls" in data,
  isInLab: "lab" in data,
};

/** The page has each of them, in its language. */
export function word(key: string): string {
  return element("#words", HTMLTemplateElement).content.querySelector(`[data-word=${key}]`)?.textContent ?? key;
}

export function notify(key: string, text = word(key)): void {
  if (document.querySelector(`#notice-${key}`)?.textContent === text) return;
  withdraw(key);
  byId("notices").append(make("p", { id: `notice-${key}`, className: "notice" }, text));
}

export function withdraw(key: string): void {
  document.querySelector(`#notice-${key}`)?.remove();
}

export function siteFile(path: string): URL {
  return new URL(`${path}?${page.version}`, page.site);
}

export function download(name: string, contents: BlobPart): void {
  const address = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(address);
  }, 60_000);
}

/** Half of a surrogate pair is no text, and Rust would refuse all of a request that has one. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}
