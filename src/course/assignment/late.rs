//! The deadline, and what missing it costs. Times are on the platform's own clock, and have no zone.

use jiff::civil::{Date, DateTime};
use serde::Serialize;

use crate::text::{Invalid, invalid, shortened};

const MINUTES_A_DAY: u64 = 24 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Late {
    pub deadline: DateTime,
    /// Of the mark, for each day that has begun.
    pub percent_a_day: f64,
    pub most_percent: f64,
    pub grace_minutes: u32,
}

impl Late {
    /// The days that have begun since `due`. Platforms show whole minutes, so 23:59:40 is in time for 23:59.
    pub fn days(&self, due: DateTime, handed_in: DateTime) -> u64 {
        let seconds = handed_in.duration_since(due).as_secs() + i64::from(due.second());
        let minutes = u64::try_from(seconds / 60).unwrap_or(0);
        if minutes <= self.grace_minutes.into() { 0 } else { minutes.div_ceil(MINUTES_A_DAY) }
    }

    pub fn percent(&self, days: u64) -> f64 {
        (days as f64 * self.percent_a_day).min(self.most_percent)
    }
}

/// Reads `2027-03-15 18:00`, or `2027-03-15` for the end of that day.
pub fn read_time(text: &str) -> Result<DateTime, Invalid> {
    let text = text.trim();
    let (day, hour) = text.split_once([' ', 'T', 't']).unwrap_or((text, "23:59"));
    // The library would also take a zone, and quietly drop it.
    let is_plain =
        day.matches('-').count() == 2 && hour.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b':');
    match (day.parse::<Date>(), format!("{:0>5}", hour.trim()).parse()) {
        (Ok(day), Ok(hour)) if is_plain => Ok(day.to_datetime(hour)),
        _ => Err(invalid!("assignment-bad-time", text = shortened(text))),
    }
}

/// The form that [`read_time`] reads, which is the same in every language.
pub fn write_time(time: DateTime) -> String {
    time.strftime("%Y-%m-%d %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_that_has_begun_counts() {
        let deadline = read_time("2027-03-15").unwrap();
        let late = Late { deadline, percent_a_day: 10.0, most_percent: 25.0, grace_minutes: 0 };
        let days = |late: Late, time| late.days(deadline, read_time(time).unwrap());
        let times =
            ["2027-03-01 9:00", "2027-03-15T23:59:59", "2027-03-16 00:00", "2027-03-16 23:59", "2027-03-17 00:00"];
        assert_eq!(times.map(|time| days(late, time)), [0, 0, 1, 1, 2]);
        let lenient = Late { grace_minutes: 15, ..late };
        assert_eq!(["2027-03-16 00:14", "2027-03-16 00:15"].map(|time| days(lenient, time)), [0, 1]);
        assert_eq!([0, 2, 3].map(|days| late.percent(days)), [0.0, 20.0, 25.0]);
    }

    #[test]
    fn a_time_that_could_be_read_in_two_ways_is_refused() {
        for text in ["03/04/2027", "2027-03-15T23:59:00-03:00", "2027-03-15T23:59Z", "2027-02-30", "20270315", ""] {
            assert!(read_time(text).is_err(), "{text}");
        }
    }
}
