//! The Play tab's own buttons and switches.

use super::saves::GameId;
use super::worksheet::WorksheetAction;
use crate::puzzle::{Date, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayAction {
    /// Goes back to the opening choice.
    Choose,
    Today,
    /// The daily puzzle of a day in the calendar.
    Day(Date),
    /// Turns the calendar to so many months before this one.
    MonthsBack(u32),
    NewPuzzle(Level),
    NextPuzzle,
    FreePlay,
    NewWorksheet,
    Worksheet(WorksheetAction),
    Resume(GameId),
    Forget(GameId),
    /// Takes back a `Forget`.
    Restore(GameId),
    Hint,
    Finish,
    Restart,
    /// Goes back to the last position of free play that could be finished.
    Rescue,
    /// Erases the chosen number of a puzzle.
    Erase,
    EraseMistakes,
    /// Shows the finished tour in the Solve tab.
    Replay,
    /// Copies a link without the player's moves.
    CopyBlank,
    CopyResult,
    Coach(bool),
    OnwardCounts(bool),
    More(bool),
}
