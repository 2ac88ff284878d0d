//! Links: a question, and often its answer, in the fragment of an address.
//!
//! docs/internals/link-format.md specifies the format. Links once made must open for good.

mod address;
mod codes;
mod content;
mod error;
mod read;
mod seal;
mod watching;
mod worksheet;
mod write;

pub(crate) use codes::longest::LongestCode;
pub(crate) use codes::tour::TourCode;
pub(crate) use content::{Content, Link, ViewKeys};
pub use error::LinkError;
pub(crate) use watching::{LESSON_STEPS, Watching};

use crate::model::{Problem, Square, Tour};
use crate::puzzle::Puzzle;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Linked {
    /// A tour, checked against its question.
    Tour(Tour),
    /// A question with no moves: a typed link, a search to watch or a puzzle.
    Question(Problem),
    /// A game's question and its squares so far: one or more, joined by legal moves. The link to
    /// a longest path reads as this too.
    Game(Problem, Vec<Square>),
}

/// Reads a link of any kind, with or without an address in front.
///
/// ```
/// use knights_tour::{Linked, read_link};
///
/// let Linked::Question(problem) = read_link("index.html#size=6&closed=1")? else { panic!() };
/// assert!(problem.is_closed());
/// # Ok::<(), knights_tour::LinkError>(())
/// ```
pub fn read_link(address: &str) -> Result<Linked, LinkError> {
    let Link { problem, content, .. } = Link::parse(address)?.ok_or(LinkError::NotALink)?;
    Ok(match content {
        Content::Tour(code) => Linked::Tour(code.decode(&problem)?),
        Content::Longest(code) => {
            let part = code.decode(&problem)?;
            Linked::Game(problem.with_start(part.problem().start())?, part.squares().collect())
        }
        Content::Game { moves } if !moves.is_empty() => {
            let size = problem.size();
            let problem = problem.with_start(size.square(moves[0]))?;
            Linked::Game(problem, moves.into_iter().map(|index| size.square(index)).collect())
        }
        _ => Linked::Question(problem),
    })
}

impl Tour {
    /// The link to exactly this tour, from `#` on.
    ///
    /// ```
    /// use knights_tour::{Answer, Board, Size, Tour, solve};
    ///
    /// let question = Board::new(Size::CHESSBOARD).into();
    /// let Answer::Tour(tour) = solve(&question, std::time::Duration::MAX) else { panic!() };
    /// let link = tour.to_link();
    /// assert_eq!(Tour::from_link(&link), Ok(tour));
    /// assert!(Tour::from_link(&link[..link.len() - 1]).is_err());
    /// ```
    pub fn to_link(&self) -> String {
        Link::new(self.problem().clone(), Content::Tour(TourCode::encode(self))).to_string()
    }

    /// The tour that a link carries. [`read_link`] takes the other kinds of link too.
    pub fn from_link(address: &str) -> Result<Self, LinkError> {
        match read_link(address)? {
            Linked::Tour(tour) => Ok(tour),
            _ => Err(LinkError::NoTour),
        }
    }
}

impl Puzzle {
    /// The link to the blank puzzle, from `#` on. It holds the clues, and nothing of the answer.
    pub fn to_link(&self) -> String {
        let content = Content::Puzzle { name: self.name(), entries: Vec::new() };
        Link::new(self.problem().clone(), content).to_string()
    }
}

#[cfg(test)]
mod tests;
