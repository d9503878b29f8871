//! Which variant of an assignment is whose, and who has solved another's.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::groups::moodle_label;
use super::row::Row;
use super::student::folded;
use crate::course::Assignment;
use crate::course::files::{read_text, write_whole};
use crate::process::OneCore;
use crate::sandbox::{Checker, Source};
use crate::text::{Invalid, from_versioned_toml, harmless, invalid, shown, tr};

const FORMAT: u32 = 1;

/// A handout that was made.
#[derive(Clone, Serialize, Deserialize)]
pub struct Issued {
    pub name: String,
    pub id: String,
    pub folder: String,
    /// What its variant was drawn from.
    pub key: String,
    /// What that gave, as in "mud = shelters, reach = 2". It holds even if the seed is changed later.
    pub variant: String,
}

/// A download may know a student otherwise than the roster did: by a number that the roster lacked, or only by their
/// group's name. So the handouts are noted beside the assignment.
#[derive(Default, Serialize, Deserialize)]
struct Register {
    format: u32,
    handout: Vec<Issued>,
}

impl Register {
    fn path(assignment: &Assignment) -> PathBuf {
        assignment.path.with_extension("handouts.toml")
    }

    fn read(assignment: &Assignment) -> Result<Self, Invalid> {
        let path = Self::path(assignment);
        if assignment.path.as_os_str().is_empty() || !path.exists() {
            return Ok(Self::default());
        }
        from_versioned_toml(&read_text(&path)?, FORMAT)
            .map_err(|why| invalid!("load-failed", path = shown(&path), why = why))
    }

    /// Moodle numbers its students anew in each assignment, so a name counts for more than an id alone.
    fn handout_of(&self, row: &Row) -> Option<&Issued> {
        let (name, id) = (folded(&row.student.name), &row.student.id);
        let groups = [Some(name.clone()), row.group_name().map(folded)];
        let is_of_group =
            |group: &str| groups.contains(&Some(group.into())) || groups.contains(&Some(moodle_label(group)));
        let ways: [&dyn Fn(&Issued) -> bool; 5] = [
            &|issued| issued.id == *id && folded(&issued.name) == name,
            &|issued| folded(&issued.folder) == name,
            &|issued| folded(&issued.name) == name,
            &|issued| issued.key.strip_prefix("group ").is_some_and(is_of_group),
            &|issued| !id.is_empty() && issued.id == *id,
        ];
        for is_match in ways {
            let mut matches = self.handout.iter().filter(|issued| is_match(issued));
            if let Some(first) = matches.next().filter(|first| matches.all(|other| other.variant == first.variant)) {
                return Some(first);
            }
        }
        None
    }
}

/// What a variant is drawn from: the group, else the id, else the name.
pub fn key(row: &Row) -> String {
    match row.group_name() {
        Some(group) => format!("group {}", folded(group)),
        None if row.student.id.is_empty() => format!("name {}", folded(&row.student.name)),
        None => format!("id {}", row.student.id),
    }
}

pub fn remember(assignment: &Assignment, issued: Vec<Issued>) -> Result<(), Invalid> {
    if assignment.variants.is_empty() {
        return Ok(());
    }
    let mut handout = Register::read(assignment)?.handout;
    handout.retain(|earlier| issued.iter().all(|now| now.folder != earlier.folder));
    handout.extend(issued);
    let text = toml::to_string(&Register { format: FORMAT, handout }).expect("strings and numbers can be written");
    write_whole(&Register::path(assignment), format!("# {}\n{text}", tr!("handouts-register")))
}

/// Gives each row its house rules. `listed` are the lines of the platform's sheets, whose groups may have become labs.
pub fn assign(
    rows: &mut [Row],
    listed: &[Row],
    assignment: &Assignment,
    warnings: &mut Vec<String>,
) -> Result<(), Invalid> {
    let register = Register::read(assignment)?;
    let variants: Vec<String> = assignment.variants.iter().map(Assignment::varied_values).collect();
    if let Some(lost) = register.handout.iter().find(|issued| !variants.contains(&issued.variant)) {
        let (name, variant) = (harmless(&lost.name), harmless(&lost.variant));
        return Err(invalid!(
            "grade-variant-gone",
            name = name,
            variant = variant,
            path = shown(&Register::path(assignment))
        ));
    }
    if variants.is_empty() {
        return Ok(());
    }
    let in_groups: BTreeMap<&str, &Row> =
        listed.iter().filter(|row| row.group.is_some()).map(|row| (row.student.id.as_str(), row)).collect();
    for row in rows {
        let issued = register.handout_of(row);
        if issued.is_none() && !register.handout.is_empty() && row.work.is_some() {
            warnings.push(tr!("grade-no-handout", name = row.student));
        }
        let as_listed = if row.group.is_none() { in_groups.get(row.student.id.as_str()).copied() } else { None };
        row.variant = match issued {
            Some(issued) => issued.variant.clone(),
            None => assignment.variant_for(&key(as_listed.unwrap_or(row))).varied_values(),
        };
    }
    Ok(())
}

/// For each script that is wrong for its own variant: the classmates for whose variant it is right.
pub fn find_fits(rows: &mut [Row], assignment: &Assignment, checkers: &[Checker]) {
    let variants: Vec<String> = assignment.variants.iter().map(Assignment::varied_values).collect();
    let fitting = |row: &Row| -> Result<Vec<&String>, Invalid> {
        let is_wrong = row.is_judged() && row.checked_score().is_some_and(|score| score < 100.0);
        let Some(Ok(mut script)) = row
            .script()
            .filter(|it| is_wrong && !it.is_unchanged)
            .map(|it| assignment.game.load(&OneCore, &Source::from_text(&it.text)))
        else {
            return Ok(Vec::new());
        };
        let failures = row.verdict.iter().flat_map(|verdict| verdict.failures());
        let doubtful: Vec<_> =
            failures.filter_map(|(_, case)| assignment.game.parse_position(&case.position).ok()).collect();
        let mut fitting = Vec::new();
        for (variant, checker) in variants.iter().zip(checkers) {
            if *variant != row.variant
                && rows.iter().any(|other| other.variant == *variant)
                && checker.is_flawless(&mut script, &doubtful)?
            {
                fitting.push(variant);
            }
        }
        Ok(fitting)
    };
    let names = |fitting: Vec<&String>| {
        rows.iter().filter(|row| fitting.contains(&&row.variant)).map(|row| row.student.name.clone()).collect()
    };
    // A failure of ours here takes no mark away, and only leaves a flag out.
    let fits: Vec<Vec<String>> = rows.par_iter().map(|row| fitting(row).map(names).unwrap_or_default()).collect();
    for (row, fits) in rows.iter_mut().zip(fits) {
        row.fits = fits;
    }
}
