//! The controls under the board, which each tab interprets.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Speed {
    /// Any tour in ten seconds.
    Auto,
    PerSecond(u32),
    Fastest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlaybackAction {
    PlayOrPause,
    Back,
    Forward,
    First,
    Last,
    /// To a step counted from 1.
    Seek(u32),
}
