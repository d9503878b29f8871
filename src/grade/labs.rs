//! A folder for each lab, which its assistant can be given whole and which shows nobody else.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

use super::corrections::{self, Corrections};
use super::output::{CLASS_PAGE, LABS, Output};
use super::pages::Pages;
use super::row::Row;
use super::student::slug;
use super::table;
use crate::course::Assignment;
use crate::text::{Invalid, digest, unaccented};

fn folder(row: &Row) -> Option<String> {
    let lab = row.lab.as_ref()?;
    let has_lost_letters = unaccented(lab).chars().any(|c| c.is_alphanumeric() && !c.is_ascii());
    Some(if has_lost_letters { format!("{}-{}", slug(lab), &digest(lab.as_bytes())[..6]) } else { slug(lab) })
}

/// The students of each lab, by its folder's name. A class that is all one lab has none.
fn labs(rows: &[Row]) -> BTreeMap<String, Vec<&Row>> {
    let mut labs = BTreeMap::<String, Vec<&Row>>::new();
    for row in rows {
        if let Some(folder) = folder(row) {
            labs.entry(folder).or_default().push(row);
        }
    }
    labs.retain(|_, members| members.len() < rows.len());
    labs
}

/// Applies the corrections that assistants have made, each to their own students.
pub fn correct(
    out: &Path,
    rows: &mut [Row],
    assignment: &Assignment,
    warnings: &mut Vec<String>,
) -> Result<(), Invalid> {
    let mut entries: Vec<_> = out.join(LABS).read_dir().into_iter().flatten().flatten().collect();
    entries.sort_by_key(|entry| entry.file_name());
    for entry in entries {
        if let Some(corrections) = Corrections::read(&entry.path(), assignment)? {
            corrections.apply(rows, |row| folder(row).is_some_and(|folder| entry.file_name() == *folder), warnings)?;
        }
    }
    Ok(())
}

/// Returns the class page's links to them.
pub fn write(output: &mut Output, pages: &Pages) -> Result<Vec<Value>, Invalid> {
    let mut links = Vec::new();
    for (name, rows) in labs(&pages.results.rows) {
        let (folder, lab) = (format!("{LABS}/{name}/"), &rows[0].lab);
        pages.write_students(output, &folder, &rows)?;
        table::write(output, &folder, &rows, pages.results, pages.assignment)?;
        output.add(&format!("{folder}{CLASS_PAGE}"), pages.class(&rows, json!({"lab": lab})))?;
        links.push(json!({"name": lab, "page": format!("{folder}{CLASS_PAGE}")}));
    }
    Ok(links)
}

pub fn offer_corrections(out: &Path, rows: &[Row], assignment: &Assignment) -> Result<(), Invalid> {
    labs(rows)
        .into_iter()
        .try_for_each(|(name, rows)| corrections::offer(&out.join(LABS).join(name), &rows, assignment))
}
