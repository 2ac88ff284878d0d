//! What the user can do in the Solve tab, besides editing the question.

use super::counting::CountAction;
use crate::format::ReadOptions;
use crate::model::{Problem, Rearrangement};

#[derive(Clone, Debug)]
pub(crate) enum SolveAction {
    Cancel,
    KeepTrying,
    /// Takes an offered fix.
    Ask(Problem),
    /// Has the solver complete this many steps of an unfinished path.
    Finish {
        steps: u32,
        closed: bool,
    },
    /// Reads the checked text in another way.
    Reread(ReadOptions),
    /// Goes to one of the checked text's faults.
    ShowFault(usize),
    /// Turns the path, up to the step shown, into a game.
    TakeOver,
    /// Works on a styled tour for a better score, or stops.
    Improve(bool),
    /// Makes holes of the squares that the longest path misses.
    CutMissed,
    Rearrange(Rearrangement),
    /// Lets the next click renumber a closed tour.
    BeginElsewhere,
    OpenExhibit(usize),
    Count(CountAction),
}
