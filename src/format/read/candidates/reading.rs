//! One way to read part of a text: squares in the order of their steps, not yet checked.

use super::spelling::Spelling;
use crate::format::pair_order::PairOrder;
use crate::format::read::ReadOptions;
use crate::format::read::groups::Notation;
use crate::format::read::remarks::{Flaw, Note, ReadAs};
use crate::model::{Board, Index, Message, Problem, Size, Step, Tour, check_path};

/// What comes with a reading, if it is of a link.
#[derive(Default)]
pub enum Provenance {
    #[default]
    Text,
    Game(Problem),
    /// The tour is checked already. It holds the path, and the reading has none.
    Tour(Tour),
}

#[derive(Default)]
pub struct Reading {
    pub board: Board,
    /// Every square is inside the rectangle, but may be a hole or a repeat.
    pub path: Vec<Index>,
    /// The step of each square, from 1 and never falling. Empty if they are simply 1, 2, 3.
    pub steps: Vec<u32>,
    /// Whether the text calls the start 0.
    pub from_zero: bool,
    /// Only lists and successors have one.
    pub spelling: Option<Spelling>,
    pub provenance: Provenance,
    /// What is wrong with the step after the last, if the text goes on.
    pub ending: Option<Flaw>,
    /// Whether that step is a knight's move over the edge.
    pub leaps_off: bool,
    pub description: Vec<ReadAs>,
    pub notes: Vec<Note>,
    pub alternatives: Vec<(Message, ReadOptions)>,
}

impl Reading {
    pub fn new(board: Board, path: Vec<Index>) -> Self {
        Self { board, path, ..Self::default() }
    }

    /// The step after the last.
    pub fn next_step(&self) -> Step {
        Step(self.step(self.path.len() - 1).saturating_add(1))
    }

    /// Sorts squares by their steps, which count from 1, in linear time.
    pub fn numbered(board: Board, visits: impl Iterator<Item = (u32, Index)> + Clone) -> Self {
        let count = visits.clone().count();
        let mut path = vec![Index::MAX; count];
        let in_range = visits.clone().filter(|visit| visit.0 as usize <= count);
        in_range.for_each(|(step, index)| path[step as usize - 1] = index);
        if !path.contains(&Index::MAX) {
            return Self::new(board, path);
        }
        drop(path);
        let mut sorted = Vec::with_capacity(count);
        visits.for_each(|visit| sorted.push(visit));
        radsort::sort_by_key(&mut sorted, |visit| visit.0);
        let (steps, path) = sorted.into_iter().unzip();
        Self { steps, ..Self::new(board, path) }
    }

    /// Takes up the numbers that a list gives its squares, unless its own order fits better.
    pub fn renumber(&mut self, numbers: &[u32]) {
        let from_zero = numbers.contains(&0);
        if numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1])) {
            self.from_zero |= from_zero;
            return;
        }
        let steps = numbers.iter().map(|number| number.saturating_add(from_zero.into()));
        let numbered = Self::numbered(self.board.clone(), steps.zip(self.path.iter().copied()));
        if numbered.leaps() >= self.leaps().max(1) {
            *self = Self { from_zero, ..numbered };
        }
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The step, from 1, of a position in the path.
    pub fn step(&self, position: usize) -> u32 {
        self.steps.get(position).copied().unwrap_or(position as u32 + 1)
    }

    /// Whether there is a step for every square, right or wrong.
    pub fn is_full(&self) -> bool {
        self.path.len() >= self.board.square_count() as usize
    }

    pub fn pair_order(&self) -> Option<PairOrder> {
        self.spelling.filter(|it| it.notation == Notation::Pairs).map(|it| it.order)
    }

    /// Whether it has no fault.
    pub fn is_legal(&self) -> bool {
        self.steps.is_empty()
            && self.ending.is_none()
            && check_path(&self.board, &self.path).is_ok()
    }

    /// How many steps are a knight's move from the step before.
    pub fn leaps(&self) -> usize {
        let is_leap = |&to: &usize| {
            self.step(to) - self.step(to - 1) == 1
                && self.size().is_leap(self.path[to - 1], self.path[to])
        };
        (1..self.path.len()).filter(is_leap).count()
    }

    /// Offers another reading. It has these options, until the caller changes them.
    pub fn offer(&mut self, label: Message, options: &ReadOptions) -> &mut ReadOptions {
        &mut self.alternatives.push_mut((label, options.clone())).1
    }
}
