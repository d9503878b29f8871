//! `rulelab assignment`: write an assignment, and pack it for an autograder.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::{Outcome, say};
use crate::course::assignment::template;
use crate::course::files::write_whole;
use crate::course::{Assignment, Course};
use crate::games;
use crate::grade::autograder::{Autograder, PROGRAM};
use crate::text::{invalid, number, shown, tr};

#[derive(Subcommand)]
pub enum Command {
    #[command(about = tr!("help-assignment-new"))]
    New {
        #[arg(default_value = "jungle", value_parser = games::named, help = tr!("help-game", games = games::exercise_names().join(", ")))]
        game: &'static str,
        #[arg(default_value = "assignment.toml", help = tr!("help-assignment-file"))]
        file: PathBuf,
    },
    #[command(about = tr!("help-assignment-bundle"))]
    Bundle {
        #[arg(ignore_case = true, hide_possible_values = true, value_name = "gradescope|vpl", help = tr!("help-bundle-platform"))]
        platform: Autograder,
        #[arg(help = tr!("help-assignment-file"))]
        file: PathBuf,
        #[arg(long, value_name = "FILE", help = tr!("help-bundle-out"))]
        out: PathBuf,
        #[arg(long, value_name = "FILE", help = tr!("help-bundle-program"))]
        program: Option<PathBuf>,
    },
    /// What a bundle's entry script runs.
    #[command(hide = true)]
    Autograde {
        platform: Autograder,
        file: PathBuf,
        folder: PathBuf,
        #[arg(long)]
        points: Option<f64>,
    },
}

impl Command {
    pub fn run(&self) -> Outcome {
        match self {
            Self::New { game, file } => new(game, file),
            Self::Bundle { platform, file, out, program } => {
                bundle(*platform, &Assignment::read(file)?, out, program.clone())
            }
            Self::Autograde { platform, file, folder, points } => {
                let assignment = Assignment::read(file)?;
                say(platform.grade(
                    &assignment,
                    folder,
                    points.filter(|points| *points > 0.0).unwrap_or(assignment.points()),
                )?)
            }
        }
    }
}

fn new(game: &'static str, file: &Path) -> Outcome {
    if file.exists() {
        return Err(invalid!("assignment-exists", path = shown(file)).into());
    }
    write_whole(
        file,
        template(&Course::load(None)?, game, games::house_rules(game), RandomState::new().hash_one(game)),
    )?;
    say(tr!("assignment-written", path = shown(file)))
}

fn bundle(platform: Autograder, assignment: &Assignment, out: &Path, program: Option<PathBuf>) -> Outcome {
    let path = program.map_or_else(|| std::env::current_exe().map(|own| own.with_file_name(PROGRAM)), Ok)?;
    let program = std::fs::read(&path).ok().filter(|bytes| bytes.starts_with(b"\x7fELF"));
    if out.extension().is_none_or(|end| !end.eq_ignore_ascii_case("zip")) {
        return Err(invalid!("bundle-no-zip", path = shown(out)).into());
    }
    // A dynamic program names its loader near its start.
    let is_dynamic = program.iter().any(|bytes| bytes.windows(9).take(4096).any(|part| part == b"/ld-linux"));
    write_whole(
        out,
        platform.bundle(assignment, program.ok_or_else(|| invalid!("bundle-no-program", path = shown(&path)))?),
    )?;
    if is_dynamic {
        say(tr!("bundle-not-static", path = shown(&path)))?;
    }
    say(match platform {
        Autograder::Gradescope => {
            tr!("bundle-done-gradescope", path = shown(out), points = number(assignment.points()))
        }
        Autograder::Vpl => tr!("bundle-done-vpl", path = shown(out)),
    })
}
