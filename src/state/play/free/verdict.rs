//! What the status line says of free play.

use super::FreePlay;
use super::coach::Advice;
use super::game::Game;
use crate::model::words::{counted, grouped};
use crate::state::links::MOST_LINKED_MOVES;
use crate::state::play::action::PlayAction;
use crate::state::verdict::{StatusKind, Verdict};

impl FreePlay {
    pub(in crate::state::play) fn verdict(&self, from_zero: bool) -> Verdict<PlayAction> {
        let (game, made) = (&self.game, self.game.steps());
        let all = counted(game.rules().board().square_count(), "square");
        let progress = format!("{} of {all}", grouped(made));
        let going = |detail: &str| Verdict::new(StatusKind::Partial, &*progress, detail);
        let lost = |headline: &str, detail: &str| {
            let verdict = Verdict::new(StatusKind::None, headline, detail);
            verdict.offering_if(made > 0, "Back to the last good position", PlayAction::Rescue)
        };
        let verdict = match (&self.coach.advice, self.coach.hint) {
            _ if game.is_finished() => finished(game),
            (Advice::Thinking, _) => Verdict::new(StatusKind::Working, &*progress, "Thinking…"),
            (Advice::No(reason), _) if made == 0 => {
                lost("No tour here", reason.numbered(from_zero))
            }
            (Advice::No(reason), _) => lost("This cannot be finished", reason.numbered(from_zero)),
            (_, Some(hint)) => going(&format!(
                "Try {}: it leads to a full tour.",
                game.rules().size().square(hint)
            )),
            _ if made > 0 && game.legal_moves().is_empty() => {
                lost("No moves left", &format!("The knight is stuck after {progress}."))
            }
            (Advice::Unknown, _) => {
                let detail = "It is not known whether this can be finished: the search stopped.";
                Verdict::new(StatusKind::Unknown, &*progress, detail)
            }
            _ if made == 0 => {
                Verdict::new(StatusKind::Partial, "Visit every square once", self.invitation())
            }
            (Advice::Yes, _) => going("This can still be finished. Tap a marked square."),
            (Advice::Unasked, _) => going("Tap a marked square."),
        };
        verdict
            .noting_if(made as usize > MOST_LINKED_MOVES, "This game is too long to link or save.")
    }

    fn invitation(&self) -> String {
        match self.game.rules().pinned_start() {
            Some(start) => {
                format!("Tap {start} to begin. Reach each numbered square on that step.")
            }
            None if self.scene(false).marks_starts() => {
                "Tap a square with a green corner to begin. No tour starts on the others.".into()
            }
            None => "Tap a square to begin, and move as a knight does.".into(),
        }
    }
}

fn finished(game: &Game) -> Verdict<PlayAction> {
    let (kind, credit) = (if game.is_closed() { "a closed" } else { "an open" }, &game.credit);
    let hints = counted(credit.hints, "hint");
    // A start that was given is no help.
    let given = (credit.given > 1)
        .then(|| format!(" The first {} steps were given.", grouped(credit.given)));
    let (headline, detail) = match (credit.solver_steps(), given) {
        (_, Some(_)) if credit.given == game.steps() => (
            "A finished tour",
            format!("This is {kind} tour. Undo, or use the slider, to play on from earlier."),
        ),
        (0, None) => ("Well played!", format!("You made {kind} tour, with {hints}.")),
        (0, Some(given)) => {
            ("Well played!", format!("You finished {kind} tour, with {hints}.{given}"))
        }
        (steps, given) => {
            let (steps, given) = (counted(steps, "step"), given.unwrap_or_default());
            (
                "Finished!",
                format!("This is {kind} tour, with {hints} and {steps} by the solver.{given}"),
            )
        }
    };
    Verdict::new(StatusKind::Tour, headline, detail)
        .offering("Replay and export", PlayAction::Replay)
}
