//! Edits of a whole statement: its place, its `let` or `return`, and what becomes of its value.

use super::code::{Code, FunctionText, Span};
use super::edit::EditKind::*;
use super::edit::Editor;

/// A statement of more lines than this is no small thing to remove or to move.
const MOST_LINES: usize = 4;

pub fn edit(editor: &mut Editor) {
    let (code, functions) = (editor.code, editor.code.functions());
    for statement in code.statements(code.all()) {
        if code.at(statement.start) == "let" {
            editor.word(Let, 1, statement.start, "const");
        }
        remove(editor, statement);
    }
    for block in code.blocks() {
        let statements = code.statements(block.clone());
        for (index, statement) in statements.iter().enumerate() {
            remove(editor, statement.clone());
            reshape(editor, statement.clone(), &functions);
            reorder(editor, &statements, index);
        }
        match functions.iter().find(|function| function.body == block) {
            Some(function) => add_result(editor, function, &statements),
            None => end_inner_block(editor, block, &statements),
        }
    }
}

fn lines(code: &Code, statement: &Span) -> usize {
    code.line(statement.end - 1) - code.line(statement.start) + 1
}

fn is_declaration(code: &Code, statement: &Span) -> bool {
    matches!(code.at(statement.start), "let" | "const" | "fn")
}

/// Its text, with the semicolon that a block's last statement may lack.
fn closed(code: &Code, statement: &Span) -> String {
    let end = if matches!(code.before(statement.end), ";" | "}") { "" } else { ";" };
    format!("{}{end}", code.text_of(statement.clone()))
}

fn remove(editor: &mut Editor, statement: Span) {
    let code = editor.code;
    if !is_declaration(code, &statement) && lines(code, &statement) <= MOST_LINES {
        let is_whole_line = code.on_line(code.line(statement.start)) == statement;
        let rarity = if is_whole_line && matches!(code.before(statement.end), ";" | "}") { 0 } else { 2 };
        editor.replace(Statement, rarity, statement, "");
    }
}

fn reshape(editor: &mut Editor, statement: Span, functions: &[FunctionText]) {
    let (code, start) = (editor.code, statement.start);
    let end = statement.end - usize::from(code.before(statement.end) == ";");
    let after_target = code.end_of_chain(start);
    match (code.at(start), code.at(after_target)) {
        ("let", _) => editor.replace(Let, 1, start..start + 2, code.at(start + 1)),
        ("return", _) => {
            editor.replace(LoopExit, 3, start..end, "continue");
            editor.replace(LoopExit, 4, start..end, "break");
        }
        ("if" | "for" | "while" | "loop" | "switch" | "break" | "continue" | "const" | "throw" | "{", _) => {}
        (_, "=") => {
            if after_target == start + 1 {
                editor.wrap(Let, 0, statement, "let ", "");
            }
            for other in ["+=", "-="] {
                editor.word(Assignment, 2, after_target, other);
            }
            let (target, value) = (start..after_target, after_target + 1..end);
            if !value.is_empty() {
                editor.swap(Assignment, 2, target, value);
            }
            write_back(editor, start);
        }
        (_, "+=" | "-=" | "*=") => {}
        (_, sign) => {
            editor.wrap(Return, 1, start..end, "return ", "");
            match sign {
                "==" => editor.word(Assignment, 1, after_target, "="),
                "+" | "-" | "*" => editor.word(Assignment, 1, after_target, format!("{sign}=")),
                _ if after_target == end => keep_result(editor, start..end, functions),
                _ => {}
            }
        }
    }
}

/// `turn = ...` after `let turn = state.turn` may be meant for `state.turn`.
fn write_back(editor: &mut Editor, start: usize) {
    let code = editor.code;
    let declares_it =
        |at: &usize| code.before(*at) == "let" && code.at(*at) == code.at(start) && code.at(at + 1) == "=";
    if let Some(name) = (0..start).rev().take(400).find(declares_it)
        && let original = (name + 2..code.end_of_chain(name + 2))
        && code.at(original.end) == ";"
        && code.is_variable(original.start)
    {
        editor.word(Name, 2, start, code.text_of(original));
    }
}

/// `f(state);` becomes `state = f(state);`.
fn keep_result(editor: &mut Editor, call: Span, functions: &[FunctionText]) {
    let code = editor.code;
    if code.at(call.start + 1) == "." {
        editor.wrap(DroppedResult, 2, call.clone(), &format!("{} = ", code.at(call.start)), "");
        if code.at(call.start + 2) == "push" {
            editor.word(Name, 3, call.start + 2, "append");
        }
        return;
    }
    let arguments = if code.at(call.start + 1) == "(" { code.arguments(call.start + 1) } else { Vec::new() };
    for (index, argument) in arguments.into_iter().enumerate().filter(|(_, it)| code.is_variable(it.start)) {
        let keep = editor.before(call.start, format!("{} = ", code.text_of(argument)));
        editor.add(DroppedResult, 1, call.start, vec![keep.clone()]);
        // The helper may not give its copy back either.
        if let Some(helper) = functions.iter().find(|function| function.name == code.at(call.start))
            && let Some(parameter) = helper.parameters.get(index)
        {
            let changes = vec![keep, editor.after(helper.body.end - 1, ending(code, &helper.body, parameter))];
            editor.add(DroppedResult, 2, call.start, changes).is_spread = true;
        }
    }
}

/// What follows the last token of a block, to end it with `last`.
fn ending(code: &Code, block: &Span, last: &str) -> String {
    format!("{} {last}", if matches!(code.before(block.end), ";" | "{" | "}") { "" } else { ";" })
}

fn reorder(editor: &mut Editor, statements: &[Span], index: usize) {
    let (code, statement) = (editor.code, &statements[index]);
    if lines(code, statement) > MOST_LINES || code.at(statement.start) == "fn" {
        return;
    }
    let (taken, text) = (editor.replacing(statement.clone(), ""), closed(code, statement));
    // Up, past one statement or a few.
    for (distance, above) in statements[..index].iter().rev().take(4).enumerate() {
        // The order of declarations seldom matters.
        let is_plain = [above, statement].iter().all(|it| !is_declaration(code, it) && lines(code, it) == 1);
        if distance == 0 && is_plain {
            let swapped =
                [editor.replacing(above.clone(), &text), editor.replacing(statement.clone(), closed(code, above))];
            editor.add(Order, 0, above.start, swapped.into());
        } else {
            editor.add(Order, 4, statement.start, vec![editor.before(above.start, format!("{text} ")), taken.clone()]);
        }
    }
    for below in statements[index + 1..].iter().take(4).skip(1) {
        editor.add(Order, 4, statement.start, vec![taken.clone(), editor.after(below.end - 1, format!(" {text}"))]);
    }
    // Into the end of the block above it.
    if let Some(above) = index.checked_sub(1).map(|above| &statements[above])
        && code.before(above.end) == "}"
    {
        editor.add(Order, 3, statement.start, vec![editor.before(above.end - 1, format!("{text} ")), taken.clone()]);
    }
    // Into the start of each loop below it, as a flag that must begin afresh.
    if code.at(statement.start) == "let" {
        let below = statement.end..statements[statements.len() - 1].end;
        for keyword in below.filter(|at| matches!(code.at(*at), "for" | "while")).take(3) {
            if let Some(brace) = code.outermost(keyword..code.tokens.len()).find(|at| code.at(*at) == "{") {
                editor.add(Order, 2, statement.start, vec![taken.clone(), editor.after(brace, format!(" {text}"))]);
            }
        }
    }
}

fn add_result(editor: &mut Editor, function: &FunctionText, statements: &[Span]) {
    let code = editor.code;
    // An empty function is missing work, and no slip.
    let Some(last) = statements.last().filter(|last| code.at(last.start) != "return") else { return };
    let own = statements.iter().filter(|it| code.at(it.start) == "let").map(|it| code.at(it.start + 1));
    for result in own.rev().take(4).chain(function.parameters.iter().copied()).chain(["true", "false"]) {
        let change = editor.after(last.end - 1, ending(code, &function.body, result));
        editor.add(Result, 2, function.body.end, vec![change]);
    }
}

/// The block of an `if` or a loop.
fn end_inner_block(editor: &mut Editor, block: Span, statements: &[Span]) {
    let code = editor.code;
    let (Some(first), Some(last)) = (statements.first(), statements.last()) else { return };
    if lines(code, last) <= MOST_LINES && code.at(block.end + 1) != "else" {
        let out = editor.after(block.end, format!(" {}", closed(code, last)));
        editor.add(Order, 2, last.start, vec![editor.replacing(last.clone(), ""), out]);
    }
    // A counter or a list that begins afresh each time round.
    let outer = code.opener(block.start - 1).and_then(|opener| Some(opener + 1..code.partner(opener)?));
    let whole = outer.and_then(|outer| code.statements(outer).into_iter().find(|it| it.contains(&block.start)));
    if let Some(whole) = whole
        && code.at(first.start) == "let"
    {
        let out = editor.before(whole.start, format!("{} ", closed(code, first)));
        editor.add(Order, 2, first.start, vec![out, editor.replacing(first.clone(), "")]);
    }
    if !matches!(code.at(last.start), "return" | "break" | "continue") {
        for exit in ["break;", "continue;"] {
            editor.add(LoopExit, 4, last.end - 1, vec![editor.after(last.end - 1, ending(code, &block, exit))]);
        }
    }
}
