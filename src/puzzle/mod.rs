//! Puzzles with one solution, which a person can reach by deduction. docs/puzzles.md has the rules.

mod clues;
mod date;
mod generator;
mod hint;
mod mistake;
mod name;
mod position;
mod rules;
mod squares;
mod worksheet;

pub use clues::Puzzle;
pub use date::{Date, DateError};
pub(crate) use hint::Hint;
pub use name::{Level, LevelError};
pub(crate) use name::{Name, SeedOrDate};
pub(crate) use position::{Direction, LooseEnd, Position, Visit};
pub(crate) use squares::Squares;
pub(crate) use worksheet::Worksheet;

#[cfg(test)]
mod tests;
