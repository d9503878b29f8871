//! Edits of a part of a line: arguments, the clauses of a condition, and sums.

use std::collections::BTreeSet;

use super::code::{Code, Span};
use super::edit::EditKind::*;
use super::edit::Editor;
use crate::sandbox::COMPARISONS;

/// What a clause of a condition cannot reach across.
const EDGES: [&str; 18] =
    ["&&", "||", "if", "while", "return", "else", "=", "+=", "-=", ",", ";", "{", "}", "=>", "|", "(", "[", ""];

/// A longer clause or line is no beginner's, and would only take time.
const LONGEST: usize = 80;

pub fn edit(editor: &mut Editor) {
    let code = editor.code;
    let mut clauses = BTreeSet::new();
    for at in code.all() {
        match code.at(at) {
            "(" | "[" if code.at(at.saturating_sub(2)) != "fn" => swap_arguments(editor, at),
            "&&" | "||" => {
                let (left, right) = (clause_before(code, at), clause_after(code, at));
                join(editor, left.clone(), right.clone());
                clauses.extend([left, right].map(|clause| (clause.start, clause.end)));
            }
            "if" | "while" | "return" => _ = clauses.insert((at + 1, clause_after(code, at).end)),
            sign if COMPARISONS.contains(&sign) => {
                clauses.insert((clause_before(code, at).start, clause_after(code, at).end));
            }
            "+" | "-" | "*" => term(editor, at),
            _ if code.before(at) != "." && code.is_name(at) => off_by_one(editor, at..code.end_of_chain(at)),
            _ => {}
        }
        if at == code.on_line(code.line(at)).start {
            swap_names(editor, code.on_line(code.line(at)));
        }
    }
    for (start, end) in clauses.into_iter().filter(|(start, end)| start < end) {
        clause(editor, start..end);
    }
}

fn clause_before(code: &Code, end: usize) -> Span {
    let mut start = end;
    while !EDGES.contains(&code.before(start)) && end - start < LONGEST {
        start = code.partner(start - 1).unwrap_or(start - 1).min(start - 1);
    }
    start..end
}

fn clause_after(code: &Code, edge: usize) -> Span {
    let is_end = |at: &usize| match code.at(*at) {
        "(" | "[" => code.partner(*at).is_none(),
        // `if a = b` is still one clause.
        "=" => false,
        text => EDGES.contains(&text) || matches!(text, ")" | "]"),
    };
    edge + 1..code.outermost(edge + 1..edge + LONGEST).find(is_end).unwrap_or(edge + 1)
}

fn swap_arguments(editor: &mut Editor, opener: usize) {
    let (code, arguments) = (editor.code, editor.code.arguments(opener));
    // A long array is a table, in which the order seldom matters.
    if code.at(opener) == "[" && arguments.len() > 2 {
        return;
    }
    for (index, one) in arguments.iter().enumerate() {
        for (distance, other) in arguments[index + 1..].iter().take(2).enumerate() {
            editor.swap(SwappedArguments, 2 * distance as u8, one.clone(), other.clone());
        }
    }
}

/// Two variables that have been taken for each other all along a line.
fn swap_names(editor: &mut Editor, line: Span) {
    let code = editor.code;
    let places: Vec<usize> = line.clone().take(LONGEST).filter(|at| code.is_variable(*at)).collect();
    let names: BTreeSet<&str> = places.iter().map(|at| code.at(*at)).collect();
    if names.len() > 4 || matches!(code.at(line.start), "fn" | "for") {
        return;
    }
    for (one, other) in names.iter().flat_map(|one| names.range::<&str, _>(..one).map(move |other| (*one, *other))) {
        let swapped = |at: &usize| match code.at(*at) {
            _ if code.before(*at) == "let" => None,
            name if name == one => Some(editor.replacing(*at..at + 1, other)),
            name if name == other => Some(editor.replacing(*at..at + 1, one)),
            _ => None,
        };
        let changes = places.iter().filter_map(swapped).collect();
        editor.add(Name, 3, line.start, changes);
    }
}

/// Two clauses with `&&` or `||` between them.
fn join(editor: &mut Editor, left: Span, right: Span) {
    let code = editor.code;
    if left.is_empty() || right.is_empty() {
        return;
    }
    editor.replace(Clause, 2, left.start..right.start, "");
    editor.replace(Clause, 2, left.end..right.end, "");
    editor.swap(Order, 4, left.clone(), right.clone());
    let joiner = code.at(left.end);
    // The whole run of clauses that this operator joins.
    let (mut start, mut end) = (left.start, right.end);
    while code.before(start) == joiner && end - start < LONGEST {
        start = clause_before(code, start - 1).start;
    }
    while code.at(end) == joiner && end - start < LONGEST {
        end = clause_after(code, end).end;
    }
    if joiner == "||" && (code.before(start) == "&&" || code.at(end) == "&&") {
        editor.wrap(Grouping, 1, start..end, "(", ")");
    }
    if start == left.start {
        let joiners: Vec<usize> = code.outermost(start..end).filter(|at| code.at(*at) == joiner).collect();
        editor.everywhere(Logic, 2, &joiners, if joiner == "&&" { "||" } else { "&&" });
    }
    // `x == 1 || 2`
    if let Some(sign) = code.outermost(left.clone()).find(|at| COMPARISONS.contains(&code.at(*at)))
        && right.len() == 1
    {
        editor.wrap(Clause, 1, right, &format!("{} ", code.text_of(left.start..sign + 1)), "");
    }
}

fn clause(editor: &mut Editor, clause: Span) {
    let code = editor.code;
    let is_returned = code.before(clause.start) == "return";
    match code.outermost(clause.clone()).find(|at| COMPARISONS.contains(&code.at(*at)) || code.at(*at) == "=") {
        Some(sign) if code.at(sign) == "=" => editor.word(Assignment, 1, sign, "=="),
        Some(sign) => {
            for side in [clause.start..sign, sign + 1..clause.end] {
                if code.outermost(side.clone()).skip(1).any(|at| code.at(at) == "-") {
                    editor.wrap(Arithmetic, 3, side, "abs(", ")");
                }
            }
        }
        None if code.at(clause.start) != "!" => {
            editor.wrap(Not, if is_returned { 3 } else { 1 }, clause.clone(), "!", "");
        }
        None => {}
    }
    // Each value that is asked for a property may be nothing.
    for start in clause.clone().filter(|at| code.is_variable(*at)) {
        let end = code.end_of_chain(start).min(clause.end);
        for dot in code.outermost(start..end).filter(|at| code.at(*at) == ".").take(2) {
            let owner = code.text_of(start..dot);
            editor.wrap(Guard, 3, clause.clone(), &format!("{owner} != () && "), "");
            editor.wrap(Guard, 3, clause.clone(), &format!("({owner} == () || "), ")");
        }
    }
}

/// The operator of a sum or a product.
fn term(editor: &mut Editor, sign: usize) {
    let code = editor.code;
    let end = code.end_of_chain(sign + 1);
    let has_left =
        code.tokens[sign.saturating_sub(1)].text.ends_with(|c: char| c.is_alphanumeric() || ")]_".contains(c));
    if !has_left || end > code.tokens.len() {
        return;
    }
    editor.replace(Arithmetic, if code.at(sign + 1) == "1" { 1 } else { 3 }, sign..end, "");
    let starts = (sign.saturating_sub(LONGEST)..sign).filter(|at| code.before(*at) != ".");
    let start = starts.filter(|at| code.is_name(*at) || *at + 1 == sign).find(|at| code.end_of_chain(*at) == sign);
    if let Some(start) = start
        && code.at(sign) != "*"
        && [code.before(start), code.at(end)].iter().any(|next| matches!(*next, "*" | "/" | "%" | "**"))
    {
        editor.wrap(Grouping, 1, start..end, "(", ")");
    }
}

fn off_by_one(editor: &mut Editor, value: Span) {
    let (before, after) = (editor.code.before(value.start), editor.code.at(value.end));
    let is_bound = matches!(before, ".." | "..=" | "[" | "<" | "<=" | ">" | ">=") || matches!(after, "*" | "**");
    let is_result = before == "return" || (matches!(before, ";" | "}" | "{") && after == "}");
    if is_bound || is_result || (before == "==" && value.len() > 1) || matches!(before, "(" | "," | "=") {
        for step in [" + 1)", " - 1)"] {
            editor.wrap(Number, if is_bound { 3 } else { 5 }, value.clone(), "(", step);
        }
    }
}
