//! The wrong scripts that tests are measured on. Nobody is ever shown their text.

use include_dir::Dir;
use serde::Deserialize;

use crate::game::Rule;
use crate::games::AnyGame;
use crate::sandbox::Partner;
use crate::text::{Invalid, from_toml};

#[cfg(feature = "answers")]
static FOLDERS: [Dir; 2] = [
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/rules"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/mutants"),
];
#[cfg(not(feature = "answers"))]
static FOLDERS: [Dir; 2] = [Dir::new("", &[]), Dir::new("", &[])];

#[derive(Deserialize)]
struct Mutants {
    mutant: Vec<Mutant>,
}

#[derive(Deserialize)]
struct Mutant {
    rule: String,
    edits: Vec<(String, String)>,
}

/// A game's model answer, unless this is a build for exams.
pub fn model_answer(game: &str) -> Option<&'static str> {
    FOLDERS[0].get_file(format!("{game}.rhai"))?.contents_utf8()
}

/// The right script, and wrong ones that are made from it, each with the rule that it breaks.
type Lineup = (Partner, Vec<(Rule, Partner)>);

/// A built-in game has its mutants, and a pack has its reference with each mark forced. `None` where there is no right
/// script: in a pack's handout, and in a build for exams.
pub fn scripts(game: &AnyGame) -> Result<Option<Lineup>, Invalid> {
    if let Some(edition) = game.edition() {
        let Some(reference) = edition.reference_source() else { return Ok(None) };
        let forced =
            |forcing| Partner::Script { code: reference.text().into(), marks: reference.marks().cloned(), forcing };
        let wrong = edition.telling()?.iter().map(|forcing| (forcing.rule(), forced(Some(forcing)))).collect();
        return Ok(Some((forced(None), wrong)));
    }
    let mutants = FOLDERS[1].get_file(format!("{game}.toml")).and_then(|file| file.contents_utf8());
    let Some((model, mutants)) = model_answer(game.name()).zip(mutants) else { return Ok(None) };
    let (model, plain) = (model.replace("\r\n", "\n"), |code| Partner::Script { code, marks: None, forcing: None });
    let mut wrong = Vec::new();
    for Mutant { rule, edits } in from_toml::<Mutants>(&mutants.replace("\r\n", "\n"))?.mutant {
        let code = edits.iter().fold(model.clone(), |code, (from, to)| code.replacen(from, to, 1));
        wrong.push((Rule::named(game.facts().rules, &rule)?, plain(code)));
    }
    Ok(Some((plain(model), wrong)))
}
