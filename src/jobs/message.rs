//! What passes between the page and a worker. A path travels beside each message.

use std::collections::TryReserveError;

use serde::{Deserialize, Serialize};

use super::check::{Checked, Submission};
use super::export::{Export, Preview};
use super::longest::{LongestFound, Tracing};
use super::play::{PlayReply, PlayTask};
use super::solve::Found;
use super::text::Text;
use crate::effort::WorkStatus;
use crate::format::{DrawnBoard, LongestCode, MarkRow, ReadOptions, TourCode};
use crate::model::{Facts, Index, Message, Problem, Rearrangement, Reason};
use crate::solver::{DeadEnd, RectangleQuestion, Suggestion};
use crate::textbook::{Grade, Method, MoveOrder, Prospect};

/// Each lane has its own worker and at most one job, so a long count never holds up a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Answer,
    Fixes,
    Longest,
    /// Makes a tour of a shape, or another of the one on the board.
    Remake,
    Improve,
    Check,
    Mark,
    Outlook,
    Facts,
    Count,
    Map,
    Doom,
    Play,
    Preview,
    Export,
}

impl Lane {
    pub const COUNT: usize = Self::Export as usize + 1;
}

pub(crate) struct Request {
    pub job: u32,
    pub task: AnyTask,
    pub path: Vec<Index>,
}

pub(crate) struct Response {
    pub job: u32,
    pub reply: Reply,
    pub path: Vec<Index>,
    pub is_last: bool,
}

/// All that the page's own module does, so that a first tour waits for no other download.
#[derive(Serialize, Deserialize)]
pub(crate) enum FirstTour {
    Solve(RectangleQuestion),
    Decode(Problem, TourCode),
}

/// The engine's work: all that needs the whole solver.
#[derive(Serialize, Deserialize)]
pub(crate) enum EngineTask {
    /// A tour that begins with the path.
    Solve {
        problem: Problem,
        seconds: u32,
    },
    /// Better and better tours than the path.
    Improve(Problem),
    Suggest(Problem, Reason),
    /// The longest path of a question with no tour: a link's, or else the solver's.
    Longest(Problem, Option<LongestCode>),
    Trace(Tracing),
    /// Of the tour that the path is.
    Rearrange(Problem, Rearrangement),
    /// Whether the path can still be finished.
    Outlook(Problem),
    Facts(Problem),
    /// The code and the score of a tour that the page has.
    Link(Problem),
    Count(Problem),
    /// Grades every start.
    Map {
        problem: Problem,
        way: (Method, MoveOrder),
        most_placements: u32,
    },
    /// Whether a search's path can still become a tour, and if not, since when.
    Doom(Problem),
    Play(PlayTask),
}

/// Reading and writing texts and pictures.
#[derive(Serialize, Deserialize)]
pub(crate) enum FileTask {
    Check(Text, ReadOptions),
    Mark(Vec<Submission>, ReadOptions),
    /// Writes the file with this ticket to the host.
    Export(u32, Box<Export>),
    Preview(Box<Export>),
}

/// Each kind has a WebAssembly module of its own, so that none waits for another's download.
pub(crate) enum AnyTask {
    FirstTour(FirstTour),
    Engine(EngineTask),
    Files(FileTask),
}

impl AnyTask {
    pub fn solve(problem: Problem, seconds: u32) -> Self {
        match RectangleQuestion::of(&problem) {
            Some(question) => Self::FirstTour(FirstTour::Solve(question)),
            None => EngineTask::Solve { problem, seconds }.into(),
        }
    }
}

impl From<EngineTask> for AnyTask {
    fn from(task: EngineTask) -> Self {
        Self::Engine(task)
    }
}

impl From<FileTask> for AnyTask {
    fn from(task: FileTask) -> Self {
        Self::Files(task)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Progress(WorkStatus),
    /// The best tour so far, while the work on its style goes on.
    Draft(Found),
    Tour(Found),
    /// The code of a tour that the page has without it.
    Linked(Found),
    /// A link's code holds no tour.
    Damaged,
    /// The last tour that was sent is the best.
    Improved,
    None(Reason),
    Fixes(Vec<Suggestion>),
    /// `None` if no path was found.
    Longest(Option<LongestFound>),
    /// The question that the path answers, and how many of the shape's squares it leaves out.
    Traced(Problem, u32),
    Rearranged(Problem),
    OutOfTime,
    Checked(Box<Checked>),
    Drawn(Box<DrawnBoard>),
    /// Each row has the place of its file.
    Marked(Vec<(u32, MarkRow)>),
    /// `None` if the path was not shown to be one.
    DeadEnd(Option<DeadEnd>),
    Facts(Box<Facts>),
    /// The digits, or a sentence on why there are none.
    Counted(Result<String, Message>),
    /// The next starts in reading order.
    Grades(Vec<Grade>),
    Prospect(Prospect),
    Play(PlayReply),
    /// The file with this ticket travels beside the reply.
    Exported(u32),
    Previewed(Preview),
    Refused(Message),
}

/// A path may fill a hundred megabytes, so running out of memory must not end the page.
pub(crate) fn copy_of(path: &[Index]) -> Result<Vec<Index>, TryReserveError> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(path.len())?;
    copy.extend_from_slice(path);
    Ok(copy)
}
