//! The Solve tab: the answer to the question, or the path that the user brought.

mod action;
mod address;
mod answer;
mod counting;
mod facts;
mod fixes;
mod player;
mod reducer;
mod replies;
mod scene;
mod verdict;

use super::effect::History;
use super::notices::Handled;
use super::outbox::Outbox;
use super::playback::{PlaybackAction, Speed};
use crate::effort::WorkStatus;
use crate::jobs::{FirstTour, Lane, Task, copy_of};
use crate::model::{Index, Problem, Square, Style};
use crate::solver::Starts;
pub(crate) use action::SolveAction;
use answer::{Answer, Fallback};
pub(crate) use answer::{Origin, Shown};
pub(crate) use counting::{CountAction, Counting};
pub(crate) use facts::Facts;
use player::Player;

/// How long the solver gets at first. Each "keep trying" gives it three times as long again.
const FIRST_SECONDS: u32 = 10;

pub(crate) struct Solve {
    question: Problem,
    /// The starts that the question allows.
    pub starts: Starts,
    origin: Origin,
    answer: Answer,
    /// The last finished answer, to go back to if a worker dies.
    fallback: Option<Fallback>,
    seconds: u32,
    /// How far "Keep improving" has got, while it runs.
    improving: Option<WorkStatus>,
    /// The step to pause on when the path arrives.
    opening_step: Option<u32>,
    /// Whether a new tour plays, or appears at once.
    pub autoplays: bool,
    pub player: Player,
    pub facts: Facts,
    pub counting: Counting,
}

impl Solve {
    pub fn new(question: Problem) -> Self {
        Self {
            starts: Starts::new(&question),
            question,
            origin: Origin::Solver,
            answer: Answer::Unasked,
            fallback: None,
            seconds: FIRST_SECONDS,
            improving: None,
            opening_step: None,
            autoplays: true,
            player: Player::default(),
            facts: Facts::default(),
            counting: Counting::default(),
        }
    }

    pub fn question(&self) -> &Problem {
        &self.question
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn shown(&self) -> Option<&Shown> {
        if let Answer::Path(shown) = &self.answer { Some(shown) } else { None }
    }

    pub fn tour(&self) -> Option<&Shown> {
        self.shown().filter(|shown| shown.is_tour)
    }

    /// Whether a tour is on the board and its link is still being made.
    pub fn is_linking(&self) -> bool {
        self.tour().is_some_and(|tour| tour.code.is_none())
    }

    /// Replaces the question. No work begins until [`Self::resume`].
    pub fn set(&mut self, question: Problem, origin: Origin, out: &mut Outbox) {
        out.stop(Lane::Answer);
        self.stop_improving(out);
        self.counting.forget_unless_same(&self.question, &question, out);
        self.starts = Starts::new(&question);
        (self.question, self.origin) = (question, origin);
        (self.seconds, self.opening_step) = (FIRST_SECONDS, None);
        self.set_answer(Answer::Unasked, out);
    }

    /// Pauses on this step, now or when the path arrives.
    pub fn open_on(&mut self, step: Option<u32>) {
        match (step, self.shown()) {
            (Some(step), Some(_)) => self.player.seek(step),
            _ => self.opening_step = step,
        }
    }

    /// Starts on the answer, unless that has been done.
    pub fn resume(&mut self, out: &mut Outbox) -> Handled {
        if !matches!(self.answer, Answer::Unasked) {
            return Ok(());
        }
        let (problem, seconds) = (self.question.clone(), self.seconds);
        let (task, path) = match &self.origin {
            Origin::Solver => (Task::solve(problem, seconds), Vec::new()),
            Origin::Finishing(moves) => (Task::Solve { problem, seconds }, copy_of(moves)?),
            Origin::Code(start, code) => (
                Task::FirstTour(FirstTour::Decode(problem.with_start(*start)?, code.clone())),
                Vec::new(),
            ),
            Origin::Text(text, options) => (Task::Check(text.clone(), options.clone()), Vec::new()),
            Origin::Moves(moves) => return self.show_moves(copy_of(moves)?, out),
        };
        out.start(Lane::Answer, task, path);
        self.set_answer(Answer::Working(None), out);
        Ok(())
    }

    /// The start on the board: the solver's, if the question leaves it open.
    pub fn start(&self) -> Square {
        self.shown().map_or(&self.question, |shown| &shown.problem).start()
    }

    pub fn steer(&mut self, action: PlaybackAction, out: &mut Outbox) {
        self.player.act(action);
        out.record(History::Replace);
    }

    pub fn tick(&mut self, milliseconds: f64, speed: Speed) {
        self.player.advance(milliseconds, speed);
    }

    pub fn replay(&mut self, out: &mut Outbox) {
        self.player.load(self.player.length(), self.autoplays);
        out.record(History::Replace);
    }

    /// An unfinished path outlasts a change of question, if it fits the new one.
    pub fn carried_to(&self, question: &Problem) -> Option<Origin> {
        self.shown()?.carried_to(question).map(Origin::Moves)
    }

    /// Whether this answer is on the board already.
    pub fn is_showing(&self, question: &Problem, origin: &Origin) -> bool {
        match (origin, self.shown()) {
            (Origin::Text(..), _) => self.origin == *origin,
            (Origin::Code(_, code), Some(shown)) if self.question == *question => {
                shown.code.as_ref() == Some(code) && shown.review.is_none()
            }
            _ => self.question == *question && self.origin == *origin && self.shown().is_some(),
        }
    }

    pub fn stop_improving(&mut self, out: &mut Outbox) {
        out.stop(Lane::Improve);
        self.improving = None;
    }

    fn show_moves(&mut self, moves: Vec<Index>, out: &mut Outbox) -> Handled {
        let problem = self.question.clone().with_start(self.question.size().square(moves[0]))?;
        self.show(Shown::new(problem, moves, false)?, out)
    }

    fn show(&mut self, shown: Shown, out: &mut Outbox) -> Handled {
        let outlook = match shown.is_unfinished() {
            true => Some((Task::Outlook(shown.problem.clone()), copy_of(shown.path.squares())?)),
            false => None,
        };
        // Faults are best seen all at once.
        let plays = shown.is_tour && self.autoplays;
        self.set_answer(Answer::Path(shown), out);
        self.player.load(self.player.length(), plays);
        if let Some(step) = self.opening_step.take() {
            self.player.seek(step);
        }
        if let Some((task, moves)) = outlook {
            out.start(Lane::Outlook, task, moves);
        }
        Ok(())
    }

    fn set_answer(&mut self, answer: Answer, out: &mut Outbox) {
        self.answer = answer;
        self.player.load(self.shown().map_or(0, |shown| shown.path.len()), false);
        self.facts.forget(out);
        out.stop(Lane::Outlook);
        out.stop(Lane::Fixes);
        self.settle(out);
    }

    /// Notes an answer as the one to link to and to fall back on.
    fn settle(&mut self, out: &mut Outbox) {
        // Only the plain solver is sure to make the same tour again, and at once.
        let is_repeatable = match self.origin {
            Origin::Solver => self.question.style() == Style::default(),
            _ => matches!(self.origin, Origin::Text(..)),
        };
        if let Some(tour) = self.tour().filter(|_| !is_repeatable)
            && let Some(code) = &tour.code
        {
            self.origin = Origin::Code(tour.problem.start(), code.clone());
        }
        if matches!(self.answer, Answer::Path(_) | Answer::None(..)) {
            self.fallback = Some(Fallback::new(&self.question, &self.origin, &self.answer));
        }
        out.record(History::Replace);
    }

    /// Works out the tour's facts, unless they are known in this numbering.
    pub fn request_facts(&mut self, from_zero: bool, out: &mut Outbox) -> Handled {
        match &self.answer {
            Answer::Path(shown) if shown.is_tour => self.facts.request(shown, from_zero, out),
            _ => Ok(()),
        }
    }
}
