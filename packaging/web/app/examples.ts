// The book's examples, which can be run and edited where they stand.

import { EditorView } from "@codemirror/view";

import { make } from "../common/elements";
import { Core, type Supplies } from "./core";
import { editorState } from "./editor";
import { notify, word } from "./page";

export function offerExamples(supplies: () => Promise<Supplies>): void {
  let analyst: Core | undefined;
  let runner: Core | undefined;

  for (const code of document.querySelectorAll("article code[class^=language-rhai]")) {
    // As in ```rhai,ludo,error.
    const game =
      code.className
        .split(",")
        .slice(1)
        .find((tag) => tag !== "error") ?? null;
    const output = make("pre", { className: "output", role: "status" });
    let editor: EditorView | undefined;

    const run = async () => {
      const fetched = await supplies();
      // The last one may still be in an endless loop.
      runner?.end();
      runner = new Core(fetched, {});
      output.textContent = "…";
      const script = editor?.state.doc.toString() ?? code.textContent;
      const { printed, error } = await runner.ask<{ printed: string[]; error: string | null }>({
        checker: { run: { script, game } },
      });
      const lines = printed.length > 0 || error ? printed : [word("prints-nothing")];
      output.replaceChildren(
        lines.map((line) => `${line}\n`).join(""),
        make("strong", { className: "wrong" }, error ?? ""),
      );
    };
    const edit = async () => {
      const core = (analyst ??= new Core(await supplies(), {}));
      const analyse = <Reply>(text: string, question: unknown) =>
        core.ask<Reply>({ editor: { text, about: { example: game }, question } });
      editor ??= new EditorView({ state: editorState(code.textContent.trimEnd(), word("example"), analyse, []) });
      code.parentElement?.replaceWith(editor.dom);
      editor.focus();
    };
    const button = (key: string, action: () => Promise<void>) =>
      make(
        "button",
        {
          onclick: () =>
            action().catch(() => {
              notify("failed");
            }),
        },
        word(key),
      );
    code.parentElement?.after(
      make("div", { className: "buttons small" }, button("run", run), button("edit", edit)),
      output,
    );
  }
}
