//! What the status line says of a game.

use super::game::are_same_rules;
use super::{Advice, Game, PlayAction};
use crate::model::words::{counted, grouped};
use crate::state::address::MOST_LINKED_MOVES;
use crate::state::verdict::{Standing, Verdict};
use crate::state::{Action, State};

impl State {
    pub(in crate::state) fn game_verdict(&self, game: &Game) -> Verdict {
        let (size, coach) = (game.rules().size(), &self.play.coach);
        let (made, all) = (game.trail().len(), game.rules().board().square_count());
        let progress = format!("{} of {}", grouped(made), counted(all, "square"));
        let lost = |headline: &str, detail: String| {
            let verdict = Verdict::new(Standing::None, headline, detail);
            let back = Action::Play(PlayAction::Rescue);
            verdict.offering_if(made > 0, "Back to the last good position", back)
        };
        let verdict = match (&coach.advice, coach.hint) {
            _ if game.is_finished() => finished(game),
            (Advice::Thinking, _) => Verdict::new(Standing::Working, progress, "Thinking…"),
            (Advice::No(reason), _) if made == 0 => lost("No tour here", reason.to_string()),
            (Advice::No(reason), _) => lost("This cannot be finished", reason.to_string()),
            (_, Some(hint)) => {
                let detail = format!("Try {}: it leads to a full tour.", size.square(hint));
                Verdict::new(Standing::Partial, progress, detail)
            }
            (Advice::Yes, _) => {
                Verdict::new(Standing::Partial, progress, "Yes, this can still be finished.")
            }
            _ if made > 0 && game.legal_moves().is_empty() => {
                lost("No moves left", format!("The knight is stuck after {progress}."))
            }
            (Advice::Unknown, _) => {
                let detail = "It is not known whether this can be finished: the search stopped.";
                Verdict::new(Standing::Unknown, progress, detail)
            }
            _ if made > 0 => Verdict::new(Standing::Partial, progress, "Tap a marked square."),
            _ => {
                let detail = match game.pinned_start() {
                    Some(start) => format!(
                        "Tap {} to begin. Reach each numbered square on that step.",
                        size.square(start)
                    ),
                    None => "Tap any square to begin.".into(),
                };
                Verdict::new(Standing::Partial, "Visit every square once", detail)
            }
        };
        let question = &self.editor.question;
        let is_elsewhere = self.play.was_resumed && !are_same_rules(question, game.rules());
        let new_game = format!("New game on {}", question.size());
        verdict
            .offering_if(is_elsewhere, new_game, Action::Play(PlayAction::NewGame))
            .noting_if(made as usize > MOST_LINKED_MOVES, "This game is too long to link or save.")
    }
}

fn finished(game: &Game) -> Verdict {
    let kind = if game.is_closed() { "a closed" } else { "an open" };
    let hints = counted(game.record.hints, "hint");
    let (headline, detail) = match game.record.solver_steps {
        0 => ("Well played!", format!("You made {kind} tour, with {hints}.")),
        steps => {
            let steps = counted(steps, "step");
            ("Finished!", format!("This is {kind} tour, with {hints} and {steps} by the solver."))
        }
    };
    let replay = Action::Play(PlayAction::Replay);
    Verdict::new(Standing::Tour, headline, detail).offering("Replay and export", replay)
}
