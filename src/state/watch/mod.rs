//! The Watch tab: one or two textbook searches, run a few steps a frame.

mod map;
mod methods;
mod pace;
mod scene;
mod verdict;

use super::effect::History;
use super::notices::Handled;
use super::outbox::{Handover, Outbox};
use super::playback::{PlaybackAction, Speed};
use super::question::first_working_start;
use crate::format::{Content, Link, ViewKeys};
use crate::jobs::Lane;
use crate::model::{Problem, Reason, Style};
use crate::solver::{Starts, refute};
use crate::textbook::{Method, Search, Ties};
pub(crate) use map::StartMap;
pub(crate) use methods::{METHODS, method_name, method_rule, seed_of};
use pace::Pace;

/// Two searches of this size, with their tables, fit easily in a phone's memory.
const MOST_WATCHED_SQUARES: u32 = 4_000_000;
/// How often a running search writes its position to the address.
const ADDRESS_MILLISECONDS: f64 = 1_000.0;

#[derive(Clone, Debug)]
pub(crate) enum WatchAction {
    Method(Method),
    Rival(Option<Method>),
    Map(bool),
    /// Shows the tour that was found in the Solve tab.
    OpenInSolve,
}

pub(crate) struct Watch {
    pub method: Method,
    pub rival: Option<Method>,
    /// The method's search, then the rival's. Empty if the board is too large to watch.
    pub searches: Vec<Search>,
    pub map: Option<StartMap>,
    /// The shared question.
    question: Problem,
    /// What the searches are asked: the question from one start, with no symmetry or style.
    searched: Problem,
    starts: Starts,
    is_stale: bool,
    impossible: Option<Reason>,
    run: Run,
    pace: Pace,
    milliseconds_unrecorded: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Paused,
    AtSpeed,
    /// As fast as can be, until this many steps are made.
    Until(u64),
}

fn is_over(search: &Search) -> bool {
    search.has_tour() || search.is_exhausted()
}

/// Putting the knight on the start is no step.
fn steps_made(search: &Search) -> u64 {
    search.placements() + search.backtracks() - 1
}

impl Watch {
    pub fn new(question: Problem) -> Self {
        Self {
            method: Method::Warnsdorff(Ties::default()),
            rival: None,
            searches: Vec::new(),
            map: None,
            starts: Starts::new(&question),
            searched: question.clone(),
            question,
            is_stale: true,
            impossible: None,
            run: Run::Paused,
            pace: Pace::default(),
            milliseconds_unrecorded: 0.0,
        }
    }

    pub fn searched(&self) -> &Problem {
        &self.searched
    }

    /// The method, and then the rival if there is one.
    pub fn methods(&self) -> impl Iterator<Item = Method> + use<> {
        std::iter::once(self.method).chain(self.rival)
    }

    pub fn is_running(&self) -> bool {
        self.run != Run::Paused
    }

    /// How many steps the search that has gone furthest has made.
    pub fn steps(&self) -> u64 {
        self.searches.iter().map(steps_made).max().unwrap_or(0)
    }

    /// The method's steps so far, or none if its search is over.
    pub fn steps_to_go_on_from(&self) -> u64 {
        self.searches.first().filter(|search| !is_over(search)).map_or(0, steps_made)
    }

    pub fn pause(&mut self) {
        self.run = Run::Paused;
    }

    /// Carries on with the searches, or starts them afresh if the question has changed.
    pub fn resume(&mut self, question: &Problem, out: &mut Outbox) -> Handled {
        if !self.is_stale && self.question == *question {
            return Ok(());
        }
        (self.question, self.is_stale) = (question.clone(), false);
        let plain = question.clone().with_symmetry(None).with_style(Style::default());
        let start = question.chosen_start().unwrap_or_else(|| first_working_start(&plain));
        self.searched = plain.with_variant(0).with_start(start)?;
        self.starts = Starts::new(&self.searched);
        self.restart(out)
    }

    /// Takes up a link's searches at its step.
    pub fn open(
        &mut self,
        question: &Problem,
        (method, rival): (Method, Option<Method>),
        keys: ViewKeys,
        out: &mut Outbox,
    ) -> Handled {
        (self.method, self.rival, self.is_stale, self.run) = (method, rival, true, Run::Paused);
        if !keys.map {
            self.show_map(false, out)?;
        }
        self.resume(question, out)?;
        if let Some(steps) = keys.step {
            self.run = Run::Until(steps);
            self.tick(0.0, Speed::Fastest, out);
        }
        self.show_map(keys.map, out)
    }

    pub fn link(&self) -> Link {
        let content = Content::Watch { method: self.method, rival: self.rival };
        let mut link = Link::new(self.question.clone(), content);
        let steps = match self.run {
            Run::Until(steps) if steps < u64::MAX => steps,
            _ => self.steps(),
        };
        (link.view.step, link.view.map) = ((steps > 0).then_some(steps), self.map.is_some());
        link
    }

    pub fn act(&mut self, action: WatchAction, out: &mut Outbox) -> Handled {
        let before = (self.method, self.rival);
        out.record(History::Replace);
        match action {
            WatchAction::Method(method) => self.method = method,
            WatchAction::Rival(rival) => self.rival = rival,
            WatchAction::Map(is_on) => return self.show_map(is_on, out),
            WatchAction::OpenInSolve => {
                if let Some(search) = self.searches.iter().find(|search| search.has_tour()) {
                    out.hand_over(Handover::Finish(self.searched.clone(), search.path().to_vec()));
                }
            }
        }
        if before == (self.method, self.rival) {
            return Ok(());
        }
        // Back returns to the searches as they stood.
        if self.steps() > 0 {
            out.record(History::Push);
        }
        self.restart(out)
    }

    pub fn steer(&mut self, action: PlaybackAction, from_zero: bool, out: &mut Outbox) -> Handled {
        let was_running = std::mem::replace(&mut self.run, Run::Paused) != Run::Paused;
        match action {
            PlaybackAction::PlayOrPause if was_running => {}
            PlaybackAction::PlayOrPause => {
                if self.searches.iter().all(is_over) {
                    self.restart(out)?;
                }
                self.run = Run::AtSpeed;
            }
            PlaybackAction::Last => self.run = Run::Until(u64::MAX),
            PlaybackAction::Back => self.step_back(),
            PlaybackAction::Forward => self.step_forward(1),
            PlaybackAction::First | PlaybackAction::Seek(_) => self.restart(out)?,
        }
        self.step_forward(0);
        out.record(History::Replace);
        if let Some(search) = self.searches.first().filter(|_| !self.is_running()) {
            out.notices.announcement = Some(search.explain(from_zero).into());
            out.reveal(search.path()[search.path().len() - 1]);
        }
        Ok(())
    }

    pub fn tick(&mut self, milliseconds: f64, speed: Speed, out: &mut Outbox) {
        let steps = match self.run {
            Run::Paused => return,
            Run::AtSpeed => self.pace.steps(milliseconds, speed),
            Run::Until(goal) => {
                self.pace.steps(milliseconds, Speed::Fastest).min(goal.saturating_sub(self.steps()))
            }
        };
        let ended = |watch: &Self| watch.searches.iter().filter(|search| is_over(search)).count();
        let before = ended(self);
        self.step_forward(steps);
        self.milliseconds_unrecorded += milliseconds;
        let is_due = self.milliseconds_unrecorded >= ADDRESS_MILLISECONDS;
        if is_due || !self.is_running() || ended(self) != before {
            self.milliseconds_unrecorded = 0.0;
            out.record(History::Replace);
        }
    }

    fn step_forward(&mut self, steps: u64) {
        self.searches.iter_mut().for_each(|search| search.step_forward(steps));
        let has_arrived = matches!(self.run, Run::Until(goal) if self.steps() >= goal);
        if has_arrived || self.searches.iter().all(is_over) {
            self.run = Run::Paused;
        }
    }

    /// A search that ended early waits until its rival is back level with it.
    fn step_back(&mut self) {
        let furthest = self.steps();
        for search in self.searches.iter_mut().filter(|search| steps_made(search) == furthest) {
            search.step_back();
        }
    }

    fn restart(&mut self, out: &mut Outbox) -> Handled {
        self.searches.clear();
        self.impossible = None;
        if self.searched.size().area() <= MOST_WATCHED_SQUARES {
            let search = |method| Search::new(self.searched.clone(), method);
            self.searches = self.methods().map(search).collect();
            self.impossible = refute(&self.searched);
        }
        if self.run != Run::AtSpeed {
            self.pause();
        }
        self.step_forward(0);
        self.show_map(self.map.is_some(), out)
    }

    /// A new start leaves the map as it is. Any other change draws it again.
    fn show_map(&mut self, is_on: bool, out: &mut Outbox) -> Handled {
        if is_on && self.map.as_ref().is_some_and(|map| map.is_of(&self.searched, self.method)) {
            return Ok(());
        }
        out.stop(Lane::Map);
        self.map = None;
        if is_on {
            self.map = Some(StartMap::begin(&self.searched, self.method, out)?);
        }
        Ok(())
    }
}
