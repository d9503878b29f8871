//! `rulelab lsp`, as an editor sees it.

use serde_json::{Value, json};

use crate::support::editor::Editor;
use crate::support::{Desk, edited, model, on_lesson, read};

const SCRIPT: &str = "rules/jungle.rhai";

/// The line and the two columns.
fn place(it: &Value) -> [u64; 3] {
    let range = &it["range"];
    [&range["start"]["line"], &range["start"]["character"], &range["end"]["character"]].map(|it| it.as_u64().unwrap())
}

fn labels(completion: &Value) -> Vec<&str> {
    completion.as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap()).collect()
}

#[test]
fn mistakes_are_underlined_at_their_columns_whatever_comes_before_them() {
    let mut editor = Editor::open(&Desk::with_script("jungle", ""), SCRIPT, &[]);
    for (before, word, after, message) in [
        ("print(\"leão 🦁\" + peça.", "animl", ");", "Did you mean `animal`?"),
        ("print(\"🦁🦁\" + ", "pesa", ");", "Did you mean `peça`?"),
        ("/* 🦁 */ peça.animal == ", "\"leão\"", "", "lion"),
        ("print(\"é🦁\"); let x = ", ";", "", "missing"),
        ("print(\"é\"); peça", ".", "\r\n    peça.side", "after this dot"),
        ("print(\"é\"); ", "/*", " to do", "never closed"),
    ] {
        editor.change(&format!("// ação\r\nfn f(peça) {{\r\n{before}{word}{after}\r\n}}\r\n"));
        let found = editor.diagnostics(|_| true);
        let [start, length] = [before, word].map(|text| text.encode_utf16().count() as u64);
        assert_eq!(place(&found[0]), [2, start, start + length], "{found:?}");
        assert!(found[0]["message"].as_str().unwrap().contains(message), "{found:?}");
    }
    editor.change(&model("jungle"));
    assert_eq!(editor.diagnostics(|_| true), [Value::Null; 0]);
    assert_eq!(editor.quit(), 0);
}

#[test]
fn a_save_puts_a_failing_rule_at_its_suspect_line_until_that_line_is_edited() {
    let script = read("tests/scripts/mistakes/21-gt-for-ge.rhai");
    let desk = on_lesson("jungle-4", &script);
    let mut editor = Editor::open(&desk, SCRIPT, &["--lang", "pt-BR"]);
    editor.save();
    let found = editor.diagnostics(|found| !found.is_empty());
    assert_eq!((found.len(), &found[0]["code"], place(&found[0])[0]), (1, &json!("capture"), 17));
    assert!(found[0]["message"].as_str().unwrap().starts_with("A regra `capture` falha."));
    editor.change(&format!("\n\n{script}"));
    assert_eq!(place(&editor.diagnostics(|_| true)[0])[0], 19);
    editor.change(&format!("\n\n{}", edited(&script, "] > POWER", "] >= POWER")));
    assert!(editor.diagnostics(|_| true).is_empty());
}

#[test]
fn an_endless_script_holds_up_nothing() {
    let endless = format!("loop {{ }}\n{}", model("jungle"));
    let mut editor = Editor::open(&Desk::with_script("jungle", &endless), SCRIPT, &[]);
    editor.save();
    assert!(editor.ask("documentSymbol", [0, 0]).as_array().unwrap().iter().any(|it| it["name"] == "can_take"));
    let found = editor.diagnostics(|found| found.iter().any(|it| it["code"] == "limit"));
    assert!(found.iter().any(|it| place(it)[0] == 0), "{found:?}");
}

#[test]
fn names_are_found_and_renamed_in_half_typed_code() {
    let script = "fn vale(peça) { \"🦁\" + peça.strength }\nfn apply(state, move) {\n    if vale(state[move.";
    let mut editor = Editor::open(&Desk::with_script("jungle", script), SCRIPT, &[]);
    assert_eq!(labels(&editor.ask("completion", [2, 23])), ["from", "to"]);
    assert_eq!(place(&editor.ask("definition", [2, 8])), [0, 3, 7]);
    assert_eq!(editor.ask("signatureHelp", [2, 23])["signatures"][0]["label"], "fn vale(peça)");
    assert!(editor.ask("hover", [0, 30])["contents"]["value"].as_str().unwrap().contains("8 for the elephant"));
    let edit = editor.ask("rename", [0, 9]);
    let edits = edit["changes"].as_object().unwrap().values().next().unwrap().as_array().unwrap();
    assert_eq!(edits.iter().map(place).collect::<Vec<_>>(), [[0, 8, 12], [0, 23, 27]]);
    assert_eq!(editor.ask("hover", [99, 99]), Value::Null);
    assert!(editor.request("workspace/unheardOf", json!({})).is_err());
}

#[test]
fn a_files_game_comes_from_its_name_or_its_folder() {
    let first_member = |desk: &Desk, file: &str| {
        desk.save(file, "state.");
        labels(&Editor::open(desk, file, &[]).ask("completion", [0, 6])).join(" ")
    };
    let desk = on_lesson("ludo-1", "");
    assert!(first_member(&desk, "try.rhai").contains("dice"));
    assert!(first_member(&desk, "Ana-FreeCell (1).rhai").contains("columns"));
    let desk = Desk::with_pack("marsh");
    assert!(first_member(&desk, "marsh/starter.rhai").contains("counter"));
    assert!(Editor::open(&desk, "marsh/reference.rhai", &[]).diagnostics(|_| true).is_empty());
}

#[test]
fn a_handouts_pack_is_checked_from_its_sealed_file() {
    let desk = Desk::with_pack("marsh");
    desk.save("homework.toml", "game = \"marsh\"");
    assert!(desk.succeed(&["init", "handout", "--assignment", "homework.toml"]).contains("handout"));
    let mut editor = Editor::open(&desk, "handout/rules/marsh.rhai", &[]);
    editor.save();
    assert!(editor.diagnostics(|found| found.iter().any(|it| it["severity"] == 1))[0]["code"].is_string());
}

#[test]
fn init_and_doctor_say_how_to_install_the_extension() {
    let desk = Desk::new();
    for output in [desk.run(&["init", "course"]), desk.run(&["doctor"])] {
        assert!(output.stdout.contains("code --install-extension") && output.stdout.contains("rulelab.vsix"));
    }
    assert!(desk.feed(&["lsp"], "hello\n").stderr.contains("for an editor to start"));
}
