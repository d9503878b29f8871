//! The language server. It speaks the protocol, and `assist` has the answers.
//!
//! Requests are answered at once, from the text alone. All that needs a worker is done by two other threads, so that
//! no script can hold up the editor.

mod answers;
mod document;
mod reviews;
mod subject;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lsp_server::{Connection, Message, Notification, Request, Response};
use lsp_types::InitializeParams;
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument, Exit, Notification as Notice,
};
use serde_json::json;

use crate::text::{Invalid, Language, invalid};
use document::Document;
use reviews::Reviewers;

/// What the threads share.
struct Editor {
    connection: Connection,
    documents: Mutex<HashMap<String, Document>>,
}

impl Editor {
    fn documents(&self) -> MutexGuard<'_, HashMap<String, Document>> {
        self.documents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send(&self, message: impl Into<Message>) {
        // If the editor has gone, the loop in `serve` is about to end.
        let _ = self.connection.sender.send(message.into());
    }

    fn publish(&self, document: &Document) {
        self.send(Notification::new("textDocument/publishDiagnostics".into(), document.diagnostics()));
    }
}

/// Serves on standard input and output. Returns whether the editor took its leave as the protocol wants.
pub fn serve() -> Result<bool, Invalid> {
    let broken = |why: &dyn std::fmt::Display| invalid!("lsp-broken", why = why);
    let (connection, _threads) = Connection::stdio();
    let (id, parameters) = connection.initialize_start().map_err(|why| broken(&why))?;
    let parameters: InitializeParams = serde_json::from_value(parameters).unwrap_or_default();
    // An editor is in English until someone changes that, so only another language is a choice.
    if let Some(language) = parameters.locale.as_deref().and_then(Language::from_tag)
        && language != Language::English
    {
        language.suggest();
    }
    let server = json!({"name": "rulelab", "version": env!("CARGO_PKG_VERSION")});
    let result = json!({"capabilities": answers::capabilities(), "serverInfo": server});
    connection.initialize_finish(id, result).map_err(|why| broken(&why))?;
    Language::current().prepare();

    let editor = Arc::new(Editor { connection, documents: Mutex::default() });
    let reviewers = Reviewers::start(&editor);
    for message in &editor.connection.receiver {
        match message {
            Message::Request(request) if editor.connection.handle_shutdown(&request).map_err(|why| broken(&why))? => {
                return Ok(true);
            }
            Message::Request(request) => editor.send(respond(&editor, request)),
            Message::Notification(notification) if notification.method == Exit::METHOD => break,
            Message::Notification(notification) => take_note(&editor, &reviewers, &notification),
            Message::Response(_) => {}
        }
    }
    Ok(false)
}

fn respond(editor: &Editor, request: Request) -> Response {
    let documents = editor.documents();
    let uri = request.params["textDocument"]["uri"].as_str().unwrap_or_default();
    match answers::answer(&request.method, &request.params, documents.get(uri)) {
        Ok(result) => Response::new_ok(request.id, result),
        Err((code, why)) => Response::new_err(request.id, code as i32, why),
    }
}

fn take_note(editor: &Editor, reviewers: &Reviewers, notification: &Notification) {
    if let Some(opened) = parameters_of::<DidOpenTextDocument>(notification) {
        let (uri, document) = (opened.text_document.uri.to_string(), Document::open(opened.text_document));
        editor.documents().insert(uri.clone(), document);
        reviewers.proofread(uri);
    } else if let Some(changed) = parameters_of::<DidChangeTextDocument>(notification) {
        let uri = changed.text_document.uri.to_string();
        if let Some(document) = editor.documents().get_mut(&uri) {
            document.change(changed);
        }
        reviewers.proofread(uri);
    } else if let Some(saved) = parameters_of::<DidSaveTextDocument>(notification) {
        reviewers.check(saved.text_document.uri.to_string());
    } else if let Some(closed) = parameters_of::<DidCloseTextDocument>(notification) {
        let removed = editor.documents().remove(closed.text_document.uri.as_str());
        if let Some(document) = removed {
            editor.publish(&Document { proofread: Vec::new(), checked: Vec::new(), ..document });
        }
    }
}

/// `None` for any other notification.
fn parameters_of<N: Notice>(notification: &Notification) -> Option<N::Params> {
    if notification.method == N::METHOD { serde_json::from_value(notification.params.clone()).ok() } else { None }
}
