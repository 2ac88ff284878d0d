//! Counting tours within a time limit.

use super::reporter::Clock;
use crate::count::{Counter, PublishedCount};
use crate::model::{Message, Problem, Worded, message};

const MILLISECONDS: f64 = 120_000.0;

/// The digits, or a sentence on why there are none. `None` if time runs out.
pub(super) fn count(problem: Problem, clock: &mut impl Clock) -> Option<Result<String, Message>> {
    if let Some(published) = PublishedCount::of(&problem) {
        return Some(Err(published.message()));
    }
    let mut counter = Counter::of(problem);
    loop {
        match counter.advance() {
            Some(Ok(count)) => return Some(Ok(count.to_string())),
            Some(Err(error)) => return Some(Err(message!("count-refused", cause = error))),
            None if clock.elapsed() >= MILLISECONDS => return None,
            None => clock.report(message!("count-counting"), Some(counter.fraction())),
        }
    }
}
