//! The Solve tab: the answer to the question, or the path that the user brought.

mod answer;
mod counting;
mod facts;
mod fixes;
mod player;
mod scene;
mod verdict;

use std::rc::Rc;

use super::effect::{History, Memo};
use super::links::game_link;
use super::notices::Handled;
use super::outbox::{Handover, Outbox};
use super::playback::{PlaybackAction, Speed};
use crate::format::{Content, Link, ReadOptions, gallery};
use crate::jobs::{Checked, Found, Lane, Progress, Reply, Task, copy_of};
use crate::model::{Index, Problem, Square, Style};
use crate::solver::Starts;
use answer::{Answer, Fallback};
pub(crate) use answer::{Origin, Shown};
pub(crate) use counting::{CountAction, Counting};
pub(crate) use facts::Facts;
use player::Player;

/// How long the solver gets at first. Each "keep trying" gives it three times as long again.
const FIRST_SECONDS: u32 = 10;

#[derive(Clone, Debug)]
pub(crate) enum SolveAction {
    Cancel,
    KeepTrying,
    /// Takes an offered fix.
    Ask(Problem),
    /// Has the solver complete this many steps of an unfinished path.
    Finish {
        steps: u32,
        closed: bool,
    },
    /// Reads the checked text in another way.
    Reread(ReadOptions),
    /// Goes to one of the checked text's faults.
    ShowFault(usize),
    /// Turns the path, up to the step shown, into a game.
    TakeOver,
    /// Works on a styled tour for a better score, or stops.
    Improve(bool),
    OpenExhibit(usize),
    Count(CountAction),
}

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
    improving: Option<Progress>,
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
            Origin::Solver => (Task::Solve { problem, seconds }, Vec::new()),
            Origin::Finishing(moves) => (Task::Solve { problem, seconds }, copy_of(moves)?),
            Origin::Code(start, code) => {
                (Task::Decode(problem.with_start(*start)?, code.clone()), Vec::new())
            }
            Origin::Text(text, options) => (Task::Check(text.clone(), options.clone()), Vec::new()),
            Origin::Moves(moves) => return self.show_moves(copy_of(moves)?, out),
        };
        out.start(Lane::Answer, task, path);
        self.set_answer(Answer::Working(None), out);
        Ok(())
    }

    pub fn act(&mut self, action: SolveAction, out: &mut Outbox) -> Handled {
        match (action, self.shown()) {
            (SolveAction::Cancel, _) if matches!(self.answer, Answer::Working(_)) => {
                out.stop(Lane::Answer);
                self.set_answer(Answer::Cancelled, out);
            }
            (SolveAction::KeepTrying, _) if self.answer.is_unknown() => {
                if matches!(self.answer, Answer::OutOfTime) {
                    self.seconds = self.seconds.saturating_mul(3);
                }
                self.answer = Answer::Unasked;
                return self.resume(out);
            }
            (SolveAction::Ask(question), _) => out.hand_over(Handover::Ask(question)),
            (SolveAction::Finish { steps, closed }, Some(shown)) => {
                let question = shown.problem.clone().with_closed(closed);
                out.hand_over(Handover::Finish(question, copy_of(shown.legal_moves(steps))?));
            }
            (SolveAction::Reread(options), _) => {
                if let Origin::Text(text, _) = &self.origin {
                    out.hand_over(Handover::Check(text.clone(), options));
                }
            }
            (SolveAction::ShowFault(number), Some(shown)) => {
                let fault = shown.review.as_ref().and_then(|review| review.faults.get(number));
                let size = shown.problem.size();
                let mut squares = fault.iter().flat_map(|fault| &fault.squares);
                if let Some(&square) = squares.find(|&&square| size.contains(square)) {
                    out.go_to(size.index(square));
                    self.player.seek(u32::MAX);
                }
            }
            (SolveAction::TakeOver, Some(shown)) => {
                let moves = copy_of(shown.legal_moves(self.player.step()))?;
                out.hand_over(Handover::Play(shown.problem.clone(), moves));
            }
            (SolveAction::Improve(true), Some(shown))
                if shown.is_tour && self.improving.is_none() =>
            {
                let (task, path) =
                    (Task::Improve(shown.problem.clone()), copy_of(shown.path.squares())?);
                out.start(Lane::Improve, task, path);
                self.improving =
                    Some(Progress { activity: "Improving".into(), fraction: Some(0.0) });
                self.player.seek(u32::MAX);
            }
            (SolveAction::Improve(false), _) => self.stop_improving(out),
            (SolveAction::OpenExhibit(number), _) => {
                let Some(exhibit) = gallery().into_iter().nth(number) else { return Ok(()) };
                // The tour may be closed, but the user has not asked for that.
                let closed = self.question.is_closed() && exhibit.tour.is_closed();
                let question = exhibit.tour.problem().clone().with_closed(closed);
                out.hand_over(Handover::Finish(question, exhibit.tour.path().to_vec()));
            }
            (SolveAction::Count(action), _) => {
                let start = self.start();
                self.counting.act(action, &self.question, start, out);
            }
            _ => {}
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

    /// Takes a reply on the answer's lane.
    pub fn receive(&mut self, reply: Reply, path: Vec<Index>, out: &mut Outbox) -> Handled {
        match (reply, &self.origin) {
            (Reply::Progress(progress), _) => self.answer = Answer::Working(Some(progress)),
            (Reply::Tour(found), _) => self.show_tour(found, path, out)?,
            (Reply::Linked(code), _) => {
                if let Answer::Path(shown) = &mut self.answer {
                    shown.code = Some(code);
                    self.settle(out);
                }
            }
            (Reply::Checked(checked), _) => self.show_checked(*checked, path, out)?,
            (Reply::None(..), Origin::Finishing(moves)) => {
                let (origin, moves) = (Origin::Moves(moves.clone()), copy_of(moves)?);
                self.origin = origin;
                self.show_moves(moves, out)?;
            }
            (Reply::None(reason), _) => self.set_answer(Answer::None(reason, Vec::new()), out),
            (Reply::Fixes(found), _) => {
                if let Answer::None(_, fixes) = &mut self.answer {
                    *fixes = found;
                    self.settle(out);
                }
            }
            _ => self.set_answer(Answer::OutOfTime, out),
        }
        Ok(())
    }

    pub fn receive_improvement(
        &mut self,
        reply: Reply,
        path: Vec<Index>,
        out: &mut Outbox,
    ) -> Handled {
        match reply {
            Reply::Progress(progress) => self.improving = Some(progress),
            Reply::Tour(found) => {
                self.opening_step = Some(u32::MAX);
                self.show_tour(found, path, out)?;
            }
            _ => {}
        }
        self.improving.take_if(|_| !out.is_busy(Lane::Improve));
        Ok(())
    }

    pub fn stop_improving(&mut self, out: &mut Outbox) {
        out.stop(Lane::Improve);
        self.improving = None;
    }

    pub fn receive_outlook(&mut self, reply: Reply) {
        if let (Reply::DeadEnd(dead_end), Answer::Path(shown)) = (reply, &mut self.answer) {
            shown.dead_end = dead_end;
        }
    }

    /// After a job has died: goes back to the last finished answer, if the user is looking.
    pub fn fail(&mut self, is_in_sight: bool, out: &mut Outbox) {
        if !matches!(self.answer, Answer::Working(_)) {
            // The answer stands. Only its link or its fixes are missing.
            return;
        }
        let Some(Fallback { question, origin, answer }) = self.fallback.take_if(|_| is_in_sight)
        else {
            return self.set_answer(Answer::Failed, out);
        };
        self.set(question, origin, out);
        self.set_answer(answer, out);
    }

    pub fn show_checked(
        &mut self,
        checked: Checked,
        path: Vec<Index>,
        out: &mut Outbox,
    ) -> Handled {
        let Checked { problem, code, review } = checked;
        let is_tour = code.is_some();
        let problem = problem.with_closed(self.question.is_closed());
        self.question.clone_from(&problem);
        let shown = Shown::new(problem, path, is_tour)?;
        self.show(Shown { code, review: Some(Rc::new(review)), ..shown }, out)
    }

    fn show_tour(&mut self, found: Found, path: Vec<Index>, out: &mut Outbox) -> Handled {
        if self.fallback.as_ref().is_some_and(|last| last.is_repeated_by(&self.question, &path)) {
            out.notices.notes.push("No other tour turned up this time. There may be none.".into());
        }
        let problem = self.question.clone().with_start(self.question.size().square(path[0]))?;
        let Found { code, score, is_plain, .. } = found;
        self.show(Shown { code, score, is_plain, ..Shown::new(problem, path, true)? }, out)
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

    pub fn link(&self) -> Link {
        let tour = |problem: &Problem, code: &_| {
            Link::new(problem.clone(), Content::Tour(Clone::clone(code)))
        };
        match (self.shown(), &self.origin) {
            (Some(Shown { problem, code: Some(code), .. }), _) => tour(problem, code),
            (Some(shown), _) if !shown.is_tour => {
                game_link(&shown.problem, shown.legal_moves(u32::MAX))
            }
            (_, Origin::Code(start, code)) => match self.question.clone().with_start(*start) {
                Ok(problem) => tour(&problem, code),
                Err(_) => Link::new(self.question.clone(), Content::Question),
            },
            (_, Origin::Finishing(moves) | Origin::Moves(moves)) => {
                game_link(&self.question, moves)
            }
            _ => Link::new(self.question.clone(), Content::Question),
        }
    }

    pub fn memo(&self) -> Memo {
        Memo {
            text: match &self.origin {
                Origin::Text(text, options) => Some((text.clone(), options.clone())),
                _ => None,
            },
            is_path: matches!(self.origin, Origin::Finishing(_) | Origin::Moves(_)),
            any_start: self.question.chosen_start().is_none(),
            is_choosing: false,
            step: self.opening_step.or(self.player.paused_step()),
        }
    }
}
