//! All that a link says.

use super::codes::longest::LongestCode;
use super::codes::tour::TourCode;
use super::watching::Watching;
use crate::drawing::Look;
use crate::model::{Axes, Board, Index, Pin, Problem, Size};
use crate::puzzle::{Name, Worksheet};
use crate::words::Language;

/// All that a link says. It displays from `#` on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub problem: Problem,
    pub content: Content,
    pub view: ViewKeys,
}

/// The keys that change no move. No checksum covers them, so anyone may add them to any link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ViewKeys {
    pub from_zero: bool,
    pub look: Option<Look>,
    /// The step to open on, paused. In Watch, the number of search steps made.
    pub step: Option<u64>,
    /// Whether Watch shows its map of starts.
    pub map: bool,
    /// Whether only the board, its caption and playback are shown.
    pub embed: bool,
    pub axes: Option<Axes>,
    pub language: Option<Language>,
    /// Whether the tour is a plain one, although the question asks for a style.
    pub plain: bool,
}

impl Link {
    pub fn new(problem: Problem, content: Content) -> Self {
        Self { problem, content, view: ViewKeys::default() }
    }

    /// A worksheet has no question of its own.
    pub fn to_worksheet(worksheet: Worksheet) -> Self {
        let problem = Problem::from(Board::new(Size::CHESSBOARD)).with_any_start();
        Self::new(problem, Content::Worksheet(worksheet))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// To be solved.
    Question,
    Tour(TourCode),
    /// The question has no tour, and this is the nearest thing to one.
    Longest(LongestCode),
    Watch(Watching),
    /// The moves are a legal path. There may be none yet.
    Game {
        moves: Vec<Index>,
    },
    /// The question's pins are the clues. `entries` are the numbers that the player has written, by
    /// step: no step or square is used twice among them and the clues.
    Puzzle {
        name: Name,
        entries: Vec<Pin>,
    },
    Worksheet(Worksheet),
}
