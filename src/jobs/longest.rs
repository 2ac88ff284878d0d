//! The nearest thing to a tour, for a refusal or for a traced shape.

use serde::{Deserialize, Serialize};

use super::reporter::JobClock;
use crate::format::LongestCode;
use crate::model::{Board, Index, Message, Problem, Tour, Worded, message};
use crate::silhouette::{Pixels, Silhouette};
use crate::solver::{LongestSearch, Nearest};

const MILLISECONDS: f64 = 20_000.0;
/// A word is easier to read with threads than with bridges, which is worth a square in so many.
const SQUARES_FOR_EACH_SPARED: u32 = 30;

/// What is known of a longest path besides its squares.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LongestFound {
    pub code: LongestCode,
    pub missed: Vec<Index>,
    pub at_most: u32,
}

/// A picture, and how to make a board of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tracing {
    pub pixels: Pixels,
    pub rows: u32,
    pub is_inverted: bool,
    pub is_closed: bool,
}

fn run(mut search: LongestSearch, clock: &mut impl JobClock) -> Option<(Tour, u32)> {
    match clock.drive(&mut search, MILLISECONDS).unwrap_or_else(|| search.cut_short()) {
        Nearest::Path(part, at_most) => Some((part, at_most)),
        Nearest::NoPath | Nearest::Unknown => None,
    }
}

/// For a question that has no tour. A link's path is kept, but its bound is worked out again.
pub(super) fn longest(
    problem: &Problem,
    linked: Option<LongestCode>,
    clock: &mut impl JobClock,
) -> Result<Option<(LongestFound, Tour)>, Message> {
    let linked = linked.map(|code| code.decode(problem).map(|part| (code, part))).transpose();
    let linked = linked.map_err(|error| error.message())?;
    let found = run(LongestSearch::after_refusal(problem).map_err(|it| it.message())?, clock);
    let at_most = found.as_ref().map_or(problem.board().square_count() - 1, |found| found.1);
    let own = || found.map(|(part, _)| (LongestCode::encode(problem, &part), part));
    Ok(linked.or_else(own).map(|(code, part)| {
        (LongestFound { code, missed: problem.board().missed_by(part.path()), at_most }, part)
    }))
}

/// A tour of as much of the shape as can be had, and how many of its squares are left out.
pub(super) fn trace(tracing: &Tracing, clock: &mut impl JobClock) -> Result<(Tour, u32), Message> {
    let silhouette = Silhouette::trace(&tracing.pixels, tracing.rows, tracing.is_inverted);
    let silhouette = silhouette.map_err(|error| error.message())?;
    let mut cover = |board: Board| {
        let problem = Problem::from(board).with_any_start().with_closed(tracing.is_closed);
        let (tour, _) = run(LongestSearch::new(&problem, u32::MAX), clock)?;
        let left_out = silhouette.shape.missed_by(tour.path()).len() as u32;
        Some((tour, left_out))
    };
    let bridged = cover(silhouette.board.clone()).ok_or(message!("shape-no-path"))?;
    let most_left_out = bridged.1 + silhouette.shape.square_count() / SQUARES_FOR_EACH_SPARED;
    let threaded = silhouette.threaded(bridged.0.path()).and_then(cover);
    Ok(threaded.filter(|&(_, left_out)| left_out <= most_left_out).unwrap_or(bridged))
}
