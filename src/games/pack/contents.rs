//! All that a pack holds: as its author's files, or sealed into one file for a handout or an autograder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml_parser::lexer::TokenKind;

use super::bare_grid::Forms;
use super::casebook::Casebook;
use super::manifest::Manifest;
use super::workshop::Workshop;
use crate::games::AnyGame;
use crate::games::exercises::stubs;
use crate::sandbox::tokens;
use crate::text::{Invalid, digest, invalid};

const FORMAT: u32 = 1;

/// What a grid game's students start from, unless the pack says.
const EMPTY_STARTER: &str = include_str!("../../../assets/workspace/starter.rhai");

/// An author's files.
pub struct PackSources<'a> {
    pub manifest: String,
    pub reference: String,
    pub starter: Option<String>,
    pub read_art: &'a dyn Fn(&str) -> Result<String, Invalid>,
    pub model_answer: fn(&str) -> Option<&'static str>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Contents {
    format: u32,
    /// Of the author's files. It changes whenever a verdict might.
    pub digest: String,
    manifest: String,
    art: BTreeMap<String, String>,
    forms: Forms,
    /// The reference leaves the game's rules to its base, and has only the functions of exercises.
    #[serde(default)]
    is_only_exercises: bool,
    pub starter: String,
    /// A handout has none.
    pub reference: Option<String>,
    /// Those of a sealed pack.
    pub casebooks: Vec<Shelved>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Shelved {
    pub house: Vec<String>,
    /// `None` for the public cases.
    pub seed: Option<u64>,
    pub book: Casebook,
}

pub struct Pack {
    pub(super) contents: Contents,
    pub(super) manifest: Manifest,
    pub(in crate::games) base: AnyGame,
    pub(super) workshop: &'static dyn Workshop,
    /// Its folder or its sealed file, as the user named it.
    pub path: PathBuf,
}

impl Pack {
    /// # Errors
    /// They are all about `game.toml`. Nothing is run yet.
    pub fn from_sources(
        sources: PackSources,
        path: PathBuf,
        workshop: &'static dyn Workshop,
    ) -> Result<Arc<Self>, Invalid> {
        let (forms, mut art) = (Forms::used_in(&sources.reference), BTreeMap::new());
        let has_rules =
            tokens(&sources.reference).windows(2).any(|pair| pair[0].text == "fn" && pair[1].text == "legal_moves");
        let manifest = Manifest::parse(&sources.manifest, forms, has_rules, &mut |name| {
            let svg = (sources.read_art)(name)?;
            art.insert(name.to_owned(), svg.clone());
            Ok(svg)
        })?;
        let base = manifest.base.game();
        let starter = match (sources.starter, (sources.model_answer)(base.name())) {
            (Some(own), _) => own,
            (None, _) if manifest.is_only_exercises => stubs(manifest.facts),
            (None, Some(model)) => model.replace("\r\n", "\n"),
            (None, None) if base.facts().rules.is_empty() => EMPTY_STARTER.replace("\r\n", "\n"),
            (None, None) => return Err(invalid!("pack-no-starter")),
        };
        let contents = Contents {
            format: FORMAT,
            digest: digest(serde_json::json!([sources.manifest, sources.reference, starter]).to_string().as_bytes()),
            manifest: without_comments(&sources.manifest),
            art,
            forms,
            is_only_exercises: manifest.is_only_exercises,
            starter,
            reference: Some(sources.reference),
            casebooks: Vec::new(),
        };
        Ok(Arc::new(Self { contents, manifest, base, workshop, path }))
    }

    pub fn unseal(text: &str, path: PathBuf, workshop: &'static dyn Workshop) -> Result<Arc<Self>, Invalid> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let contents = match serde_json::from_str::<Contents>(text) {
            Ok(contents) if contents.format <= FORMAT => contents,
            _ => match serde_json::from_str(text) {
                Ok(Versioned { format }) if format > FORMAT => return Err(invalid!("record-newer", format = format)),
                _ => return Err(invalid!("pack-damaged")),
            },
        };
        let read_art = &mut |name: &str| contents.art.get(name).cloned().ok_or_else(|| invalid!("pack-damaged"));
        let manifest = Manifest::parse(&contents.manifest, contents.forms, !contents.is_only_exercises, read_art)?;
        Ok(Arc::new(Self { base: manifest.base.game(), contents, manifest, workshop, path }))
    }

    pub fn is_sealed(&self) -> bool {
        !self.contents.casebooks.is_empty()
    }

    pub fn is_variant(&self) -> bool {
        !self.base.facts().rules.is_empty() && !self.is_only_exercises()
    }

    pub fn is_only_exercises(&self) -> bool {
        self.manifest.is_only_exercises
    }

    pub fn digest(&self) -> &str {
        &self.contents.digest
    }

    pub fn starter(&self) -> &str {
        &self.contents.starter
    }

    /// A seed that nobody can work out from a handout, for an assignment that names none.
    pub fn secret_seed(&self) -> Option<u64> {
        let hexadecimal = digest(format!("seed {}", self.contents.reference.as_ref()?).as_bytes());
        u64::from_str_radix(&hexadecimal[..15], 16).ok()
    }
}

/// An author's notes in `game.toml` may give the answer away, and its text goes into handouts.
fn without_comments(toml: &str) -> String {
    let tokens = toml_parser::Source::new(toml).lex().filter(|token| token.kind() != TokenKind::Comment);
    tokens.map(|token| &toml[token.span().start()..token.span().end()]).collect()
}
