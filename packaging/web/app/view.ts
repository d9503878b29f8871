// Shows what the table has sent. `src/screens/table/page/` makes all of it, with every text escaped.

import { byId, element } from "../common/elements";

export interface View {
  parts: [string, string][];
  board: { elements: string; art: string | null; viewBox: number[] };
  stepper: { step: number; last: number; line: number | null } | null;
  hasPassed: boolean;
  isMoving: boolean;
}

const shown = new Map<string, string>();

/** Only if it has changed, so that a screen reader says it once. The focus stays on the same button. */
function fill(id: string, html: string): void {
  const part = element(`#${id}`, Element);
  const before = shown.get(id) ?? "";
  if (before === html) return;
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && focused !== part && part.contains(focused);
  part.innerHTML = html;
  shown.set(id, html);
  if (id === "dialog" && before === "") {
    byId(id).focus();
  } else if (hadFocus) {
    const same = [...part.querySelectorAll("button")].find(
      (button) => focused.dataset.key && button.dataset.key === focused.dataset.key,
    );
    (same ?? part.querySelector("button") ?? byId("work")).focus({ preventScroll: true });
  }
}

export function show({ parts, board, stepper, hasPassed }: View): void {
  for (const [id, html] of parts) fill(id, html);
  if (board.art !== null) fill("art", board.art);
  fill("board", board.elements);
  element("#board", Element).setAttribute("viewBox", board.viewBox.join(" "));
  document.querySelector("#next")?.toggleAttribute("hidden", !hasPassed);

  const isOpening = stepper && byId("stepper").hidden;
  byId("stepper").hidden = !stepper;
  if (isOpening) {
    byId("stepper").focus();
    byId("stepper").scrollIntoView({ block: "nearest" });
  }
  const slider = element("#slider", HTMLInputElement);
  slider.max = String(stepper?.last ?? 0);
  if (!slider.matches(":active")) slider.valueAsNumber = stepper?.step ?? 0;
}
