//! What the solver has said about a game, and what the player is waiting for.

use super::game::Game;
use super::hint::{MoveHint, promising_moves};
use crate::jobs::{CoachGoal, CoachTask, EngineTask, Lane, PlayReply, PlayTask, Target, copy_of};
use crate::model::{Index, Reason};
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;

/// Whether the game can still be won.
#[derive(Default, PartialEq)]
pub(super) enum Advice {
    #[default]
    Unasked,
    Thinking,
    Yes,
    No(Reason),
    /// The target cannot be reached.
    OutOfReach,
    Unknown,
}

/// What the player wants done once a plan is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CoachRequest {
    Hint,
    Finish,
    /// Go back to the last position that could be won.
    Rescue,
}

#[derive(Default)]
pub(super) struct Coach {
    pub advice: Advice,
    pub hint: Option<MoveHint>,
    pub request: Option<CoachRequest>,
    /// The last winning path found. While the player keeps to it, no search is needed.
    pub plan: Vec<Index>,
    /// Set if the rules allow no tour from any start.
    pub no_tour: Option<Reason>,
    /// Whether that has been looked into.
    has_surveyed: bool,
    /// What wins in that case.
    pub target: Option<Target>,
    awaits_target: bool,
}

impl Coach {
    /// Forgets the advice on the last position, and asks about this one if the coach is on.
    pub fn look_at(&mut self, game: &Game, is_on: bool, out: &mut Outbox) -> Handled {
        (self.advice, self.hint, self.request) = (Advice::Unasked, None, None);
        if self.awaits_target {
            // The target depends on no move, so a move does not begin its search again.
            if !out.is_busy(Lane::Play) {
                let task = PlayTask::Target(game.rules().clone());
                out.start(Lane::Play, EngineTask::Play(task), Vec::new());
            }
            return Ok(());
        }
        out.stop(Lane::Play);
        if is_on && game.steps() > 0 && !self.is_won(game) {
            self.ask(game, None, out)?;
        } else if !self.has_surveyed && !game.is_finished() {
            // Coach or no coach, nobody is asked to do what cannot be done.
            self.start(game, CoachGoal::Nothing, Vec::new(), out);
        }
        Ok(())
    }

    pub fn ask(&mut self, game: &Game, request: Option<CoachRequest>, out: &mut Outbox) -> Handled {
        self.request = request;
        if self.no_tour.is_some() && self.target.is_none() {
            return Ok(());
        }
        let preferred = match request {
            Some(CoachRequest::Hint) if self.hint.is_none() => promising_moves(game),
            _ => Vec::new(),
        };
        let planned = self.plan.strip_prefix(game.moves()).and_then(<[_]>::first);
        if planned.is_some_and(|next| preferred.is_empty() || preferred.contains(next)) {
            out.stop(Lane::Play);
            self.advice = Advice::Yes;
            return Ok(());
        }
        let goal = match request {
            Some(CoachRequest::Rescue) => CoachGoal::Rescue,
            _ => CoachGoal::Finish { preferred },
        };
        self.start(game, goal, copy_of(game.moves())?, out);
        self.advice = Advice::Thinking;
        Ok(())
    }

    fn start(&self, game: &Game, goal: CoachGoal, moves: Vec<Index>, out: &mut Outbox) {
        let (question, target, surveys) = (game.question(), self.target, !self.has_surveyed);
        let task = PlayTask::Coach(CoachTask { question, target, goal, surveys });
        out.start(Lane::Play, EngineTask::Play(task), moves);
    }

    pub fn receive(&mut self, reply: PlayReply, path: Vec<Index>, game: &Game) {
        self.has_surveyed = true;
        match reply {
            PlayReply::Plan if self.advice == Advice::Thinking => {
                (self.advice, self.plan) = (Advice::Yes, path);
            }
            PlayReply::Plan => self.plan = path,
            PlayReply::Lost(reason) => self.advice = Advice::No(reason),
            PlayReply::OutOfReach => self.advice = Advice::OutOfReach,
            PlayReply::NoTour(reason) => (self.no_tour, self.awaits_target) = (Some(reason), true),
            PlayReply::Target(target) => {
                (self.target, self.plan, self.awaits_target) = (target, path, false);
            }
            _ if self.advice == Advice::Thinking && self.is_on_plan(game) => {
                self.advice = Advice::Yes;
            }
            _ => self.give_up(),
        }
    }

    pub fn give_up(&mut self) {
        self.awaits_target = false;
        if self.advice == Advice::Thinking {
            (self.advice, self.request) = (Advice::Unknown, None);
        }
    }

    /// Whether the moves are a tour, or reach the target.
    pub fn is_won(&self, game: &Game) -> bool {
        game.is_finished()
            || self.target.is_some_and(|it| it.is_reached_by(game.moves(), game.rules()))
    }

    /// False if the rules allow no tour, and no target is known or coming.
    pub fn has_aim(&self) -> bool {
        self.no_tour.is_none() || self.target.is_some() || self.awaits_target
    }

    fn is_on_plan(&self, game: &Game) -> bool {
        self.plan.len() > game.moves().len() && self.plan.starts_with(game.moves())
    }

    /// How many of the game's first moves the plan shares.
    pub fn steps_on_plan(&self, game: &Game) -> usize {
        self.plan.iter().zip(game.moves()).take_while(|(planned, made)| planned == made).count()
    }
}
