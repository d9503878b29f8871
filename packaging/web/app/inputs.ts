// From clicks, touches and keys to the table's inputs.

import { byId, element } from "../common/elements";

export type Send = (input: object) => Promise<void>;

const BOARD_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Enter", " ", "Backspace"];

function listenToBoard(send: Send): void {
  const board = element("#board", SVGSVGElement);
  const place = (event: PointerEvent) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
    return [x, y];
  };
  let pressed = [0, 0];
  let isPointing = false;
  board.onpointerdown = (event) => {
    if (event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    pressed = place(event);
    void send({ point: pressed });
    void send({ press: pressed });
  };
  board.onpointerup = (event) => {
    void send({ point: place(event) });
    void send({ release: place(event) });
  };
  // A finger has begun to scroll the page, so its touch was a tap.
  board.onpointercancel = () => {
    void send({ point: pressed });
    void send({ release: pressed });
  };
  board.onpointermove = async (event) => {
    if (isPointing) return;
    isPointing = true;
    await send({ point: place(event) });
    isPointing = false;
  };
  board.onpointerleave = (event) => void (event.pointerType === "mouse" && send({ point: [-99, -99] }));
}

/** The window's letters, which lessons name, work wherever they would not be typed. */
function listenToKeys(send: Send, focusEditor: () => void): void {
  const own: Record<string, () => void> = {
    t: focusEditor,
    k: () => {
      byId("text").focus();
    },
    j: () => {
      element(".home", HTMLElement).click();
    },
    x: () => document.querySelector<HTMLElement>("#next:not([hidden])")?.click(),
  };
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (
      !(target instanceof Element) ||
      target.closest("input, .cm-editor") ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    const isOnButton = target.closest("button, a, summary") && ["Enter", " "].includes(key);
    const isForBoard = BOARD_KEYS.includes(key) && target.closest("#board, #stepper") && !isOnButton;
    const action = own[key.toLowerCase()];
    if (action) action();
    else if (isForBoard || key === "Escape" || /^\S$/.test(key)) void send({ key });
    if (action || isForBoard) event.preventDefault();
  });
}

export function listen(send: Send, goToLine: (line?: number) => void): void {
  listenToBoard(send);
  listenToKeys(send, () => {
    goToLine();
  });
  for (const id of ["work", "table"]) {
    byId(id).onclick = ({ target }) => {
      const { key, move, line } = (target instanceof Element && target.closest("button")?.dataset) || {};
      if (key) void send({ button: key });
      if (move) void send({ typed: move });
      if (line) goToLine(Number(line));
    };
  }
  const slider = element("#slider", HTMLInputElement);
  slider.oninput = () => send({ step: slider.valueAsNumber });
  byId("typing").onsubmit = (event) => {
    const field = element("#typing input", HTMLInputElement);
    event.preventDefault();
    void send({ typed: field.value });
    field.select();
  };
}
