// CodeMirror, with its colours, warnings, completion and explanations from the program's one analysis.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionContext,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentService, indentUnit } from "@codemirror/language";
import { type Diagnostic, linter } from "@codemirror/lint";
import { EditorState, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, keymap, ViewPlugin } from "@codemirror/view";

import { make } from "../common/elements";
import { word } from "./page";

type Span = [number, number];

/** Puts a question about a text to `src/browser/editor.rs`. */
export type Analysis = <Reply>(text: string, question: unknown) => Promise<Reply>;

const INDENT = 4;

/** Decorations that are replaced as a whole, and meanwhile move with the text. */
function layer() {
  const replace = StateEffect.define<Range<Decoration>[]>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(decorations, { effects, changes }) {
      const ranges = effects.find((effect): effect is StateEffect<Range<Decoration>[]> => effect.is(replace))?.value;
      return ranges ? Decoration.set(ranges, true) : decorations.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { replace, field };
}

const colours = layer();
const currentLine = layer();

function colouring(analyse: Analysis): Extension {
  return ViewPlugin.define((view) => {
    let [isAsking, isGone] = [false, false];
    const recolour = async () => {
      if (isAsking) return;
      isAsking = true;
      const { doc } = view.state;
      const parts = await analyse<{ span: Span; kind: string }[]>(doc.toString(), "colours");
      isAsking = false;
      if (isGone) return;
      if (view.state.doc !== doc) void recolour();
      else
        view.dispatch({
          effects: colours.replace.of(
            parts.map(({ span, kind }) => Decoration.mark({ class: `is-${kind}` }).range(...span)),
          ),
        });
    };
    void recolour();
    return { update: ({ docChanged }) => void (docChanged && recolour()), destroy: () => void (isGone = true) };
  });
}

export function warnings(analyse: Analysis): Extension {
  const findings = async (view: EditorView): Promise<Diagnostic[]> => {
    const found = await analyse<{ span: Span; gravity: string; message: string }[]>(
      view.state.doc.toString(),
      "findings",
    );
    return found.map(({ span: [from, to], gravity, message }) => ({
      from,
      to,
      message,
      severity: gravity === "error" ? "error" : "warning",
    }));
  };
  return linter(findings, { delay: 700 });
}

function completion(analyse: Analysis): Extension {
  interface Suggestion {
    text: string;
    kind: string;
    heading: string | null;
    meaning: string | null;
  }
  const source = async (context: CompletionContext) => {
    if (!context.explicit && !context.matchBefore(/[\p{L}_."]$/u)) return null;
    const { span, options } = await analyse<{ span: Span; options: Suggestion[] }>(context.state.doc.toString(), {
      completion: context.pos,
    });
    const option = ({ text, kind, heading, meaning }: Suggestion, rank: number) => ({
      label: text,
      type: kind,
      info: meaning ? `${heading ?? ""}\n${meaning}` : undefined,
      boost: Math.max(-99, -rank),
    });
    return { from: span[0], options: options.map(option), validFor: /^[\p{L}\d_]*$/u };
  };
  // A beginner who ends a line with a whole word wants a new line, so only Tab takes the first suggestion.
  const takeFirst = (view: EditorView) =>
    acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
  return [
    autocompletion({ override: [source], selectOnOpen: false, interactionDelay: 0 }),
    keymap.of([{ key: "Tab", run: takeFirst }]),
  ];
}

function explanations(analyse: Analysis): Extension {
  return hoverTooltip(async (view, place) => {
    const found = await analyse<{ span: Span; text: string } | null>(view.state.doc.toString(), { explanation: place });
    return (
      found && {
        pos: found.span[0],
        end: found.span[1],
        create: () => ({ dom: make("div", { className: "explanation" }, found.text) }),
      }
    );
  });
}

/** As the last line with code on it, but one level deeper inside a bracket. */
const indentation = indentService.of((context, place) => {
  const line = context.lineAt(place, 1);
  const before = context.state.sliceDoc(0, line.from).trimEnd().split("\n").pop() ?? "";
  const levels = Number(/[{[(]\s*(\/\/.*)?$/.test(before)) - Number(/^\s*[}\])]/.test(line.text));
  return Math.max(0, context.countColumn(before, before.search(/\S|$/)) + levels * INDENT);
});

export function editorState(text: string, label: string, analyse: Analysis, more: Extension): EditorState {
  const extensions = [
    history(),
    bracketMatching(),
    closeBrackets(),
    indentOnInput(),
    indentation,
    indentUnit.of(" ".repeat(INDENT)),
    EditorState.languageData.of(() => [{ commentTokens: { line: "//" }, indentOnInput: /^\s*[}\])]$/ }]),
    EditorState.phrases.of({ Completions: word("completions"), Diagnostics: word("diagnostics") }),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    colours.field,
    currentLine.field,
    colouring(analyse),
    completion(analyse),
    explanations(analyse),
    more,
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
  ];
  return EditorState.create({ doc: text, extensions });
}

function lineStart(view: EditorView, line: number): number {
  return view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines))).from;
}

/** For the stepper. Only the editor scrolls to it, since the page must stay where the buttons are. */
export function markLine(view: EditorView, line: number | null): void {
  const marks = line === null ? [] : [Decoration.line({ class: "is-current" }).range(lineStart(view, line))];
  view.dispatch({ effects: currentLine.replace.of(marks) });
  if (line !== null)
    view.scrollDOM.scrollTop = view.lineBlockAt(lineStart(view, line)).top - view.scrollDOM.clientHeight / 2;
}

export function goToLine(view: EditorView, line: number): void {
  const start = lineStart(view, line);
  view.dispatch({
    selection: { anchor: start + view.state.doc.lineAt(start).text.search(/\S|$/) },
    scrollIntoView: true,
  });
  view.focus();
}
