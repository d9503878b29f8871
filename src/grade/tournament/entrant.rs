//! Who takes part.

use std::path::Path;

use crate::course::Assignment;
use crate::game::ErrorKind;
use crate::games::AnyGame;
use crate::grade::student::{Student, folded};
use crate::grade::{class, work::Work};
use crate::process::OneCore;
use crate::sandbox::Source;
use crate::text::{Invalid, tr};

pub struct Entrant {
    pub student: Student,
    /// `None` if they have handed in none that loads. They then play no game.
    pub bot: Option<Source>,
    /// As in `grades.csv`.
    pub status: &'static str,
    pub remarks: Vec<String>,
}

pub fn gather(for_bots: &AnyGame, download: &Path, out: &Path) -> Result<Vec<Entrant>, Invalid> {
    let mut works = class::gather(download, out, &Assignment::whole(for_bots.clone())?)?;
    works.sort_by_cached_key(|work| (folded(&work.student.name), work.student.clone()));
    works.into_iter().map(|work| Entrant::new(for_bots, work)).collect()
}

impl Entrant {
    fn new(
        for_bots: &AnyGame,
        Work { student, script, others, refusals: mut remarks, .. }: Work,
    ) -> Result<Self, Invalid> {
        let Some(script) = script else {
            remarks.push(tr!("tournament-no-bot"));
            return Ok(Self { student, bot: None, status: "no-script", remarks });
        };
        if !others.is_empty() {
            remarks.push(tr!("tournament-chose", path = script.file));
        }
        let source = Source::from_text(&script.text);
        match for_bots.load(&OneCore, &source) {
            Ok(_) => Ok(Self { student, bot: Some(source), status: "played", remarks }),
            Err(error) if error.kind == ErrorKind::Host => Err(Invalid(error.message)),
            Err(error) => {
                remarks.push(tr!("tournament-unloaded", why = error.located()));
                Ok(Self { student, bot: None, status: "does-not-load", remarks })
            }
        }
    }
}
