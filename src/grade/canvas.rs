//! A file for Canvas's gradebook to import.

use std::collections::BTreeMap;

use super::changes::replaced_grade;
use super::output::{GRADEBOOK, Output};
use super::row::Row;
use super::sheet::{self, Cells, Sheet};
use super::student::{CoursePlatform, Student, folded};
use crate::check::in_points;
use crate::course::Assignment;
use crate::text::{Invalid, harmless, invalid, number, tr};

const POINTS_POSSIBLE: &str = "    Points Possible";
const SECTION: &[&str] = &["Section"];
const EXCUSED: &str = "EX";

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
        let sheet = Sheet::parse(text, SECTION)?.ok_or_else(|| invalid!("canvas-no-gradebook"))?;
        Ok(Self { id: sheet.column(&["ID"]).ok_or_else(|| invalid!("canvas-no-gradebook"))?, sheet })
    }

    /// Each student's line, by id.
    fn lines(&self) -> BTreeMap<&str, &Cells> {
        self.sheet.rows.iter().map(|(_, cells)| (cells[self.id].trim(), cells)).filter(|(id, _)| is_user(id)).collect()
    }

    /// It may take two columns.
    fn name(&self, cells: &Cells) -> String {
        harmless(
            &self.sheet.column(&["Student"]).map_or_else(|| cells[..self.id].join(", "), |name| cells[name].clone()),
        )
    }

    /// A row for each student, with nothing handed in yet.
    pub fn rows(&self) -> Vec<Row> {
        let row = |(id, cells): (&str, &Cells)| Row {
            lab: self.sheet.text(cells, SECTION),
            is_listed: true,
            ..Row::new(Student { name: self.name(cells), id: id.into(), platform: CoursePlatform::Canvas })
        };
        self.lines().into_iter().map(row).collect()
    }

    /// The column `Title (555)` of the one assignment with this title.
    fn column(&self, title: &str) -> Option<usize> {
        let is_titled =
            |heading: &str| heading.rsplit_once(" (").is_some_and(|(name, _)| folded(name) == folded(title));
        let columns: Vec<usize> =
            (0..self.sheet.header.len()).filter(|at| is_titled(&self.sheet.header[*at])).collect();
        if let [column] = columns[..] { Some(column) } else { None }
    }

    /// What an assignment is worth, as it is written and as a number. `None` if the export has lost that row.
    fn points(&self, column: usize) -> Result<Option<(String, f64)>, Invalid> {
        let is_points = |cells: &Cells| cells.iter().any(|cell| folded(cell) == folded(POINTS_POSSIBLE));
        let Some((line, cells)) = self.sheet.rows.iter().find(|(_, cells)| is_points(cells)) else { return Ok(None) };
        let points = sheet::number(&cells[column]).ok_or_else(|| invalid!("grade-bad-maximum", line = line))?;
        Ok(Some((cells[column].clone(), points)))
    }
}

/// It leaves out students with no score, since an empty cell would erase theirs.
pub fn write(
    output: &mut Output,
    rows: &[Row],
    gradebook: Option<&Gradebook>,
    assignment: &Assignment,
    warnings: &mut Vec<String>,
) -> Result<(), Invalid> {
    if gradebook.is_none() && rows.iter().all(|row| row.student.platform != CoursePlatform::Canvas) {
        return Ok(());
    }
    let column = gradebook.and_then(|gradebook| gradebook.column(&assignment.title));
    let (heading, points) = match gradebook.zip(column) {
        Some((gradebook, column)) => (&gradebook.sheet.header[column], gradebook.points(column)?),
        None => {
            warnings.push(tr!("canvas-by-title", title = assignment.title, points = number(assignment.points)));
            (&assignment.title, Some((assignment.points.to_string(), assignment.points)))
        }
    };
    let line = |cells: [&str; 4]| -> Cells { cells.map(String::from).into() };
    let mut lines = vec![line(["Student", "ID", "Section", heading])];
    // Canvas takes that row for the assignment's worth, so ours is never put in place of one that is not known.
    match &points {
        Some((written, _)) => lines.push(line([POINTS_POSSIBLE, "", "", written])),
        None => warnings.push(tr!("canvas-no-points", points = number(assignment.points))),
    }
    let most = points.map_or(assignment.points, |(_, most)| most);
    let exported = gradebook.map(Gradebook::lines).unwrap_or_default();
    for (row, score) in rows.iter().filter_map(|row| Some((row, row.score()?))) {
        let Student { name, id, platform } = &row.student;
        let is_known = if gradebook.is_some() { row.is_listed } else { is_user(id) && name != "anon" };
        if !is_known || *platform != CoursePlatform::Canvas {
            warnings.push(tr!("grade-unlisted", name = format!("{name} {id}").trim(), file = GRADEBOOK));
            continue;
        }
        let points = in_points(score, most);
        let Some((gradebook, cells)) = gradebook.zip(exported.get(id.as_str())) else {
            lines.push(line([name, id, "", &points.to_string()]));
            continue;
        };
        let (before, mut cell) = (column.map_or("", |column| cells[column].trim()), points.to_string());
        if before.eq_ignore_ascii_case(EXCUSED) {
            warnings.push(tr!("canvas-excused", name = gradebook.name(cells)));
            cell = EXCUSED.into();
        }
        warnings.extend(replaced_grade(row, before, points, GRADEBOOK));
        lines.push(line([&gradebook.name(cells), id, gradebook.sheet.cell(cells, SECTION), &cell]));
    }
    output.add(GRADEBOOK, sheet::write(lines, b','))
}
