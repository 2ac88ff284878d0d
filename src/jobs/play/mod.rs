//! The Play tab's questions to the solver, and its puzzles.

mod coach;
mod target;

use serde::{Deserialize, Serialize};

use super::reporter::JobClock;
use crate::model::{Index, Problem, Reason};
use crate::picture::{answer_pages, puzzle_pages};
use crate::puzzle::{Name, Puzzle, Worksheet};
use crate::words::Wording;
pub(crate) use coach::{CoachGoal, CoachTask};
pub(crate) use target::Target;

#[derive(Serialize, Deserialize)]
pub(crate) enum PlayTask {
    /// About the game whose moves travel beside it.
    Coach(CoachTask),
    /// The longest path, for rules that allow no tour.
    Target(Problem),
    Puzzle(Name),
    Worksheet(Worksheet, Wording),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum PlayReply {
    /// A tour, or else a path that reaches the target. It travels beside the reply.
    Plan,
    /// No tour begins with the moves.
    Lost(Reason),
    /// No path that begins with the moves reaches the target.
    OutOfReach,
    Unknown,
    /// The rules allow no tour from any start.
    NoTour(Reason),
    /// A path that reaches it travels beside the reply.
    Target(Option<Target>),
    /// Its board and clues.
    Puzzle(Name, Problem),
    /// The first puzzle's board and clues, and each page as SVG.
    Worksheet(Problem, Vec<String>),
}

/// A reply, and the path that travels beside it.
type Finding = (PlayReply, Vec<Index>);

pub(super) fn run(task: PlayTask, path: Vec<Index>, clock: &mut impl JobClock) -> Finding {
    match task {
        PlayTask::Coach(task) => task.run(path, clock),
        PlayTask::Target(rules) => Target::find(&rules, clock),
        PlayTask::Puzzle(name) => {
            (PlayReply::Puzzle(name, Puzzle::named(name).problem().clone()), Vec::new())
        }
        PlayTask::Worksheet(worksheet, wording) => {
            let puzzles = worksheet.puzzles();
            let mut pages = puzzle_pages(&puzzles, worksheet.per_page, wording);
            if worksheet.has_answers {
                pages.extend(answer_pages(&puzzles, wording));
            }
            (PlayReply::Worksheet(puzzles[0].problem().clone(), pages), Vec::new())
        }
    }
}
