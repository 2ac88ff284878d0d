//! Between the state and its place in the browser's history.

use super::State;
use super::address::Bar;
use crate::format::{Content, Link, LinkError, ViewKeys};
use crate::model::Problem;
use crate::state::effect::{Effect, Entry, History, Memo};
use crate::state::event::Mode;
use crate::state::notices::{Handled, Refusal};
use crate::state::question::Change;
use crate::state::solve::Origin;

impl State {
    /// The link to what is shown, from `#` on.
    pub fn link(&self) -> &str {
        &self.address.entry.link
    }

    pub(super) fn open(&mut self, Entry { link, memo }: Entry) -> Handled {
        self.out.record(History::Replace);
        let was_open = std::mem::replace(&mut self.address.is_open, true);
        self.address.bar = Bar::Ours;
        let Link { problem, content, mut view } = match Link::parse(&link) {
            Ok(Some(link)) => link,
            Ok(None) => return Ok(()),
            Err(error) => {
                self.address.bar = Bar::Refused;
                return Err(refusal_of(error));
            }
        };
        // A checked text brings its own numbering, which ends with it.
        view.from_zero &= memo.text.is_none();
        self.view.follow_link(view);
        self.address.names_step =
            view.step.is_some() && matches!(content, Content::Tour(_) | Content::Question);
        let step = view.step.map(|step| step.try_into().unwrap_or(u32::MAX)).or(memo.step);
        let (start, any_start) = (problem.start(), memo.any_start);
        let question =
            |problem: Problem| if any_start { problem.with_any_start() } else { problem };
        let (question, origin) = match (content, memo) {
            (Content::Watch { method, rival }, _) => {
                self.enter(Mode::Watch);
                if *self.solve.question() != problem {
                    self.open_question(problem.clone(), Origin::Solver, was_open);
                }
                return self.watch.open(&problem, (method, rival), view, &mut self.out);
            }
            (_, Memo { text: Some((text, options)), .. }) => (problem, Origin::Text(text, options)),
            (Content::Game { moves }, Memo { is_path: true, .. }) if !moves.is_empty() => {
                let problem = problem.clone().with_start(problem.size().square(moves[0]))?;
                let is_whole = moves.len() == problem.board().square_count() as usize;
                let origin = if is_whole { Origin::Finishing } else { Origin::Moves };
                (question(problem), origin(moves.into()))
            }
            (Content::Tour(code), _) => (question(problem), Origin::Code(start, code)),
            (Content::Question, _) => (problem, Origin::Solver),
            (content, memo) => {
                // A visit that begins with a game has no other board for the other tabs.
                if !was_open && matches!(content, Content::Game { .. }) {
                    self.open_question(problem.clone(), Origin::Solver, false);
                }
                self.enter(Mode::Play);
                return self.play.open(problem, content, &memo, &mut self.out);
            }
        };
        self.enter(Mode::Solve);
        if !self.solve.is_showing(&question, &origin) {
            self.open_question(question, origin, was_open);
        }
        self.solve.open_on(step);
        Ok(())
    }

    fn open_question(&mut self, question: Problem, origin: Origin, can_be_undone: bool) {
        if can_be_undone {
            self.undo.push(self.solve.question().clone(), self.solve.origin().clone());
        }
        self.set_question(Change { question, notes: Vec::new() }, origin);
    }

    pub(super) fn copy_link(&mut self) {
        self.address.copy_is_due = true;
        self.out.record(History::Replace);
        if self.is_linking() {
            self.out.notices.confirm("Making the link…".into());
        }
    }

    pub(super) fn is_linking(&self) -> bool {
        self.mode == Mode::Solve && self.solve.is_linking()
    }

    /// The link to what is on the board, with the step if `names_step`.
    pub(super) fn link_to_board(&self, names_step: bool) -> Link {
        let mut link = match self.mode {
            Mode::Solve => self.solve.link(),
            Mode::Watch => self.watch.link(),
            Mode::Play => self.play.link(),
        };
        let step = match self.mode {
            Mode::Solve => self.solve.memo().step.map(u64::from).filter(|_| names_step),
            _ => link.view.step,
        };
        let appearance = self.appearance();
        link.view = ViewKeys {
            from_zero: appearance.wording.from_zero,
            look: self.view.appearance().look,
            step,
            ..link.view
        };
        link
    }

    pub(super) fn publish_address(&mut self) {
        let Some(history) = self.out.history.take().filter(|_| self.address.is_open) else {
            return;
        };
        let link = self.link_to_board(self.address.names_step).to_string();
        let memo = match self.mode {
            Mode::Solve => self.solve.memo(),
            Mode::Watch => Memo::default(),
            Mode::Play => self.play.memo(),
        };
        let entry = Entry { link, memo };
        let is_new = entry != self.address.entry;
        self.address.entry = entry.clone();
        if !self.is_linking() && std::mem::take(&mut self.address.copy_is_due) {
            self.out.copy_link(&entry.link);
        }
        let history = match self.address.bar {
            Bar::Ours if is_new => history,
            Bar::Ours => History::Replace,
            Bar::Forsaken if is_new => History::Push,
            Bar::Refused | Bar::Forsaken => return,
        };
        self.address.bar = Bar::Ours;
        self.out.push(Effect::Address(entry, history));
    }
}

fn refusal_of(error: LinkError) -> Refusal {
    match error {
        LinkError::Newer => format!("{error} Reload the page to fetch the newest").into(),
        _ => error.into(),
    }
}
