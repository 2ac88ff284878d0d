//! Between the state and its link.

use super::{Effect, Handled, History, Mode, Refusal, Setting, State};
use crate::format::{Content, Link, ViewKeys};
use crate::model::{Index, Problem};

/// Chat apps and mail are known to cut links longer than this.
const SAFE_LENGTH: usize = 2_000;
/// At half a character a move this is near the longest address that every browser keeps.
pub(super) const MOST_LINKED_MOVES: usize = 2_000_000;

/// The link to a game. One too long for any browser keeps its rules alone.
pub(super) fn game_link(rules: &Problem, moves: &[Index]) -> Link {
    let moves = if moves.len() > MOST_LINKED_MOVES { Vec::new() } else { moves.to_vec() };
    let content = Content::Game { moves };
    Link::new(rules.clone().with_any_start(), content)
}

impl State {
    pub fn is_link_long(&self) -> bool {
        self.link.len() > SAFE_LENGTH
    }

    pub(super) fn open_address(&mut self, address: &str) -> Handled {
        self.outbox.record(History::Replace);
        if let Some((_, checked)) = self.last_checked.clone().filter(|(link, _)| link == address) {
            self.enter(Mode::Solve);
            return self.restore(checked);
        }
        let link = Link::parse(address);
        if let Ok(Some(link)) = link {
            return self.open(link);
        }
        if self.link.is_empty() {
            self.solve(Vec::new())?;
        }
        link.map(drop).map_err(Refusal::from)
    }

    pub(super) fn open(&mut self, link: Link) -> Handled {
        let Link { problem, content, view: ViewKeys { from_zero, .. } } = link;
        let has_start = problem.chosen_start().is_some();
        let problem = problem.clone().with_start(problem.start())?;
        if from_zero != self.settings.is_on(Setting::FromZero) {
            self.toggle(Setting::FromZero)?;
        }
        self.editor.forget_edits();
        self.set_question(problem.clone());
        match content {
            Content::Game { mut moves } => {
                if has_start && moves.is_empty() {
                    moves.push(problem.size().index(problem.start()));
                }
                self.open_game(problem, moves)
            }
            Content::Watch { method, rival } => {
                self.enter(Mode::Watch);
                (self.watch.method, self.watch.rival) = (method, rival);
                self.restart_watch()
            }
            Content::Tour(code) => {
                self.enter(Mode::Solve);
                self.decode(code)
            }
            Content::Puzzle { .. } => self.open_game(problem, Vec::new()),
            Content::Question => {
                self.enter(Mode::Solve);
                self.solve(Vec::new())
            }
        }
    }

    pub(super) fn current_link(&self) -> Link {
        let question = |content| {
            let problem = self.editor.question.clone();
            Link::new(problem, content)
        };
        let link = match (self.mode, self.game(), self.shown()) {
            (_, Some(game), _) => game_link(game.rules(), game.moves()),
            (Mode::Watch, ..) => {
                question(Content::Watch { method: self.watch.method, rival: self.watch.rival })
            }
            (_, _, Some(shown)) if shown.code.is_none() => {
                game_link(&self.editor.question, shown.legal_moves())
            }
            _ => question(self.solving.code().cloned().map_or(Content::Question, Content::Tour)),
        };
        let from_zero = self.settings.is_on(Setting::FromZero);
        Link { view: ViewKeys { from_zero, ..ViewKeys::default() }, ..link }
    }

    pub(super) fn publish_address(&mut self) {
        let Some(history) = self.outbox.history.take() else { return };
        let link = self.current_link().to_string();
        let history = if link == self.link { History::Replace } else { history };
        self.link.clone_from(&link);
        if self.shown().is_some_and(|shown| shown.code.is_none()) {
            self.last_checked = Some((link.clone(), self.snapshot()));
        }
        self.outbox.push(Effect::Address(link, history));
    }
}
