//! The Watch tab: one or two textbook searches, run a few steps a frame.

use super::start_map::StartMap;
use super::{Handled, History, Mode, Speed, State, Transport, read_seed};
use crate::model::{Problem, Reason};
use crate::solver::refute;
use crate::textbook::{Method, Search, Ties};

/// Two searches of this size, with their tables, fit easily in a phone's memory.
pub(super) const MOST_WATCHED_SQUARES: u32 = 4_000_000;

#[derive(Clone, Debug)]
pub(crate) enum WatchAction {
    Method(Method),
    Rival(Option<Method>),
    /// Breaks ties at random, from a typed seed.
    Seed(String),
    RivalSeed(String),
    ToggleMap,
}

pub(crate) struct Watch {
    pub method: Method,
    pub rival: Option<Method>,
    /// The method's search, then the rival's. Empty if the board is too large to watch.
    pub searches: Vec<Search>,
    pub speed: Speed,
    pub map: Option<StartMap>,
    pub(super) is_running: bool,
    pub(super) impossible: Option<Reason>,
    asked: Option<Problem>,
    /// The part of a step that earlier frames have paid for.
    owed: f64,
    /// The most steps in one frame. It follows what this device manages.
    burst: f64,
}

pub(crate) fn method_name(method: Method) -> &'static str {
    match method {
        Method::Backtracking => "Backtracking",
        Method::Warnsdorff(Ties::Order) => "Warnsdorff, move order",
        Method::Warnsdorff(Ties::Farthest) => "Warnsdorff, farthest from centre",
        Method::Warnsdorff(Ties::LookAhead) => "Warnsdorff, look-ahead (Pohl)",
        Method::Warnsdorff(Ties::Random(_)) => "Warnsdorff, random",
    }
}

fn is_over(search: &Search) -> bool {
    search.has_tour() || search.is_exhausted()
}

fn steps_taken(search: &Search) -> u64 {
    search.placements() + search.backtracks()
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            method: Method::Warnsdorff(Ties::default()),
            rival: None,
            searches: Vec::new(),
            speed: Speed::PerSecond(3),
            map: None,
            is_running: false,
            impossible: None,
            asked: None,
            owed: 0.0,
            burst: Self::SMALLEST_BURST,
        }
    }
}

impl Watch {
    const SMALLEST_BURST: f64 = 5_000.0;
    const LARGEST_BURST: f64 = 500_000.0;
    const SLOW_FRAME_MILLISECONDS: f64 = 40.0;

    /// The method, and then the rival if there is one.
    pub fn methods(&self) -> impl Iterator<Item = Method> + use<> {
        std::iter::once(self.method).chain(self.rival)
    }

    /// True if a search has just ended.
    pub(super) fn advance(&mut self, milliseconds: f64) -> bool {
        if !self.is_running {
            return false;
        }
        self.owed += match self.speed {
            Speed::PerSecond(steps) => f64::from(steps) * milliseconds / 1000.0,
            Speed::Auto | Speed::Fastest => self.burst,
        };
        let steps = self.owed.min(self.burst) as u64;
        if self.owed >= self.burst {
            let change = if milliseconds < Self::SLOW_FRAME_MILLISECONDS { 1.2 } else { 0.6 };
            self.burst = (self.burst * change).clamp(Self::SMALLEST_BURST, Self::LARGEST_BURST);
        }
        self.owed = self.owed.fract();
        let before = self.searches_left();
        self.step_forward(steps);
        self.searches_left() != before
    }

    pub(super) fn searches_left(&self) -> usize {
        self.searches.iter().filter(|search| !is_over(search)).count()
    }

    fn step_forward(&mut self, steps: u64) {
        self.searches.iter_mut().for_each(|search| search.step_forward(steps));
        self.is_running &= self.searches_left() > 0;
    }

    /// A search that ended early waits until its rival is back level with it.
    fn step_back(&mut self) {
        let furthest = self.searches.iter().map(steps_taken).max();
        for search in self.searches.iter_mut().filter(|it| Some(steps_taken(it)) == furthest) {
            search.step_back();
        }
    }
}

impl State {
    pub(super) fn act_on_watch(&mut self, action: WatchAction) -> Handled {
        let seeded = |text| read_seed(text).map(|seed| Method::Warnsdorff(Ties::Random(seed)));
        match &action {
            _ if self.mode != Mode::Watch => return Ok(()),
            WatchAction::Method(method) => self.watch.method = *method,
            WatchAction::Rival(rival) => self.watch.rival = *rival,
            WatchAction::Seed(text) => self.watch.method = seeded(text)?,
            WatchAction::RivalSeed(text) => self.watch.rival = Some(seeded(text)?),
            WatchAction::ToggleMap => return self.toggle_map(),
        }
        self.outbox.record(History::Replace);
        self.restart_watch()
    }

    pub(super) fn resume_watch(&mut self) -> Handled {
        let is_current = self.watch.asked.as_ref() == Some(&self.editor.question);
        if is_current { Ok(()) } else { self.restart_watch() }
    }

    pub(super) fn restart_watch(&mut self) -> Handled {
        let (watch, question) = (&mut self.watch, &self.editor.question);
        watch.searches.clear();
        (watch.asked, watch.impossible, watch.owed) = (Some(question.clone()), None, 0.0);
        if question.size().area() <= MOST_WATCHED_SQUARES {
            let methods = watch.methods();
            watch.searches.extend(methods.map(|method| Search::new(question.clone(), method)));
            watch.impossible = refute(question);
        }
        watch.is_running &= watch.searches_left() > 0;
        self.refresh_map()
    }

    pub(super) fn steer_watch(&mut self, transport: Transport) -> Handled {
        let was_running = std::mem::take(&mut self.watch.is_running);
        match transport {
            Transport::Speed(speed) => {
                (self.watch.speed, self.watch.is_running) = (speed, was_running)
            }
            Transport::PlayOrPause if was_running => {}
            Transport::PlayOrPause => {
                if self.watch.searches_left() == 0 {
                    self.restart_watch()?;
                }
                self.watch.is_running = self.watch.searches_left() > 0;
            }
            Transport::Last => {
                self.watch.speed = Speed::Fastest;
                self.watch.is_running = self.watch.searches_left() > 0;
            }
            Transport::Back => self.watch.step_back(),
            Transport::Forward => self.watch.step_forward(1),
            Transport::First | Transport::Seek(_) => self.restart_watch()?,
        }
        if let Some(search) = self.watch.searches.first().filter(|_| !self.watch.is_running) {
            let explanation = search.explanation();
            self.announce_knight();
            self.notices.announcement = explanation;
        }
        Ok(())
    }
}
