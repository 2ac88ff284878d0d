//! The map of starts: how the watched method fares from each square.

use super::work::{Lane, Reply, Task};
use super::{Handled, State};
use crate::model::Problem;
use crate::model::words::grouped;
use crate::textbook::{Method, StartFate};

const MOST_MAPPED_SQUARES: u32 = 10_000;

pub(crate) struct StartMap {
    /// In reading order, as far as the worker has got.
    pub fates: Vec<StartFate>,
    /// Where the method gives up on a start.
    pub most_placements: u32,
    /// The question from its first square, and the method.
    subject: (Problem, Method),
}

/// The classes of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Straight,
    Few,
    Many,
    Vast,
    GaveUp,
    Impossible,
}

impl Grade {
    pub const ALL: [Self; 6] =
        [Self::Straight, Self::Few, Self::Many, Self::Vast, Self::GaveUp, Self::Impossible];

    pub fn of(fate: StartFate) -> Self {
        match fate {
            StartFate::Straight => Self::Straight,
            StartFate::Backtracked(..100) => Self::Few,
            StartFate::Backtracked(..10_000) => Self::Many,
            StartFate::Backtracked(_) => Self::Vast,
            StartFate::GaveUp => Self::GaveUp,
            StartFate::Impossible => Self::Impossible,
        }
    }

    /// Path data from a square's top left corner, so that the grades differ by more than colour.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Straight => "m36 51l10 10 19-22",
            Self::Few => "m50 50h0",
            Self::Many => "m41 50h0m18 0h0",
            Self::Vast => "m32 50h0m18 0h0m18 0h0",
            Self::GaveUp => "m39 38c0-14 22-14 22 0 0 9-11 8-11 18m0 14h0",
            Self::Impossible => "m38 38l24 24m0-24l-24 24",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Straight => "No backtracking",
            Self::Few => "1 to 99 backtracks",
            Self::Many => "100 to 9,999 backtracks",
            Self::Vast => "10,000 or more backtracks",
            Self::GaveUp => "Gave up: there may be a tour",
            Self::Impossible => "Impossible",
        }
    }
}

impl State {
    pub(super) fn toggle_map(&mut self) -> Handled {
        self.outbox.stop(Lane::Map);
        if self.watch.map.take().is_some() { Ok(()) } else { self.start_map() }
    }

    /// A new start leaves the map as it is. Any other change draws it again.
    pub(super) fn refresh_map(&mut self) -> Handled {
        let subject = self.map_subject()?;
        if self.watch.map.take_if(|map| map.subject != subject).is_none() {
            return Ok(());
        }
        self.outbox.stop(Lane::Map);
        self.start_map()
    }

    pub(super) fn receive_fates(&mut self, reply: Reply) -> Handled {
        if let (Some(map), Reply::Fates(fates, _)) = (&mut self.watch.map, reply) {
            map.fates.extend(fates);
        }
        Ok(())
    }

    fn map_subject(&self) -> Result<(Problem, Method), crate::model::ProblemError> {
        let question = self.editor.question.clone();
        let first = question.board().first_square();
        Ok((question.with_start(first)?, self.watch.method))
    }

    fn start_map(&mut self) -> Handled {
        // The whole map takes some seconds at worst, and 8x8 backtracking finishes from its corner.
        const PLACEMENTS_IN_ALL: u32 = 640_000_000;
        let subject = self.map_subject()?;
        let squares = subject.0.size().area();
        if squares > MOST_MAPPED_SQUARES {
            let most = grouped(MOST_MAPPED_SQUARES);
            return Err(format!("The map of starts covers boards of up to {most} squares.").into());
        }
        let most_placements = PLACEMENTS_IN_ALL / squares.max(64);
        self.outbox.start(Lane::Map, Task::Map(subject.1, most_placements), &subject.0, Vec::new());
        self.watch.map = Some(StartMap { fates: Vec::new(), most_placements, subject });
        Ok(())
    }
}
