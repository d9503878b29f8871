//! Words that a user wrote in one language or in several.

use super::Language;

/// In the order of [`Language::ALL`].
#[derive(Clone, Debug)]
pub struct Translated(pub [Option<String>; 2]);

impl Translated {
    /// In the user's language, if it has that.
    pub fn current(&self) -> &str {
        let preferred = self.0[Language::current() as usize].as_ref();
        preferred.or(self.0.iter().flatten().next()).map_or("", String::as_str)
    }
}
