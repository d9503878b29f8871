//! One handout for each student of a roster.

use std::collections::BTreeSet;
use std::path::Path;

use super::canvas::Gradebook;
use super::moodle::Worksheet;
use super::row::Row;
use super::student::{Student, folded, slug};
use super::variants::{self, Issued};
use super::{roster, sheet};
use crate::course::files::{read_text, write_whole};
use crate::course::{Assignment, Plan, init};
use crate::text::{Invalid, harmless, invalid, shortened, shown};

pub const LIST: &str = "variants.csv";

const FOLDER_COLUMN: usize = 2;
const MOST_STUDENTS: usize = 5_000;

/// Moodle's worksheet, Canvas's gradebook, a sheet with a column of names, or one name a line.
pub(super) fn class(path: &Path) -> Result<Vec<Row>, Invalid> {
    let text = read_text(path)?;
    if let Ok(worksheet) = Worksheet::parse(&text) {
        return Ok(worksheet.rows());
    } else if let Ok(gradebook) = Gradebook::parse(&text) {
        return Ok(gradebook.rows());
    } else if roster::has_header(&text) {
        let mut rows = Vec::new();
        roster::apply(&roster::read(path)?, &mut rows, &mut Vec::new());
        return Ok(rows);
    }
    // A spreadsheet with one column may add quotes and separators.
    let names = text.lines().map(|line| line.trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c)));
    // A list that is copied from a chat may come between lines of backticks.
    let names = names.filter(|name| !folded(name).is_empty() && !name.starts_with("```") && !roster::is_heading(name));
    let student = |name: &str| match name.contains([';', '\t']) {
        true => Err(invalid!("handouts-not-a-name", path = shown(path), line = shortened(name))),
        false => Ok(Row::new(Student::named(&harmless(name)))),
    };
    names.map(student).collect()
}

/// Returns the students' names.
pub fn hand_out(assignment: &Assignment, class_list: &Path, out: &Path) -> Result<Vec<String>, Invalid> {
    let mut rows = class(class_list)?;
    if !(1..=MOST_STUDENTS).contains(&rows.len()) {
        return Err(invalid!("handouts-bad-roster", path = shown(class_list), limit = MOST_STUDENTS));
    }
    if let Some(path) = &assignment.roster {
        roster::apply(&roster::read(path)?, &mut rows, &mut Vec::new());
    }
    let list = out.join(LIST);
    let earlier = if list.exists() { read_text(&list)? } else { String::new() };
    if list.exists() && !earlier.starts_with("student,id,folder") {
        return Err(invalid!("handout-folder-in-use", path = shown(out)));
    }

    let (mut issued, mut folders) = (Vec::new(), BTreeSet::new());
    for row in &rows {
        let Student { name, id, .. } = &row.student;
        let plain = if id.is_empty() { slug(name) } else { format!("{}-{}", slug(name), slug(id)) };
        let mut candidates = [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}-{number}")));
        let folder = candidates.find(|folder| folders.insert(folder.clone())).expect("numbers do not run out");
        let key = variants::key(row);
        let variant = assignment.variant_for(&key).varied_values();
        issued.push(Issued { name: name.clone(), id: id.clone(), folder, key, variant });
    }
    let mut lines = vec![
        ["student", "id", "folder"]
            .into_iter()
            .chain(assignment.varied.iter().map(|rule| rule.name))
            .map(String::from)
            .collect(),
    ];
    // A roster of only those who joined late leaves the others listed.
    for line in csv::Reader::from_reader(earlier.as_bytes()).records().flatten() {
        if line.get(FOLDER_COLUMN).is_some_and(|folder| !folders.contains(folder)) {
            lines.push(line.iter().map(String::from).collect());
        }
    }
    for Issued { name, id, folder, key, .. } in &issued {
        let variant = assignment.variant_for(key);
        init(&out.join(folder), Plan::Assignment(variant))?;
        let values = assignment.varied.iter().map(|rule| variant.game.house().value(rule).to_owned());
        lines.push([name, id, folder].into_iter().cloned().chain(values).collect());
    }
    write_whole(&list, sheet::write(lines, b','))?;
    variants::remember(assignment, issued)?;
    Ok(rows.into_iter().map(|row| row.student.name).collect())
}
