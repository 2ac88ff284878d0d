//! A puzzle: its clues, and the one tour that they allow.

use super::date::Date;
use super::generator::drafts;
use super::hint::Hint;
use super::name::{Level, Name, SeedOrDate};
use super::position::{Position, Visit};
use super::rules::deduce;
use crate::model::{Message, Problem, Step, Tour, message};
use crate::words::Wording;

/// A small board with some steps given, the first and last among them. Exactly one tour passes
/// through those, and it can be worked out without trial.
///
/// ```
/// use knights_tour::{Level, Puzzle};
///
/// let puzzle = Puzzle::new(Level::Easy, 7);
/// for clue in puzzle.problem().pins() {
///     assert_eq!(puzzle.solution().square_at(clue.step()), Some(clue.square()));
/// }
/// let daily = Puzzle::of_date(Level::DAILY, "2026-03-14".parse()?);
/// assert_eq!(daily.title(), "Medium puzzle of 2026-03-14");
/// # Ok::<(), knights_tour::DateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    name: Name,
    problem: Problem,
    clues: Position,
    solution: Tour,
}

impl Puzzle {
    /// The puzzle of this level and seed, which is the same on every platform.
    pub fn new(level: Level, seed: u32) -> Self {
        Self::named(Name { level, origin: SeedOrDate::Seed(seed) })
    }

    /// The puzzle of this level and date. With [`Level::DAILY`] it is the page's puzzle of that day.
    pub fn of_date(level: Level, date: Date) -> Self {
        Self::named(Name { level, origin: SeedOrDate::Date(date) })
    }

    pub(crate) fn named(name: Name) -> Self {
        let mut puzzles = drafts(name).filter_map(|draft| Self::from_clues(name, draft?));
        puzzles.next().expect("the drafts never end")
    }

    /// The puzzle whose clues are the pins of a question, if the rules lead from them to a tour.
    pub(crate) fn from_clues(name: Name, problem: Problem) -> Option<Self> {
        let pins = problem.pins().iter().map(|&pin| Visit::of(pin, problem.size()));
        let clues = Position::empty(problem.board())?.with(pins)?;
        clues.visit_at(1).and(clues.visit_at(clues.last_step()))?;
        let mut solved = clues.clone();
        deduce(&mut solved, Level::Hard);
        let problem = problem.with_any_start();
        let path = solved.visits().map(|visit| visit.square).collect();
        let solution = Tour::from_indices(problem.clone(), path).ok()?;
        Some(Self { name, problem, clues, solution })
    }

    /// The hardest kind of deduction that it needs.
    pub fn level(&self) -> Level {
        self.name.level
    }

    /// "Easy puzzle 7", or "Medium puzzle of 2026-03-14".
    pub fn title(&self) -> String {
        Wording::default().say(self.name)
    }

    /// The board, with the clues as pins.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The only tour through the clues.
    pub fn solution(&self) -> &Tour {
        &self.solution
    }

    pub(crate) fn name(&self) -> Name {
        self.name
    }

    /// What is to be done, in one sentence.
    pub(crate) fn rule(&self) -> Message {
        message!("puzzle-rule", first = Step(1), last = Step(self.clues.last_step()))
    }

    /// The position before the player has written anything.
    pub(crate) fn clues(&self) -> &Position {
        &self.clues
    }

    /// The numbers of a position that are not in the solution, by step.
    pub(crate) fn mistakes(&self, position: &Position) -> Vec<Visit> {
        let is_wrong =
            |visit: &Visit| self.solution.path()[visit.step as usize - 1] != visit.square;
        position.visits().filter(is_wrong).collect()
    }

    /// A mistake if there is one, or else the easiest deduction, near the step `near` if there is
    /// a choice. Only a full position has no hint.
    pub(crate) fn hint(&self, position: &Position, near: u32) -> Option<Hint> {
        Hint::new(position, &self.mistakes(position), near)
    }
}
