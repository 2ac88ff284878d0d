//! Between the state and its place in the browser's history.

use super::State;
use crate::format::{Content, Link, LinkError, ViewKeys, Watching};
use crate::model::{Axes, Message, Problem, message};
use crate::state::effect::{Effect, Entry, History, Memo};
use crate::state::event::Mode;
use crate::state::links::LONGEST_ADDRESS;
use crate::state::notices::{Handled, Refusal};
use crate::state::question::Change;
use crate::state::solve::{Origin, Recipe, Solve, Source};

/// What the page knows of the address bar.
#[derive(Default)]
pub(super) struct Address {
    /// What is on the board. The link is empty until the first address is opened.
    entry: Entry,
    pub is_open: bool,
    /// Whether the link that was opened named a step, so that the address goes on doing so.
    pub names_step: bool,
    /// "Copy link" was pressed while the link was being made.
    pub copy_is_due: bool,
}

impl State {
    /// The link to what is shown, from `#` on.
    pub fn link(&self) -> &str {
        &self.address.entry.link
    }

    pub(super) fn open(&mut self, Entry { link: address, mut memo }: Entry) -> Handled {
        self.out.record(History::Replace);
        let was_open = std::mem::replace(&mut self.address.is_open, true);
        let address = memo.long_link.take().unwrap_or(address);
        let link = match Link::parse(&address) {
            Ok(Some(link)) => link,
            Ok(None) if was_open => return Ok(()),
            Ok(None) => {
                // The page that the build drew has shown the whole tour, so it is not drawn again.
                self.solve.open_on(Some(u32::MAX));
                return Ok(());
            }
            Err(error) => return self.refuse_address(&address, error, was_open),
        };
        self.view.follow_link(link.view, memo.overrides);
        self.address.names_step = link.view.step.is_some()
            && matches!(link.content, Content::Tour(_) | Content::Question);
        if let Some((question, origin)) = Solve::read(&link, &memo) {
            self.enter(Mode::Solve);
            if !self.solve.is_showing(&question, &origin) {
                self.open_question(question, origin, was_open);
            }
            let step = link.view.step.map(|step| step.try_into().unwrap_or(u32::MAX));
            self.solve.open_on(step.or(memo.step));
            return Ok(());
        }
        let Link { problem, content, view } = link;
        if let Content::Watch(watching) = content {
            return self.open_search(&problem, watching, view, was_open);
        }
        // A visit that begins with a game has no other board for the other tabs.
        if !was_open && matches!(content, Content::Game { .. }) {
            self.open_question(problem.clone(), Origin::default(), false);
        }
        self.enter(Mode::Play);
        self.play.open(problem, content, &memo, &mut self.out)
    }

    /// The view stays as it is, so an embedded or presented lesson goes on where it stands.
    pub(super) fn open_lesson(&mut self, step: u8) -> Handled {
        let Some(Link { problem, content: Content::Watch(watching), view }) = Link::of_lesson(step)
        else {
            return Ok(());
        };
        let loss = self.solve.origin().note_of_loss().filter(|_| *self.solve.question() != problem);
        self.out.record(History::Push);
        self.open_search(&problem, watching, view, true)?;
        self.out.notices.notes.extend(loss);
        Ok(())
    }

    fn open_search(
        &mut self,
        problem: &Problem,
        watching: Watching,
        keys: ViewKeys,
        was_open: bool,
    ) -> Handled {
        self.enter(Mode::Watch);
        if self.solve.question() != problem {
            self.open_question(problem.clone(), Origin::default(), was_open);
        }
        self.watch.open(problem, watching, keys, &mut self.out)
    }

    /// Empties the board, so that no other tour passes for the link's.
    fn refuse_address(&mut self, address: &str, error: LinkError, was_open: bool) -> Handled {
        let advice = (error == LinkError::Newer).then(|| message!("address-reload"));
        let cause = Message::sentences([Refusal::from(error).0].into_iter().chain(advice));
        self.view.follow_link(Link::view_of_refused(address), None);
        self.enter(Mode::Solve);
        let recipe = Recipe::Refused { address: address.into(), cause: cause.clone() };
        let question = Problem::from(self.solve.question().board().clone()).with_any_start();
        self.open_question(question, Origin::new(recipe, Source::Solver), was_open);
        Err(Refusal(cause))
    }

    fn open_question(&mut self, question: Problem, origin: Origin, can_be_undone: bool) {
        if can_be_undone {
            self.undo.push(self.solve.question().clone(), self.solve.origin().clone());
        }
        self.set_question(Change { question, notes: Vec::new() }, origin);
    }

    pub(super) fn is_linking(&self) -> bool {
        self.mode == Mode::Solve && self.solve.is_linking()
    }

    /// Whether a link that is copied now would lack the tour that is on its way.
    pub(super) fn awaits_link(&self) -> bool {
        self.is_linking() || self.mode == Mode::Solve && self.solve.is_solving()
    }

    /// The link to what is on the board, with the step if `names_step`.
    pub(super) fn link_to_board(&self, names_step: bool) -> Link {
        let mut link = match self.mode {
            Mode::Solve => self.solve.link(),
            Mode::Watch => self.watch.link(),
            Mode::Play => self.play.link(),
        };
        if self.mode == Mode::Solve && names_step {
            link.view.step = self.solve.paused_step().map(u64::from);
        }
        let wording = self.wording();
        link.view = ViewKeys {
            from_zero: wording.from_zero,
            axes: Some(wording.naming.axes).filter(|&axes| axes != Axes::default()),
            look: self.view.appearance().look,
            language: self.view.linked_language(),
            ..link.view
        };
        link
    }

    pub(super) fn publish_address(&mut self) {
        let Some(history) = self.out.history.take().filter(|_| self.address.is_open) else {
            return;
        };
        let link = match &self.solve.origin().recipe {
            Recipe::Refused { address, .. } if self.mode == Mode::Solve => address.to_string(),
            _ => self.link_to_board(self.address.names_step).to_string(),
        };
        let memo = match self.mode {
            Mode::Solve => self.solve.memo(),
            Mode::Watch => Memo::default(),
            Mode::Play => self.play.memo(),
        };
        let mut entry =
            Entry { link, memo: Memo { overrides: Some(self.view.overrides()), ..memo } };
        let history = if entry == self.address.entry { History::Replace } else { history };
        self.address.entry = entry.clone();
        if !self.awaits_link() && std::mem::take(&mut self.address.copy_is_due) {
            self.copy_finished_link();
        }
        if entry.link.len() > LONGEST_ADDRESS {
            let short = format!("#size={}", self.question().size());
            entry.memo.long_link = Some(std::mem::replace(&mut entry.link, short));
        }
        self.out.push(Effect::Address(entry, history));
    }
}
