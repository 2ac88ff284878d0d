//! The work that the page gives its workers. Nothing here touches the browser.

mod check;
mod count;
mod drafts;
mod export;
mod finish;
mod improve;
mod longest;
mod message;
mod play;
mod reporter;
mod runner;
mod solve;
mod text;
mod watch;

pub(crate) use check::{Checked, Submission};
pub(crate) use export::{Export, Preview, TextKind};
pub(crate) use longest::{LongestFound, Tracing};
pub(crate) use message::{
    AnyTask, EngineTask, FileTask, FirstTour, Lane, Reply, Request, Response, copy_of,
};
pub(crate) use play::{CoachGoal, CoachTask, PlayReply, PlayTask, Target};
pub(crate) use runner::{Host, Runner};
pub(crate) use solve::Found;
pub(crate) use text::Text;
