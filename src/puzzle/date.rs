//! A calendar date, which names a daily puzzle.

use std::fmt;
use std::str::FromStr;

use crate::model::{Message, Worded, excerpt, message, whole_number};
use crate::words::display_in_english;

/// A day of the Gregorian calendar, written `2026-03-14`. It has no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

/// A text that names no day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DateError(String);

impl Worded for DateError {
    fn message(&self) -> Message {
        message!("date-unreadable", text = &*self.0)
    }
}

display_in_english!(DateError);

impl std::error::Error for DateError {}

impl Date {
    const LAST: Self = Self { year: 9999, month: 12, day: 31 };

    /// The date, if the calendar has it. Years run from 1 to 9999, and months from 1 to 12.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// The date this many days after 1 January 1970, or the calendar's last.
    pub(crate) fn after_1970(days: u32) -> Self {
        Self { year: 1970, month: 1, day: 1 }.after(days.into())
    }

    /// The date this many days later or earlier, as far as the calendar goes.
    pub(crate) fn after(self, days: i64) -> Self {
        let wanted = (i64::from(self.day_number()) + days).clamp(1, u32::MAX.into()) as u32;
        let has_begun = |date: &Self| date.day_number() <= wanted;
        let years = ((wanted / 366).max(1)..=9999).map(|year| Self { year, month: 1, day: 1 });
        let Some(Self { year, .. }) = years.take_while(has_begun).last() else { return Self::LAST };
        let days =
            (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Self::new(year, month, day)));
        days.take_while(has_begun).last().unwrap_or(Self::LAST)
    }

    /// The year, the month and the day.
    pub(crate) fn parts(self) -> (u32, u32, u32) {
        (self.year, self.month, self.day)
    }

    /// From 0 for Monday.
    pub(crate) fn weekday(self) -> u32 {
        (self.day_number() - 1) % 7
    }

    /// The day's place in the calendar. Tomorrow's is one more.
    pub(crate) fn day_number(self) -> u32 {
        let years = self.year - 1;
        let leap_days = years / 4 - years / 100 + years / 400;
        let months = (1..self.month).map(|month| days_in_month(self.year, month));
        365 * years + leap_days + months.sum::<u32>() + self.day
    }
}

fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Worded for Date {
    fn message(&self) -> Message {
        let [month, day] = [self.month, self.day].map(|number| format!("{number:02}"));
        message!("date", year = format!("{:04}", self.year), month, day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let number = |digits: &str| u32::try_from(whole_number(digits)?).ok();
        let read = || match text.trim().split('-').collect::<Vec<_>>()[..] {
            // With a shorter year, nobody could tell which end of the date it is.
            [year, month, day] if year.len() == 4 => {
                Self::new(number(year)?, number(month)?, number(day)?)
            }
            _ => None,
        };
        read().ok_or_else(|| DateError(excerpt(text)))
    }
}

/// As its text, so that a stored date is checked like any other.
#[cfg(any(feature = "web", test))]
impl serde::Serialize for Date {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(any(feature = "web", test))]
impl<'de> serde::Deserialize<'de> for Date {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_centuries_of_days_are_numbered_in_turn_and_read_back() {
        let months = (2000..2400).flat_map(|year| (1..=12).map(move |month| (year, month)));
        let dates: Vec<Date> = months
            .flat_map(|(year, month)| (1..=31).filter_map(move |day| Date::new(year, month, day)))
            .collect();
        assert_eq!(dates.len(), 146_097);
        assert!(dates.windows(2).all(|pair| pair[0].day_number() + 1 == pair[1].day_number()));
        assert!(dates.iter().all(|&date| date.to_string().parse() == Ok(date)));
    }

    #[test]
    fn a_clock_s_days_become_dates() {
        let dates =
            [0, 365, 11_016, 20_818, u32::MAX].map(|days| Date::after_1970(days).to_string());
        assert_eq!(dates, ["1970-01-01", "1971-01-01", "2000-02-29", "2026-12-31", "9999-12-31"]);
    }

    #[test]
    fn days_are_counted_both_ways_and_have_their_weekdays() {
        let saturday = Date::new(2026, 3, 14).unwrap();
        let dates = [-14, 18, -1 << 40].map(|days| saturday.after(days).to_string());
        assert_eq!(dates, ["2026-02-28", "2026-04-01", "0001-01-01"]);
        assert_eq!([0, 1, 2].map(|days| saturday.after(days).weekday()), [5, 6, 0]);
    }

    #[test]
    fn days_that_do_not_exist_are_refused() {
        let texts = ["", "today", "2026-02-29", "2100-02-29", "2026-13-01", "2026-04-31"];
        let more = ["0000-01-01", "14-03-26", "2026-03", "2026-03-14-1", "2026-03-99999999999"];
        for text in texts.into_iter().chain(more) {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
