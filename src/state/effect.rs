//! What the state asks of the browser.

use serde::{Deserialize, Serialize};

use super::fields::Field;
use super::share::Sheet;
use super::solve::Source;
use super::storage::StorageKey;
use super::view::Overrides;
use crate::format::ReadOptions;
use crate::jobs::{Lane, Request, Text};
use crate::model::Message;
use crate::words::Language;

pub(crate) enum Effect {
    /// Replaces the lane's job, if it has one.
    Start(Lane, Request),
    Stop(Lane),
    Address(Entry, History),
    /// An empty text removes the key.
    Store(StorageKey, String),
    /// Puts text on the clipboard, and then confirms it in these words.
    Copy {
        text: String,
        confirmation: Message,
    },
    /// A `Copy` will follow. Safari allows one only if it was begun during the click.
    PromiseCopy,
    /// Fetches this language's catalogue.
    Learn(Language),
    /// Opens the device's share sheet with this address.
    Share(String),
    /// Downloads a text that needs no worker.
    Save {
        name: String,
        text: String,
    },
    /// Hands over the file with this ticket once a worker has written it.
    Await(Ticket, Order),
    /// The file with this ticket will not come.
    Abandon(Ticket),
    Focus(Field),
    FullScreen(bool),
    Print(Vec<Sheet>),
    /// Scrolls the board into view, on screens where the panels lie below it.
    RevealBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum History {
    Replace,
    Push,
}

/// One place in the browser's history.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    /// From `?` or `#` on.
    pub link: String,
    pub memo: Memo,
}

/// What a reload or Back needs besides the link, and what other people have no use for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memo {
    /// The text that was checked, and how it was read.
    pub text: Option<(Text, ReadOptions)>,
    /// Who made the path, if the place is one of the Solve tab's own.
    pub source: Option<Source>,
    /// The solver is to finish the link's moves.
    pub is_finishing: bool,
    /// The numbering of the text that the path came from.
    pub from_zero: Option<bool>,
    /// If the page wrote the link: which of its view's keys did not come from the settings.
    pub overrides: Option<Overrides>,
    /// The link, if it is too long for the address bar.
    pub long_link: Option<String>,
    /// The solver chose the link's start.
    pub any_start: bool,
    /// The Play tab shows its opening choice.
    pub is_choosing: bool,
    /// Where playback was paused.
    pub step: Option<u32>,
}

pub(crate) type Ticket = u32;

/// What to do with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub delivery: Delivery,
    pub name: String,
    pub media_type: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Download,
    Copy,
}
