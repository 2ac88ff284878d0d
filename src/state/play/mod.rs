//! The Play tab: which game is on the board, and what the player does with it.

mod game;

use super::effect::{History, Shelf};
use super::links::game_link;
use super::notices::Handled;
use super::outbox::Outbox;
use super::playback::PlaybackAction;
use super::question::Change;
use super::verdict::{StatusKind, Verdict};
use crate::drawing::{MarkKind, Scene};
use crate::format::{Content, Link};
use crate::jobs::PlayReply;
use crate::model::{Index, Problem};
pub(crate) use game::Game;

#[derive(Clone, Debug)]
pub(crate) enum PlayAction {}

#[derive(Default)]
pub(crate) struct Play {
    game: Option<Game>,
}

impl Play {
    pub const SHELVES: &[Shelf] = &[];
    pub fn question(&self) -> Option<&Problem> {
        self.game.as_ref().map(Game::rules)
    }
    pub fn has_size_row(&self) -> bool {
        true
    }
    pub fn title(&self) -> String {
        "Play".into()
    }
    pub fn enter(&mut self, shared: &Problem, out: &mut Outbox) -> Handled {
        self.take_over(shared.clone(), Vec::new(), out)
    }
    pub fn leave(&mut self, _shared: &Problem, _out: &mut Outbox) {}
    pub fn open(
        &mut self,
        rules: Problem,
        content: Content,
        _memo: &super::Memo,
        out: &mut Outbox,
    ) -> Handled {
        let Content::Game { moves } = content else { return Ok(()) };
        self.take_over(rules, moves, out)
    }
    pub fn take_over(&mut self, rules: Problem, moves: Vec<Index>, _out: &mut Outbox) -> Handled {
        self.game = Some(Game::new(rules, moves)?);
        Ok(())
    }
    pub fn change_rules(&mut self, change: Change, _amends: bool, out: &mut Outbox) -> Handled {
        self.take_over(change.question, Vec::new(), out)
    }
    pub fn restore_rules(&mut self, _out: &mut Outbox) -> Handled {
        Ok(())
    }
    pub fn act(
        &mut self,
        action: PlayAction,
        _shared: &Problem,
        _from_zero: bool,
        _out: &mut Outbox,
    ) -> Handled {
        match action {}
    }
    pub fn pick(
        &mut self,
        index: Index,
        _shared: &Problem,
        from_zero: bool,
        out: &mut Outbox,
    ) -> Handled {
        let Some(game) = &mut self.game else { return Ok(()) };
        if let Some(objection) = game.objection(index, from_zero) {
            return Err(objection.into());
        }
        game.extend(&[index]);
        out.record(History::Replace);
        Ok(())
    }
    pub fn undo(&mut self, _out: &mut Outbox) -> Handled {
        Ok(())
    }
    pub fn redo(&mut self, _out: &mut Outbox) -> Handled {
        Ok(())
    }
    pub fn steer(&mut self, _action: PlaybackAction, _out: &mut Outbox) -> Handled {
        Ok(())
    }
    pub fn take_seed(&mut self, _seed: u32, _out: &mut Outbox) -> Handled {
        Ok(())
    }
    pub fn read_shelf(&mut self, _shelf: Shelf, _text: &str, _out: &mut Outbox) {}
    pub fn receive(
        &mut self,
        _reply: PlayReply,
        _path: Vec<Index>,
        _from_zero: bool,
        _out: &mut Outbox,
    ) -> Handled {
        Ok(())
    }
    pub fn memo(&self) -> super::Memo {
        super::Memo::default()
    }
    pub fn sheets(&self, _: crate::drawing::Appearance) -> Option<Vec<super::share::Sheet>> {
        None
    }
    pub fn erase(&mut self, _index: Index, _out: &mut Outbox) -> Handled {
        Ok(())
    }
    pub fn fail(&mut self) {}
    pub fn link(&self, shared: &Problem) -> Link {
        self.game
            .as_ref()
            .map_or(game_link(shared, &[]), |game| game_link(game.rules(), game.moves()))
    }
    pub fn verdict(&self, _shared: &Problem, _from_zero: bool) -> Verdict<PlayAction> {
        Verdict::new(StatusKind::Partial, "Visit every square once", "")
    }
    pub fn scene<'a>(&'a self, shared: &'a Problem) -> Scene<'a> {
        let Some(game) = &self.game else { return Scene::new(shared.board()) };
        let mut scene = Scene::new(game.rules().board());
        scene.lay(game.trail().view());
        game.legal_moves().into_iter().for_each(|index| scene.mark(MarkKind::Move, index, None));
        scene
    }
}
