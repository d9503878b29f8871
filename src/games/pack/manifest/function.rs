//! A rule's `function` and its `arguments`.

use toml::Value;

use super::file::{Lines, RuleTable};
use crate::game::{CallArgument, Demand, Domain, Exercise};
use crate::games::pack::lasting;
use crate::sandbox::{Vocabulary, tokens};
use crate::text::{Invalid, invalid, shortened};

const MOST_VALUES: usize = 200;

/// The words for arguments that are drawn from a position.
const DRAWN: [(&str, Domain); 7] = [
    ("state", Domain::State),
    ("square", Domain::Square),
    ("side", Domain::Side),
    ("move", Domain::Move),
    ("piece", Domain::Piece),
    ("card", Domain::Card),
    ("stack", Domain::Stack),
];

pub fn demand(lines: Lines, table: &RuleTable, vocabulary: &Vocabulary) -> Result<Demand, Invalid> {
    let Some(written) = &table.function else {
        let has_settings = table.recursive || table.any_order || !table.arguments.is_empty();
        return if has_settings {
            Err(lines.at(&table.id, invalid!("exercise-no-function")))
        } else {
            Ok(Demand::Marked)
        };
    };
    let all = tokens(written.get_ref());
    let names: Vec<&str> = all.iter().filter(|token| token.is_name()).map(|token| token.text).collect();
    let heading = format!("{}({})", names.first().unwrap_or(&""), names.get(1..).unwrap_or_default().join(", "));
    if names.is_empty() || heading.replace(' ', "") != all.iter().map(|token| token.text).collect::<String>() {
        return Err(lines.at(written, invalid!("exercise-bad-function", text = shortened(written.get_ref()))));
    }
    if let Some(stray) = table.arguments.keys().find(|name| !names[1..].contains(&name.get_ref().as_str())) {
        return Err(lines.at(stray, Invalid::unknown("word-parameter", stray.get_ref(), &names[1..])));
    }
    let mut parameters = Vec::new();
    for name in &names[1..] {
        let domain = match table.arguments.get(*name) {
            Some(Value::Array(values)) => listed(name, values),
            Some(Value::String(kind)) => drawn(kind, vocabulary),
            Some(_) => Err(invalid!("exercise-bad-values", name = name, limit = MOST_VALUES)),
            None => drawn(name, vocabulary).map_err(|_| invalid!("exercise-no-values", name = name)),
        };
        parameters.push(domain.map_err(|why| lines.at(written, why))?);
    }
    let (is_recursive, is_in_any_order) = (table.recursive, table.any_order);
    Ok(Demand::Function(Exercise {
        heading: lasting(&heading),
        function: lasting(names[0]),
        parameters,
        is_recursive,
        is_in_any_order,
    }))
}

/// Only what the game has a type for can be drawn, and the side on turn.
fn drawn(kind: &str, vocabulary: &Vocabulary) -> Result<Domain, Invalid> {
    let has = |name: &str| name == "side" || vocabulary.types.iter().any(|host| host.name.eq_ignore_ascii_case(name));
    let kinds: Vec<(&str, Domain)> = DRAWN.into_iter().filter(|(name, _)| has(name)).collect();
    let names: Vec<&str> = kinds.iter().map(|(name, _)| *name).collect();
    let known = kinds.into_iter().find(|(name, _)| *name == kind);
    known.map(|(_, domain)| domain).ok_or_else(|| Invalid::unknown("word-drawn-kind", kind, &names))
}

fn listed(name: &str, values: &[Value]) -> Result<Domain, Invalid> {
    let values: Option<Vec<CallArgument>> = values.iter().map(argument).collect();
    let values = values.filter(|values| (1..=MOST_VALUES).contains(&values.len()));
    values.map(Domain::Listed).ok_or_else(|| invalid!("exercise-bad-values", name = name, limit = MOST_VALUES))
}

fn argument(value: &Value) -> Option<CallArgument> {
    match value {
        Value::Integer(number) => Some(CallArgument::Number(*number)),
        Value::String(text) => Some(CallArgument::Text(text.clone())),
        Value::Boolean(value) => Some(CallArgument::Bool(*value)),
        Value::Array(items) => items.iter().map(argument).collect::<Option<_>>().map(CallArgument::Array),
        _ => None,
    }
}
