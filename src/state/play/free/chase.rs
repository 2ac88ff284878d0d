//! What the status line says where there is no tour, and the longest path is the score to reach.

use super::FreePlay;
use super::coach::Advice;
use super::verdict::{explained, lost};
use crate::jobs::Target;
use crate::model::{Message, Reason, Worded, message};
use crate::solver::Reach;
use crate::state::play::action::PlayAction;
use crate::state::verdict::{StatusKind, VerdictCard};

impl FreePlay {
    pub(super) fn chasing(&self, target: Target, no_tour: &Reason) -> VerdictCard<PlayAction> {
        let (rules, made, length) = (self.game.rules(), self.game.steps(), target.length);
        let (is_closed, all) = (rules.is_closed(), rules.board().square_count());
        let going = |kind, detail| {
            VerdictCard::new(kind, message!("target-progress", made, length), detail)
        };
        match (&self.coach.advice, &self.coach.hint) {
            _ if self.is_over() => self.reached(target),
            (Advice::Thinking, _) => going(StatusKind::Working, message!("coach-thinking")),
            (_, Some(hint)) => {
                let square = rules.size().square(hint.square);
                going(StatusKind::Partial, explained(message!("target-try", square), hint))
            }
            _ if made == 0 => {
                let aim = match target.is_proven() {
                    true => message!("target-proven", is_closed, length, all),
                    false => message!("target-found", is_closed, length, all),
                };
                let detail = Message::sentences([no_tour.message(), aim]);
                VerdictCard::new(StatusKind::None, message!("game-no-tour"), detail)
            }
            (Advice::OutOfReach, _) => {
                lost(message!("target-lost"), message!("target-lost-why", is_closed, length))
            }
            _ if self.game.legal_moves().is_empty() => {
                lost(message!("game-stuck"), message!("target-stuck-after", made, length))
            }
            (Advice::Unknown, _) => going(StatusKind::Unknown, message!("target-unknown")),
            (Advice::Yes, _) => going(StatusKind::Partial, message!("target-yes")),
            _ => going(StatusKind::Partial, message!("game-tap")),
        }
    }

    /// Its kind is never that of a tour.
    fn reached(&self, target: Target) -> VerdictCard<PlayAction> {
        let (game, credit) = (&self.game, &self.game.credit);
        let reach = Reach::new(game.rules(), game.steps(), target.at_most).message();
        let hints = message!("game-hints", hints = credit.hints);
        let help = match credit.solver_steps() {
            _ if credit.given == game.steps() => None,
            0 => Some(message!("target-made", hints)),
            steps => Some(message!("target-by-solver", hints, steps)),
        };
        let given = (credit.given > 1).then(|| message!("game-given", steps = credit.given));
        let headline =
            if self.is_won() { message!("game-won") } else { message!("target-reached") };
        let detail = Message::sentences([reach].into_iter().chain(help).chain(given));
        VerdictCard::new(StatusKind::Partial, headline, detail)
    }
}
