//! What the reducer asks of the browser, and the jobs that it is waiting for.

use super::Export;
use super::work::{Lane, Request, Task};
use crate::model::{Index, Problem};

pub(crate) enum Effect {
    /// Replaces the lane's job, if it has one.
    Start(Lane, Request),
    Stop(Lane),
    Address(String, History),
    Store(String),
    CopyLink(String),
    Share(String),
    /// Hands over a file under this name. It follows the job that makes it, if it needs one.
    Deliver(Export, String),
    /// Scrolls the board into view, on screens where the panels lie below it.
    RevealBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum History {
    Replace,
    Push,
}

#[derive(Default)]
pub(super) struct Outbox {
    effects: Vec<Effect>,
    /// Set when the link needs writing afresh.
    pub history: Option<History>,
    last_job: u32,
    awaited: [Option<u32>; Lane::COUNT],
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn record(&mut self, history: History) {
        self.history = self.history.max(Some(history));
    }

    pub fn start(&mut self, lane: Lane, task: Task, problem: &Problem, path: Vec<Index>) {
        self.last_job += 1;
        self.awaited[lane as usize] = Some(self.last_job);
        let request = Request { job: self.last_job, task, problem: problem.clone(), path };
        self.push(Effect::Start(lane, request));
    }

    pub fn stop(&mut self, lane: Lane) {
        if self.awaited[lane as usize].take().is_some() {
            self.push(Effect::Stop(lane));
        }
    }

    pub fn finish(&mut self, lane: Lane) {
        self.awaited[lane as usize] = None;
    }

    /// False for a stale reply: a stopped worker may go on sending for a while.
    pub fn awaits(&self, lane: Lane, job: u32) -> bool {
        self.awaited[lane as usize] == Some(job)
    }

    pub fn is_busy(&self, lane: Lane) -> bool {
        self.awaited[lane as usize].is_some()
    }
}
