//! A file for Canvas's gradebook to import.

use std::collections::BTreeMap;

use super::output::Output;
use super::results::Row;
use super::sheet::{self, Cells, Sheet};
use super::student::{Platform, Student, folded};
use crate::check::in_points;
use crate::course::Assignment;
use crate::text::{Invalid, harmless, invalid, tr};

pub const FILE: &str = "canvas-gradebook.csv";
const POINTS_POSSIBLE: &str = "    Points Possible";

/// The gradebook as Canvas exports it.
pub struct Gradebook {
    sheet: Sheet,
    id: usize,
}

fn is_user(id: &str) -> bool {
    id.parse::<u64>().is_ok()
}

impl Gradebook {
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let sheet = Sheet::parse(text, &["Section"]).ok_or_else(|| invalid!("canvas-no-gradebook"))?;
        Ok(Self { id: sheet.column(&["ID"]).ok_or_else(|| invalid!("canvas-no-gradebook"))?, sheet })
    }

    /// Each student's name and section, by id. The name may take two columns.
    fn students(&self) -> BTreeMap<&str, (String, &str)> {
        let lines = self.sheet.rows.iter().map(|(_, cells)| cells).filter(|cells| is_user(cells[self.id].trim()));
        let section = self.sheet.column(&["Section"]).unwrap_or(self.id);
        let name = |cells: &Cells| {
            self.sheet.column(&["Student"]).map_or_else(|| cells[..self.id].join(", "), |name| cells[name].clone())
        };
        lines.map(|cells| (cells[self.id].trim(), (harmless(&name(cells)), cells[section].as_str()))).collect()
    }

    /// A download has each name run together, and the gradebook has it whole.
    pub fn name(&self, rows: &mut [Row]) {
        let students = self.students();
        for student in
            rows.iter_mut().map(|row| &mut row.student).filter(|student| student.platform == Platform::Canvas)
        {
            if let Some((name, _)) =
                students.get(student.id.as_str()).filter(|(name, _)| folded(name) == folded(&student.name))
            {
                student.name.clone_from(name);
            }
        }
    }

    pub fn absent(&self, rows: &[Row]) -> Vec<Student> {
        let mut students = self.students();
        for row in rows.iter().filter(|row| row.student.platform == Platform::Canvas && !row.is_absent) {
            students.remove(row.student.id.as_str());
        }
        students
            .into_iter()
            .map(|(id, (name, _))| Student { name, id: id.into(), platform: Platform::Canvas })
            .collect()
    }

    /// The heading `Title (555)` of the one assignment with this title, and the line and the text of its points.
    fn column(&self, title: &str) -> Option<(&str, Option<(u64, &str)>)> {
        let is_titled =
            |heading: &str| heading.rsplit_once(" (").is_some_and(|(name, _)| folded(name) == folded(title));
        let columns: Vec<_> = self.sheet.header.iter().enumerate().filter(|(_, heading)| is_titled(heading)).collect();
        let [(column, heading)] = columns[..] else { return None };
        let points =
            self.sheet.rows.iter().find(|(_, cells)| cells.iter().any(|cell| folded(cell) == folded(POINTS_POSSIBLE)));
        Some((heading, points.map(|(line, cells)| (*line, cells[column].as_str()))))
    }
}

/// It leaves out students with no score, since an empty cell would erase theirs.
pub fn write(
    output: &mut Output,
    rows: &[Row],
    gradebook: Option<Gradebook>,
    assignment: &Assignment,
    warnings: &mut Vec<String>,
) -> Result<(), Invalid> {
    if gradebook.is_none() && rows.iter().all(|row| row.student.platform != Platform::Canvas) {
        return Ok(());
    }
    let column = gradebook.as_ref().and_then(|gradebook| gradebook.column(&assignment.title));
    if column.is_none() {
        warnings.push(tr!("canvas-by-title", title = assignment.title, points = assignment.points()));
    }
    let (heading, written) = column.unwrap_or((&assignment.title, None));
    let read =
        |(line, text): (u64, &str)| sheet::number(text).ok_or_else(|| invalid!("grade-bad-maximum", line = line));
    let most = written.map_or(Ok(assignment.points()), read)?;
    let line = |cells: [&str; 4]| -> Cells { cells.map(String::from).into() };
    let mut lines = vec![
        line(["Student", "ID", "Section", heading]),
        line([POINTS_POSSIBLE, "", "", written.map_or(&most.to_string(), |(_, text)| text)]),
    ];
    let students = gradebook.as_ref().map(Gradebook::students);
    for (Student { name, id, platform }, score) in rows.iter().filter_map(|row| Some((&row.student, row.score()?))) {
        let listed = students.as_ref().map_or(Some((name.clone(), "")), |students| students.get(id.as_str()).cloned());
        match listed.filter(|_| *platform == Platform::Canvas && is_user(id) && name != "anon") {
            Some((name, section)) => lines.push(line([&name, id, section, &in_points(score, most).to_string()])),
            None => warnings.push(tr!("grade-unlisted", name = format!("{name} {id}").trim(), file = FILE)),
        }
    }
    output.add(FILE, sheet::write(lines, b','))
}
