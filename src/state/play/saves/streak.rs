//! How many days running the daily puzzle has been solved on this device.

use serde::{Deserialize, Serialize};

use crate::puzzle::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Streak {
    /// The date of the latest puzzle solved.
    last: Option<Date>,
    days: u32,
}

impl Streak {
    /// A streak is alive until a whole day is missed.
    pub fn days(self, today: Date) -> u32 {
        let is_alive = self.last.is_some_and(|last| last.day_number() + 1 >= today.day_number());
        if is_alive { self.days } else { 0 }
    }

    pub fn ends_on(self, date: Date) -> bool {
        self.last == Some(date)
    }

    /// Counts the puzzle of `date`, if that is today. Yesterday's counts too, since it may have been
    /// begun before midnight.
    pub fn extend(&mut self, date: Date, today: Date) {
        let is_recent = date <= today && date.day_number() + 1 >= today.day_number();
        if is_recent && self.last < Some(date) {
            *self = Self { last: Some(date), days: self.days(date).saturating_add(1) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn march(day: u32) -> Date {
        Date::new(2027, 3, day).unwrap()
    }

    /// The streak on a day, after each puzzle was solved on the day beside it.
    fn days(solved: &[(u32, u32)], today: u32) -> u32 {
        let mut streak = Streak::default();
        solved.iter().for_each(|&(date, on)| streak.extend(march(date), march(on)));
        streak.days(march(today))
    }

    #[test]
    fn a_streak_counts_each_day_once_and_ends_with_a_missed_day() {
        let solved = [(1, 1), (2, 2), (2, 2), (3, 4)];
        assert_eq!([3, 4, 5].map(|today| days(&solved, today)), [3, 3, 0]);
        assert_eq!(days(&[(1, 1), (2, 2), (4, 4)], 4), 1);
    }

    #[test]
    fn old_and_future_puzzles_do_not_count() {
        assert_eq!(days(&[(1, 3), (2, 3), (3, 3), (4, 3)], 3), 2);
    }
}
