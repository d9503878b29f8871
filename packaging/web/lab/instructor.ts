// The instructor's page. The server writes each part of it, with every text escaped.

import { byId, element } from "../common/elements";
import { call, pause, Refusal } from "./calls";

const REFRESH = 1000;

const projector = element("#projector", HTMLInputElement);
const shown = new Map<string, string>();
let student = "";
let asked = 0;

// The key comes after the `#`, which a browser sends nowhere. It leaves the address bar, which a projector may show.
function takeKey(key: string | null): void {
  if (key) sessionStorage.setItem("rulelab:key", key.trim().replace(/.*key=/, ""));
  history.replaceState(null, "", projector.checked ? "#projector" : location.pathname);
}

function show(parts: Record<string, string>): void {
  for (const [id, html] of Object.entries(parts)) {
    if (shown.get(id) === html) continue;
    const focused = byId(id).contains(document.activeElement) ? document.activeElement?.outerHTML : undefined;
    byId(id).innerHTML = html;
    shown.set(id, html);
    [...byId(id).querySelectorAll("button")]
      .find((button) => button.outerHTML === focused)
      ?.focus({ preventScroll: true });
  }
}

async function refresh(more: object = {}): Promise<void> {
  const [key, number] = [sessionStorage.getItem("rulelab:key") ?? "", ++asked];
  try {
    const parts = await call<Record<string, string>>("class", encodeURIComponent(key), {
      is_for_projector: projector.checked,
      student,
      ...more,
    });
    // An answer with names in it must not land after the projector view has been chosen.
    if (number === asked) show(parts);
    byId("trouble").textContent = "";
    byId("entry").hidden = true;
  } catch (error) {
    const isRefused = error instanceof Refusal;
    byId("trouble").textContent = isRefused ? (key ? error.message : "") : (byId("trouble").dataset.away ?? "");
    byId("entry").hidden = !(isRefused && error.status === 401);
  }
}

projector.checked = location.hash === "#projector";
projector.onchange = () => {
  show(Object.fromEntries([...shown.keys()].map((id) => [id, ""])));
  document.body.classList.toggle("projector", projector.checked);
  takeKey(null);
  void refresh();
};
document.body.classList.toggle("projector", projector.checked);
takeKey(new URLSearchParams(location.hash.slice(1)).get("key"));
onhashchange = () => {
  takeKey(new URLSearchParams(location.hash.slice(1)).get("key"));
};

byId("entry").onsubmit = (event) => {
  event.preventDefault();
  takeKey(element("#entry input", HTMLInputElement).value);
};

document.body.onclick = async ({ target }) => {
  const { order, student: chosen } = (target instanceof Element && target.closest("button")?.dataset) || {};
  if (order) {
    await refresh({ order, student: chosen ?? student });
    await refresh();
  } else if (chosen !== undefined) {
    student = chosen;
    await refresh();
    byId("student").focus();
  }
};

async function keepRefreshing(): Promise<void> {
  for (;;) await Promise.all([refresh(), pause(REFRESH)]);
}

void keepRefreshing();
