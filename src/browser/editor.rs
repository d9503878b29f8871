//! What the page's editor asks of the analysis. A browser counts places in UTF-16, and the analysis in bytes.

use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::opening::PageSubject;
use super::transport::Instances;
use crate::assist::colours::colours;
use crate::assist::{self, Assistant, Finding};
use crate::games::testing::company;
use crate::games::{self, AnyGame};
use crate::sandbox::{self, DressedGuest, Guest, Partner, Role, Source, limits};
use crate::text::Invalid;

#[derive(Deserialize)]
pub struct EditorRequest {
    text: String,
    about: EditedFile,
    question: EditorQuestion,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EditedFile {
    Script,
    Tests,
    /// One of the book's, which may name its game.
    Example(Option<String>),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EditorQuestion {
    Colours,
    Findings,
    Completion(usize),
    Explanation(usize),
}

impl EditorRequest {
    pub fn answer(self, subject: &PageSubject) -> Result<Value, Invalid> {
        // The check says what is wrong with so large a script.
        let text = if self.text.len() > limits::FILE_BYTES { "" } else { &self.text };
        let mut places = vec![0; text.len() + 1];
        for (at, letter) in text.char_indices() {
            let before = places[at];
            places[at + 1..=at + letter.len_utf8()].fill(before + letter.len_utf16());
        }
        let span = |bytes: Range<usize>| [places[bytes.start], places[bytes.end]];
        let offset = |place: usize| text.ceil_char_boundary(places.partition_point(|other| *other < place));
        let (game, guest) = self.about.guest(&subject.game)?;
        Ok(match self.question {
            EditorQuestion::Colours => {
                colours(text).into_iter().map(|(bytes, kind)| json!({"span": span(bytes), "kind": kind})).collect()
            }
            EditorQuestion::Findings => {
                let found = |Finding { bytes, gravity, message, .. }| {
                    let gravity = format!("{gravity:?}").to_lowercase();
                    json!({"span": span(bytes), "gravity": gravity, "message": message})
                };
                let read = sandbox::proofread(&Instances, &guest, &Source::from_text(text));
                assist::of_proofreading(text, read).into_iter().map(found).collect()
            }
            EditorQuestion::Completion(place) => {
                let (replaced, suggestions) =
                    Assistant::new(text, game.facts(), &guest.vocabulary()).suggestions(offset(place));
                let option = |it: assist::Suggestion| {
                    let (heading, meaning) = it.entry.map(|entry| (entry.heading, entry.meaning)).unzip();
                    let kind = format!("{:?}", it.kind).to_lowercase();
                    json!({"text": it.text, "kind": kind, "heading": heading, "meaning": meaning})
                };
                json!({"span": span(replaced), "options": suggestions.into_iter().map(option).collect::<Vec<_>>()})
            }
            EditorQuestion::Explanation(place) => {
                let explained = Assistant::new(text, game.facts(), &guest.vocabulary()).explanation(offset(place));
                let plain = |markdown: String| markdown.replace("```rhai\n", "").replace("\n```\n", "");
                json!(explained.map(|(bytes, markdown)| json!({"span": span(bytes), "text": plain(markdown)})))
            }
        })
    }
}

impl EditedFile {
    fn guest(&self, game: &AnyGame) -> Result<(AnyGame, Arc<dyn Guest>), Invalid> {
        Ok(match self {
            Self::Script => (game.clone(), game.guest()),
            Self::Tests => {
                let company = company(game, Role::Tests, Partner::BuiltIn(Vec::new()));
                let dress = Box::new(move |source: Source| source.in_company(company.clone()));
                (game.clone(), Arc::new(DressedGuest { guest: game.guest(), dress }))
            }
            Self::Example(name) => {
                let game = name.as_ref().map_or(Ok(games::first()), |name| games::named(name))?;
                (game.clone(), game.guest())
            }
        })
    }
}
