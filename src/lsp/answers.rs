//! The editor's requests, and what `assist` says in the protocol's own types.

use std::collections::HashMap;

use lsp_server::ErrorCode;
use lsp_types::*;
use serde_json::{Value, json};

use super::document::Document;
use crate::assist::{Assistant, Suggestion, SuggestionKind};
use crate::text::Invalid;

pub fn capabilities() -> Value {
    json!({
        "textDocumentSync": {"openClose": true, "change": TextDocumentSyncKind::FULL, "save": true},
        "completionProvider": {"triggerCharacters": [".", "\""]},
        "hoverProvider": true,
        "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
        "definitionProvider": true,
        "referencesProvider": true,
        "documentSymbolProvider": true,
        "renameProvider": {"prepareProvider": true},
    })
}

type Handler = fn(&Query) -> Result<Value, Invalid>;

struct Query<'a> {
    document: &'a Document,
    assistant: Assistant<'a>,
    /// Of the cursor.
    offset: usize,
    parameters: &'a Value,
}

pub fn answer(method: &str, parameters: &Value, document: Option<&Document>) -> Result<Value, (ErrorCode, String)> {
    let handler: Handler = match method.strip_prefix("textDocument/") {
        Some("completion") => completion,
        Some("hover") => hover,
        Some("signatureHelp") => signature_help,
        Some("definition") => |query| Ok(json!(query.assistant.definition(query.offset).map(|it| query.location(it)))),
        Some("references") => references,
        Some("documentSymbol") => outline,
        Some("prepareRename") => |query| Ok(json!(query.document.range(query.assistant.renamable(query.offset)?))),
        Some("rename") => rename,
        _ => return Err((ErrorCode::MethodNotFound, method.into())),
    };
    let Some((document, assistant)) = document.and_then(|it| Some((it, it.assistant()?))) else {
        return Ok(Value::Null);
    };
    let position = serde_json::from_value(parameters["position"].clone()).unwrap_or_default();
    let query = Query { document, assistant, offset: document.offset(position), parameters };
    handler(&query).map_err(|why| (ErrorCode::RequestFailed, why.to_string()))
}

impl Query<'_> {
    fn location(&self, bytes: std::ops::Range<usize>) -> Location {
        Location::new(self.document.uri.clone(), self.document.range(bytes))
    }
}

fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}

fn completion(query: &Query) -> Result<Value, Invalid> {
    let (replaced, suggestions) = query.assistant.suggestions(query.offset);
    let range = query.document.range(replaced);
    let item = |(rank, Suggestion { text, kind, entry }): (usize, Suggestion)| CompletionItem {
        kind: Some(match kind {
            SuggestionKind::Word => CompletionItemKind::ENUM_MEMBER,
            SuggestionKind::Variable => CompletionItemKind::VARIABLE,
            SuggestionKind::Constant => CompletionItemKind::CONSTANT,
            SuggestionKind::Property => CompletionItemKind::PROPERTY,
            SuggestionKind::Method => CompletionItemKind::METHOD,
            SuggestionKind::Function => CompletionItemKind::FUNCTION,
            SuggestionKind::Keyword => CompletionItemKind::KEYWORD,
        }),
        sort_text: Some(format!("{rank:05}")),
        // A student who types `ra` is also offered `"rat"`.
        filter_text: Some(text.trim_matches('"').into()),
        text_edit: Some(TextEdit::new(range, text.clone()).into()),
        detail: entry.as_ref().map(|entry| entry.heading.clone()),
        documentation: entry.map(|entry| Documentation::MarkupContent(markdown(entry.meaning))),
        label: text,
        ..CompletionItem::default()
    };
    Ok(json!(suggestions.into_iter().enumerate().map(item).collect::<Vec<_>>()))
}

fn hover(query: &Query) -> Result<Value, Invalid> {
    let hover = |(bytes, text)| Hover {
        contents: HoverContents::Markup(markdown(text)),
        range: Some(query.document.range(bytes)),
    };
    Ok(json!(query.assistant.explanation(query.offset).map(hover)))
}

fn signature_help(query: &Query) -> Result<Value, Invalid> {
    let Some(help) = query.assistant.call_help(query.offset) else { return Ok(Value::Null) };
    let fitting = help.entries.iter().position(|entry| entry.parameters.len() > help.argument);
    let mut signatures = Vec::new();
    for entry in help.entries {
        // By place and not by text, or in `to_square(to)` an editor might mark the wrong `to`.
        let width = |text: &str| text.encode_utf16().count() as u32;
        let (mut start, mut parameters) = (width(entry.heading.split('(').next().unwrap_or_default()) + 1, Vec::new());
        for name in &entry.parameters {
            let label = ParameterLabel::LabelOffsets([start, start + width(name)]);
            parameters.push(ParameterInformation { label, documentation: None });
            start += width(name) + width(", ");
        }
        signatures.push(SignatureInformation {
            label: entry.heading,
            documentation: Some(Documentation::MarkupContent(markdown(entry.meaning))),
            parameters: Some(parameters),
            active_parameter: None,
        });
    }
    let (active_signature, active_parameter) = (Some(fitting.unwrap_or(0) as u32), Some(help.argument as u32));
    Ok(json!(SignatureHelp { signatures, active_signature, active_parameter }))
}

fn references(query: &Query) -> Result<Value, Invalid> {
    let mut places = query.assistant.occurrences(query.offset);
    if query.parameters["context"]["includeDeclaration"] == false {
        let declared = query.assistant.definition(query.offset);
        places.retain(|place| Some(place) != declared.as_ref());
    }
    Ok(places.into_iter().map(|place| json!(query.location(place))).collect())
}

fn outline(query: &Query) -> Result<Value, Invalid> {
    let mut symbols = Vec::new();
    for heading in query.assistant.headings() {
        let kind = match heading.parameters {
            Some(_) => SymbolKind::FUNCTION,
            None if heading.is_constant => SymbolKind::CONSTANT,
            None => SymbolKind::VARIABLE,
        };
        symbols.push(json!({
            "name": heading.name,
            "detail": heading.parameters.map(|names| format!("({})", names.join(", "))).unwrap_or_default(),
            "kind": kind,
            "range": query.document.range(heading.bytes),
            "selectionRange": query.document.range(heading.name_bytes),
        }));
    }
    Ok(symbols.into())
}

fn rename(query: &Query) -> Result<Value, Invalid> {
    let name = query.parameters["newName"].as_str().unwrap_or_default();
    let places = query.assistant.rename(query.offset, name)?;
    let edits: Vec<TextEdit> =
        places.into_iter().map(|it| TextEdit::new(query.document.range(it), name.into())).collect();
    Ok(json!({"changes": HashMap::from([(query.document.uri.as_str(), edits)])}))
}
