//! The score to reach on a board that has no tour: the length of its longest path.

use serde::{Deserialize, Serialize};

use super::{Finding, PlayReply};
use crate::jobs::reporter::JobClock;
use crate::model::{Index, Problem};
use crate::solver::{LongestSearch, Nearest};

/// The search nearly always ends by itself before this, and so gives every visit the same score.
const MILLISECONDS: f64 = 20_000.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Target {
    /// The squares of the longest path that was found.
    pub length: u32,
    /// A proven bound.
    pub at_most: u32,
}

impl Target {
    pub fn is_proven(self) -> bool {
        self.length == self.at_most
    }

    /// Whether a legal path is long enough, and ends as the rules ask.
    pub fn is_reached_by(self, moves: &[Index], rules: &Problem) -> bool {
        let Some((&first, &last)) = moves.first().zip(moves.last()) else { return false };
        moves.len() >= self.length as usize
            && rules.end().is_none_or(|end| end == rules.size().square(last))
            && (!rules.is_closed() || rules.size().is_leap(last, first))
    }

    pub(super) fn find(rules: &Problem, clock: &mut impl JobClock) -> Finding {
        match LongestSearch::after_refusal(rules).map(|search| run(search, MILLISECONDS, clock)) {
            Ok(Nearest::Path(part, at_most)) => {
                let target = Self { length: part.path().len() as u32, at_most };
                (PlayReply::Target(Some(target)), part.path().to_vec())
            }
            _ => (PlayReply::Target(None), Vec::new()),
        }
    }

    /// A path that begins with `moves` and reaches the target.
    pub(super) fn reach(
        self,
        rules: &Problem,
        mut moves: Vec<Index>,
        deadline: f64,
        clock: &mut impl JobClock,
    ) -> Finding {
        if self.is_reached_by(&moves, rules) {
            return (PlayReply::Plan, moves);
        }
        let rest = rest_of(rules, &moves).filter(|_| moves.len() < self.at_most as usize);
        let Some(rest) = rest else { return (PlayReply::OutOfReach, Vec::new()) };
        // The rest begins on the knight's square, and a loop's ends on the first square again.
        moves.pop();
        let (behind, again) = (moves.len() as u32, u32::from(rest.end() != rules.end()));
        let search = LongestSearch::new(&rest, self.at_most + again - behind);
        match run(search, deadline, clock) {
            Nearest::Path(part, _) if behind + part.path().len() as u32 >= self.length + again => {
                moves.extend(&part.path()[..part.path().len() - again as usize]);
                (PlayReply::Plan, moves)
            }
            Nearest::Path(_, at_most) if behind + at_most < self.length + again => {
                (PlayReply::OutOfReach, Vec::new())
            }
            Nearest::NoPath => (PlayReply::OutOfReach, Vec::new()),
            _ => (PlayReply::Unknown, Vec::new()),
        }
    }
}

/// The question of how to go on from the last of these moves, unless there is no way on.
fn rest_of(rules: &Problem, moves: &[Index]) -> Option<Problem> {
    let Some((&here, behind)) = moves.split_last() else { return Some(rules.clone()) };
    let (first, here) = (rules.size().square(moves[0]), rules.size().square(here));
    let rest = rules.clone().with_start(here).ok()?;
    match rules.end() {
        Some(end) if end == here || rules.is_closed() && !end.is_leap_from(first) => None,
        _ if behind.is_empty() => Some(rest),
        None if rules.is_closed() => {
            rest.with_closed(false).with_end(Some(first)).ok()?.without(&behind[1..])
        }
        _ => rest.with_closed(false).without(behind),
    }
}

fn run(mut search: LongestSearch, deadline: f64, clock: &mut impl JobClock) -> Nearest {
    clock.drive(&mut search, deadline).unwrap_or_else(|| search.cut_short())
}
