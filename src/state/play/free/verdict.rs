//! What the status line says of free play.

use super::FreePlay;
use super::coach::Advice;
use super::game::Game;
use super::hint::MoveHint;
use crate::model::{Message, Worded, message};
use crate::state::links::MOST_LINKED_MOVES;
use crate::state::play::action::PlayAction;
use crate::state::verdict::{StatusKind, VerdictCard};

impl FreePlay {
    pub(in crate::state::play) fn verdict(&self) -> VerdictCard<PlayAction> {
        let verdict = match (&self.coach.no_tour, self.coach.target) {
            _ if self.game.is_finished() => finished(&self.game),
            (Some(reason), Some(target)) => self.chasing(target, reason),
            (Some(reason), None) => {
                VerdictCard::new(StatusKind::None, message!("game-no-tour"), reason.message())
            }
            (None, _) => self.under_way(),
        };
        verdict.noting_if(
            self.game.known_steps() as usize > MOST_LINKED_MOVES,
            message!("game-too-long"),
        )
    }

    fn under_way(&self) -> VerdictCard<PlayAction> {
        let (game, made) = (&self.game, self.game.steps());
        let all = game.rules().board().square_count();
        let going =
            |kind, detail| VerdictCard::new(kind, message!("game-progress", made, all), detail);
        match (&self.coach.advice, &self.coach.hint) {
            (Advice::Thinking, _) => going(StatusKind::Working, message!("coach-thinking")),
            (Advice::No(reason), _) if made == 0 => {
                VerdictCard::new(StatusKind::None, message!("game-no-tour"), reason.message())
            }
            (Advice::No(reason), _) => lost(message!("coach-lost"), reason.message()),
            (_, Some(hint)) => {
                let square = game.rules().size().square(hint.square);
                going(StatusKind::Partial, explained(message!("coach-try", square), hint))
            }
            _ if made > 0 && game.legal_moves().is_empty() => {
                lost(message!("game-stuck"), message!("game-stuck-after", made, all))
            }
            (Advice::Unknown, _) => going(StatusKind::Unknown, message!("coach-unknown")),
            _ if made == 0 => {
                VerdictCard::new(StatusKind::Partial, message!("game-aim"), self.invitation())
            }
            (Advice::Yes, _) => going(StatusKind::Partial, message!("coach-yes")),
            _ => going(StatusKind::Partial, message!("game-tap")),
        }
    }

    fn invitation(&self) -> Message {
        match self.game.rules().pinned_start() {
            Some(start) => message!("game-begin-on", start),
            None if self.scene(false).marks_starts() => message!("game-begin-marked"),
            None => message!("game-begin"),
        }
    }
}

pub(super) fn lost(headline: Message, detail: Message) -> VerdictCard<PlayAction> {
    VerdictCard::new(StatusKind::None, headline, detail)
        .offering(message!("coach-rescue"), PlayAction::Rescue)
}

pub(super) fn explained(advice: Message, hint: &MoveHint) -> Message {
    Message::sentences([advice].into_iter().chain(hint.reason.clone()))
}

fn finished(game: &Game) -> VerdictCard<PlayAction> {
    let (is_closed, credit) = (game.is_closed(), &game.credit);
    let hints = message!("game-hints", hints = credit.hints);
    // A start that was given is no help.
    let given = (credit.given > 1).then(|| message!("game-given", steps = credit.given));
    let (headline, detail) = match (credit.solver_steps(), given) {
        (_, Some(_)) if credit.given == game.steps() => {
            (message!("game-whole"), message!("game-whole-detail", is_closed))
        }
        (0, None) => (message!("game-won"), message!("game-made", is_closed, hints)),
        (0, Some(given)) => (
            message!("game-won"),
            Message::sentences([message!("game-completed", is_closed, hints), given]),
        ),
        (steps, given) => {
            let detail = message!("game-by-solver", is_closed, hints, steps);
            (message!("game-finished"), Message::sentences([detail].into_iter().chain(given)))
        }
    };
    VerdictCard::new(StatusKind::Tour, headline, detail)
        .offering(message!("play-replay"), PlayAction::Replay)
}
