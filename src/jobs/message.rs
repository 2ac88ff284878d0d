//! What passes between the page and a worker. A path travels beside each message.

use std::collections::TryReserveError;

use serde::{Deserialize, Serialize};

use super::check::{Checked, DeadEnd, Drawing, Text};
use super::export::{Export, Preview};
use super::facts::FactSheet;
use super::play::{PlayReply, PlayTask};
use super::solve::Found;
use crate::drawing::Grade;
use crate::effort::WorkStatus;
use crate::format::{ReadOptions, TourCode};
use crate::model::{Index, Parts, Problem, Reason, Style};
use crate::solver::Suggestion;
use crate::textbook::Method;

/// Each lane has its own worker and at most one job, so a long count never holds up a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Answer,
    Fixes,
    Improve,
    Check,
    Outlook,
    Facts,
    Count,
    Map,
    Play,
    Preview,
    Export,
}

impl Lane {
    pub const COUNT: usize = Self::Export as usize + 1;
}

pub(crate) struct Request {
    pub job: u32,
    pub task: Task,
    pub path: Vec<Index>,
}

pub(crate) struct Response {
    pub job: u32,
    pub reply: Reply,
    pub path: Vec<Index>,
    pub is_last: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum BasicTask {
    /// A question for which [`Task::solve`] has found the page's own module enough.
    Solve {
        problem: Problem,
        seconds: u32,
    },
    Decode(Problem, TourCode),
}

/// Only the engine, which is loaded on demand, can do more than a [`BasicTask`].
#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    #[serde(skip)]
    Basic(BasicTask),
    /// A tour that begins with the path.
    Solve {
        problem: Problem,
        seconds: u32,
    },
    /// Better and better tours than the path.
    Improve(Problem),
    Suggest(Problem, Reason),
    Check(Text, ReadOptions),
    /// Whether the path can still be finished.
    Outlook(Problem),
    Facts {
        problem: Problem,
        from_zero: bool,
    },
    Count(Problem),
    /// Grades every start.
    Map {
        problem: Problem,
        method: Method,
        most_placements: u32,
    },
    Play(PlayTask),
    /// Writes the file with this ticket to the host.
    Export(u32, Box<Export>),
    Preview(Box<Export>),
}

impl Task {
    /// Holes and pins go to the engine too, because it is built for speed.
    pub fn solve(problem: Problem, seconds: u32) -> Self {
        let Parts { board, pins, symmetry, style, start: _, end: _, closed: _, variant: _ } =
            problem.parts();
        let is_plain = symmetry.is_none() && style == Style::default();
        if is_plain && pins.is_empty() && board.holes().len() == 0 {
            Self::Basic(BasicTask::Solve { problem, seconds })
        } else {
            Self::Solve { problem, seconds }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Progress(WorkStatus),
    Tour(Found),
    /// The code of the tour that was just sent without it.
    Linked(TourCode),
    None(Reason),
    Fixes(Vec<Suggestion>),
    OutOfTime,
    Checked(Box<Checked>),
    Drawn(Drawing),
    /// `None` if the path was not shown to be one.
    DeadEnd(Option<DeadEnd>),
    Facts(FactSheet),
    /// The digits, or a sentence on why there are none.
    Counted(Result<String, crate::model::Message>),
    /// The next starts in reading order.
    Grades(Vec<Grade>),
    Play(PlayReply),
    /// The file with this ticket travels beside the reply.
    Exported(u32),
    Previewed(Preview),
    Refused(String),
}

/// A path may fill a hundred megabytes, so running out of memory must not end the page.
pub(crate) fn copy_of(path: &[Index]) -> Result<Vec<Index>, TryReserveError> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(path.len())?;
    copy.extend_from_slice(path);
    Ok(copy)
}
