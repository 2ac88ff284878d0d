//! One saved game, and its form in storage. docs/puzzles.md gives the format.

use serde::{Deserialize, Serialize};

use crate::format::{Content, Link};
use crate::model::Pin;
use crate::puzzle::{Puzzle, Visit};
use crate::state::links::game_link;
use crate::state::play::progress::{Attempt, Change, Credit, Effort, Progress, Record};

pub(crate) type GameId = u32;

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub progress: Progress,
    /// Kept, so that a move in one game does not write out the links of all.
    pub(super) stored: Stored,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stored {
    pub id: GameId,
    /// When it last changed, in seconds since 1970. The first release did not say.
    pub played: Option<u32>,
    /// To all of a game's moves, or to a blank puzzle.
    pub link: String,
    #[serde(flatten)]
    pub details: Details,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Details {
    Free {
        steps: u32,
        #[serde(flatten)]
        credit: Credit,
    },
    Puzzle {
        changes: Vec<String>,
        done: usize,
        #[serde(flatten)]
        effort: Effort,
    },
}

impl SavedGame {
    pub(super) fn new(id: GameId, played: u32, progress: Progress) -> Self {
        let mut game = Self::undated(id, progress);
        game.stored.played = Some(played);
        game
    }

    pub(super) fn undated(id: GameId, progress: Progress) -> Self {
        let (link, details) = match &progress {
            Progress::Free(Record { rules, moves, steps, credit }) => {
                let details = Details::Free { steps: *steps, credit: credit.clone() };
                (game_link(rules, moves).to_string(), details)
            }
            Progress::Puzzle(attempt) => {
                let ((changes, done), size) = (attempt.history(), attempt.position().size());
                let text = |change: &Change| {
                    let pins = change.iter().map(|visit| visit.pin(size).to_string());
                    pins.collect::<Vec<_>>().join(",")
                };
                let changes = changes.iter().map(text).collect();
                (
                    attempt.puzzle().to_link(),
                    Details::Puzzle { changes, done, effort: attempt.effort },
                )
            }
        };
        Self { progress, stored: Stored { id, played: None, link, details } }
    }

    /// `None` if it is damaged.
    pub(super) fn read(stored: Stored) -> Option<Self> {
        let Link { problem, content, .. } = Link::parse(&stored.link).ok()??;
        let progress = match (content, stored.details.clone()) {
            (Content::Game { moves }, Details::Free { steps, credit }) => {
                Progress::Free(Record::read(problem, moves, steps, credit)?)
            }
            (Content::Puzzle { name, .. }, Details::Puzzle { changes, done, effort }) => {
                let size = problem.size();
                let visit = |pin: Pin| size.contains(pin.square()).then(|| Visit::of(pin, size));
                let change =
                    |text: &String| Pin::parse_list(text).ok()?.into_iter().map(visit).collect();
                let changes = changes.iter().map(change).collect::<Option<_>>()?;
                let mut attempt =
                    Attempt::replayed(Puzzle::from_clues(name, problem)?, changes, done)?;
                attempt.effort = effort;
                Progress::Puzzle(attempt.into())
            }
            _ => return None,
        };
        Some(Self { progress, stored })
    }

    pub fn id(&self) -> GameId {
        self.stored.id
    }

    pub fn played(&self) -> Option<u32> {
        self.stored.played
    }

    /// A finished game, or one with no move, is kept only for the help that it had.
    pub fn can_be_resumed(&self) -> bool {
        match &self.progress {
            Progress::Free(record) => !record.is_finished() && !record.moves.is_empty(),
            Progress::Puzzle(attempt) => !attempt.is_solved(),
        }
    }
}
