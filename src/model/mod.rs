//! The nouns: squares, boards, questions, tours and answers.

mod answer;
mod board;
mod facts;
mod leap;
mod notation;
mod path;
mod pin;
mod problem;
mod problem_error;
mod shape;
mod size;
mod square;
mod style;
mod symmetry;
mod tour;
pub(crate) mod words;

pub use answer::{Answer, Reason, ReasonKind};
pub use board::Board;
pub(crate) use facts::crossers;
pub use facts::{Facts, Score};
pub(crate) use leap::{LEAPS, Leap};
pub use notation::SquareError;
pub(crate) use path::{Path, PathView};
pub use pin::Pin;
pub(crate) use problem::Parts;
pub use problem::Problem;
pub use problem_error::ProblemError;
pub(crate) use shape::Shape;
pub(crate) use size::Index;
pub use size::{Size, SizeError};
pub use square::Square;
pub(crate) use square::file_name;
pub use style::Style;
pub use symmetry::Symmetry;
pub(crate) use tour::check_path;
pub use tour::{Tour, TourError};
