//! The Solve tab: the answer to the question, or the path that the user brought.

mod action;
mod address;
mod answer;
mod counting;
mod facts;
mod fixes;
mod improving;
mod longest;
mod origin;
mod player;
mod rearranging;
mod reducer;
mod replies;
mod reviewed;
mod scene;
mod verdict;

use super::effect::History;
use super::notices::{Handled, Refusal};
use super::outbox::Outbox;
use super::playback::{PlaybackAction, Speed};
use super::question::Part;
use crate::jobs::{AnyTask, EngineTask, FileTask, FirstTour, Lane, copy_of};
use crate::model::{Index, Message, Problem, Square, Style};
use crate::solver::Starts;
pub(crate) use action::SolveAction;
pub(crate) use answer::Shown;
use answer::{AnswerState, Fallback, Interim, MOST_SQUARES_KEPT};
pub(crate) use counting::{CountAction, Counting};
pub(crate) use facts::FactsPanel;
use improving::Improving;
use longest::LongestShown;
use origin::is_tour_of;
pub(crate) use origin::{Origin, Recipe, Source};
use player::Player;
pub(crate) use reviewed::reading;

pub(crate) struct Solve {
    question: Problem,
    /// The starts that the question allows.
    pub starts: Starts,
    origin: Origin,
    answer: AnswerState,
    interim: Option<Interim>,
    longest: Option<LongestShown>,
    fallback: Option<Fallback>,
    /// The time limit. Each "keep trying" gives the solver three times as long again.
    seconds: u32,
    improving: Option<Improving>,
    /// The step to pause on when the path arrives.
    opening_step: Option<u32>,
    /// Whether a new tour plays, or appears at once.
    pub autoplays: bool,
    pub player: Player,
    pub facts: FactsPanel,
    pub counting: Counting,
}

impl Solve {
    pub fn new(question: Problem) -> Self {
        Self {
            starts: Starts::new(&question),
            question,
            origin: Origin::default(),
            answer: AnswerState::Unasked,
            interim: None,
            longest: None,
            fallback: None,
            seconds: Style::USUAL_SECONDS,
            improving: None,
            opening_step: None,
            autoplays: true,
            player: Player::default(),
            facts: FactsPanel::default(),
            counting: Counting::default(),
        }
    }

    pub fn question(&self) -> &Problem {
        &self.question
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The origin, with the moves in its recipe if they are the user's own and legal.
    pub fn spelt_out(&self) -> Result<Origin, Refusal> {
        let mut origin = self.origin.clone();
        if let Some(shown) = self.shown().filter(|shown| !shown.has_faults())
            && origin.source != Source::Solver
        {
            origin.recipe = Recipe::Path(copy_of(shown.path.squares())?.into());
        }
        Ok(origin)
    }

    pub fn shown(&self) -> Option<&Shown> {
        if let AnswerState::Path(shown) = &self.answer { Some(shown) } else { None }
    }

    pub fn tour(&self) -> Option<&Shown> {
        self.shown().filter(|shown| shown.is_tour)
    }

    /// Why the address could not be opened, if it could not.
    pub fn refusal(&self) -> Option<&Message> {
        if let Recipe::Refused { cause, .. } = &self.origin.recipe { Some(cause) } else { None }
    }

    /// Whether "Another tour" can be pressed. It need not wait for the last one.
    pub fn offers_another(&self) -> bool {
        self.tour().is_some() || self.is_solving()
    }

    /// Whether the solver is at work on a new tour.
    pub fn is_solving(&self) -> bool {
        matches!(self.origin.recipe, Recipe::Solver | Recipe::Finish(_))
            && matches!(self.answer, AnswerState::Working(_))
    }

    /// Whether a tour is on the board and its link is still being made.
    pub fn is_linking(&self) -> bool {
        self.tour().is_some_and(|tour| tour.code.is_none())
    }

    /// Replaces the question. No work begins until [`Self::resume`].
    pub fn set(&mut self, question: Problem, origin: Origin, out: &mut Outbox) {
        out.stop(Lane::Answer);
        out.stop(Lane::Remake);
        self.stop_improving(out);
        self.counting.forget_unless_same(&self.question, &question, out);
        let interim = self.interim_before(&question);
        self.starts = Starts::new(&question);
        (self.question, self.origin) = (question, origin);
        self.seconds =
            Style::USUAL_SECONDS + self.question.style().extra_seconds(self.question.size());
        self.opening_step = None;
        self.set_answer(AnswerState::Unasked, out);
        self.interim = interim;
    }

    /// What can stay on the board until a new question has its answer.
    fn interim_before(&self, question: &Problem) -> Option<Interim> {
        let changed = Part::differing(&self.question, question);
        let earlier = self.tour().or(self.interim.as_ref().map(Interim::shown))?;
        let fits = earlier.problem.board() == question.board()
            && question.size().area() <= MOST_SQUARES_KEPT;
        if changed.is_empty() || !earlier.is_tour || !fits {
            return None;
        }
        let is_outdated = matches!(self.interim, Some(Interim::Outdated(_)));
        if changed.is_subset(Part::Style | Part::Variant) && !is_outdated {
            return Some(Interim::Earlier(earlier.clone()));
        }
        // The whole of a tour that is still being drawn would only flash.
        (self.player.step() == self.player.length()).then(|| Interim::Outdated(earlier.clone()))
    }

    /// Whether the board shows a path that meets the question, while the answer is worked out.
    fn has_forerunner(&self) -> bool {
        matches!(self.interim, Some(Interim::Earlier(_) | Interim::Draft { .. }))
    }

    /// Overrules the numbering of the user's text.
    pub fn number_from_zero(&mut self, from_zero: bool, out: &mut Outbox) {
        self.origin.from_zero = Some(from_zero);
        self.settle(out);
    }

    /// Pauses on this step, now or when the path arrives.
    pub fn open_on(&mut self, step: Option<u32>) {
        match (step, self.player.length()) {
            (Some(step), 1..) => self.player.seek(step),
            _ => self.opening_step = step,
        }
    }

    /// Starts on the answer, unless that has been done.
    pub fn resume(&mut self, out: &mut Outbox) -> Handled {
        if !matches!(self.answer, AnswerState::Unasked) {
            return Ok(());
        }
        let (problem, seconds) = (self.question.clone(), self.seconds);
        let (task, path) = match self.origin.recipe.clone() {
            Recipe::Solver | Recipe::Longest(_) => (AnyTask::solve(problem, seconds), Vec::new()),
            Recipe::Finish(moves) => {
                if !self.has_forerunner() {
                    self.interim = Some(Interim::Earlier(self.lay(copy_of(&moves)?, false)?));
                }
                (EngineTask::Solve { problem, seconds }.into(), copy_of(&moves)?)
            }
            Recipe::Code(start, code) => (
                AnyTask::FirstTour(FirstTour::Decode(problem.with_start(start)?, code)),
                Vec::new(),
            ),
            Recipe::Text(text, options) => (FileTask::Check(text, options).into(), Vec::new()),
            Recipe::Path(moves) => return self.show_moves(&moves, out),
            Recipe::Refused { cause, .. } => {
                self.set_answer(AnswerState::Refused(cause), out);
                return Ok(());
            }
        };
        out.start(Lane::Answer, task, path);
        self.set_answer(AnswerState::Working(None), out);
        Ok(())
    }

    /// Has the tour's link made, unless it is there or on its way.
    pub fn request_link(&self, out: &mut Outbox) -> Handled {
        if let Some(tour) = self.tour().filter(|_| self.is_linking() && !out.is_busy(Lane::Answer))
        {
            let path = copy_of(tour.path.squares())?;
            out.start(Lane::Answer, EngineTask::Link(tour.problem.clone()), path);
        }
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

    /// Whether this answer is on the board already.
    pub fn is_showing(&self, question: &Problem, origin: &Origin) -> bool {
        let Origin { recipe, source, is_plain, from_zero } = &self.origin;
        let is_same_recipe = match (&origin.recipe, self.shown()) {
            (Recipe::Text(..), _) => return origin.recipe == *recipe,
            (Recipe::Code(_, code), Some(shown)) => {
                shown.code.as_ref() == Some(code) && shown.review.is_none()
            }
            (other, shown) => other == recipe && (shown.is_some() || self.longest.is_some()),
        };
        is_same_recipe
            && self.question == *question
            && (*source, *is_plain, *from_zero)
                == (origin.source, origin.is_plain, origin.from_zero)
    }

    /// A legal path, under the question.
    fn lay(&self, moves: Vec<Index>, is_tour: bool) -> Result<Shown, Refusal> {
        let problem = self.question.clone().with_start(self.question.size().square(moves[0]))?;
        Ok(Shown::new(problem, moves, is_tour)?)
    }

    fn show_moves(&mut self, moves: &[Index], out: &mut Outbox) -> Handled {
        self.show(self.lay(copy_of(moves)?, is_tour_of(&self.question, moves))?, out)?;
        self.request_link(out)
    }

    fn show(&mut self, shown: Shown, out: &mut Outbox) -> Handled {
        let outlook = match shown.is_unfinished() {
            true => {
                Some((EngineTask::Outlook(shown.problem.clone()), copy_of(shown.path.squares())?))
            }
            false => None,
        };
        // Faults are best seen all at once, and a board that is full is not emptied to play.
        let plays = shown.is_tour && self.autoplays && !self.has_forerunner();
        self.set_answer(AnswerState::Path(Box::new(shown)), out);
        self.player.load(self.player.length(), plays);
        if let Some(step) = self.opening_step.take() {
            self.player.seek(step);
        }
        if let Some((task, moves)) = outlook {
            out.start(Lane::Outlook, task, moves);
        }
        Ok(())
    }

    fn set_answer(&mut self, answer: AnswerState, out: &mut Outbox) {
        self.interim.take_if(|_| !matches!(answer, AnswerState::Working(_)));
        self.answer = answer;
        self.player.load(self.shown().map_or(0, |shown| shown.path.len()), false);
        self.facts.forget(out);
        out.stop(Lane::Outlook);
        out.stop(Lane::Fixes);
        self.renew_longest(out);
        self.settle(out);
    }

    /// Notes an answer as the one to link to and to fall back on.
    fn settle(&mut self, out: &mut Outbox) {
        // Only the plain solver is sure to make the same tour again, and at once.
        let is_repeatable = match self.origin.recipe {
            Recipe::Solver => self.question.style() == Style::default(),
            _ => matches!(self.origin.recipe, Recipe::Text(..)),
        };
        if let Some(tour) = self.tour().filter(|_| !is_repeatable)
            && let Some(code) = &tour.code
        {
            self.origin.recipe = Recipe::Code(tour.problem.start(), code.clone());
        }
        if matches!(self.answer, AnswerState::Path(_) | AnswerState::None(..)) {
            self.fallback = Some(Fallback::new(&self.question, &self.origin, &self.answer));
        }
        out.record(History::Replace);
    }

    pub fn request_facts(&mut self, out: &mut Outbox) -> Handled {
        match &self.answer {
            AnswerState::Path(shown) if shown.is_tour => self.facts.request(shown, out),
            _ => Ok(()),
        }
    }
}
