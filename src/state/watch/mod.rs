//! The Watch tab: one or two textbook searches, run a few steps a frame.

mod contest;
mod foresight;
mod map;
mod pace;
mod recording;
mod scene;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod verdict;

use super::effect::{Effect, History};
use super::notices::Handled;
use super::outbox::{Handover, Outbox};
use super::playback::{PlaybackAction, Speed};
use super::question::first_working_start;
use crate::format::{Content, Link, ViewKeys, Watching};
use crate::jobs::Lane;
use crate::model::{Problem, ProblemError, Reason, Style, Worded, message};
use crate::solver::{Starts, refute};
use crate::textbook::{Method, MoveOrder, Program, Search, Ties};
use crate::words::Wording;
use contest::Contest;
pub(crate) use contest::Entrant;
pub(crate) use map::StartMap;
use pace::Pace;
pub(crate) use recording::Recording;

/// Two searches of this size, with their tables, fit easily in a phone's memory.
const MOST_WATCHED_SQUARES: u32 = 4_000_000;
/// How often a running search writes its position to the address, and asks the solver about it.
const ADDRESS_MILLISECONDS: f64 = 1_000.0;
const SOLVER_MILLISECONDS: f64 = 150.0;
/// How many searches that gave way to another question Undo can return to.
const MOST_INTERRUPTED: usize = 20;

#[derive(Clone, Debug)]
pub(crate) enum WatchAction {
    Method(Method),
    Rival(Option<Method>),
    Order(MoveOrder),
    StopAtDeadEnd(bool),
    Map(bool),
    ShowCode(bool),
    /// Copies the whole program, with its comments and its numbering as these say.
    CopyProgram(Wording),
    /// Goes to where this many search steps are made.
    GoTo(u64),
    EndLesson,
    /// Shows the tour that was found in the Solve tab.
    OpenInSolve,
}

pub(crate) struct Watch {
    pub watching: Watching,
    pub contest: Contest,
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
    milliseconds_unjudged: f64,
    /// What was searched before the question changed, how, and for how many steps. The latest last.
    interrupted: Vec<(Problem, Watching, u64)>,
    is_undoing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Paused,
    AtSpeed,
    /// As fast as can be.
    ToEnd,
    /// As fast as can be, until this many steps are made. That step counts as the one shown.
    CatchingUp(u64),
}

pub(crate) fn seed_of(method: Method) -> Option<u32> {
    if let Method::Warnsdorff(Ties::Random(seed)) = method { Some(seed) } else { None }
}

impl Watch {
    pub fn new(question: Problem) -> Self {
        Self {
            watching: Watching::default(),
            contest: Contest::default(),
            map: None,
            starts: Starts::new(&question),
            searched: question.clone(),
            question,
            is_stale: true,
            impossible: None,
            run: Run::Paused,
            pace: Pace::default(),
            milliseconds_unrecorded: 0.0,
            milliseconds_unjudged: 0.0,
            interrupted: Vec::new(),
            is_undoing: false,
        }
    }

    pub fn searched(&self) -> &Problem {
        &self.searched
    }

    /// The method, and then the rival if there is one.
    pub fn methods(&self) -> impl Iterator<Item = Method> + use<> {
        std::iter::once(self.watching.method).chain(self.watching.rival)
    }

    /// The method's search, as code.
    pub fn program(&self) -> Program<'_> {
        let Watching { method, order, stops_at_dead_end, .. } = self.watching;
        Program { problem: &self.searched, method, order, stops_at_dead_end }
    }

    /// Whether the board and the searches are still those that the lesson's step speaks of.
    pub fn is_on_lesson_board(&self) -> bool {
        let step = self.watching.lesson.and_then(Link::of_lesson);
        let Some(Link { problem, content: Content::Watch(watching), .. }) = step else {
            return false;
        };
        problem == self.searched && watching.searches_as(self.watching)
    }

    pub fn is_running(&self) -> bool {
        self.run != Run::Paused
    }

    /// The step that is shown, or that soon will be.
    pub fn steps(&self) -> u64 {
        if let Run::CatchingUp(goal) = self.run { goal } else { self.contest.steps() }
    }

    /// The method's steps so far, or none if its search is over.
    pub fn steps_to_go_on_from(&self) -> u64 {
        self.contest.recordings().next().filter(|it| !it.is_over()).map_or(0, |_| self.steps())
    }

    /// A search that is catching up is paused already, on the step that it is making for.
    pub fn pause(&mut self) {
        if !matches!(self.run, Run::CatchingUp(_)) {
            self.run = Run::Paused;
        }
    }

    /// The next question comes from Undo, so its search goes on from where it was left.
    pub fn expect_undo(&mut self) {
        self.is_undoing = true;
    }

    /// Carries on with the searches, or starts them afresh if what they are asked has changed.
    pub fn resume(&mut self, question: &Problem, out: &mut Outbox) -> Handled {
        let is_undoing = std::mem::take(&mut self.is_undoing);
        if self.is_stale || self.question != *question {
            let searched = searched_for(question)?;
            self.question = question.clone();
            if self.is_stale || self.searched != searched {
                self.change_question(searched, is_undoing, out)?;
            }
        }
        if self.run == Run::Paused {
            self.contest.consult(out);
        }
        Ok(())
    }

    fn change_question(
        &mut self,
        searched: Problem,
        is_undoing: bool,
        out: &mut Outbox,
    ) -> Handled {
        let returning = self.interrupted.iter().rposition(|it| is_undoing && it.0 == searched);
        let returning = returning.map(|place| self.interrupted.remove(place));
        if !is_undoing && !self.is_stale {
            self.set_aside();
            if self.run != Run::AtSpeed && self.steps() > 0 {
                out.notices.notes.push(message!("watch-begun-again"));
            }
        }
        self.search_afresh(searched, out)?;
        if let Some((_, _, steps)) = returning.filter(|it| it.1.searches_as(self.watching)) {
            self.go_to(steps, out);
            out.record(History::Replace);
        }
        Ok(())
    }

    /// Takes up a link's searches at its step.
    pub fn open(
        &mut self,
        question: &Problem,
        watching: Watching,
        keys: ViewKeys,
        out: &mut Outbox,
    ) -> Handled {
        let searched = searched_for(question)?;
        let is_same =
            !self.is_stale && self.searched == searched && self.watching.searches_as(watching);
        if !self.is_stale && self.searched != searched {
            self.set_aside();
        }
        (self.question, self.watching) = (question.clone(), watching);
        if !keys.map {
            self.show_map(false, out)?;
        }
        if !is_same || keys.step.is_none() {
            self.search_afresh(searched, out)?;
        }
        self.go_to(keys.step.unwrap_or(0), out);
        self.show_map(keys.map, out)
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new(self.question.clone(), Content::Watch(self.watching));
        (link.view.step, link.view.map) =
            (Some(self.steps()).filter(|&it| it > 0), self.map.is_some());
        link
    }

    pub fn act(&mut self, action: WatchAction, out: &mut Outbox) -> Handled {
        let before = self.watching;
        out.record(History::Replace);
        match action {
            WatchAction::Method(method) => self.watching.method = method,
            WatchAction::Rival(rival) => self.watching.rival = rival,
            WatchAction::Order(order) => self.watching.order = order,
            WatchAction::StopAtDeadEnd(stops) => self.watching.stops_at_dead_end = stops,
            WatchAction::Map(is_on) => self.show_map(is_on, out)?,
            WatchAction::ShowCode(is_shown) => self.watching.shows_code = is_shown,
            WatchAction::CopyProgram(wording) => out.push(Effect::Copy {
                text: self.program().python(wording),
                confirmation: message!("program-copied"),
            }),
            WatchAction::GoTo(steps) => self.go_to(steps, out),
            WatchAction::EndLesson => self.watching.lesson = None,
            WatchAction::OpenInSolve => {
                let mut searches = self.contest.recordings().map(|recording| &recording.search);
                if let Some(search) = searches.find(|search| search.has_tour()) {
                    out.hand_over(Handover::Finish(self.searched.clone(), search.path().to_vec()));
                }
            }
        }
        if before.searches_as(self.watching) {
            return Ok(());
        }
        // Back returns to the searches as they stood.
        if self.steps() > 0 {
            out.record(History::Push);
        }
        self.restart(out)
    }

    pub fn steer(&mut self, action: PlaybackAction, out: &mut Outbox) -> Handled {
        let was_running = std::mem::replace(&mut self.run, Run::Paused) != Run::Paused;
        match action {
            PlaybackAction::PlayOrPause if was_running => {}
            PlaybackAction::PlayOrPause => {
                if self.contest.still_running() == 0 {
                    self.restart(out)?;
                }
                self.run = Run::AtSpeed;
            }
            PlaybackAction::Last => self.run = Run::ToEnd,
            PlaybackAction::Back => self.contest.step_back(),
            PlaybackAction::Forward => self.contest.advance(1),
            PlaybackAction::First | PlaybackAction::Seek(_) => self.restart(out)?,
        }
        self.stop_on_arrival();
        out.record(History::Replace);
        if let Some(Recording { search, .. }) = self.contest.recordings().next()
            && !self.is_running()
        {
            out.notices.announcement = Some(search.explain().message());
            out.reveal(search.head());
        }
        Ok(())
    }

    pub fn tick(&mut self, milliseconds: f64, speed: Speed, out: &mut Outbox) {
        let steps = match self.run {
            Run::Paused => return,
            Run::AtSpeed => self.pace.steps(milliseconds, speed),
            Run::ToEnd => self.pace.steps(milliseconds, Speed::Fastest),
            Run::CatchingUp(goal) => {
                self.pace.steps(milliseconds, Speed::Fastest).min(goal - self.contest.steps())
            }
        };
        let before = self.contest.still_running();
        self.contest.advance(steps);
        self.stop_on_arrival();
        self.milliseconds_unrecorded += milliseconds;
        let is_due = self.milliseconds_unrecorded >= ADDRESS_MILLISECONDS;
        if is_due || !self.is_running() || self.contest.still_running() != before {
            self.milliseconds_unrecorded = 0.0;
            out.record(History::Replace);
        }
        self.milliseconds_unjudged += milliseconds;
        if !self.is_running() || steps > 0 && self.milliseconds_unjudged >= SOLVER_MILLISECONDS {
            self.milliseconds_unjudged = 0.0;
            self.contest.consult(out);
        }
    }

    fn go_to(&mut self, steps: u64, out: &mut Outbox) {
        self.contest.approach(steps);
        self.run = Run::CatchingUp(steps);
        self.tick(0.0, Speed::Fastest, out);
    }

    fn stop_on_arrival(&mut self) {
        if self.run == Run::CatchingUp(self.contest.steps()) || self.contest.still_running() == 0 {
            self.run = Run::Paused;
        }
    }

    /// Keeps the searches' place, for Undo.
    fn set_aside(&mut self) {
        self.interrupted.drain(..(self.interrupted.len() + 1).saturating_sub(MOST_INTERRUPTED));
        self.interrupted.push((self.searched.clone(), self.watching, self.steps()));
    }

    fn search_afresh(&mut self, searched: Problem, out: &mut Outbox) -> Handled {
        (self.starts, self.searched, self.is_stale) = (Starts::new(&searched), searched, false);
        self.restart(out)
    }

    fn restart(&mut self, out: &mut Outbox) -> Handled {
        out.stop(Lane::Doom);
        (self.contest, self.impossible) = (Contest::default(), None);
        if self.searched.size().area() <= MOST_WATCHED_SQUARES {
            let Watching { order, stops_at_dead_end, .. } = self.watching;
            let search = |method| Search::with_order(self.searched.clone(), method, order);
            let searches = self.methods().map(search);
            self.contest = Contest::new(searches.map(|it| Recording::new(it, stops_at_dead_end)));
            self.impossible = refute(&self.searched);
        }
        if self.run != Run::AtSpeed {
            self.run = Run::Paused;
        }
        self.stop_on_arrival();
        self.show_map(self.map.is_some(), out)
    }

    /// A new start leaves the map as it is. Any other change draws it again.
    fn show_map(&mut self, is_on: bool, out: &mut Outbox) -> Handled {
        let way = (self.watching.method, self.watching.order);
        if is_on && self.map.as_ref().is_some_and(|map| map.is_of(&self.searched, way)) {
            return Ok(());
        }
        out.stop(Lane::Map);
        self.map = None;
        if is_on {
            self.map = Some(StartMap::begin(&self.searched, way, out)?);
        }
        Ok(())
    }
}

fn searched_for(question: &Problem) -> Result<Problem, ProblemError> {
    let plain = question.clone().with_symmetry(None).with_style(Style::default());
    let start = question.chosen_start().unwrap_or_else(|| first_working_start(&plain));
    plain.with_variant(0).with_start(start)
}
