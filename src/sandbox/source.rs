//! The text of a script.

use std::sync::Arc;

use super::company::Company;
use super::limits;
use super::marks::Marks;
use super::protocol::Load;
use crate::game::{ErrorKind, ScriptError};
use crate::text::{decode, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    text: Arc<str>,
    is_too_big: bool,
    marks: Option<Arc<Marks>>,
    company: Option<Arc<Company>>,
}

impl Source {
    /// As many bytes as it takes to see that a file is too big.
    pub const MOST_BYTES: u64 = limits::FILE_BYTES as u64 + 1;

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self { text: decode(bytes).into(), is_too_big: bytes.len() > limits::FILE_BYTES, marks: None, company: None }
    }

    /// Text that is known to be within the limit.
    pub fn from_text(text: &str) -> Self {
        Self { text: text.into(), is_too_big: false, marks: None, company: None }
    }

    /// The same text as a pack's reference, which may call `rule` and `house`.
    pub fn with_marks(self, marks: Marks) -> Self {
        Self { marks: Some(marks.into()), ..self }
    }

    pub fn in_company(self, company: Company) -> Self {
        Self { company: Some(company.into()), ..self }
    }

    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_deref()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether it is not a word processor's document, a PDF or some other binary file.
    pub fn is_plain_text(&self) -> bool {
        !self.text.contains('\0') && !self.text.starts_with("{\\rtf") && !self.text.starts_with("%PDF-")
    }

    /// The line with this number, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The message for a worker, if the text is worth giving to the compiler.
    pub(super) fn to_load(&self) -> Result<Load, ScriptError> {
        if self.is_too_big {
            Err(ScriptError::new(ErrorKind::Limit, phrase!("script-too-big", limit = limits::FILE_BYTES / 1024)))
        } else if !self.is_plain_text() {
            Err(ScriptError::new(ErrorKind::Syntax, phrase!("script-binary")))
        } else if self.is_blank() {
            Err(ScriptError::new(ErrorKind::Syntax, phrase!("script-empty")))
        } else {
            Ok(Load {
                code: self.text().into(),
                marks: self.marks().cloned(),
                company: self.company.as_deref().cloned(),
                ..Load::default()
            })
        }
    }
}
