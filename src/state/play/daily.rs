//! The daily puzzle: today's, and a calendar of the days before.

use super::calendar::today;
use super::{Play, Screen};
use crate::jobs::{EngineTask, Lane, PlayTask};
use crate::model::{Message, message};
use crate::puzzle::{Date, Name, Puzzle};
use crate::state::outbox::{Clock, Outbox};

/// Today's puzzle, for the picture on the opening choice.
#[derive(Default)]
pub(super) enum DailyPuzzle {
    #[default]
    Unasked,
    Asked(Name),
    Made(Box<Puzzle>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayState {
    Solved,
    Begun,
    Open,
    Future,
}

impl Play {
    pub fn daily_waits(&self, clock: Clock) -> bool {
        !self.saves.results().has(Name::daily(today(clock)))
    }

    /// What stands under "Today's puzzle".
    pub fn daily_news(&self, clock: Clock) -> Message {
        let (name, results) = (Name::daily(today(clock)), self.saves.results());
        let is_begun = self.begun_days().contains(&today(clock));
        let news = results.outcome(name).unwrap_or_else(|| match is_begun {
            true => message!("daily-begun"),
            false => message!("daily-new"),
        });
        let days = results.streak(today(clock));
        let streak = (days > 0).then(|| message!("result-streak", days));
        Message::sentences([news].into_iter().chain(streak))
    }

    /// Today's puzzle, once it has been made.
    pub fn daily_puzzle(&self, clock: Clock) -> Option<&Puzzle> {
        let DailyPuzzle::Made(puzzle) = &self.daily else { return None };
        (puzzle.name() == Name::daily(today(clock))).then_some(puzzle)
    }

    /// The days of the month that the calendar is turned to.
    pub fn month(&self, clock: Clock) -> Vec<(Date, DayState)> {
        let (today, begun) = (today(clock), self.begun_days());
        let (year, month, _) = today.parts();
        let months = (year * 12 + month - 1).saturating_sub(self.months_back).max(12);
        let state = |date| match date {
            _ if self.saves.results().has(Name::daily(date)) => DayState::Solved,
            _ if begun.contains(&date) => DayState::Begun,
            _ if date > today => DayState::Future,
            _ => DayState::Open,
        };
        let days = (1..=31).filter_map(|day| Date::new(months / 12, months % 12 + 1, day));
        days.map(|date| (date, state(date))).collect()
    }

    /// Asks for today's puzzle, if the opening choice lacks it.
    pub(super) fn ask_for_daily(&mut self, out: &mut Outbox) {
        let name = Name::daily(today(out.clock));
        let is_asked = matches!(self.daily, DailyPuzzle::Asked(asked) if asked == name);
        let is_wanted = matches!(self.screen, Screen::Choice(_)) && !out.is_busy(Lane::Play);
        if is_wanted && !is_asked && self.daily_puzzle(out.clock).is_none() {
            self.daily = DailyPuzzle::Asked(name);
            out.start(Lane::Play, EngineTask::Play(PlayTask::Puzzle(name)), Vec::new());
        }
    }

    fn begun_days(&self) -> Vec<Date> {
        let begun = self.saves.attempts().filter(|(_, attempt)| attempt.is_begun());
        begun.filter_map(|(_, attempt)| attempt.puzzle().name().day()).collect()
    }
}
