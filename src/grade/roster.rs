//! The instructor's list of the class, with its groups and its labs.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use super::row::{Group, Row};
use super::sheet::Sheet;
use super::student::{CoursePlatform, Student, folded};
use crate::course::files::read_text;
use crate::text::{Invalid, invalid, shown, tr};

const NAME: &[&str] = &["student", "aluno", "name", "nome", "full name", "nome completo"];

pub struct Listed {
    pub student: Student,
    pub group: Option<String>,
    pub lab: Option<String>,
}

/// Whether the text is a table with a column of names.
pub fn has_header(text: &str) -> bool {
    Sheet::parse(text, NAME).is_ok_and(|sheet| sheet.is_some())
}

pub fn is_heading(text: &str) -> bool {
    NAME.iter().any(|heading| folded(heading) == folded(text))
}

pub fn read(path: &Path) -> Result<Vec<Listed>, Invalid> {
    let sheet =
        Sheet::parse(&read_text(path)?, NAME).and_then(|sheet| sheet.ok_or_else(|| invalid!("roster-no-header")));
    let sheet = sheet.map_err(|why| invalid!("load-failed", path = shown(path), why = why))?;
    let mut roster = Vec::new();
    for (line, cells) in &sheet.rows {
        let cell = |names: &[&str]| sheet.text(cells, names);
        let Some(name) = cell(NAME) else {
            let why = invalid!("at-line", line = line, why = invalid!("roster-no-name"));
            return Err(invalid!("load-failed", path = shown(path), why = why));
        };
        let student = Student { id: cell(&["id", "matrícula"]).unwrap_or_default(), ..Student::named(&name) };
        roster.push(Listed { student, group: cell(&["group", "grupo"]), lab: cell(&["lab", "turma", "laboratório"]) });
    }
    Ok(roster)
}

/// Gives each row its group and its lab, and adds one for each student who has none.
pub fn apply(roster: &[Listed], rows: &mut Vec<Row>, warnings: &mut Vec<String>) {
    if roster.is_empty() {
        return;
    }
    let (mut by_id, mut by_name) = (HashMap::new(), HashMap::<String, BTreeSet<usize>>::new());
    for (index, Row { student, .. }) in rows.iter().enumerate() {
        if !student.id.is_empty() {
            by_id.insert(student.id.clone(), index);
        }
        by_name.entry(folded(&student.name)).or_default().insert(index);
    }
    let mut unlisted: BTreeSet<usize> = (0..rows.len()).collect();
    for line in roster {
        let spellings = orders(&line.student.name);
        let namesakes: BTreeSet<usize> =
            spellings.iter().filter_map(|name| by_name.get(name)).flatten().copied().collect();
        // Moodle numbers its students anew in each assignment, so there an id only tells namesakes apart.
        let is_trusted =
            |index: &&usize| namesakes.contains(*index) || rows[**index].student.platform != CoursePlatform::Moodle;
        let index = match (by_id.get(&line.student.id).filter(is_trusted), namesakes.first()) {
            (Some(index), _) => *index,
            (None, Some(index)) if namesakes.len() == 1 => *index,
            (None, Some(_)) => continue,
            (None, None) => {
                rows.push(Row::new(line.student.clone()));
                rows.len() - 1
            }
        };
        unlisted.remove(&index);
        let row = &mut rows[index];
        row.lab = line.lab.clone().or(row.lab.take());
        row.group = line.group.as_deref().map(Group::named).or(row.group.take());
    }
    warnings.extend(unlisted.into_iter().map(|index| tr!("roster-lacks", name = rows[index].student)));
}

/// A name folded, with each of its words first: `anasouza` and `souzaana`.
fn orders(name: &str) -> Vec<String> {
    let words: Vec<String> = name.split([' ', ',']).map(folded).collect();
    (0..words.len()).map(|first| [&words[first..], &words[..first]].concat().concat()).collect()
}
