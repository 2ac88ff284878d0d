//! The puzzles that the player has solved. It only ever grows, so two copies can always be merged.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::model::{Message, message};
use crate::puzzle::{Date, Level, Name, SeedOrDate};
use crate::state::play::calendar::duration;
use crate::state::play::progress::Attempt;

/// How a puzzle was solved. The earlier of two is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Win {
    /// In seconds since 1970.
    solved: u32,
    pub milliseconds: u32,
    pub hints: u32,
}

impl Win {
    pub(super) fn of(attempt: &Attempt, solved: u32) -> Self {
        Self { solved, milliseconds: attempt.cost.milliseconds, hints: attempt.cost.hints }
    }
}

/// A day of a version 2 streak may have no [`Win`]: that release kept only the latest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<Row>", try_from = "Vec<Row>")]
pub(crate) struct Results(BTreeMap<Name, Option<Win>>);

impl Results {
    /// The first win stands.
    pub(super) fn add(&mut self, name: Name, win: Option<Win>) {
        let kept = self.0.entry(name).or_default();
        *kept = kept.iter().copied().chain(win).min();
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&name, &win)| self.add(name, win));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, name: Name) -> bool {
        self.0.contains_key(&name)
    }

    /// The length of the run of solved days that is alive on a day. It lives until a whole day is
    /// missed, and may reach past that day, since the player may have travelled.
    pub fn streak(&self, on: Date) -> usize {
        let days: BTreeSet<u32> =
            self.0.keys().filter_map(|it| it.day()).map(Date::day_number).collect();
        let on = on.day_number();
        let Some(day) = [on, on - 1, on + 1].into_iter().find(|day| days.contains(day)) else {
            return 0;
        };
        let is_solved = |day: &u32| days.contains(day);
        (0..day).rev().take_while(is_solved).count() + (day..).take_while(is_solved).count()
    }

    /// How many puzzles of a level are solved.
    pub fn count(&self, level: Level) -> usize {
        self.0.keys().filter(|name| name.level == level).count()
    }

    /// The quickest of the wins with the fewest hints.
    pub fn best(&self, level: Level) -> Option<Win> {
        let wins = self.0.iter().filter(|(name, _)| name.level == level).filter_map(|it| *it.1);
        wins.min_by_key(|win| (win.hints, win.milliseconds))
    }

    /// "Solved in 4:07, with 2 hints."
    pub fn outcome(&self, name: Name) -> Option<Message> {
        Some(match *self.0.get(&name)? {
            Some(Win { milliseconds, hints, .. }) => {
                message!("result-timed", time = duration(milliseconds), hints)
            }
            None => message!("result-untimed"),
        })
    }

    /// The outcome, and the streak that a daily puzzle is part of.
    pub fn score(&self, name: Name) -> Option<Message> {
        let streak = name.day().map(|day| message!("result-streak", days = self.streak(day)));
        Some(Message::sentences([self.outcome(name)?].into_iter().chain(streak)))
    }
}

#[derive(Serialize, Deserialize)]
struct Row {
    level: String,
    /// A date or a seed.
    puzzle: String,
    win: Option<Win>,
}

impl From<Results> for Vec<Row> {
    fn from(results: Results) -> Self {
        let row = |(Name { level, origin }, win)| {
            let puzzle = match origin {
                SeedOrDate::Seed(seed) => seed.to_string(),
                SeedOrDate::Date(date) => date.to_string(),
            };
            Row { level: level.to_string(), puzzle, win }
        };
        results.0.into_iter().map(row).collect()
    }
}

impl TryFrom<Vec<Row>> for Results {
    type Error = Box<dyn std::error::Error>;

    fn try_from(rows: Vec<Row>) -> Result<Self, Self::Error> {
        let mut results = Self::default();
        for Row { level, puzzle, win } in rows {
            let origin =
                puzzle.parse().map(SeedOrDate::Seed).or(puzzle.parse().map(SeedOrDate::Date))?;
            results.add(Name { level: level.parse()?, origin }, win);
        }
        Ok(results)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streak(solved: &[u32], today: u32) -> usize {
        let (march, mut results) = (|day| Date::new(2027, 3, day).unwrap(), Results::default());
        solved.iter().for_each(|&day| results.add(Name::daily(march(day)), None));
        results.streak(march(today))
    }

    #[test]
    fn a_streak_counts_each_day_once_and_ends_with_a_missed_day() {
        assert_eq!([3, 4, 5].map(|today| streak(&[1, 2, 2, 3], today)), [3, 3, 0]);
        assert_eq!(streak(&[1, 2, 4], 4), 1);
    }

    #[test]
    fn days_count_in_any_order_and_on_either_side_of_the_date_line() {
        assert_eq!(streak(&[1, 2, 4, 3], 4), 4);
        assert_eq!([2, 3, 4].map(|today| streak(&[1, 2, 3, 4], today)), [4; 3]);
        assert_eq!(streak(&[1, 2, 4], 3), 2);
    }
}
