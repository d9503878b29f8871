//! `rulelab assignment`: write an assignment, and pack it for an autograder.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::{CommandResult, say};
use crate::course::assignment::template;
use crate::course::files::write_whole;
use crate::course::{Assignment, Course, pack};
use crate::games::{self, AnyGame};
use crate::grade::autograder::{Autograder, PACKED_PROGRAM, PROGRAM};
use crate::text::{invalid, number, shown, tr};

/// Where an ELF file names its processor, and what stands there for the one that the platforms run on.
const PROCESSOR_FIELD: std::ops::Range<usize> = 18..20;
const X86_64: [u8; 2] = [0x3e, 0];

/// What fits in PHP's usual 8 MB once VPL has put it in base64.
const VPL_BYTES: usize = 6 << 20;

#[derive(Subcommand)]
pub enum AssignmentCommand {
    #[command(about = tr!("help-assignment-new"))]
    New {
        #[arg(default_value = games::first().name(), value_parser = pack::game, help = tr!("help-game", games = games::names(&games::all()).join(", ")))]
        game: AnyGame,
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

impl AssignmentCommand {
    pub fn run(&self) -> CommandResult {
        match self {
            Self::New { game, file } => new(game, file),
            Self::Bundle { platform, file, out, program } => {
                bundle(*platform, &Assignment::read(file)?, out, program.clone())
            }
            Self::Autograde { platform, file, folder, points } => {
                let assignment = Assignment::read(file)?;
                let most = points.filter(|points| *points > 0.0).unwrap_or(assignment.points);
                say(platform.grade(&assignment, folder, most * assignment.checked_points() / assignment.points)?)
            }
        }
    }
}

fn new(game: &AnyGame, file: &Path) -> CommandResult {
    if file.exists() {
        return Err(invalid!("assignment-exists", path = shown(file)).into());
    }
    let argument = match game.edition() {
        // A bare name such as `jungle-variant` would be taken for the built-in game.
        Some(edition) => match path_from(file, &edition.pack.path)? {
            path if games::named(&path).is_ok_and(|named| named.edition().is_none()) => format!("./{path}"),
            path => path,
        },
        None => game.name().into(),
    };
    let course = Course::of(game, pack::lessons(game)?.as_deref())?;
    write_whole(file, template(&course, game, &argument, RandomState::new().hash_one(())))?;
    say(tr!("assignment-written", path = shown(file)))
}

/// The way to `target` from the folder that `file` is to be in.
fn path_from(file: &Path, target: &Path) -> std::io::Result<String> {
    let (file, target) = (std::path::absolute(file)?, std::path::absolute(target)?);
    let folder = file.with_file_name("");
    let shared = folder.components().zip(target.components()).take_while(|(one, other)| one == other).count();
    let up = folder.components().skip(shared).map(|_| "..".into());
    let way: Vec<String> =
        up.chain(target.iter().skip(shared).map(|name| name.to_string_lossy().into_owned())).collect();
    Ok(if way.is_empty() { ".".into() } else { way.join("/") })
}

fn bundle(platform: Autograder, assignment: &Assignment, out: &Path, program: Option<PathBuf>) -> CommandResult {
    let path = program.map_or_else(|| std::env::current_exe().map(|own| own.with_file_name(PROGRAM)), Ok)?;
    let program = std::fs::read(&path).ok().filter(|bytes| bytes.starts_with(b"\x7fELF"));
    if out.extension().is_none_or(|end| !end.eq_ignore_ascii_case("zip")) {
        return Err(invalid!("bundle-no-zip", path = shown(out)).into());
    }
    let program = program.ok_or_else(|| invalid!("bundle-no-program", path = shown(&path)))?;
    if program.get(PROCESSOR_FIELD) != Some(&X86_64) {
        return Err(invalid!("bundle-other-processor", path = shown(&path)).into());
    }
    // A dynamic program names its loader near its start.
    let is_dynamic = program.windows(9).take(4096).any(|part| part == b"/ld-linux");
    let bundle = platform.bundle(assignment, program)?;
    write_whole(out, &bundle)?;
    if is_dynamic {
        say(tr!("bundle-not-static", path = shown(&path)))?;
    }
    if matches!(platform, Autograder::Vpl) && bundle.len() > VPL_BYTES {
        say(tr!("bundle-large", name = PACKED_PROGRAM, size = bundle.len().div_ceil(1 << 20)))?;
    }
    if assignment.late.is_some() {
        say(tr!("bundle-no-penalty"))?;
    }
    if !assignment.parts.is_empty() {
        say(tr!("bundle-no-parts", points = number(assignment.checked_points())))?;
    }
    say(match platform {
        Autograder::Gradescope => {
            tr!("bundle-done-gradescope", path = shown(out), points = number(assignment.checked_points()))
        }
        Autograder::Vpl => {
            let pack = assignment.game.edition().map(|_| pack::sealed_name(&assignment.game));
            let kept: Vec<String> = pack.into_iter().chain([PACKED_PROGRAM.into()]).collect();
            tr!("bundle-done-vpl", path = shown(out), files = kept.join(", "))
        }
    })
}
