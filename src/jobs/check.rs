//! Checking a text, and marking a class's files.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::message::Reply;
use super::reporter::JobClock;
use crate::format::{MarkRow, Marker, ReadOptions, Review, TourCode, as_drawing, check_text};
use crate::model::{Index, Message, Problem, Worded, message};
use crate::solver::{DeadEnd, DeadEndSearch, Outlook};

const OUTLOOK_MILLISECONDS: f64 = 10_000.0;

/// A report, but for its path, which travels beside it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Checked {
    pub problem: Problem,
    /// Present if the text holds a tour.
    pub code: Option<TourCode>,
    pub review: Review,
}

/// One of a class's files.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Submission {
    /// With the folders that it was found in.
    pub name: String,
    /// The text, or why it could not be had.
    pub body: Result<Rc<str>, Message>,
}

/// The reply to a text that holds a path or draws a board, and the path.
pub(super) fn read(text: &str, options: ReadOptions) -> Result<(Reply, Vec<Index>), Message> {
    let swaps = options.swaps_symbols;
    let checked = check_text(text, options);
    if let Some(drawn) = as_drawing(text, &checked, swaps) {
        return Ok((Reply::Drawn(drawn.map_err(|error| error.message())?.into()), Vec::new()));
    }
    let report = checked.map_err(|error| error.message())?;
    let (problem, code) = (report.problem().clone(), report.tour().map(TourCode::encode));
    let checked = Checked { problem, code, review: report.review().clone() };
    Ok((Reply::Checked(checked.into()), report.path().to_vec()))
}

/// The rows, each with the place of its file.
pub(super) fn mark(
    files: &[Submission],
    options: ReadOptions,
    clock: &mut impl JobClock,
) -> Vec<(u32, MarkRow)> {
    let (mut marker, mut rows) = (Marker::new(options), Vec::new());
    for (place, file) in (0..).zip(files) {
        match &file.body {
            Ok(text) => rows.extend(marker.mark(text, &Ok).into_iter().map(|row| (place, row))),
            Err(cause) => rows.push((place, MarkRow::unread(None, cause))),
        }
        clock.report(message!("mark-working"), Some(place as f32 / files.len() as f32));
    }
    rows
}

/// `None` unless the moves are shown to be a dead end.
pub(super) fn dead_end(
    problem: Problem,
    moves: Vec<Index>,
    clock: &mut impl JobClock,
) -> Option<DeadEnd> {
    let mut search = DeadEndSearch::new(problem, moves);
    match clock.drive(&mut search, OUTLOOK_MILLISECONDS).unwrap_or_else(|| search.so_far()) {
        Outlook::DeadEnd(dead_end) => Some(dead_end),
        _ => None,
    }
}
