//! A student, and how a name or an id finds one.

use serde::{Deserialize, Serialize};

use crate::text::{Invalid, invalid, nearest, phrase, shortened, unaccented, with_guess};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CoursePlatform {
    None,
    Moodle,
    Canvas,
    Blackboard,
    Brightspace,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    /// The platform's number, if there is one.
    pub id: String,
    pub platform: CoursePlatform,
}

impl Student {
    /// One who came through no platform.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), id: String::new(), platform: CoursePlatform::None }
    }
}

impl std::fmt::Display for Student {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.id.is_empty() { f.write_str(&self.name) } else { write!(f, "{} ({})", self.name, self.id) }
    }
}

/// A name without its case, accents, spaces or punctuation.
pub fn folded(name: &str) -> String {
    unaccented(name).chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A name as a file can be called on any system.
pub fn slug(name: &str) -> String {
    let plain: String = unaccented(name).chars().filter(char::is_ascii).collect();
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "student".into() } else { words.join("-").to_lowercase().chars().take(40).collect() }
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
    Err(Invalid(with_guess(phrase!("grade-no-student", name = shortened(wanted)), guess)))
}
