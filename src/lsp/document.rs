//! A file that is open in the editor. The protocol counts its columns in UTF-16, and we count bytes.

use std::ops::Range;
use std::sync::Arc;

use lsp_types::{
    Diagnostic, DiagnosticSeverity, DidChangeTextDocumentParams, NumberOrString, Position, PublishDiagnosticsParams,
    TextDocumentItem, Uri,
};

use super::subject::ScriptSubject;
use crate::assist::{Assistant, Finding, Gravity};
use crate::sandbox::limits::FILE_BYTES;
use crate::text::Change;

pub struct Document {
    pub uri: Uri,
    pub version: i32,
    /// With `\n` line ends, which moves no line and no column.
    pub text: String,
    /// The text when it was last saved.
    pub saved: Option<Arc<str>>,
    /// Where each line starts.
    pub lines: Vec<usize>,
    pub subject: Arc<ScriptSubject>,
    /// Of the text as it is.
    pub proofread: Vec<Finding>,
    /// Of the last save, moved along with the text since.
    pub checked: Vec<Finding>,
}

impl Document {
    pub fn open(item: TextDocumentItem) -> Self {
        let (subject, (text, saved, lines, proofread, checked)) =
            (Arc::new(ScriptSubject::of(&item.uri)), Default::default());
        let mut document =
            Self { uri: item.uri, version: item.version, text, saved, lines, subject, proofread, checked };
        document.replace(0..0, &item.text);
        document
    }

    pub fn change(&mut self, changed: DidChangeTextDocumentParams) {
        self.version = changed.text_document.version;
        for change in changed.content_changes {
            let bytes = change
                .range
                .map_or(0..self.text.len(), |range| self.offset(range.start.min(range.end))..self.offset(range.end));
            self.replace(bytes, &change.text);
        }
    }

    fn replace(&mut self, bytes: Range<usize>, new: &str) {
        let before = self.text.clone();
        self.text.replace_range(bytes, &new.replace("\r\n", "\n").replace('\r', "\n"));
        self.lines = [0].into_iter().chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        for findings in [&mut self.proofread, &mut self.checked] {
            *findings = moved(std::mem::take(findings), &before, &self.text);
        }
    }

    /// `None` for a file that is too big to be a script.
    pub fn assistant(&self) -> Option<Assistant<'_>> {
        let subject = &self.subject;
        (self.text.len() <= FILE_BYTES).then(|| Assistant::new(&self.text, subject.game.facts(), &subject.vocabulary))
    }

    /// A place past the end of its line is at that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(start) = self.lines.get(position.line as usize) else { return self.text.len() };
        let (line, mut column) = (self.text[*start..].lines().next().unwrap_or_default(), 0);
        for (at, character) in line.char_indices() {
            if column >= position.character as usize {
                return start + at;
            }
            column += character.len_utf16();
        }
        start + line.len()
    }

    pub fn range(&self, bytes: Range<usize>) -> lsp_types::Range {
        let position = |offset: usize| {
            let line = self.lines.partition_point(|start| *start <= offset) - 1;
            let before = &self.text[self.lines[line]..self.text.floor_char_boundary(offset)];
            Position::new(line as u32, before.encode_utf16().count() as u32)
        };
        lsp_types::Range::new(position(bytes.start), position(bytes.end))
    }

    pub fn diagnostics(&self) -> PublishDiagnosticsParams {
        // A script that does not load fails its check for that same reason.
        let is_news = |finding: &&Finding| self.proofread.iter().all(|other| other.message != finding.message);
        let diagnostic = |finding: &Finding| Diagnostic {
            range: self.range(finding.bytes.clone()),
            severity: Some(match finding.gravity {
                Gravity::Error => DiagnosticSeverity::ERROR,
                Gravity::Warning => DiagnosticSeverity::WARNING,
                Gravity::Note => DiagnosticSeverity::INFORMATION,
            }),
            code: Some(NumberOrString::String(finding.code.clone())),
            source: Some("rulelab".into()),
            message: finding.message.clone(),
            ..Diagnostic::default()
        };
        let diagnostics = self.proofread.iter().chain(self.checked.iter().filter(is_news)).map(diagnostic).collect();
        PublishDiagnosticsParams::new(self.uri.clone(), diagnostics, Some(self.version))
    }
}

/// Findings follow their text. One whose text has been edited may no longer be true, and goes.
pub fn moved(findings: Vec<Finding>, before: &str, after: &str) -> Vec<Finding> {
    let change = Change::between(before.as_bytes(), after.as_bytes());
    let follow = |finding: Finding| Some(Finding { bytes: change.moved(finding.bytes.clone())?, ..finding });
    findings.into_iter().filter_map(follow).collect()
}
