// The book's search box, and its list of pages.

import { byId, element, make } from "../common/elements";

/** An address, a title and a text. `src/course/book/search.rs` writes them. */
type Section = [string, string, string];

declare global {
  interface Window {
    rulelabSections?: Section[];
  }
}

const MOST_RESULTS = 20;

const root = document.body.dataset.root ?? "";
const box = element("input[type=search]", HTMLInputElement);
const found = byId("found");

/** Without accents or capitals. A composed text keeps its length. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function search(): void {
  const words = folded(box.value).split(/\s+/).filter(Boolean);
  const sections = window.rulelabSections;
  if (!sections || words.length === 0) {
    found.replaceChildren();
    return;
  }
  const matches = [];
  for (const [address, title, text] of sections) {
    const [inTitle, inText] = [folded(title), folded(text)];
    if (words.every((word) => inTitle.includes(word) || inText.includes(word))) {
      const start = Math.max(0, inText.indexOf(words[0] ?? "") - 50);
      const merit = words.reduce(
        (sum, word) => sum + (inTitle.includes(word) ? 10 : 0) + Math.min(9, inText.split(word).length),
        0,
      );
      matches.push({ merit, address, title, excerpt: `${start > 0 ? "…" : ""}${text.slice(start, start + 150)}…` });
    }
  }
  matches.sort((one, other) => other.merit - one.merit);
  const items = matches.slice(0, MOST_RESULTS).map(({ address, title, excerpt }) => {
    return make("li", {}, make("a", { href: root + address }, title), make("p", {}, excerpt));
  });
  found.replaceChildren(items.length > 0 ? make("ol", {}, ...items) : make("p", {}, found.dataset.none ?? ""));
}

box.addEventListener(
  "focus",
  () => {
    document.head.append(make("script", { src: `${root}sections.js`, onload: search }));
  },
  { once: true },
);
box.oninput = search;
element("form[role=search]", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  found.querySelector("a")?.click();
};
found.onclick = (event) => {
  // The link may lead to this same page.
  if (event.target instanceof HTMLAnchorElement)
    setTimeout(() => {
      found.replaceChildren();
    });
};

const list = document.querySelector("nav");
const here = list?.querySelector<HTMLElement>("[aria-current]");
if (list && here) list.scrollTop = here.offsetTop - list.clientHeight / 2;
