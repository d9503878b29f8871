//! The commands of the course: `init`, `lessons`, `lesson`, `hint`, `solution`, `reset`, `restore`, `book`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use clap::Subcommand;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{CommandResult, Failure, editor, say};
use crate::course::files;
use crate::course::{self, Assignment, Course, Earnings, Plan, Study, Workspace, book, pack};
use crate::games::AnyGame;
use crate::grade::handouts;
use crate::process::AllCores;
use crate::text::{invalid, shown, tr};

#[derive(Subcommand)]
pub enum CourseCommand {
    #[command(about = tr!("help-init"))]
    Init {
        #[arg(help = tr!("help-init-folder"))]
        dir: PathBuf,
        #[arg(long, value_name = "FOLDER", help = tr!("help-own-lessons"))]
        lessons: Option<PathBuf>,
        #[arg(long, value_name = "FILE", conflicts_with = "lessons", help = tr!("help-init-assignment"))]
        assignment: Option<PathBuf>,
        #[arg(long, value_name = "FILE", requires = "assignment", help = tr!("help-init-roster"))]
        roster: Option<PathBuf>,
    },
    #[command(about = tr!("help-lessons"))]
    Lessons {
        #[arg(long, conflicts_with = "verify", help = tr!("help-json"))]
        json: bool,
        #[arg(long, help = tr!("help-verify"))]
        verify: bool,
        #[arg(long, value_name = "FOLDER", requires = "verify", help = tr!("help-own-lessons"))]
        from: Option<PathBuf>,
        #[arg(long, value_name = "ID", requires = "verify", conflicts_with = "game", help = tr!("help-verify-only"))]
        only: Option<String>,
        #[arg(value_parser = pack::game, help = tr!("help-lessons-game"))]
        game: Option<AnyGame>,
    },
    #[command(about = tr!("help-lesson"))]
    Lesson {
        #[arg(help = tr!("help-lesson-id"))]
        id: Option<String>,
    },
    #[command(about = tr!("help-hint"))]
    Hint,
    #[command(about = tr!("help-solution"))]
    Solution,
    #[command(about = tr!("help-reset"))]
    Reset {
        #[arg(help = tr!("help-lesson-id"))]
        id: Option<String>,
        #[arg(long, help = tr!("help-reset-slip"))]
        slip: bool,
    },
    #[command(about = tr!("help-restore"))]
    Restore,
    #[command(about = tr!("help-book"))]
    Book {
        #[arg(long, value_name = "DIR", help = tr!("help-book-out"))]
        out: Option<PathBuf>,
        #[arg(long, requires = "out", help = tr!("help-book-mdbook"))]
        mdbook: bool,
    },
}

/// The student's place in the current workspace.
pub fn study() -> Result<Study, Failure> {
    Ok(Study::open(Workspace::current().ok_or_else(|| invalid!("no-workspace"))?)?)
}

/// The lesson's title and goal, and where to go on.
pub fn introduction(study: &Study) -> String {
    let bold = Style::new().bold();
    let page = study.page().map(|page| tr!("lesson-files", script = shown(&study.script()), page = shown(&page)));
    let mut lines = vec![format!("{bold}{}{bold:#}", study.heading())];
    lines.extend(study.course.assignment.iter().flat_map(|assignment| assignment.brief.clone()));
    lines.extend([study.lesson().words().goal.clone(), page.unwrap_or_else(|why| why.to_string())]);
    lines
        .extend(study.after_on_ramp().map(|index| tr!("lesson-skip-command", lesson = study.course.lessons[index].id)));
    lines.join("\n")
}

impl CourseCommand {
    pub fn run(self) -> CommandResult {
        match self {
            Self::Init { dir, assignment: Some(file), roster, .. } => {
                hand_out(&Assignment::read(&file)?, roster.as_deref(), &dir)
            }
            Self::Init { dir, lessons, .. } => {
                start(&dir, lessons.as_deref().map_or(Plan::Usual, Plan::Lessons))?;
                let path = shell_escape::escape(shown(&dir).into());
                if dir.canonicalize()? == Path::new(".").canonicalize()? {
                    say(tr!("init-done-here"))?;
                } else {
                    say(tr!("init-done", path = path))?;
                }
                say(format!("\n{}", editor::advice().unwrap_or_else(|why| why.to_string())))
            }
            Self::Lessons { verify: true, from, only, game, .. } => {
                let of_pack = game.as_ref().map(pack::lessons).transpose()?.flatten();
                verify(&course(from.or(of_pack))?, game, only.as_deref())
            }
            Self::Lessons { json, game, .. } => list(&study()?, game, json),
            Self::Lesson { id } => {
                let mut study = study()?;
                let index = match id {
                    Some(id) => study.course.find(&id)?,
                    None if study.has_next() => study.index + 1,
                    None => return Err(invalid!("lesson-last").into()),
                };
                study.go_to(index)?;
                say(introduction(&study))
            }
            Self::Hint => {
                let mut study = study()?;
                study.add_hint()?;
                let hints = (1..).zip(study.hints()).map(|(number, hint): (u32, _)| format!("{number}. {hint}\n\n"));
                let more = match (study.has_more_hints(), study.course.has_solutions) {
                    (true, _) => tr!("hint-more"),
                    (false, true) => tr!("hint-last"),
                    (false, false) => tr!("hint-very-last"),
                };
                say(format!("{}\n\n{}{more}", study.heading(), hints.collect::<String>()))
            }
            Self::Solution => solution(&mut study()?),
            Self::Reset { id, slip } => {
                let mut study = study()?;
                study.go_to(id.map_or(Ok(study.index), |id| study.course.find(&id))?)?;
                say(if slip { study.plant_slip(RandomState::new().hash_one(()))? } else { study.reset()? })
            }
            Self::Restore => say(study()?.restore()?),
            Self::Book { out: Some(folder), mdbook: true } => Ok(book::write_for_mdbook(&folder, &course(None)?)?),
            Self::Book { out: Some(folder), .. } => {
                book::may_write_in(&folder)?;
                say(shown(&book::write(&folder, &course(None)?)?))
            }
            Self::Book { out: None, .. } => {
                let home = Workspace::current()
                    .map(|workspace| workspace.root)
                    .or_else(|| Some(dirs::config_dir()?.join("rulelab")));
                let first = book::write(&home.unwrap_or_default().join("book"), &course(None)?)?;
                say(files::show_in_browser(&first))
            }
        }
    }
}

fn start(folder: &Path, plan: Plan) -> CommandResult {
    let mut study = Study::open(course::init(folder, plan)?)?;
    Ok(study.go_to(study.index)?)
}

fn hand_out(assignment: &Assignment, roster: Option<&Path>, folder: &Path) -> CommandResult {
    if roster.is_none() && !assignment.variants.is_empty() {
        return Err(invalid!("handout-needs-roster").into());
    }
    // First, since a fault of a pack must show before anything is handed out.
    let earned = |variant: &Assignment| Earnings::of(&variant.game, &variant.starter, variant.marking.clone());
    let earnings = assignment.all_variants().par_iter().map(earned).collect::<Result<Vec<_>, _>>()?;
    let path = shell_escape::escape(shown(folder).into());
    match roster {
        Some(roster) => {
            // A title above a plain list looks like a name, so the first and the last are said back.
            let (names, list) = (handouts::hand_out(assignment, roster, folder)?, shown(&folder.join(handouts::LIST)));
            let (first, last) = (&names[0], &names[names.len() - 1]);
            say(tr!("handouts-done", count = names.len(), first = first, last = last, path = path, list = list))?;
        }
        None => {
            start(folder, Plan::Assignment(assignment))?;
            say(tr!("handout-done", path = path))?;
        }
    }
    say(Earnings::sentences(&earnings).join("\n"))
}

/// The lessons in that folder, else the workspace's, else the built-in ones.
fn course(folder: Option<PathBuf>) -> Result<Course, Failure> {
    let course = match (folder, Workspace::current()) {
        (None, Some(workspace)) => workspace.course(),
        (folder, _) => Course::load(folder.as_deref()),
    };
    course.map_err(Failure::wrong)
}

fn list(study: &Study, game: Option<AnyGame>, as_json: bool) -> CommandResult {
    let lessons = study.course.lessons.iter().zip(study.done()?);
    let lessons = lessons.filter(|(lesson, _)| game.as_ref().is_none_or(|game| lesson.game == *game));
    if as_json {
        let entries = lessons.map(|(lesson, done)| {
            json!({
                "id": lesson.id,
                "game": lesson.game.name(),
                "title": lesson.words().title,
                "rules": lesson.rules,
                "done": done,
                "current": lesson.id == study.lesson().id,
            })
        });
        return say(entries.collect::<Value>());
    }
    let green = AnsiColor::Green.on_default();
    lessons.into_iter().try_for_each(|(lesson, is_done)| {
        let (pointer, tick) = (if lesson.id == study.lesson().id { '>' } else { ' ' }, if is_done { 'x' } else { ' ' });
        say(format!(
            "{pointer} [{green}{tick}{green:#}] {:<16} {:<36} {}",
            lesson.id,
            lesson.words().title,
            lesson.rules.join(", ")
        ))
    })
}

fn solution(study: &mut Study) -> CommandResult {
    let has_passed = files::read_script(&study.script())
        .map_or(Ok(false), |source| study.course.is_passed(study.lesson(), &source, &AllCores))?;
    if !study.ask_for_solution(has_passed)? {
        return say(tr!("solution-ask-again"));
    }
    let green = AnsiColor::Green.on_default();
    study
        .solution()
        .iter()
        .try_for_each(|(is_new, line)| say(if *is_new { format!("{green}{line}{green:#}") } else { line.clone() }))
}

fn verify(course: &Course, game: Option<AnyGame>, only: Option<&str>) -> CommandResult {
    let only = only.map(|id| course.find(id)).transpose()?;
    let mut result = Ok(());
    for (index, lesson) in course.lessons.iter().enumerate() {
        if game.as_ref().is_some_and(|game| *game != lesson.game) || only.is_some_and(|only| only != index) {
            continue;
        }
        let problems = course::verify(course, index)?;
        say(format!("{:<9} {}", if problems.is_empty() { tr!("status-pass") } else { tr!("status-fail") }, lesson.id))?;
        for problem in problems {
            say(format!("  {problem}"))?;
            result = Err(Failure::Wrong(None));
        }
    }
    result
}
