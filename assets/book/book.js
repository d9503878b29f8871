// Built from packaging/web/book/book.ts by npm run build.
"use strict";
(() => {
  // common/elements.ts
  function element(selector, kind) {
    const found2 = document.querySelector(selector);
    if (found2 instanceof kind) return found2;
    throw new Error(`The page has no ${selector}.`);
  }
  function byId(id) {
    return element(`#${id}`, HTMLElement);
  }
  function make(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  }

  // book/book.ts
  var MOST_RESULTS = 20;
  var root = document.body.dataset.root ?? "";
  var box = element("input[type=search]", HTMLInputElement);
  var found = byId("found");
  function folded(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  }
  function search() {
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
          0
        );
        matches.push({ merit, address, title, excerpt: `${start > 0 ? "\u2026" : ""}${text.slice(start, start + 150)}\u2026` });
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
    { once: true }
  );
  box.oninput = search;
  element("form[role=search]", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    found.querySelector("a")?.click();
  };
  found.onclick = (event) => {
    if (event.target instanceof HTMLAnchorElement)
      setTimeout(() => {
        found.replaceChildren();
      });
  };
  var list = document.querySelector("nav");
  var here = list?.querySelector("[aria-current]");
  if (list && here) list.scrollTop = here.offsetTop - list.clientHeight / 2;
})();
