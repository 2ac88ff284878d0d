//! What checking a text found.

use super::faults::{Fault, Faults};
use crate::format::read::Alternative;
use crate::format::read::candidates::{Provenance, Reading};
use crate::model::{Board, Index, Problem, Square, Tour, TourError};

/// Whether a text holds a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every square is visited once, by knight's moves.
    Tour,
    /// Legal so far, but unfinished.
    Partial,
    /// There is at least one [`Fault`].
    Invalid,
}

/// How a text was read, and what is right or wrong with it.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) problem: Problem,
    /// The path is held by the tour if there is one.
    outcome: Result<Tour, Vec<Index>>,
    steps: Vec<u32>,
    from_zero: bool,
    faults: Faults,
    reading: String,
    pub(super) notes: Vec<String>,
    alternatives: Vec<Alternative>,
}

impl Report {
    /// Checks a reading, against the question that came with it if there was one.
    pub(in crate::format::read) fn new(reading: Reading, provenance: Provenance) -> Self {
        let mut faults = Faults::of(&reading);
        let is_tour = reading.is_full() && faults.total == 0;
        let Reading { board, path, steps, from_zero, description, notes, alternatives, .. } =
            reading;
        let (problem, outcome) = match provenance {
            Provenance::Tour(tour) => (tour.problem().clone(), Ok(tour)),
            Provenance::Game(problem) if is_tour => {
                let outcome = Tour::from_indices(problem.clone(), path.clone());
                let outcome = outcome.map_err(|error| {
                    faults.insert(unanswered(&error, &board, &path));
                    path
                });
                (problem, outcome)
            }
            Provenance::Game(problem) => (problem, Err(path)),
            Provenance::Text => {
                let (start, anywhere) = (board.size().square(path[0]), Problem::from(board));
                let problem = anywhere.clone().with_start(start).unwrap_or(anywhere);
                let tour =
                    |path| Tour::from_indices(problem.clone(), path).expect("it has no fault");
                let outcome = if is_tour { Ok(tour(path)) } else { Err(path) };
                (problem, outcome)
            }
        };
        let reading = description;
        Self { problem, outcome, steps, from_zero, faults, reading, notes, alternatives }
    }

    pub(super) fn add_fault(&mut self, step: u32, text: String, squares: &[Square]) {
        if let Ok(tour) = &self.outcome {
            self.outcome = Err(tour.path().to_vec());
        }
        self.faults.insert(Fault { step, text, squares: squares.to_vec() });
    }

    /// Tour, partial or invalid.
    pub fn verdict(&self) -> Verdict {
        match (&self.outcome, self.faults.total) {
            (Ok(_), _) => Verdict::Tour,
            (Err(_), 0) => Verdict::Partial,
            (Err(_), _) => Verdict::Invalid,
        }
    }

    /// The board that the text was read on.
    pub fn board(&self) -> &Board {
        self.problem.board()
    }

    /// The tour, if the verdict is [`Verdict::Tour`].
    pub fn tour(&self) -> Option<&Tour> {
        self.outcome.as_ref().ok()
    }

    /// The squares in the order of their steps, faulty ones included.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        let size = self.problem.size();
        self.path().iter().map(move |&index| size.square(index))
    }

    /// How the text was read, such as "8x8 grid, counted from 0".
    pub fn reading(&self) -> &str {
        &self.reading
    }

    /// Sentences on what the text left open, and what was made of it.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Other ways to read the text.
    pub fn alternatives(&self) -> &[Alternative] {
        &self.alternatives
    }

    /// The first 100 faults, in the order of their steps.
    pub fn faults(&self) -> &[Fault] {
        &self.faults.listed
    }

    /// How many faults there are, listed or not.
    pub fn fault_count(&self) -> usize {
        self.faults.total
    }

    /// A link's question; for other text, any tour of the board from the path's first square.
    pub(crate) fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Whether the text calls the start 0.
    #[allow(clippy::wrong_self_convention, reason = "the interface's name for the numbering")]
    pub(crate) fn from_zero(&self) -> bool {
        self.from_zero
    }

    /// As [`Self::squares`]. It is never empty, and all of it lies inside the rectangle.
    pub(crate) fn path(&self) -> &[Index] {
        self.outcome.as_ref().map_or_else(Vec::as_slice, Tour::path)
    }

    /// The step of each square of the path, from 1, where they are not simply 1, 2, 3.
    pub(crate) fn step_numbers(&self) -> Option<&[u32]> {
        (!self.steps.is_empty()).then_some(&self.steps)
    }

    /// How many steps from the first are legal.
    pub(crate) fn legal_steps(&self) -> u32 {
        self.faults().first().map_or(self.path().len() as u32, |fault| fault.step() - 1)
    }
}

/// The fault of a finished game that misses a condition of its link.
fn unanswered(error: &TourError, board: &Board, path: &[Index]) -> Fault {
    let step = if let TourError::Missed(pin) = error { pin.step() } else { path.len() as u32 };
    let text = format!("The tour does not answer its question: {error}.");
    Fault { step, text, squares: vec![board.size().square(path[step as usize - 1])] }
}
