//! The compact parts of a link: tours, games, puzzles and masks as strings of digits.

pub mod differences;
pub mod digits;
pub mod game;
pub mod holes;
mod joins;
pub mod longest;
pub mod opening;
pub mod puzzle;
pub mod runs;
pub mod symmetric;
pub mod tour;
pub mod whorl;
