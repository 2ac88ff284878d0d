//! The page's state: events in, effects out. Nothing here touches the browser or reads a clock.
//!
//! Each tab owns its state and its reducer, and reaches the rest only through an [`Outbox`].
//! [`State`], in `page`, routes events to them.

pub(crate) mod checker;
mod effect;
mod event;
mod fields;
mod links;
mod notices;
mod outbox;
mod page;
pub(crate) mod play;
mod playback;
pub(crate) mod question;
pub(crate) mod share;
pub(crate) mod solve;
mod storage;
mod tracer;
mod verdict;
pub(crate) mod view;
pub(crate) mod watch;

pub(crate) use checker::{CheckAction, Checker, MOST_BYTES_IN_BOX};
pub(crate) use effect::{Delivery, Effect, Entry, History, Order, Ticket};
pub(crate) use event::{Action, Event, Gesture, Mode};
pub(crate) use fields::{Commit, Field};
pub(crate) use notices::{Refusal, Toast};
pub(crate) use outbox::Clock;
pub(crate) use page::State;
pub(crate) use playback::{PlaybackAction, Speed};
pub(crate) use storage::{StorageFault, StorageKey};
pub(crate) use tracer::{TraceAction, Tracer};
pub(crate) use verdict::{Offer, VerdictCard};

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
