//! The program inside a web page. `packaging/web/` has the page's side of each call.
//!
//! One module of WebAssembly plays three parts, each in an instance of its own. The *table* holds the page's state.
//! The *checker* judges each save, and is ended when the next one comes. A *guest* runs one script, as a child process
//! does on the desktop, so that whatever the script does ends only that instance.

mod archive;
mod bridge;
mod checker;
mod editor;
mod exports;
mod files;
mod guest;
mod opening;
mod platform;
mod table;
mod transport;
mod wire;

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::text::Invalid;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
enum PageRequest {
    Open(opening::PageOpening),
    Table(table::TableRequest),
    Checker(checker::CheckerRequest),
    Editor(editor::EditorRequest),
}

thread_local! {
    static OPENED: RefCell<Option<Opened>> = const { RefCell::new(None) };
}

struct Opened {
    subject: opening::PageSubject,
    /// Each is made when it is first needed.
    table: Option<table::TableSide>,
    checker: checker::CheckerSide,
}

fn answer(request: &[u8]) -> Vec<u8> {
    let request = serde_json::from_slice(request).map_err(Invalid::plain);
    let reply = request.and_then(|request| OPENED.with_borrow_mut(|opened| obey(request, opened)));
    reply.map_or_else(|why| json!({"error": why.to_string()}), |reply| json!({"reply": reply})).to_string().into()
}

fn obey(request: PageRequest, opened: &mut Option<Opened>) -> Result<Value, Invalid> {
    match (request, opened) {
        (PageRequest::Open(opening), opened) => {
            let subject = opening.open()?;
            let reply = subject.describe();
            *opened = Some(Opened { subject, table: None, checker: checker::CheckerSide::default() });
            Ok(reply)
        }
        (_, None) => unreachable!("a page opens first"),
        (PageRequest::Table(request), Some(Opened { subject, table, .. })) => match table {
            Some(table) => table.obey(request, subject),
            None => table.insert(table::TableSide::new(subject)?).obey(request, subject),
        },
        (PageRequest::Checker(request), Some(opened)) => opened.checker.obey(request, &opened.subject),
        (PageRequest::Editor(request), Some(opened)) => request.answer(&opened.subject),
    }
}

/// `rulelab site` looks for this, to tell that the module was built from its own sources.
const SOURCES: &str = concat!("rulelab sources ", env!("RULELAB_SOURCES"));
