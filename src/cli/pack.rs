//! `rulelab pack`: start a game or a variant of one's own, and test it.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::{Value, json};

use super::report::{BOLD, GREEN, RED, error_line};
use super::{CommandResult, Failure, say};
use crate::course::Earnings;
use crate::course::pack::{self, Survivor, Verification};
use crate::mend::edits::EditKind;
use crate::text::{invalid, shown, tr};

#[derive(Subcommand)]
pub enum PackCommand {
    #[command(about = tr!("help-pack-new"))]
    New {
        #[arg(help = tr!("help-pack-folder"))]
        dir: PathBuf,
        #[arg(long, value_name = "GAME", help = tr!("help-pack-from"))]
        from: Option<String>,
    },
    #[command(about = tr!("help-pack-verify"))]
    Verify {
        #[arg(help = tr!("help-pack-folder"))]
        dir: PathBuf,
        #[arg(long, value_name = "NAME=VALUE", help = tr!("help-house"))]
        house: Vec<String>,
        #[arg(long, help = tr!("help-json"))]
        json: bool,
    },
}

impl PackCommand {
    pub fn run(&self) -> CommandResult {
        match self {
            Self::New { dir, from } => {
                pack::write_new(dir, from.as_deref())?;
                // A folder that is called like a built-in game would be taken for that game.
                let is_plain = crate::games::named(&shown(dir)).is_err();
                let path = if is_plain { shown(dir) } else { shown(&Path::new(".").join(dir)) };
                say(tr!("pack-written", path = shell_escape::escape(path.into())))
            }
            Self::Verify { dir, house, json } => verify(dir, house, *json),
        }
    }
}

fn verify(folder: &Path, house: &[String], as_json: bool) -> CommandResult {
    if !pack::is_pack(folder) {
        return Err(invalid!("pack-not-found", path = shown(folder)).into());
    }
    let verification = match pack::open(folder) {
        Ok(game) if game.edition().is_some_and(|it| it.pack.is_sealed()) => {
            return Err(invalid!("pack-verify-sealed").into());
        }
        Ok(game) => pack::verify(&game.under_settings(house)?),
        Err(why) => Verification { faults: vec![why.to_string()], ..Verification::default() },
    };
    say(if as_json { to_json(&verification).to_string() } else { text(&verification, folder) })?;
    if verification.faults.is_empty() { Ok(()) } else { Err(Failure::Wrong(None)) }
}

fn to_json(verification: &Verification) -> Value {
    let Verification { rules, faults, notes, mutants, survivors, earnings, .. } = verification;
    json!({
        "ok": faults.is_empty(),
        "rules": rules.iter().map(|(id, cases)| json!({"id": id, "cases": cases})).collect::<Value>(),
        "mutants": mutants,
        "caught": mutants - survivors.len(),
        "survivors": survivors.iter().map(|it| json!({"line": it.line, "edited": it.edited})).collect::<Value>(),
        "faults": faults.iter().map(|fault| anstream::adapter::strip_str(fault).to_string()).collect::<Value>(),
        "notes": notes,
        "starter_score": earnings.map(|it| it.starter),
        "public_answer_score": earnings.and_then(|it| it.public_answer),
    })
}

fn text(verification: &Verification, folder: &Path) -> String {
    let Verification { rules, faults, notes, mutants, survivors, earnings, .. } = verification;
    let width = rules.iter().map(|(id, _)| id.len()).max().unwrap_or(0);
    let rule = |(id, cases): &(&str, u32)| format!("  {id:<width$}  {}", tr!("pack-cases", count = cases));
    let mut parts = vec![rules.iter().map(rule).collect::<Vec<_>>().join("\n")];
    parts.extend(notes.iter().map(|note| format!("{BOLD}{note}{BOLD:#}")));
    if *mutants > 0 {
        parts.push(format!(
            "{BOLD}{}{BOLD:#}",
            tr!("pack-caught", caught = mutants - survivors.len(), mutants = mutants)
        ));
    }
    if !survivors.is_empty() {
        let line = |Survivor { line, kind, edited }: &Survivor| match kind {
            EditKind::Statement => {
                format!("  {line:>4} | {}", tr!("pack-line-dropped"))
            }
            EditKind::Order => format!("  {line:>4} | {}", tr!("pack-lines-swapped")),
            _ => format!("  {line:>4} | {edited}"),
        };
        parts.push(format!("{}\n{}", tr!("pack-survivors"), survivors.iter().map(line).collect::<Vec<_>>().join("\n")));
        parts.extend(verification.has_house_rules.then(|| tr!("pack-survivors-house")));
    }
    parts.push(Earnings::sentences(earnings.as_slice()).join("\n"));
    parts.extend(faults.iter().map(|fault| error_line(fault)));
    parts.push(match faults.len() {
        0 => format!("{GREEN}{}{GREEN:#}", tr!("pack-sound", path = shown(folder))),
        count => format!("{RED}{}{RED:#}", tr!("pack-faulty", path = shown(folder), count = count)),
    });
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}
