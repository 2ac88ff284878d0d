//! One saved game, and its form in storage. docs/internals/saves.md gives the format.

use serde::{Deserialize, Serialize};

use crate::format::{Content, Link};
use crate::model::Pin;
use crate::puzzle::{Puzzle, Visit};
use crate::state::links::game_link;
use crate::state::play::progress::{Attempt, Cost, Credit, GameRecord, GameState, PuzzleEdit};

pub(crate) type GameId = u64;

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub id: GameId,
    /// When it last changed, in seconds since 1970. The first release did not say.
    pub played: Option<u32>,
    /// Orders the games that `played` does not.
    pub(super) rank: u64,
    pub state: GameState,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    id: GameId,
    played: Option<u32>,
    /// To all of a game's moves, or to a blank puzzle.
    link: String,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Details {
    Free {
        steps: u32,
        #[serde(flatten)]
        credit: Credit,
    },
    Puzzle {
        changes: Vec<String>,
        done: usize,
        #[serde(default)]
        given: usize,
        hinted: Option<u32>,
        #[serde(flatten)]
        cost: Cost,
    },
}

impl SavedGame {
    pub(super) fn new(id: GameId, played: Option<u32>, state: GameState) -> Self {
        Self { id, played, rank: id, state }
    }

    pub(super) fn stored(&self) -> Stored {
        let (link, details) = match &self.state {
            GameState::Free(GameRecord { rules, moves, steps, credit }) => {
                let details = Details::Free { steps: *steps, credit: credit.clone() };
                (game_link(rules, moves).to_string(), details)
            }
            GameState::Puzzle(attempt) => {
                let ((changes, done), size) = (attempt.history(), attempt.position().size());
                let text = |change: &PuzzleEdit| {
                    let pins = change.iter().map(|visit| visit.pin(size).to_string());
                    pins.collect::<Vec<_>>().join(",")
                };
                let changes = changes.iter().map(text).collect();
                let Attempt { given, hinted, cost, .. } = **attempt;
                let details = Details::Puzzle { changes, done, given, hinted, cost };
                (attempt.puzzle().to_link(), details)
            }
        };
        Stored { id: self.id, played: self.played, link, details }
    }

    /// `None` if it is damaged.
    pub(super) fn read(Stored { id, played, link, details }: Stored) -> Option<Self> {
        let Link { problem, content, .. } = Link::parse(&link).ok()??;
        let state = match (content, details) {
            (Content::Game { moves }, Details::Free { steps, credit }) => {
                GameState::Free(GameRecord::read(problem, moves, steps, credit)?)
            }
            (
                Content::Puzzle { name, .. },
                Details::Puzzle { changes, done, given, hinted, cost },
            ) => {
                let size = problem.size();
                let visit = |pin: Pin| size.contains(pin.square()).then(|| Visit::of(pin, size));
                let change =
                    |text: &String| Pin::parse_list(text).ok()?.into_iter().map(visit).collect();
                let changes = changes.iter().map(change).collect::<Option<_>>()?;
                let mut attempt =
                    Attempt::replayed(Puzzle::from_clues(name, problem)?, changes, done)?;
                (attempt.given, attempt.hinted, attempt.cost) = (given, hinted, cost);
                GameState::Puzzle(attempt.into())
            }
            _ => return None,
        };
        Some(Self::new(id, played, state))
    }

    /// The greater is the later.
    pub fn recency(&self) -> (Option<u32>, u64) {
        (self.played, self.rank)
    }

    /// A game that is not begun is kept only for the time and the help that it had.
    pub fn is_begun(&self) -> bool {
        match &self.state {
            GameState::Free(record) => !record.moves.is_empty(),
            GameState::Puzzle(attempt) => attempt.is_begun(),
        }
    }
}
