//! What the solver has said about a game, and what the player is waiting for.

use super::game::Game;
use crate::jobs::{Lane, PlayReply, PlayTask, Task, copy_of};
use crate::model::{Index, Reason};
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;

/// Whether the position can still be finished.
#[derive(Default, PartialEq)]
pub(super) enum Advice {
    #[default]
    Unasked,
    Thinking,
    Yes,
    No(Reason),
    Unknown,
}

/// What the player wants done once a full tour is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CoachRequest {
    Hint,
    Finish,
    /// Go back to the last position that could be finished.
    Rescue,
}

#[derive(Default)]
pub(super) struct Coach {
    pub advice: Advice,
    pub hint: Option<Index>,
    pub request: Option<CoachRequest>,
    /// The last full tour found. While the player keeps to it, no search is needed.
    pub plan: Vec<Index>,
}

impl Coach {
    /// Forgets the advice on the last position, and asks about this one if the coach is on.
    pub fn look_at(&mut self, game: &Game, is_on: bool, out: &mut Outbox) -> Handled {
        (self.advice, self.hint, self.request) = (Advice::Unasked, None, None);
        out.stop(Lane::Play);
        if game.steps() == 0 {
            // Coach or no coach, nobody is asked to begin what cannot be done.
            out.start(Lane::Play, Task::Play(PlayTask::Survey(game.question())), Vec::new());
        } else if is_on && !game.is_finished() {
            self.ask(game, None, out)?;
        }
        Ok(())
    }

    pub fn ask(&mut self, game: &Game, request: Option<CoachRequest>, out: &mut Outbox) -> Handled {
        self.request = request;
        if !self.plan.is_empty() && self.plan.starts_with(game.moves()) {
            out.stop(Lane::Play);
            self.advice = Advice::Yes;
            return Ok(());
        }
        let task = match request {
            Some(CoachRequest::Rescue) => PlayTask::Rescue(game.question()),
            _ => PlayTask::Advise(game.question()),
        };
        out.start(Lane::Play, Task::Play(task), copy_of(game.moves())?);
        self.advice = Advice::Thinking;
        Ok(())
    }

    pub fn receive(&mut self, reply: PlayReply, path: Vec<Index>) {
        match reply {
            PlayReply::Tour => (self.advice, self.plan) = (Advice::Yes, path),
            PlayReply::None(reason) => self.advice = Advice::No(reason),
            _ => self.give_up(),
        }
    }

    pub fn give_up(&mut self) {
        if self.advice == Advice::Thinking {
            (self.advice, self.request) = (Advice::Unknown, None);
        }
    }

    /// How many of the game's first moves the plan shares.
    pub fn steps_on_plan(&self, game: &Game) -> usize {
        self.plan.iter().zip(game.moves()).take_while(|(planned, made)| planned == made).count()
    }
}
