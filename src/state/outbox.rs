//! All that a tab's reducer may do outside its own state.

use super::effect::{Effect, History};
use super::notices::Notices;
use super::solve::Origin;
use crate::format::ReadOptions;
use crate::jobs::{AnyTask, Lane, Request, Text};
use crate::model::{Index, Problem};

/// The device's clock when the event happened.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    /// Since 1970 began, in UTC.
    pub milliseconds: f64,
    /// How far local time is ahead of UTC.
    pub minutes_ahead: i32,
}

/// What one tab passes to another.
#[derive(Debug)]
pub(crate) enum Handover {
    /// Asks this question in the Solve tab.
    Ask(Problem),
    /// Shows the tour that begins with these moves in the Solve tab.
    Finish(Problem, Vec<Index>),
    /// Shows a path from elsewhere in the Solve tab.
    Bring(Problem, Origin),
    /// Shows what the user has asked to be made of the path in the Solve tab.
    Rework(Problem, Origin),
    /// Checks a text, and shows it in the Solve tab.
    Check(Text, ReadOptions),
    /// Carries on from these moves in the Play tab.
    Play(Problem, Vec<Index>),
}

/// A square for the camera to show.
#[derive(Clone, Copy)]
pub(super) enum CameraTarget {
    InView(Index),
    CloseUp(Index),
}

#[derive(Default)]
pub(crate) struct Outbox {
    pub clock: Clock,
    pub notices: Notices,
    /// The page's address, to go in front of a link.
    pub site: String,
    pub(super) effects: Vec<Effect>,
    /// Set when the address needs writing afresh.
    pub(super) history: Option<History>,
    pub(super) handover: Option<Handover>,
    pub(super) camera_target: Option<CameraTarget>,
    last_job: u32,
    awaited: [Option<u32>; Lane::COUNT],
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn record(&mut self, history: History) {
        self.history = self.history.max(Some(history));
    }

    pub fn hand_over(&mut self, handover: Handover) {
        self.handover = Some(handover);
    }

    pub fn reveal(&mut self, index: Index) {
        self.camera_target = Some(CameraTarget::InView(index));
    }

    pub fn go_to(&mut self, index: Index) {
        self.camera_target = Some(CameraTarget::CloseUp(index));
        self.push(Effect::RevealBoard);
    }

    /// `link` is from `#` on.
    pub fn copy_link(&mut self, link: &str) {
        let text = format!("{}{link}", self.site);
        self.push(Effect::Copy { text, confirmation: crate::model::message!("link-copied") });
    }

    pub fn start(&mut self, lane: Lane, task: impl Into<AnyTask>, path: Vec<Index>) {
        self.last_job += 1;
        self.awaited[lane as usize] = Some(self.last_job);
        self.push(Effect::Start(lane, Request { job: self.last_job, task: task.into(), path }));
    }

    pub fn stop(&mut self, lane: Lane) {
        if self.awaited[lane as usize].take().is_some() {
            self.push(Effect::Stop(lane));
        }
    }

    pub fn is_busy(&self, lane: Lane) -> bool {
        self.awaited[lane as usize].is_some()
    }

    pub(super) fn finish(&mut self, lane: Lane) {
        self.awaited[lane as usize] = None;
    }

    /// False for a stale reply: a stopped worker may go on sending for a while.
    pub(super) fn awaits(&self, lane: Lane, job: u32) -> bool {
        self.awaited[lane as usize] == Some(job)
    }
}
