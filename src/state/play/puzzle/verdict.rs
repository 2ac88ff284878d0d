//! What the status line says of a puzzle, and the result that a player can send on.

use super::PuzzlePlay;
use crate::model::{Message, Step, Worded, message};
use crate::state::play::action::PlayAction;
use crate::state::play::saves::Saves;
use crate::state::verdict::{StatusKind, VerdictCard};

impl PuzzlePlay {
    pub(in crate::state::play) fn verdict(&self, saves: &Saves) -> VerdictCard<PlayAction> {
        let (attempt, puzzle) = (&self.attempt, self.attempt.puzzle());
        let (title, score) = (puzzle.name().message(), saves.results().score(puzzle.name()));
        let is_first = !saves.preferences().knows_the_rule && attempt.entries().is_empty();
        let verdict = match (&self.hint, &score) {
            (_, Some(score)) if attempt.is_won() => {
                return VerdictCard::new(StatusKind::Tour, message!("game-won"), score.clone())
                    .offering(message!("puzzle-copy-result"), PlayAction::CopyResult);
            }
            _ if attempt.is_solved() => {
                VerdictCard::new(StatusKind::Tour, title, message!("puzzle-filled-in"))
            }
            (Some(hint), _) if hint.is_mistake() => {
                let count = puzzle.mistakes(self.position()).len();
                VerdictCard::new(StatusKind::None, message!("mistake-heading"), hint.message())
                    .offering(message!("mistake-erase", count), PlayAction::EraseMistakes)
            }
            (Some(hint), _) => {
                VerdictCard::new(StatusKind::Partial, message!("play-hint"), hint.message())
            }
            _ if is_first => {
                let detail = Message::sentences([puzzle.rule(), self.prompt()]);
                VerdictCard::new(StatusKind::Partial, title, detail)
            }
            _ => VerdictCard::new(StatusKind::Partial, title, self.prompt()),
        };
        let caveat = match score {
            Some(score) => Some(message!("puzzle-result-stands", score)),
            None if attempt.cost.helped => {
                (!attempt.is_solved()).then(|| message!("puzzle-was-shown"))
            }
            None => attempt.is_borrowed().then(|| message!("puzzle-borrowed")),
        };
        VerdictCard { notes: caveat.into_iter().collect(), ..verdict }
    }

    /// It names no square, and its link is to the blank puzzle.
    pub(in crate::state::play) fn result(&self, saves: &Saves, site: &str) -> Option<Message> {
        let puzzle = self.attempt.puzzle();
        let (title, link) = (puzzle.name(), format!("{site}{}", puzzle.to_link()));
        Some(message!("puzzle-result", title, score = saves.results().score(title)?, link))
    }

    /// What the next tap will do.
    fn prompt(&self) -> Message {
        let (position, chosen) = (self.position(), Step(self.pen.on.step));
        let Some(end) = self.pen.loose_end(position) else {
            return message!("puzzle-joined-up", chosen);
        };
        let next = Step(end.step());
        if self.pen.targets(position).is_empty() {
            return message!("puzzle-no-room", next);
        }
        match position.loose_ends(self.pen.on).find(|other| *other != end) {
            Some(other) => message!("puzzle-either-way", next, chosen, other = Step(other.step())),
            None => message!("puzzle-one-way", next),
        }
    }
}
