//! What the status line says of a puzzle, and the result that a player can send on.

use super::Solving;
use crate::model::words::counted;
use crate::puzzle::{Hint, Level, Name, Origin, Position};
use crate::state::play::action::PlayAction;
use crate::state::play::calendar::duration;
use crate::state::play::progress::Attempt;
use crate::state::play::saves::Saves;
use crate::state::verdict::{StatusKind, Verdict};

impl Solving {
    pub(in crate::state::play) fn verdict(
        &self,
        from_zero: bool,
        saves: &Saves,
    ) -> Verdict<PlayAction> {
        let title = self.attempt.puzzle().title();
        let is_first = !saves.preferences().knows_the_rule && self.attempt.entries().is_empty();
        match &self.hint {
            _ if self.attempt.is_won() => {
                Verdict::new(StatusKind::Tour, "Well played!", self.score(saves))
                    .offering("Copy result", PlayAction::CopyResult)
            }
            _ if self.attempt.is_solved() => {
                Verdict::new(StatusKind::Tour, title, outcome(&self.attempt))
            }
            Some(hint) if hint.is_mistake() => self.mistake(hint, from_zero),
            Some(hint) => Verdict::new(StatusKind::Partial, "Hint", hint.sentence(from_zero)),
            None if is_first => {
                let detail =
                    format!("{} {}", rule(self.position(), from_zero), self.prompt(from_zero));
                Verdict::new(StatusKind::Partial, title, detail)
            }
            None => Verdict::new(StatusKind::Partial, title, self.prompt(from_zero)),
        }
    }

    /// It names no square, and its link is to the blank puzzle.
    pub(super) fn result(&self, saves: &Saves, site: &str) -> String {
        let puzzle = self.attempt.puzzle();
        format!(
            "Knight's Tour: {}\n{}\n{site}{}",
            puzzle.title(),
            self.score(saves),
            puzzle.to_link()
        )
    }

    fn score(&self, saves: &Saves) -> String {
        match self.attempt.puzzle().name() {
            Name { level: Level::DAILY, origin: Origin::Date(date) }
                if saves.streak().ends_on(date) =>
            {
                format!(
                    "{} Streak: {}.",
                    outcome(&self.attempt),
                    counted(saves.streak().days(date), "day")
                )
            }
            _ => outcome(&self.attempt),
        }
    }

    fn mistake(&self, hint: &Hint, from_zero: bool) -> Verdict<PlayAction> {
        let label = match self.attempt.puzzle().mistakes(self.position()).len() {
            1 => "Erase the wrong number".into(),
            count => format!("Erase the {count} wrong numbers"),
        };
        let verdict = Verdict::new(StatusKind::None, "A mistake", hint.sentence(from_zero));
        verdict.offering(label, PlayAction::EraseMistakes)
    }

    /// What the next tap will do.
    fn prompt(&self, from_zero: bool) -> String {
        let (position, shown) = (self.position(), |step: u32| step - u32::from(from_zero));
        let chosen = shown(self.pen.on.step);
        let Some(end) = self.pen.loose_end(position) else {
            return format!("{chosen} is joined up. Tap another number to go on from there.");
        };
        let next = shown(end.step());
        if self.pen.targets(position).is_empty() {
            return format!(
                "No free square can take {next}, so a number is wrong. Undo, or ask for a hint."
            );
        }
        match position.loose_ends(self.pen.on).find(|other| *other != end) {
            Some(other) => {
                format!(
                    "Tap a dot to write {next}, or tap {chosen} again to write {}.",
                    shown(other.step())
                )
            }
            None => format!("Tap a dot to write {next}, or tap any number to work from there."),
        }
    }
}

pub(super) fn rule(position: &Position, from_zero: bool) -> String {
    let [first, last] = [1, position.last_step()].map(|step| step - u32::from(from_zero));
    format!("Number every square from {first} to {last}, each a knight's move from the one before.")
}

/// How a solved puzzle went.
pub(in crate::state::play) fn outcome(attempt: &Attempt) -> String {
    let effort = attempt.effort;
    match effort.hints {
        _ if effort.helped => {
            "This is the solution. Some of its numbers were filled in for you.".into()
        }
        0 => format!("Solved in {}, with no hints.", duration(effort.milliseconds)),
        hints => {
            format!("Solved in {}, with {}.", duration(effort.milliseconds), counted(hints, "hint"))
        }
    }
}
