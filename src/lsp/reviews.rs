//! The two threads that put a script to a worker: one proofreads each change, and one checks each save.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use lsp_server::Notification;
use lsp_types::{MessageType, ShowMessageParams};

use super::Editor;
use super::document::moved;
use super::subject::ScriptSubject;
use crate::assist;
use crate::check::Observer;
use crate::mend::Mender;
use crate::process::OneCore;
use crate::sandbox;
use crate::text::Invalid;

/// A pause in the typing. Until then a word is only half there, and is no mistake.
const PAUSE: Duration = Duration::from_millis(150);

/// Each takes a document's address.
pub struct Reviewers {
    changes: Sender<String>,
    saves: Sender<String>,
    editor: Arc<Editor>,
}

impl Reviewers {
    pub fn start(editor: &Arc<Editor>) -> Self {
        Self { changes: spawn(editor, proofread), saves: spawn(editor, check), editor: Arc::clone(editor) }
    }

    pub fn proofread(&self, uri: String) {
        let _ = self.changes.send(uri);
    }

    pub fn check(&self, uri: String) {
        if let Some(document) = self.editor.documents().get_mut(&uri) {
            document.saved = Some(document.text.as_str().into());
        }
        let _ = self.saves.send(uri);
    }
}

fn spawn(editor: &Arc<Editor>, review: fn(&Editor, &str)) -> Sender<String> {
    let ((sender, inbox), editor) = (channel(), Arc::clone(editor));
    thread::spawn(move || {
        while let Ok(first) = inbox.recv() {
            let mut waiting = BTreeSet::from([first]);
            while let Ok(next) = inbox.recv_timeout(PAUSE) {
                waiting.insert(next);
            }
            waiting.iter().for_each(|uri: &String| review(&editor, uri));
        }
    });
    sender
}

fn proofread(editor: &Editor, uri: &str) {
    let Some((text, subject)) = editor.documents().get(uri).map(|it| (it.text.clone(), Arc::clone(&it.subject))) else {
        return;
    };
    let read = sandbox::proofread(&OneCore, &subject.game.guest(), &subject.source(&text));
    if let Some(document) = editor.documents().get_mut(uri).filter(|document| document.text == text) {
        document.proofread = assist::of_proofreading(&text, read);
        editor.publish(document);
    }
}

fn check(editor: &Editor, uri: &str) {
    let saved = editor.documents().get(uri).and_then(|it| Some((it.saved.clone()?, Arc::clone(&it.subject))));
    let Some((text, subject)) = saved else { return };
    let save = SavedDocument { editor, uri, text };
    if subject.is_checked(&save.text)
        && let Err(why) = save.check(&subject)
    {
        let message = ShowMessageParams { typ: MessageType::WARNING, message: why.to_string() };
        editor.send(Notification::new("window/showMessage".into(), message));
    }
}

struct SavedDocument<'a> {
    editor: &'a Editor,
    uri: &'a str,
    text: Arc<str>,
}

impl SavedDocument<'_> {
    /// One core, so that the other is free for the editor.
    fn check(&self, subject: &ScriptSubject) -> Result<(), Invalid> {
        let (game, marking) = subject.terms()?;
        let (checker, source) = (game.checker(marking)?, subject.source(&self.text));
        let report = checker.check_observed(&OneCore, &source, self).map_err(|error| Invalid(error.message))?;
        let Some(mut report) = report else { return Ok(()) };
        if report.has_loaded {
            report.warnings = checker.warnings(&OneCore, &source);
            let mender = Mender { checker: &checker, transport: &OneCore, is_wanted: &|| self.is_waiting() };
            report.suspects = mender.suspects(&source, &report).unwrap_or_default();
        }
        if self.is_waiting()
            && let Some(document) = self.editor.documents().get_mut(self.uri)
        {
            document.checked = moved(assist::of_check(&self.text, &report), &self.text, &document.text);
            self.editor.publish(document);
        }
        Ok(())
    }
}

impl Observer for SavedDocument<'_> {
    /// Until the next save.
    fn is_waiting(&self) -> bool {
        let documents = self.editor.documents();
        documents.get(self.uri).and_then(|it| it.saved.as_ref()).is_some_and(|saved| Arc::ptr_eq(saved, &self.text))
    }
}
