//! What free play puts on the board.

use super::FreePlay;
use super::coach::Advice;
use crate::drawing::{MarkKind, Scene};

/// Finding the missed squares takes a look at every square, on every frame.
const MOST_SQUARES_WITH_MISSED_MARKED: u32 = 10_000;

impl FreePlay {
    pub(in crate::state::play) fn scene(&self, onward_counts: bool) -> Scene<'_> {
        let (game, rules) = (&self.game, self.game.rules());
        let mut scene = Scene::new(rules.board());
        scene.mark_conditions(rules, false);
        scene.lay(game.path().view());
        let is_longest = self.coach.target.is_some_and(|it| it.at_most == game.steps());
        if is_longest && self.is_over() && rules.size().area() <= MOST_SQUARES_WITH_MISSED_MARKED {
            let missed = rules.board().missed_by(game.moves());
            scene.mark_longest(game.moves(), &missed, rules.is_closed());
            return scene;
        }
        match game.moves().first() {
            Some(&start) => scene.mark(MarkKind::Start, start, None),
            None if rules.pinned_start().is_none() && self.coach.no_tour.is_none() => {
                scene.starts = Some(&self.starts);
            }
            None => {}
        }
        for index in game.legal_moves() {
            scene.mark(MarkKind::Move, index, onward_counts.then(|| game.onward_moves(index)));
        }
        if let Some(hint) = &self.coach.hint {
            scene.mark(MarkKind::Hint, hint.square, None);
            hint.evidence.iter().for_each(|&index| scene.mark(MarkKind::Evidence, index, None));
        }
        if let Some(reason) = self.coach.no_tour.as_ref().filter(|_| game.steps() == 0) {
            scene.mark_squares(MarkKind::Fault, reason.squares());
        }
        if let Advice::No(reason) = &self.coach.advice {
            scene.mark_squares(MarkKind::Fault, reason.squares());
        }
        scene
    }
}
