//! The nouns: squares, boards, questions, tours and answers.

mod answer;
mod board;
mod facts;
mod leap;
mod pin;
mod problem;
mod shape;
mod size;
mod square;
mod tour;
pub(crate) mod words;

pub use answer::{Answer, Reason, ReasonKind};
pub use board::Board;
pub use facts::{Facts, Symmetry};
pub(crate) use leap::{LEAPS, Leap};
pub use pin::Pin;
pub use problem::{Problem, ProblemError};
pub(crate) use shape::Shape;
pub(crate) use size::Index;
pub use size::{Size, SizeError};
pub(crate) use square::file_name;
pub use square::{Square, SquareError};
pub(crate) use tour::check_path;
pub use tour::{Tour, TourError};
