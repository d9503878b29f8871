// The files that a page edits, one at a time: its script and, for a game, the student's tests.

import { isolateHistory } from "@codemirror/commands";
import { Annotation, type EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

import { byId, make } from "../common/elements";
import type { OpenedFile } from "./core";
import { type Analysis, editorState, warnings } from "./editor";
import { word } from "./page";

const isNotTyped = Annotation.define<true>();

export interface ScriptEvents {
  typed(path: string, text: string): void;
  saved(): void;
  chosenLine(line: number): void;
}

export class Scripts {
  readonly view: EditorView;
  readonly paths: string[];
  /** The index of the one that is in the editor. */
  current = 0;
  private readonly states: EditorState[];

  constructor(files: OpenedFile[], analysis: (about: string) => Analysis, events: ScriptEvents) {
    this.paths = files.map((file) => file.path);
    this.states = files.map(({ path, text }, index) => {
      const analyse = analysis(index === 0 ? "script" : "tests");
      const mousedown = (view: EditorView, line: { from: number }) => {
        events.chosenLine(view.state.doc.lineAt(line.from).number);
        return false;
      };
      const leave = () => {
        byId("work").focus({ preventScroll: true });
        return true;
      };
      const save = () => {
        events.saved();
        return true;
      };
      return editorState(text, word("editor"), analyse, [
        warnings(analyse),
        lineNumbers({ domEventHandlers: { mousedown } }),
        keymap.of([
          { key: "Escape", run: leave },
          { key: "Mod-s", run: save },
        ]),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((it) => it.annotation(isNotTyped)))
            events.typed(path, state.doc.toString());
        }),
      ]);
    });
    byId("editor").replaceChildren();
    this.view = new EditorView({ state: this.states[0], parent: byId("editor") });
    const tabs = this.paths.map((path, index) =>
      make(
        "button",
        {
          onclick: () => {
            this.show(index);
          },
        },
        path,
      ),
    );
    byId("files").replaceChildren(...tabs);
    this.show(0);
  }

  show(index: number): void {
    this.states[this.current] = this.view.state;
    const state = this.states[index];
    if (state && index !== this.current) this.view.setState(state);
    this.current = index;
    [...byId("files").children].forEach((tab, place) => {
      tab.classList.toggle("on", place === index);
      tab.setAttribute("aria-pressed", String(place === index));
    });
  }

  text(index: number): string | undefined {
    return (index === this.current ? this.view.state : this.states[index])?.doc.toString();
  }

  /** It can be undone like any typing. Returns whether the file is one of these, and had another text. */
  replace(path: string, text: string): boolean {
    const index = this.paths.indexOf(path);
    const state = index === this.current ? this.view.state : this.states[index];
    if (!state || state.doc.eq(state.toText(text))) return false;
    const change = state.update({
      changes: { from: 0, to: state.doc.length, insert: text },
      annotations: [isNotTyped.of(true), isolateHistory.of("full")],
    });
    if (index === this.current) this.view.dispatch(change);
    else this.states[index] = change.state;
    return true;
  }
}
