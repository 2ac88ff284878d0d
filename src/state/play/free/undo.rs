//! Undo takes back a move, or else the whole of a larger change such as Restart.

use super::FreePlay;
use super::checkpoint::Checkpoint;
use super::coach::Coach;
use super::game::Game;
use crate::solver::Starts;
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;
use crate::state::play::progress::GameRecord;
use crate::state::play::saves::{GameId, Saves};
use crate::state::playback::PlaybackAction;

const MOST_CHECKPOINTS: usize = 20;

impl FreePlay {
    pub fn can_undo(&self) -> bool {
        self.game.steps() > 0 || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.game.steps() < self.game.known_steps() || !self.later.is_empty()
    }

    pub(in crate::state::play) fn undo(&mut self, saves: &mut Saves, out: &mut Outbox) -> Handled {
        let steps = self.game.steps();
        let Some(checkpoint) = self.earlier.pop_if(|it| steps == it.steps || steps == 0) else {
            return self.steer(PlaybackAction::Back, saves, out);
        };
        self.later.push(self.checkpoint(checkpoint.record.steps));
        self.return_to(checkpoint, saves, out)
    }

    pub(in crate::state::play) fn redo(&mut self, saves: &mut Saves, out: &mut Outbox) -> Handled {
        let steps = self.game.steps();
        let Some(checkpoint) = self.later.pop_if(|it| steps >= it.steps) else {
            return self.steer(PlaybackAction::Forward, saves, out);
        };
        self.earlier.push(self.checkpoint(checkpoint.record.steps));
        self.return_to(checkpoint, saves, out)
    }

    /// Takes back the last larger change, and leaves nothing to redo.
    pub(in crate::state::play) fn withdraw_change(
        &mut self,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        self.earlier.pop().map_or(Ok(()), |checkpoint| self.return_to(checkpoint, saves, out))
    }

    /// Makes a larger change. With no `id` the old game keeps its own place among the saved.
    pub(super) fn replace_game(
        &mut self,
        record: GameRecord,
        id: Option<GameId>,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        let game = Game::new(record)?;
        // A game from a link is not saved until something happens to it.
        if self.id.is_none() && game.known_steps() == 0 {
            self.save(saves, out);
        }
        self.set_checkpoint(game.steps());
        self.set_game(game, id, saves, out)
    }

    /// Before a larger change, which will leave this many steps.
    pub(super) fn set_checkpoint(&mut self, steps: u32) {
        self.branch_off();
        if self.earlier.len() == MOST_CHECKPOINTS {
            self.earlier.remove(0);
        }
        self.earlier.push(self.checkpoint(steps));
    }

    /// Before the game goes a new way from the step shown.
    pub(super) fn branch_off(&mut self) {
        self.later.clear();
        if let Some(last) = self.earlier.last_mut() {
            last.steps = last.steps.min(self.game.steps());
        }
    }

    fn checkpoint(&self, steps: u32) -> Checkpoint {
        Checkpoint { record: self.game.record(), id: self.id, steps }
    }

    fn return_to(
        &mut self,
        checkpoint: Checkpoint,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        let Checkpoint { mut record, mut id, .. } = checkpoint;
        if record.rules.board() == self.game.rules().board() {
            // A hint cannot be unseen.
            record.credit.hints = record.credit.hints.max(self.game.credit.hints);
            // The change was what first saved this game, so its way back replaces that save.
            id = id.or(self.id.filter(|_| !record.moves.is_empty()));
        }
        self.set_game(Game::new(record)?, id, saves, out)
    }

    fn set_game(
        &mut self,
        game: Game,
        id: Option<GameId>,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        (self.starts, self.coach) = (Starts::new(game.rules()), Coach::default());
        (self.game, self.id) = (game, id);
        self.show_change(saves, out)
    }
}
