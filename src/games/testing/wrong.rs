//! The wrong scripts that tests are measured on. Nobody is ever shown their text.

use serde::Deserialize;

use crate::game::Rule;
use crate::games::{AnyGame, answers};
use crate::sandbox::Partner;
use crate::text::{Invalid, from_toml};

#[derive(Deserialize)]
struct Mutants {
    mutant: Vec<Mutant>,
}

#[derive(Deserialize)]
struct Mutant {
    rule: String,
    edits: Vec<(String, String)>,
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
    let mutants = answers::file(&format!("mutants/{game}.toml"));
    let Some((model, mutants)) = answers::model_answer(game.name()).zip(mutants) else { return Ok(None) };
    let (model, plain) = (model.replace("\r\n", "\n"), |code| Partner::Script { code, marks: None, forcing: None });
    let mut wrong = Vec::new();
    for Mutant { rule, edits } in from_toml::<Mutants>(&mutants.replace("\r\n", "\n"))?.mutant {
        let code = edits.iter().fold(model.clone(), |code, (from, to)| code.replacen(from, to, 1));
        wrong.push((Rule::named(game.facts().rules, &rule)?, plain(code)));
    }
    Ok(Some((plain(model), wrong)))
}
