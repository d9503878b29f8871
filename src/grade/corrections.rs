//! The instructor's own decisions, in a file that is read at each run and never overwritten.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::decision::{Amount, Decision, read_extension, read_part, read_yes_or_no};
use super::groups::moodle_label;
use super::row::Row;
use super::sheet::{self, Cells, Sheet};
use super::student::{self, folded};
use crate::course::Assignment;
use crate::course::files::{read_text, write_whole};
use crate::text::{Invalid, Language, harmless, invalid, shortened, shown, tr};

pub const FILE: &str = "corrections.csv";

const STUDENT: &[&str] = &["student", "aluno"];
const ID: &[&str] = &["id"];
const SCORE: &[&str] = &["score", "nota"];
const REASON: &[&str] = &["reason", "motivo"];
const CHANGE: &[&str] = &["change", "ajuste"];
const EXTENSION: &[&str] = &["extension", "prorrogação"];
const SCRIPT: &[&str] = &["file", "arquivo"];
const ALONE: &[&str] = &["alone", "individual"];
const COLUMNS: [&[&str]; 8] = [STUDENT, ID, SCORE, REASON, CHANGE, EXTENSION, SCRIPT, ALONE];

pub struct Corrections<'a> {
    path: PathBuf,
    sheet: Sheet,
    assignment: &'a Assignment,
}

/// A part's mark needs a column of its own.
pub fn check_part_names(assignment: &Assignment) -> Result<(), Invalid> {
    let mut taken: BTreeSet<String> = COLUMNS.concat().into_iter().chain([""]).map(folded).collect();
    match assignment.parts.iter().find(|part| !taken.insert(folded(&part.name))) {
        Some(part) => Err(invalid!("corrections-part-name", name = shortened(&part.name))),
        None => Ok(()),
    }
}

/// Writes the header for a person to fill in under, if there is no file yet. Where there are parts to mark,
/// it has a line for each student or group that handed something in.
pub fn offer(folder: &Path, rows: &[&Row], assignment: &Assignment) -> Result<(), Invalid> {
    if folder.join(FILE).exists() {
        return Ok(());
    }
    let parts = assignment.parts.iter().map(|part| part.name.clone());
    let mut lines: Vec<Cells> = vec![COLUMNS.iter().map(|names| names[0].to_owned()).chain(parts).collect()];
    let mut groups = BTreeSet::new();
    let to_mark = if assignment.parts.is_empty() { &[] } else { rows };
    for row in to_mark.iter().filter(|row| row.work.is_some()) {
        let mut line = match row.group_name() {
            Some(group) if !groups.insert(group) => continue,
            Some(group) => vec![group.to_owned()],
            None => vec![row.student.name.clone(), row.student.id.clone()],
        };
        line.resize(lines[0].len(), String::new());
        lines.push(line);
    }
    // A Brazilian Excel splits at semicolons only, and its users write 1,5.
    let separator =
        if Language::current() == Language::Portuguese && !assignment.parts.is_empty() { b';' } else { b',' };
    write_whole(&folder.join(FILE), sheet::write(lines, separator))
}

impl<'a> Corrections<'a> {
    /// `None` if the folder has none.
    pub fn read(folder: &Path, assignment: &'a Assignment) -> Result<Option<Self>, Invalid> {
        let path = folder.join(FILE);
        let text = if path.exists() { read_text(&path)? } else { String::new() };
        let sheet = Sheet::parse(&text, &[SCORE, STUDENT, ID].concat());
        match sheet.map_err(|why| invalid!("load-failed", path = shown(&path), why = why))? {
            Some(sheet) => Ok(Some(Self { path, sheet, assignment })),
            None if text.trim().is_empty() => Ok(None),
            None => Err(invalid!("corrections-no-header", path = shown(&path))),
        }
    }

    /// Gives each line to its student or group, who must be one of those that this file `may_mark`.
    pub fn apply(
        &self,
        rows: &mut [Row],
        may_mark: impl Fn(&Row) -> bool,
        warnings: &mut Vec<String>,
    ) -> Result<(), Invalid> {
        let path = shown(&self.path);
        self.mind_unread_columns(warnings)?;
        for (line, cells) in &self.sheet.rows {
            let at_line = |why: String| tr!("corrections-at", path = path, line = line, why = why);
            let remark =
                self.apply_line(cells, rows, &may_mark).map_err(|why| Invalid::plain(at_line(why.to_string())))?;
            warnings.extend(remark.map(at_line));
        }
        Ok(())
    }

    /// Numbers under a heading that we do not know may be marks. They must be, if no other column can hold any.
    fn mind_unread_columns(&self, warnings: &mut Vec<String>) -> Result<(), Invalid> {
        let path = shown(&self.path);
        let parts: Vec<&str> = self.assignment.parts.iter().map(|part| part.name.as_str()).collect();
        let has_marks = self.sheet.column(&[SCORE, CHANGE, &parts].concat()).is_some();
        let known: Vec<String> = COLUMNS.concat().into_iter().chain(parts).map(folded).collect();
        for (column, name) in self.sheet.header.iter().enumerate().filter(|(_, name)| !known.contains(&folded(name))) {
            if self.sheet.rows.iter().any(|(_, cells)| Amount::read(cells[column].trim()).is_some()) {
                if !has_marks {
                    return Err(invalid!("corrections-no-score-column", path = path, name = shortened(name)));
                }
                warnings.push(tr!("corrections-unread-column", path = path, name = shortened(name)));
            }
        }
        Ok(())
    }

    /// Returns what the instructor may not have meant.
    fn apply_line(
        &self,
        cells: &Cells,
        rows: &mut [Row],
        may_mark: impl Fn(&Row) -> bool,
    ) -> Result<Option<String>, Invalid> {
        let decision = self.decision(cells)?;
        if decision == (Decision { is_alone: decision.is_alone, ..Decision::default() }) {
            return Ok(None);
        }
        let (index, names_a_group) = self.whose(cells, rows)?;
        let (name, group) = (rows[index].student.name.clone(), rows[index].group_name().map(String::from));
        if decision.is_alone && names_a_group {
            return Err(invalid!("corrections-group-alone"));
        }
        let decision = Decision { is_alone: decision.is_alone && group.is_some(), ..decision };
        let is_shared = group.is_some() && !decision.is_alone;
        let is_for = |at: usize, row: &Row| at == index || (is_shared && row.group_name() == group.as_deref());
        let mut targets: Vec<&mut Row> =
            rows.iter_mut().enumerate().filter(|(at, row)| is_for(*at, row)).map(|(_, row)| row).collect();
        if !targets.iter().any(|row| may_mark(row)) {
            return Err(invalid!("corrections-other-lab", name = name));
        }
        for row in &mut targets {
            if row.decisions.iter().any(|earlier| clash(earlier, &decision)) {
                return Err(invalid!(
                    "corrections-twice",
                    name = if is_shared { group.as_ref().unwrap_or(&name) } else { &name }
                ));
            }
            row.decisions.push(decision.clone());
            row.decisions.sort_by_key(|decision| decision.is_alone);
            if let Some(file) = row.decisions.iter().rev().find_map(|decision| decision.file.as_ref()) {
                let work = row.work.as_mut().ok_or_else(|| invalid!("corrections-no-work", name = name))?;
                // A script that came later, by mail, was named too.
                if !work.is_mailed || !work.spares.is_empty() {
                    work.choose_named(file)?;
                    row.handed_in = work.script.as_ref().and_then(|script| script.time).or(row.handed_in);
                }
            }
        }
        Ok(if decision.extension.is_some() && self.assignment.late.is_none() {
            Some(tr!("corrections-no-deadline"))
        } else if is_shared && !names_a_group && targets.len() > 1 {
            Some(tr!("corrections-whole-group", name = name, group = group.unwrap_or_default()))
        } else {
            None
        })
    }

    fn decision(&self, cells: &Cells) -> Result<Decision, Invalid> {
        let cell = |names: &[&str]| Some(self.sheet.cell(cells, names)).filter(|text| !text.is_empty());
        if cells[self.sheet.header.len()..].iter().any(|cell| !cell.trim().is_empty()) {
            return Err(invalid!("corrections-extra-cells"));
        }
        let reason = cell(REASON).unwrap_or_default();
        if let Some(score) = cell(SCORE).filter(|score| self.is_cut_at_its_comma(score, reason)) {
            return Err(invalid!("corrections-split-number", score = shortened(score), reason = shortened(reason)));
        }
        let mut decision = Decision {
            reason: harmless(reason),
            extension: cell(EXTENSION).map(read_extension).transpose()?,
            file: cell(SCRIPT).map(harmless),
            is_alone: read_yes_or_no(self.sheet.cell(cells, ALONE))?,
            ..Decision::default()
        };
        let points = self.assignment.points;
        for column in [SCORE, CHANGE] {
            let Some(text) = cell(column) else { continue };
            let bad = || invalid!("corrections-bad-score", text = shortened(text));
            let amount = Amount::read(text).ok_or_else(bad)?;
            if amount.is_signed || column == CHANGE {
                decision.changes.push(amount.change(points).ok_or_else(bad)?);
            } else {
                decision.score = Some(amount.outright(points).ok_or_else(bad)?);
            }
        }
        for part in &self.assignment.parts {
            if let Some(text) = cell(&[&part.name]) {
                decision.parts.insert(part.name.clone(), read_part(text, part)?);
            }
        }
        Ok(decision)
    }

    /// `80,5` without quotes is two cells, where commas part them. A reason such as `2027` is no fraction.
    fn is_cut_at_its_comma(&self, score: &str, reason: &str) -> bool {
        let are_neighbours = self.sheet.column(SCORE).map(|column| column + 1) == self.sheet.column(REASON);
        let is_fraction = (1..=2).contains(&reason.chars().take_while(char::is_ascii_digit).count());
        let is_one_number = !score.contains(['.', ',']) && Amount::read(&format!("{score},{reason}")).is_some();
        self.sheet.separator == b',' && are_neighbours && is_fraction && is_one_number
    }

    /// The row that a line is about, and whether it names that row's group.
    fn whose(&self, cells: &Cells, rows: &[Row]) -> Result<(usize, bool), Invalid> {
        let (name, id) = (self.sheet.cell(cells, STUDENT).trim_start_matches('\''), self.sheet.cell(cells, ID));
        if name.is_empty() && id.is_empty() {
            return Err(invalid!("roster-no-name"));
        }
        let member = rows.iter().position(|row| is_of_group(row, name, id));
        // A file without that column is from when a group had one row, under the group's number.
        let prefers_groups = !name.is_empty() || self.sheet.column(ALONE).is_none();
        match (member, student_of(rows, name, id)) {
            (Some(member), student) if prefers_groups || student.is_err() => Ok((member, true)),
            (_, student) => Ok((student?, false)),
        }
    }
}

/// Whether a line names this row's group: as the sheet does, as the download does, or by its number.
fn is_of_group(row: &Row, name: &str, id: &str) -> bool {
    let Some(group) = &row.group else { return false };
    if name.is_empty() {
        return !id.is_empty() && group.id == id;
    }
    [folded(&group.name), moodle_label(&group.name)].contains(&folded(name))
}

fn student_of(rows: &[Row], name: &str, id: &str) -> Result<usize, Invalid> {
    // The download may have another name for them, such as `Team A-Ana Souza` or `jungle - Ana Souza`.
    let is_called_so = |row: &Row| {
        let in_download = row.group_name().map(|group| format!("{}{}", moodle_label(group), folded(&row.student.name)));
        let alias = row.work.as_ref().and_then(|work| work.alias.as_deref()).map(folded);
        [Some(folded(&row.student.name)), in_download, alias].contains(&Some(folded(name)))
    };
    let students = rows.iter().map(|row| &row.student);
    if id.is_empty() {
        return student::find(students, name).or_else(|why| {
            let called: Vec<usize> = (0..rows.len()).filter(|index| is_called_so(&rows[*index])).collect();
            if let [index] = called[..] { Ok(index) } else { Err(why) }
        });
    }
    let index = student::find(students, id)?;
    if name.is_empty() || is_called_so(&rows[index]) {
        Ok(index)
    } else {
        Err(invalid!("corrections-other-name", id = shortened(id), name = rows[index].student.name))
    }
}

/// Whether two lines both settle the same thing for the same people.
fn clash(one: &Decision, other: &Decision) -> bool {
    let both = |has: fn(&Decision) -> bool| has(one) && has(other);
    one.is_alone == other.is_alone
        && (both(|it| it.score.is_some())
            || both(|it| it.extension.is_some())
            || both(|it| it.file.is_some())
            || one.parts.keys().any(|part| other.parts.contains_key(part)))
}
