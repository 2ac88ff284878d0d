//! Counting tours within a time limit.

use super::reporter::Clock;
use crate::count::Counter;
use crate::model::Problem;

const MILLISECONDS: f64 = 60_000.0;

/// The digits, or a sentence on why there are none. `None` if time runs out.
pub(super) fn count(problem: Problem, clock: &mut impl Clock) -> Option<Result<String, String>> {
    let mut counter =
        Counter::new(problem.board().clone(), problem.chosen_start(), problem.is_closed());
    loop {
        match counter.advance() {
            Some(Ok(count)) => return Some(Ok(count.to_string())),
            Some(Err(error)) => return Some(Err(format!("Not counted: {error}."))),
            None if clock.elapsed() >= MILLISECONDS => return None,
            None => clock.report("Counting", Some(counter.fraction())),
        }
    }
}
