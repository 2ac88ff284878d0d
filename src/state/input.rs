//! Everything that can happen to the page.

use super::work::{Lane, Response};
use super::{
    CameraMove, CountAction, Device, Edit, Export, PlayAction, Refusal, Section, Setting,
    SolveAction, Transport, WatchAction,
};
use crate::model::Index;
use crate::model::words::{excerpt, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Solve,
    Watch,
    Play,
}

/// Something that the user means to do. It clears the last alert.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Goes to an address: on loading, by Back and Forward, or typed.
    Open(String),
    Switch(Mode),
    /// Clicks a square, or presses Enter on it.
    Pick(Index),
    Edit(Edit),
    Transport(Transport),
    Camera(CameraMove),
    Solve(SolveAction),
    Watch(WatchAction),
    Play(PlayAction),
    Count(CountAction),
    Export(Export),
    Toggle(Setting),
    Unfold(Section, bool),
    CopyLink,
    Share,
    Dismiss,
}

pub(crate) enum Event {
    User(Action),
    /// A gesture or a new frame size, which come too often to redraw the panels for.
    Camera(CameraMove),
    /// The holes tool is dragged onto a square.
    Paint(Index),
    /// A new frame, this many milliseconds after the last.
    Tick(f64),
    Replied(Lane, Box<Response>),
    /// The job with this number died.
    Failed(Lane, u32, Refusal),
    /// The saved games, on loading or when another tab changes them.
    Stored(String),
    Device(Device),
    /// An effect worked, or did not.
    Done(String),
    Refused(Refusal),
}

pub(super) fn read_seed(text: &str) -> Result<u32, Refusal> {
    let seed = whole_number(text).and_then(|seed| seed.try_into().ok());
    let cause =
        || format!("\"{}\" is not a seed: write a number up to 4,294,967,295.", excerpt(text));
    Ok(seed.ok_or_else(cause)?)
}
