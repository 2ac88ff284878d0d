//! The jobs that the page gives its workers, and their replies.

mod advice;
mod fact_sheet;
mod review;
mod runner;

use std::collections::TryReserveError;

use super::FileKind;
use crate::format::{ReadOptions, TourCode};
use crate::model::{Index, Problem, Reason, Square};
use crate::picture::SvgOptions;
use crate::textbook::{Method, StartFate};
pub(crate) use fact_sheet::FactSheet;
pub(crate) use review::Review;
pub(crate) use runner::{Host, Runner};

/// Each lane has its own worker and at most one job, so a long count never holds up a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Answer,
    Check,
    Facts,
    Coach,
    Count,
    Map,
    Export,
}

impl Lane {
    pub const COUNT: usize = Self::Export as usize + 1;
}

pub(crate) struct Request {
    pub job: u32,
    pub task: Task,
    pub problem: Problem,
    pub path: Vec<Index>,
}

pub(crate) struct Response {
    pub job: u32,
    pub reply: Reply,
    pub path: Vec<Index>,
}

#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Task {
    /// A tour that begins with the path, within this many seconds.
    Solve(u32),
    Decode(TourCode),
    /// Reads the host's text.
    Check(ReadOptions),
    /// With the steps numbered from zero, or not.
    Facts(bool),
    /// A tour that begins with the path, or from any start if that is empty.
    Advise,
    /// A tour that keeps as much of the path as can be kept.
    Rescue,
    Count(Option<Square>),
    /// Every start's fate, giving up after this many placements.
    Map(Method, u32),
    /// Writes the path to the host's file.
    Export(FileKind, SvgOptions),
}

#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Reply {
    /// The activity, and how much of it is done.
    Progress(String, Option<f32>),
    /// With the code for its link, unless it is advice, and for the benchmark the milliseconds taken.
    Tour(Option<TourCode>, u32),
    /// With the nearest fix and its label.
    None(Reason, Option<(String, Problem)>),
    OutOfTime,
    Checked(Problem, Option<TourCode>, Review),
    Facts(FactSheet),
    /// The digits, or why there are none.
    Counted(Result<String, String>),
    /// The next starts in reading order, and whether they are the last.
    Fates(Vec<StartFate>, bool),
    Exported,
    Refused(String),
}

impl Reply {
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Progress(..) | Self::Fates(_, false))
    }
}

/// A path may fill a hundred megabytes, so running out of memory must not end the page.
pub(super) fn copy_of(path: &[Index]) -> Result<Vec<Index>, TryReserveError> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(path.len())?;
    copy.extend_from_slice(path);
    Ok(copy)
}
