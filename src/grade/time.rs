//! The times that platforms write for people to read, in English or Portuguese.

use jiff::civil::DateTime;

use crate::text::unaccented;

const MONTHS: [[&str; 2]; 12] = [
    ["january", "janeiro"],
    ["february", "fevereiro"],
    ["march", "marco"],
    ["april", "abril"],
    ["may", "maio"],
    ["june", "junho"],
    ["july", "julho"],
    ["august", "agosto"],
    ["september", "setembro"],
    ["october", "outubro"],
    ["november", "novembro"],
    ["december", "dezembro"],
];

/// Reads `Monday, 4 May 2026, 9:51 PM` and the like. Only a month by name will do, since 4/5 is two days.
pub fn platform_time(text: &str) -> Option<DateTime> {
    let text = unaccented(text).to_lowercase();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).collect();
    let is_month =
        |names: &[&str; 2]| words.iter().any(|word| word.len() >= 3 && names.iter().any(|name| name.starts_with(word)));
    let month = MONTHS.iter().position(is_month)? as i8 + 1;
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<i16> = numbers.map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
    let (day, year, hour, minute) = match numbers[..] {
        // Brightspace leaves the colon out of a file's name.
        [day, year, time] => (day, year, time / 100, time % 100),
        [day, year, hour, minute] | [day, year, hour, minute, _] => (day, year, hour, minute),
        _ => return None,
    };
    let hour = match words.last() {
        Some(&"am") => hour % 12,
        Some(&"pm") => hour % 12 + 12,
        _ => hour,
    };
    let [day, hour, minute] = [day, hour, minute].map(|number| i8::try_from(number).ok());
    DateTime::new(year, month, day?, hour?, minute?, 0, 0).ok().filter(|time| time.year() >= 2000)
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_platforms_times_are_read_and_no_others() {
        for (text, time) in [
            ("Monday, 4 May 2026, 9:51 PM", "2026-05-04T21:51:00"),
            ("Monday, May 4, 2026, 12:05 AM", "2026-05-04T00:05:00"),
            ("segunda-feira, 4 mai. 2026, 21:51", "2026-05-04T21:51:00"),
            ("terça, 3 de março de 2026, 09:00", "2026-03-03T09:00:00"),
            ("sexta-feira, 4 set. 2026, 00:00", "2026-09-04T00:00:00"),
            ("Sep 20, 2024 1235 PM", "2024-09-20T12:35:00"),
            ("Mar 3, 2026 900 AM", "2026-03-03T09:00:00"),
        ] {
            assert_eq!(super::platform_time(text).unwrap().to_string(), time);
        }
        for text in ["-", "", "04/05/2026 21:51", "4 May 26, 21:51", "31 April 2026, 10:00", "4 May 2026"] {
            assert_eq!(super::platform_time(text), None, "{text}");
        }
    }
}
