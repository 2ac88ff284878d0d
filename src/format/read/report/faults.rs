//! Naming what is wrong with a path, in the numbering that its text used.

use std::fmt;

use super::checked::Report;
use crate::format::read::candidates::Reading;
use crate::format::read::remarks::Flaw;
use crate::model::{Join, Message, Size, Square, Step, Worded};
use crate::words::Wording;

/// More would not be read, and the later ones mostly follow from the earlier.
const MOST_LISTED: usize = 100;
/// Of the squares that share one step number, only so many are named and tried for a move.
const MOST_SHARING: usize = 8;
/// These stand in for the step that first came to a square.
const UNVISITED: u32 = 0;
const HOLE: u32 = u32::MAX;

/// One thing wrong with a path. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Fault {
    step: u32,
    flaw: Flaw,
    /// The squares as the text wrote them, where that is not how they are named.
    quote: Option<Message>,
    squares: Vec<Square>,
    board: Size,
    from_zero: bool,
}

impl Fault {
    /// The step that is wrong or missing, counted from 1 whatever the text counted from.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// What is wrong, as JSON names it: `not-a-leap`, `revisit`, `off-board` and so on.
    pub fn kind(&self) -> &'static str {
        self.flaw.kind()
    }

    /// The squares to mark.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl Worded for Fault {
    fn message(&self) -> Message {
        Message::sentences([self.flaw.message()].into_iter().chain(self.quote.clone()))
            .on(self.board)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Wording { from_zero: self.from_zero, ..Wording::default() }.say(self))
    }
}

impl Report {
    /// Counts a fault, and lists it if it is among the first in the order of their steps.
    pub(super) fn add_fault(&mut self, step: u32, flaw: Flaw, squares: &[Square]) {
        if let Ok(tour) = &self.outcome {
            self.outcome = Err(tour.path().to_vec());
        }
        let (review, board) = (&mut self.review, self.problem.size());
        review.fault_count += 1;
        review.legal_steps = review.legal_steps.min(step - 1);
        if review.faults.get(MOST_LISTED - 1).is_some_and(|last| last.step <= step) {
            return;
        }
        let is_quoted =
            matches!(flaw, Flaw::NotALeap { .. } | Flaw::Revisit { .. } | Flaw::OnHole { .. });
        let quote = self.spelling.filter(|_| is_quoted).map(|it| it.quote(self.order, squares));
        let (squares, from_zero) = (squares.to_vec(), review.from_zero);
        let place = review.faults.partition_point(|other| other.step <= step);
        review.faults.insert(place, Fault { step, flaw, quote, squares, board, from_zero });
        review.faults.truncate(MOST_LISTED);
    }

    /// Adds the faults of each step in turn: of its number, its move and its square.
    pub(super) fn audit(&mut self, reading: &Reading) {
        let (size, total, path) = (reading.size(), reading.board.square_count(), &reading.path);
        let mut first_visits = vec![UNVISITED; size.area() as usize];
        reading.board.hole_indices().iter().for_each(|&hole| first_visits[hole as usize] = HOLE);
        let (mut position, mut last, mut from, mut to) = (0, 0, Vec::new(), Vec::new());
        while position < path.len() {
            let number = reading.step(position);
            let count = (position..path.len()).take_while(|&at| reading.step(at) == number).count();
            to.clear();
            let named = &path[position..position + count.min(MOST_SHARING)];
            to.extend(named.iter().map(|&at| size.square(at)));
            let (step, square, last_missing) = (Step(number), to[0], total.min(number - 1));
            if last < last_missing {
                let flaw = match last_missing - last {
                    1 => Flaw::Missing { step: Step(last + 1) },
                    _ => Flaw::MissingUpTo { step: Step(last + 1), last: Step(last_missing) },
                };
                self.add_fault(last + 1, flaw, &[&from[..], &to].concat());
            }
            // Where the steps are simply 1, 2, 3, one too many is a second visit, and is named as that.
            if number > total && !reading.steps.is_empty() {
                self.add_fault(number, Flaw::PastTheEnd { step, square, total }, &to);
            } else if count > 1 {
                let (squares, more) = (Join::Commas.list(to.iter().copied()), count > to.len());
                self.add_fault(number, Flaw::Shared { step, count, squares, more }, &to);
            }
            let leaps_there = |from: &Square| to.iter().any(|to| to.is_leap_from(*from));
            if last > 0 && number - last == 1 && !from.iter().any(leaps_there) {
                let flaw = Flaw::NotALeap { step, from: from[0], to: square };
                self.add_fault(number, flaw, &[from[0], square]);
            }
            let first = &mut first_visits[path[position] as usize];
            match Step(*first) {
                Step(UNVISITED) => *first = number,
                Step(HOLE) => self.add_fault(number, Flaw::OnHole { step, square }, &[square]),
                first => self.add_fault(number, Flaw::Revisit { step, square, first }, &[square]),
            }
            (position, last, from, to) = (position + count, number, to, from);
        }
        if let Some(flaw) = &reading.ending {
            self.add_fault(last + 1, flaw.clone(), &from);
        }
    }
}
