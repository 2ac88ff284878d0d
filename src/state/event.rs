//! Everything that can happen to the page.

use super::checker::CheckAction;
use super::effect::Entry;
use super::fields::{Commit, Field};
use super::notices::Refusal;
use super::play::PlayAction;
use super::playback::PlaybackAction;
use super::question::{Edit, Tool};
use super::share::ShareAction;
use super::solve::SolveAction;
use super::storage::{StorageFault, StorageKey};
use super::tracer::TraceAction;
use super::view::{CameraMove, Device, ViewAction};
use super::watch::WatchAction;
use crate::drawing::Point;
use crate::jobs::{Lane, Response};
use crate::model::{Index, Message};
use crate::words::Language;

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
    Open(Entry),
    Switch(Mode),
    /// Clicks the square that the pointer was pressed on.
    Click,
    /// The second half of a double click.
    SecondClick,
    /// Presses Enter on the square under the keyboard's cursor.
    PickCursor,
    Pick(Index),
    /// Presses Delete on the square under the keyboard's cursor.
    Erase,
    Choose(Tool),
    Edit(Edit),
    Undo,
    Redo,
    /// Each keystroke in a field.
    Type(Field, String),
    Commit(Field, Commit),
    /// Puts the old value back in a field.
    Revert(Field),
    Playback(PlaybackAction),
    Camera(CameraMove),
    Solve(SolveAction),
    Trace(TraceAction),
    Check(CheckAction),
    Watch(WatchAction),
    /// Opens this step of the lesson on backtracking, counted from 1.
    Lesson(u8),
    Play(PlayAction),
    /// Downloads the games, the results and the settings.
    SaveBackup,
    /// Merges the text of such a file with what is there.
    OpenBackup(String),
    Share(ShareAction),
    View(ViewAction),
    CopyLink,
    Dismiss,
}

/// What the pointer does on the board, short of a click. It comes too often to redraw panels for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Gesture {
    Camera(CameraMove),
    /// One pointer is dragged from a pixel to another: it paints holes, or else pans.
    Drag(Point, Point),
    /// A second finger comes down, so the first was not painting.
    Pinch,
    Release,
}

pub(crate) enum Event {
    User(Action),
    Gesture(Gesture),
    /// A new frame, this many milliseconds after the last.
    Tick(f64),
    Replied(Lane, Box<Response>),
    /// The job with this number died.
    Failed(Lane, u32, Refusal),
    /// All that is in storage, on loading or when another tab may have changed it.
    Stored(Vec<(StorageKey, String)>),
    NotStored(StorageKey, StorageFault),
    /// The page comes into view, or leaves it.
    InView(bool),
    /// The device's date has changed.
    NewDay,
    Device(Device),
    /// This language's catalogue has come.
    Learnt(Language),
    /// An effect worked, or did not.
    Done(Message),
    Refused(Refusal),
}
