//! Who handed a file in, as each platform writes it into the file's name.

use serde::{Deserialize, Serialize};

use crate::text::{Invalid, invalid, nearest, shortened, unaccented, with_guess};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Platform {
    None,
    Moodle,
    Canvas,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    /// The platform's number, if there is one.
    pub id: String,
    pub platform: Platform,
}

impl std::fmt::Display for Student {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.id.is_empty() { f.write_str(&self.name) } else { write!(f, "{} ({})", self.name, self.id) }
    }
}

/// A name at the top of a download, taken apart.
#[derive(Debug, PartialEq)]
pub struct Label {
    pub student: Student,
    /// The student's own name for the file. Empty for a folder that the platform made.
    pub rest: String,
    pub is_late: bool,
    /// Canvas numbers files in the order in which they came.
    pub upload: u64,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Label {
    pub fn read(name: &str, is_folder: bool) -> Self {
        let canvas = || Self::canvas(name).filter(|_| !is_folder);
        Self::moodle(name)
            .or_else(canvas)
            .unwrap_or_else(|| Self::new(name, "", Platform::None, if is_folder { "" } else { name }))
    }

    fn new(name: &str, id: &str, platform: Platform, rest: &str) -> Self {
        Self {
            student: Student { name: name.into(), id: id.into(), platform },
            rest: rest.into(),
            is_late: false,
            upload: 0,
        }
    }

    /// `Ana Conceição_123_assignsubmission_file`, and in a flat download `_jungle.rhai`.
    fn moodle(name: &str) -> Option<Self> {
        let (who, plugin) = name.split_once("_assignsubmission_")?;
        let (who, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id) || id.is_empty()).unwrap_or((who, ""));
        Some(Self::new(who, id, Platform::Moodle, plugin.split_once('_').map_or("", |(_, rest)| rest)))
    }

    /// `conceiçãoana_LATE_4021_98765_jungle.rhai`, `anon_a1B2c_98765_jungle.rhai` or `conceiçãoana_4021_text.html`.
    fn canvas(name: &str) -> Option<Self> {
        let parts: Vec<&str> = name.split('_').collect();
        let is_id = |at: usize| match &parts[at..] {
            [id, "text.html" | "link.html"] => is_number(id) || parts[at - 1] == "anon",
            [id, upload, _, ..] => is_number(upload) && (is_number(id) || parts[at - 1] == "anon"),
            _ => false,
        };
        let at = (1..parts.len()).find(|at| is_id(*at))?;
        let (late, who): (Vec<&str>, Vec<&str>) =
            parts[..at].iter().partition(|part| at > 1 && part.eq_ignore_ascii_case("late"));
        let upload = parts[at + 1].parse().ok();
        let rest = parts[at + 1 + usize::from(upload.is_some())..].join("_");
        Some(Self {
            is_late: !late.is_empty(),
            upload: upload.unwrap_or(0),
            ..Self::new(&who.join("_"), parts[at], Platform::Canvas, &rest)
        })
    }
}

/// A name without its case, accents, spaces or punctuation.
pub fn folded(name: &str) -> String {
    unaccented(name).chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The place of the one student with this id or name.
pub fn find<'a>(students: impl Iterator<Item = &'a Student> + Clone, wanted: &str) -> Result<usize, Invalid> {
    let (wanted, plain) = (wanted.trim(), folded(wanted));
    let ways: [&dyn Fn(&Student) -> bool; 3] =
        [&|student| student.id == wanted, &|student| student.name == wanted, &|student| folded(&student.name) == plain];
    for is_match in ways {
        match students.clone().enumerate().filter(|(_, student)| is_match(student)).collect::<Vec<_>>()[..] {
            [] => {}
            [(index, _)] => return Ok(index),
            ref several => {
                let students: Vec<String> = several.iter().map(|(_, student)| student.to_string()).collect();
                return Err(invalid!(
                    "grade-several-students",
                    name = shortened(wanted),
                    students = students.join("; ")
                ));
            }
        }
    }
    let guess = nearest(wanted, students.map(|student| student.name.as_str()));
    Err(Invalid(with_guess(invalid!("grade-no-student", name = shortened(wanted)).0, guess)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platforms_names_are_taken_apart() {
        for (label, name, id, rest, is_late) in [
            ("Ana Conceição_123_assignsubmission_file_", "Ana Conceição", "123", "", false),
            ("Ana_123_assignsubmission_file_my_jungle.rhai", "Ana", "123", "my_jungle.rhai", false),
            ("Default group_assignsubmission_file", "Default group", "", "", false),
            ("conceiçãoana_LATE_4021_98765_jungle_1_2_3.rhai", "conceiçãoana", "4021", "jungle_1_2_3.rhai", true),
            ("silva_jr_late_7_9_jungle.rhai", "silva_jr", "7", "jungle.rhai", true),
            ("LATE_anon_a1B2c_98765_jungle.rhai", "anon", "a1B2c", "jungle.rhai", true),
            ("late_7_9_jungle.rhai", "late", "7", "jungle.rhai", false),
            ("ana_4021_text.html", "ana", "4021", "text.html", false),
            ("ana_2026_jungle.rhai", "ana_2026_jungle.rhai", "", "ana_2026_jungle.rhai", false),
        ] {
            let read = Label::read(label, false);
            assert_eq!((&*read.student.name, &*read.student.id, &*read.rest, read.is_late), (name, id, rest, is_late));
        }
    }
}
