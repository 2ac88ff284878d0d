//! What is proven about a search's path.

use crate::model::{Index, Message, Reason, Size, Step, message};
use crate::solver::Outlook;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Prospect {
    /// A tour begins with it.
    Open,
    /// A tour begins with this many of its steps, and none with one more. 0 if the start has none.
    Doomed {
        last_good_step: u32,
        reason: Reason,
    },
    Unknown,
}

impl From<Outlook> for Prospect {
    fn from(outlook: Outlook) -> Self {
        match outlook {
            Outlook::Finishable(_) => Self::Open,
            Outlook::DeadEnd(end) if end.last_good_step().unwrap_or(0) + 1 == end.fatal_steps() => {
                Self::Doomed { last_good_step: end.fatal_steps() - 1, reason: end.reason().clone() }
            }
            _ => Self::Unknown,
        }
    }
}

/// Where a path went wrong. `path` has the step after the last good one.
pub(crate) fn turning_point(size: Size, path: &[Index], last_good_step: u32) -> Message {
    let square = |step: u32| size.square(path[step as usize - 1]);
    match last_good_step {
        0 => message!("doom-start", start = square(1)),
        step => {
            message!("doom-turn", step = Step(step), good = square(step), fatal = square(step + 1))
        }
    }
}
