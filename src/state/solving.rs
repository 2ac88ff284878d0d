//! The Solve tab: the answer to the question, or the path that the user brought.

use std::rc::Rc;

use super::work::{FactSheet, Lane, Reply, Review, Task, copy_of};
use super::{Effect, Handled, History, Mode, Section, Setting, State};
use crate::format::{ReadOptions, TourCode, gallery};
use crate::model::Path;
use crate::model::{Index, Problem, Reason};

/// How long the solver gets at first. Each "keep trying" gives it three times as long again.
const FIRST_SECONDS: u32 = 10;

#[derive(Clone, Debug)]
pub(crate) enum SolveAction {
    Cancel,
    KeepTrying,
    /// Reads the text or file that the page was last given.
    Check(ReadOptions),
    /// Has the solver complete the legal part of a checked path.
    Finish,
    OpenExhibit(usize),
}

/// A path on the board: a tour if it has a code.
pub(crate) struct Shown {
    pub trail: Path,
    pub code: Option<TourCode>,
    /// How it was read, if it was pasted.
    pub review: Option<Review>,
    /// Why the solver could not finish it.
    pub dead_end: Option<Reason>,
}

impl Shown {
    pub fn legal_moves(&self) -> &[Index] {
        let legal = self.review.as_ref().map_or(self.trail.len(), |review| review.legal_steps);
        self.trail.view().first(legal).squares
    }
}

#[derive(Clone, Default)]
pub(super) enum Outcome {
    /// Nothing was asked yet, or the first job died.
    #[default]
    Blank,
    Solving(Option<(String, Option<f32>)>),
    Decoding(TourCode),
    Path(Rc<Shown>),
    None(Reason, Option<(String, Problem)>),
    Cancelled,
    OutOfTime,
}

#[derive(Default)]
pub(crate) struct Solving {
    pub(super) outcome: Outcome,
    /// The question that the outcome is for. Other tabs may change the editor's.
    asked: Option<Problem>,
    /// The first moves, when the solver is finishing the user's path.
    given_moves: Vec<Index>,
    pub(super) seconds: u32,
    /// The last finished answer, to go back to if the worker dies or a link is damaged.
    fallback: Option<(Problem, Outcome)>,
    pub facts: Option<FactSheet>,
}

impl Solving {
    pub(super) fn answers(&self, question: &Problem) -> bool {
        self.asked.as_ref() == Some(question)
    }

    pub(super) fn code(&self) -> Option<&TourCode> {
        match &self.outcome {
            Outcome::Decoding(code) => Some(code),
            Outcome::Path(shown) => shown.code.as_ref(),
            _ => None,
        }
    }
}

impl State {
    /// The path that the Solve tab has on the board, if that tab is open.
    pub fn shown(&self) -> Option<&Shown> {
        match &self.solving.outcome {
            Outcome::Path(shown) if self.mode == Mode::Solve => Some(shown),
            _ => None,
        }
    }

    pub fn shown_tour(&self) -> Option<&Shown> {
        self.shown().filter(|shown| shown.code.is_some())
    }

    pub(super) fn act_on_solving(&mut self, action: SolveAction) -> Handled {
        match action {
            SolveAction::Cancel if self.is_busy(Lane::Check) => self.outbox.stop(Lane::Check),
            SolveAction::Cancel if self.is_busy(Lane::Answer) => {
                self.outbox.stop(Lane::Answer);
                match self.solving.outcome {
                    Outcome::Decoding(_) => self.restore_last_answer(),
                    _ => self.set_outcome(Outcome::Cancelled),
                }
            }
            SolveAction::Cancel => {}
            SolveAction::KeepTrying if self.mode == Mode::Solve => {
                return self.start_solver(self.solving.seconds.saturating_mul(3));
            }
            SolveAction::KeepTrying => {}
            SolveAction::Check(options) => {
                let question = &self.editor.question;
                self.outbox.start(Lane::Check, Task::Check(options), question, Vec::new());
            }
            SolveAction::Finish => {
                let Some(shown) = self.shown() else { return Ok(()) };
                let moves = copy_of(shown.legal_moves())?;
                return self.adopt(self.editor.question.clone(), moves);
            }
            SolveAction::OpenExhibit(number) => {
                let Some(exhibit) = gallery().into_iter().nth(number) else { return Ok(()) };
                self.adopt(exhibit.tour.problem().clone(), exhibit.tour.path().to_vec())?;
                self.notices.notes.push(format!("{}: {}", exhibit.name, exhibit.remark));
            }
        }
        Ok(())
    }

    /// Asks for a tour of the question that begins with these moves.
    pub(super) fn solve(&mut self, moves: Vec<Index>) -> Handled {
        self.solving.given_moves = moves;
        self.start_solver(FIRST_SECONDS)
    }

    pub(super) fn decode(&mut self, code: TourCode) -> Handled {
        let task = Task::Decode(code.clone());
        self.outbox.start(Lane::Answer, task, &self.editor.question, Vec::new());
        self.set_outcome(Outcome::Decoding(code));
        Ok(())
    }

    /// Brings a path from elsewhere to this tab, completed by the solver if need be.
    pub(super) fn adopt(&mut self, problem: Problem, moves: Vec<Index>) -> Handled {
        self.arrive_with(problem);
        self.solve(moves)
    }

    pub(super) fn receive_answer(&mut self, reply: Reply, path: Vec<Index>) -> Handled {
        match reply {
            Reply::Progress(activity, fraction) => {
                self.solving.outcome = Outcome::Solving(Some((activity, fraction)));
            }
            Reply::Tour(code, _) => {
                self.note_if_unchanged(&path);
                let trail = Path::new(self.editor.question.board(), path)?;
                let shown = Shown { trail, code, review: None, dead_end: None };
                self.set_outcome(Outcome::Path(Rc::new(shown)));
                self.playback.load(self.playback.length(), !self.device.reduces_motion);
            }
            Reply::None(reason, _) if !self.solving.given_moves.is_empty() => {
                let moves = std::mem::take(&mut self.solving.given_moves);
                let (trail, dead_end) =
                    (Path::new(self.editor.question.board(), moves)?, Some(reason));
                let shown = Shown { trail, code: None, review: None, dead_end };
                self.set_outcome(Outcome::Path(Rc::new(shown)));
            }
            Reply::None(reason, fix) => self.set_outcome(Outcome::None(reason, fix)),
            _ => self.set_outcome(Outcome::OutOfTime),
        }
        self.request_facts()
    }

    pub(super) fn receive_review(&mut self, reply: Reply, path: Vec<Index>) -> Handled {
        let Reply::Checked(problem, code, review) = reply else { return Ok(()) };
        let trail = Path::new(problem.board(), path)?;
        // Faults are best seen all at once.
        let plays = code.is_some() && !self.device.reduces_motion;
        self.outbox.stop(Lane::Answer);
        self.arrive_with(problem);
        self.settings.set(Setting::FromZero, review.from_zero);
        let shown = Shown { trail, code, review: Some(review), dead_end: None };
        self.set_outcome(Outcome::Path(Rc::new(shown)));
        self.playback.load(self.playback.length(), plays);
        self.request_facts()
    }

    /// Facts are worked out only while their section is open.
    pub(super) fn request_facts(&mut self) -> Handled {
        let is_wanted = self.settings.is_open(Section::Facts) && self.solving.facts.is_none();
        if let Outcome::Path(shown) = &self.solving.outcome
            && let Some(problem) = &self.solving.asked
            && shown.code.is_some()
            && is_wanted
        {
            let task = Task::Facts(self.settings.is_on(Setting::FromZero));
            self.outbox.start(Lane::Facts, task, problem, copy_of(shown.trail.squares())?);
        }
        Ok(())
    }

    pub(super) fn forget_facts(&mut self) {
        self.outbox.stop(Lane::Facts);
        self.solving.facts = None;
    }

    pub(super) fn receive_facts(&mut self, reply: Reply) -> Handled {
        if let Reply::Facts(facts) = reply {
            self.solving.facts = Some(facts);
        }
        Ok(())
    }

    pub(super) fn restore_last_answer(&mut self) {
        match self.solving.fallback.clone() {
            Some((question, outcome)) if self.mode == Mode::Solve => {
                self.set_question(question);
                self.set_outcome(outcome);
                // Without memory for the copy there are no facts, and the alert says why.
                let _ = self.request_facts();
            }
            _ => {
                self.set_outcome(Outcome::Blank);
                self.solving.asked = None;
            }
        }
    }

    fn arrive_with(&mut self, problem: Problem) {
        self.enter(Mode::Solve);
        self.remember();
        self.set_question(problem);
        self.outbox.record(History::Push);
        self.outbox.push(Effect::RevealBoard);
    }

    fn start_solver(&mut self, seconds: u32) -> Handled {
        self.solving.seconds = seconds.max(FIRST_SECONDS);
        let (task, moves) =
            (Task::Solve(self.solving.seconds), copy_of(&self.solving.given_moves)?);
        self.outbox.start(Lane::Answer, task, &self.editor.question, moves);
        self.set_outcome(Outcome::Solving(None));
        Ok(())
    }

    pub(super) fn set_outcome(&mut self, outcome: Outcome) {
        let question = self.editor.question.clone();
        if matches!(outcome, Outcome::Path(_) | Outcome::None(..)) {
            self.solving.fallback = Some((question.clone(), outcome.clone()));
        }
        let length = if let Outcome::Path(shown) = &outcome { shown.trail.len() } else { 0 };
        self.playback.load(length, false);
        self.forget_facts();
        self.outbox.record(History::Replace);
        (self.solving.outcome, self.solving.asked) = (outcome, Some(question));
    }

    /// Drops the job and the first moves of a question that has since been replaced.
    pub(super) fn abandon_answer(&mut self) {
        if !self.solving.answers(&self.editor.question) {
            self.outbox.stop(Lane::Answer);
            (self.solving.asked, self.solving.given_moves) = (None, Vec::new());
        }
    }

    fn note_if_unchanged(&mut self, path: &[Index]) {
        if let Some((before, Outcome::Path(shown))) = &self.solving.fallback
            && before.variant().wrapping_add(1) == self.editor.question.variant()
            && shown.trail.squares() == path
        {
            self.notices.notes.push("No other tour turned up this time. There may be none.".into());
        }
    }
}
