//! What free play puts on the board.

use super::FreePlay;
use super::coach::Advice;
use crate::drawing::{MarkKind, Scene};

impl FreePlay {
    pub(in crate::state::play) fn scene(&self, onward_counts: bool) -> Scene<'_> {
        let (game, rules) = (&self.game, self.game.rules());
        let mut scene = Scene::new(rules.board());
        scene.mark_conditions(rules, false);
        match game.moves().first() {
            Some(&start) => scene.mark(MarkKind::Start, start, None),
            None if rules.pinned_start().is_none() => scene.starts = Some(&self.starts),
            None => {}
        }
        scene.lay(game.path().view());
        for index in game.legal_moves() {
            scene.mark(MarkKind::Move, index, onward_counts.then(|| game.onward_moves(index)));
        }
        if let Some(hint) = &self.coach.hint {
            scene.mark(MarkKind::Hint, hint.square, None);
            hint.evidence.iter().for_each(|&index| scene.mark(MarkKind::Evidence, index, None));
        }
        if let Some(hopeless) = self.coach.hopeless.as_ref().filter(|_| game.steps() == 0) {
            scene.mark_squares(MarkKind::Fault, hopeless.reason.squares());
        }
        if let Advice::No(reason) = &self.coach.advice {
            scene.mark_squares(MarkKind::Fault, reason.squares());
        }
        scene
    }
}
