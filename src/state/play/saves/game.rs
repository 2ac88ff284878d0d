//! One saved game, and its form in storage. docs/saves.md gives the format.

use serde::{Deserialize, Serialize};

use crate::format::{Content, Link};
use crate::model::Pin;
use crate::puzzle::{Puzzle, Visit};
use crate::state::links::game_link;
use crate::state::play::progress::{Amendment, Attempt, Credit, Effort, Record, Snapshot};

pub(crate) type GameId = u64;

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub id: GameId,
    /// When it last changed, in seconds since 1970. The first release did not say.
    pub played: Option<u32>,
    /// Orders the games that `played` does not.
    pub(super) rank: u64,
    pub snapshot: Snapshot,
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
        effort: Effort,
    },
}

impl SavedGame {
    pub(super) fn new(id: GameId, played: Option<u32>, snapshot: Snapshot) -> Self {
        Self { id, played, rank: id, snapshot }
    }

    pub(super) fn stored(&self) -> Stored {
        let (link, details) = match &self.snapshot {
            Snapshot::Free(Record { rules, moves, steps, credit }) => {
                let details = Details::Free { steps: *steps, credit: credit.clone() };
                (game_link(rules, moves).to_string(), details)
            }
            Snapshot::Puzzle(attempt) => {
                let ((changes, done), size) = (attempt.history(), attempt.position().size());
                let text = |change: &Amendment| {
                    let pins = change.iter().map(|visit| visit.pin(size).to_string());
                    pins.collect::<Vec<_>>().join(",")
                };
                let changes = changes.iter().map(text).collect();
                let Attempt { given, hinted, effort, .. } = **attempt;
                let details = Details::Puzzle { changes, done, given, hinted, effort };
                (attempt.puzzle().to_link(), details)
            }
        };
        Stored { id: self.id, played: self.played, link, details }
    }

    /// `None` if it is damaged.
    pub(super) fn read(Stored { id, played, link, details }: Stored) -> Option<Self> {
        let Link { problem, content, .. } = Link::parse(&link).ok()??;
        let snapshot = match (content, details) {
            (Content::Game { moves }, Details::Free { steps, credit }) => {
                Snapshot::Free(Record::read(problem, moves, steps, credit)?)
            }
            (
                Content::Puzzle { name, .. },
                Details::Puzzle { changes, done, given, hinted, effort },
            ) => {
                let size = problem.size();
                let visit = |pin: Pin| size.contains(pin.square()).then(|| Visit::of(pin, size));
                let change =
                    |text: &String| Pin::parse_list(text).ok()?.into_iter().map(visit).collect();
                let changes = changes.iter().map(change).collect::<Option<_>>()?;
                let mut attempt =
                    Attempt::replayed(Puzzle::from_clues(name, problem)?, changes, done)?;
                (attempt.given, attempt.hinted, attempt.effort) = (given, hinted, effort);
                Snapshot::Puzzle(attempt.into())
            }
            _ => return None,
        };
        Some(Self::new(id, played, snapshot))
    }

    /// The greater is the later.
    pub fn recency(&self) -> (Option<u32>, u64) {
        (self.played, self.rank)
    }

    /// A game that is not begun is kept only for the time and the help that it had.
    pub fn is_begun(&self) -> bool {
        match &self.snapshot {
            Snapshot::Free(record) => !record.moves.is_empty(),
            Snapshot::Puzzle(attempt) => attempt.is_begun(),
        }
    }
}
