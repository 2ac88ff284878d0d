//! Counting tours within a time limit.

use super::reporter::JobClock;
use crate::count::{Counter, PublishedCount};
use crate::model::{Message, Problem, Worded, message};

const MILLISECONDS: f64 = 120_000.0;

/// The digits, or a sentence on why there are none. `None` if time runs out.
pub(super) fn count(
    problem: Problem,
    clock: &mut impl JobClock,
) -> Option<Result<String, Message>> {
    if let Some(published) = PublishedCount::of(&problem) {
        return Some(Err(published.message()));
    }
    let count = clock.drive(&mut Counter::of(problem), MILLISECONDS)?;
    Some(count.map(|count| count.to_string()).map_err(|cause| message!("count-refused", cause)))
}
