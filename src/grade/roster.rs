//! The instructor's list of the class, with its groups and its labs.

use std::path::Path;

use super::sheet::Sheet;
use super::student::Student;
use crate::course::files::read_text;
use crate::text::{Invalid, harmless, invalid, shown};

const NAME: &[&str] = &["student", "aluno", "name", "nome", "full name", "nome completo"];

pub struct Listed {
    pub student: Student,
    pub group: Option<String>,
    pub lab: Option<String>,
}

pub fn read(path: &Path) -> Result<Vec<Listed>, Invalid> {
    let sheet =
        Sheet::parse(&read_text(path)?, NAME).and_then(|sheet| sheet.ok_or_else(|| invalid!("roster-no-header")));
    let sheet = sheet.map_err(|why| invalid!("load-failed", path = shown(path), why = why))?;
    let mut roster = Vec::new();
    for (_, cells) in &sheet.rows {
        let cell = |names: &[&str]| Some(harmless(sheet.cell(cells, names))).filter(|text| !text.is_empty());
        let id = cell(&["id"]).unwrap_or_default();
        if let Some(name) = cell(NAME) {
            let student = Student { id, ..Student::named(&name) };
            roster.push(Listed {
                student,
                group: cell(&["group", "grupo"]),
                lab: cell(&["lab", "turma", "laboratório"]),
            });
        }
    }
    Ok(roster)
}
