//! Who handed a file in, as each platform writes it into the file's name.

use jiff::civil::DateTime;

use super::student::{CoursePlatform, Student};
use super::time::platform_time;

/// What Blackboard's receipt is called here. Like any hidden file, it is never taken for a script.
pub const RECEIPT: &str = ".receipt";

/// A name at the top of a download, taken apart.
#[derive(Debug, PartialEq)]
pub struct Label {
    pub student: Student,
    /// The student's own name for the file. Empty for a folder that the platform made.
    pub rest: String,
    pub is_late: bool,
    /// Canvas numbers files in the order in which they came.
    pub upload: u64,
    /// When it was handed in, where the platform writes that into the name.
    pub time: Option<DateTime>,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Label {
    pub fn read(name: &str, is_folder: bool) -> Self {
        Self::moodle(name)
            .or_else(|| Self::brightspace(name))
            .or_else(|| if is_folder { None } else { Self::blackboard(name).or_else(|| Self::canvas(name)) })
            .unwrap_or_else(|| Self::new(name, "", CoursePlatform::None, if is_folder { "" } else { name }))
    }

    fn new(name: &str, id: &str, platform: CoursePlatform, rest: &str) -> Self {
        Self {
            student: Student { name: name.into(), id: id.into(), platform },
            rest: rest.into(),
            is_late: false,
            upload: 0,
            time: None,
        }
    }

    /// `Ana Conceição_123_assignsubmission_file`, and in a flat download `_jungle.rhai`.
    fn moodle(name: &str) -> Option<Self> {
        let (who, plugin) = name.split_once("_assignsubmission_")?;
        let (who, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id) || id.is_empty()).unwrap_or((who, ""));
        Some(Self::new(who, id, CoursePlatform::Moodle, plugin.split_once('_').map_or("", |(_, rest)| rest)))
    }

    /// `101-77 - Ana Souza - Mar 2, 2026 1011 AM`, and in a flat download ` - jungle.rhai`.
    fn brightspace(name: &str) -> Option<Self> {
        let parts: Vec<&str> = name.splitn(4, " - ").collect();
        let [numbers, who, time, rest @ ..] = &parts[..] else { return None };
        let (id, _) = numbers.split_once('-').filter(|(id, folder)| is_number(id) && is_number(folder))?;
        Some(Self { time: platform_time(time), ..Self::new(who, id, CoursePlatform::Brightspace, &rest.concat()) })
    }

    /// `Homework 1_asouza_attempt_2026-03-02-10-11-12_jungle.rhai`. The receipt ends in `.txt` right after the time.
    fn blackboard(name: &str) -> Option<Self> {
        let (before, after) = name.split_once("_attempt_").or(name.split_once("_tentativa_"))?;
        let (time, rest) = after.split_at_checked("2026-03-02-10-11-12".len())?;
        let time = Some(DateTime::strptime("%Y-%m-%d-%H-%M-%S", time).ok()?);
        let (_, user) = before.rsplit_once('_')?;
        let rest = if rest == ".txt" { RECEIPT } else { rest.trim_start_matches('_') };
        Some(Self { time, ..Self::new(user, user, CoursePlatform::Blackboard, rest) })
    }

    /// `conceiçãoana_LATE_4021_98765_jungle.rhai`, `anon_a1B2c_98765_jungle.rhai` or `conceiçãoana_4021_text.html`.
    fn canvas(name: &str) -> Option<Self> {
        let parts: Vec<&str> = name.split('_').collect();
        let is_id = |at: usize| match &parts[at..] {
            [id, "text.html" | "link.html"] => is_number(id) || parts[at - 1] == "anon",
            // A phone calls a picture `Screenshot_20260504_101010_Chrome.jpg`.
            [day, hour, ..]
                if DateTime::strptime("%Y%m%d %H%M%S", format!("{day} {hour}"))
                    .is_ok_and(|it| (2000..2100).contains(&it.year()) && day.len() == 8) =>
            {
                false
            }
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
            ..Self::new(&who.join("_"), parts[at], CoursePlatform::Canvas, &rest)
        })
    }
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
            ("IMG_20260504_101010_1.jpg", "IMG_20260504_101010_1.jpg", "", "IMG_20260504_101010_1.jpg", false),
            ("101-77 - Ana Souza - Mar 2, 2026 900 AM - a - b.rhai", "Ana Souza", "101", "a - b.rhai", false),
            ("Lab_1_asouza_attempt_2026-03-02-10-11-12_my_jungle.rhai", "asouza", "asouza", "my_jungle.rhai", false),
            ("ana_2026_jungle.rhai", "ana_2026_jungle.rhai", "", "ana_2026_jungle.rhai", false),
        ] {
            let read = Label::read(label, false);
            assert_eq!((&*read.student.name, &*read.student.id, &*read.rest, read.is_late), (name, id, rest, is_late));
        }
    }
}
