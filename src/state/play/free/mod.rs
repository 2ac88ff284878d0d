//! Free play: any board, from the first move on, with the solver as coach.

mod chase;
mod checkpoint;
mod coach;
mod game;
mod hint;
mod scene;
mod undo;
mod verdict;

use super::action::PlayAction;
use super::progress::{Credit, GameRecord, GameState, plain_rules};
use super::saves::{GameId, Saves};
use crate::drawing::square_name;
use crate::jobs::{PlayReply, copy_of};
use crate::model::{Index, Problem, Step, message};
use crate::solver::Starts;
use crate::state::effect::{Effect, History};
use crate::state::links::{MOST_LINKED_MOVES, game_link};
use crate::state::notices::{Handled, Refusal};
use crate::state::outbox::{Handover, Outbox};
use crate::state::playback::PlaybackAction;
use crate::state::question::Change;
use checkpoint::Checkpoint;
use coach::{Advice, Coach, CoachRequest};
use game::Game;
use hint::MoveHint;

pub(crate) struct FreePlay {
    game: Game,
    /// Its place among the saved games, once it has one.
    id: Option<GameId>,
    starts: Starts,
    coach: Coach,
    /// For Undo and for Redo, the nearest last.
    earlier: Vec<Checkpoint>,
    later: Vec<Checkpoint>,
}

impl FreePlay {
    pub(super) fn new(record: GameRecord, id: Option<GameId>) -> Result<Self, Refusal> {
        let (starts, game) = (Starts::new(&record.rules), Game::new(record)?);
        Ok(Self {
            game,
            id,
            starts,
            coach: Coach::default(),
            earlier: Vec::new(),
            later: Vec::new(),
        })
    }

    /// The saved game that stands at a link's position. Failing that a new game, which owns up to
    /// the help had in a saved game that has passed through the position.
    pub(super) fn linked(
        question: Problem,
        mut moves: Vec<Index>,
        saves: &mut Saves,
    ) -> Result<Self, Refusal> {
        if moves.is_empty() {
            moves.extend(question.chosen_start().map(|start| question.size().index(start)));
        }
        let linked = GameRecord::given(question, moves);
        let passes =
            |it: &GameRecord| it.rules == linked.rules && it.moves.starts_with(&linked.moves);
        let through = saves.records().filter(|(_, saved)| passes(saved));
        match through.min_by_key(|(_, saved)| saved.steps != linked.steps) {
            Some((id, saved)) if saved.steps == linked.steps => {
                let free = Self::new(saved.clone(), Some(id));
                saves.take_up(id);
                free
            }
            Some((_, saved)) if linked.steps > 0 => {
                Self::new(GameRecord { credit: saved.credit.clone(), ..linked }, None)
            }
            _ => Self::new(linked, None),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the moves are a tour, or where there is none reach the score.
    pub fn is_over(&self) -> bool {
        self.coach.is_won(&self.game)
    }

    /// Whether Hint and "Finish for me" have anything to do.
    pub fn can_be_helped(&self) -> bool {
        !self.is_over() && self.coach.has_aim()
    }

    /// Whether the player made the last step of such a game, and the solver made none.
    pub fn is_won(&self) -> bool {
        let credit = &self.game.credit;
        self.is_over() && credit.solver.is_empty() && credit.given < self.game.steps()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.game.known_steps() > 0 && !self.is_over()
    }

    pub(super) fn act(
        &mut self,
        action: PlayAction,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        match action {
            PlayAction::Hint => self.request(CoachRequest::Hint, saves, out)?,
            PlayAction::Finish => self.request(CoachRequest::Finish, saves, out)?,
            PlayAction::Rescue => self.request(CoachRequest::Rescue, saves, out)?,
            PlayAction::Restart if self.game.known_steps() > 0 => {
                let credit = Credit { hints: self.game.credit.hints, ..Credit::default() };
                let empty = GameRecord {
                    credit,
                    ..GameRecord::given(self.game.rules().clone(), Vec::new())
                };
                self.replace_game(empty, None, saves, out)?;
                out.notices.notes.push(message!("game-restarted"));
                out.push(Effect::RevealBoard);
            }
            PlayAction::Replay if self.game.is_finished() => {
                out.hand_over(Handover::Finish(self.game.question(), copy_of(self.game.moves())?));
            }
            PlayAction::CopyBlank => out.copy_link(&game_link(self.game.rules(), &[]).to_string()),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn move_to(&mut self, index: Index, saves: &mut Saves, out: &mut Outbox) -> Handled {
        if let Some(objection) = self.game.objection(index) {
            return Err(objection.into());
        }
        self.branch_off();
        self.game.push(index);
        let square = self.game.rules().size().square(index);
        out.notices.announcement = Some(square_name(square, Some(Step(self.game.steps()))));
        self.show_change(saves, out)
    }

    pub(super) fn steer(
        &mut self,
        action: PlaybackAction,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        self.game.go_to(match action {
            PlaybackAction::Back => self.game.steps().saturating_sub(1),
            PlaybackAction::Forward => self.game.steps() + 1,
            PlaybackAction::First => 0,
            PlaybackAction::Last => u32::MAX,
            PlaybackAction::Seek(step) => step,
            PlaybackAction::PlayOrPause => return Ok(()),
        });
        self.show_change(saves, out)
    }

    /// The same board keeps its moves. Another begins a new game, and the old one stays saved.
    pub(super) fn change_rules(
        &mut self,
        change: Change,
        amends: bool,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        if amends {
            self.withdraw_change(saves, out)?;
        }
        let (rules, old) = (plain_rules(change.question), self.game.record());
        let (known, size) = (self.game.known_steps(), old.rules.size());
        let note = if rules.board() == old.rules.board() {
            let credit = Credit { reached: None, ..old.credit };
            self.replace_game(GameRecord { rules, credit, ..old }, self.id, saves, out)?;
            let lost = known - self.game.known_steps();
            (lost > 0).then(|| message!("game-rule-takes-back", steps = lost))
        } else {
            out.record(if amends { History::Replace } else { History::Push });
            self.replace_game(GameRecord::given(rules, Vec::new()), None, saves, out)?;
            (known > 0).then(|| message!("game-is-new", size))
        };
        out.notices.notes = change.notes.into_iter().chain(note).collect();
        Ok(())
    }

    pub(super) fn ask_coach(&mut self, saves: &Saves, out: &mut Outbox) -> Handled {
        self.coach.look_at(&self.game, saves.preferences().coach, out)
    }

    pub(super) fn receive(
        &mut self,
        reply: PlayReply,
        path: Vec<Index>,
        saves: &mut Saves,
        out: &mut Outbox,
    ) -> Handled {
        let changes_aim = matches!(reply, PlayReply::NoTour(_) | PlayReply::Target(_));
        self.coach.receive(reply, path, &self.game);
        if changes_aim {
            return self.take_new_aim(saves, out);
        }
        let start = self.game.question().start();
        let bad_start = match (&self.coach.advice, self.coach.request) {
            (Advice::No(reason), Some(CoachRequest::Rescue)) => {
                message!("coach-bad-start", start, reason)
            }
            (Advice::OutOfReach, Some(CoachRequest::Rescue)) => message!("target-bad-start", start),
            _ => return self.grant_request(saves, out),
        };
        self.steer(PlaybackAction::First, saves, out)?;
        out.notices.notes.push(bad_start);
        Ok(())
    }

    /// There is no tour, or the score to reach has come. What the player asked for still stands.
    fn take_new_aim(&mut self, saves: &mut Saves, out: &mut Outbox) -> Handled {
        self.game.may_end_early = self.game.rules().pins().is_empty();
        if self.id.is_some() && self.is_over() && self.game.credit.reached.is_none() {
            self.save(saves, out);
        }
        let request = self.coach.request;
        self.ask_coach(saves, out)?;
        request.map_or(Ok(()), |request| self.request(request, saves, out))
    }

    pub(super) fn give_up_waiting(&mut self) {
        self.coach.give_up();
    }

    pub(super) fn keep_if_overwritten(&mut self, saves: &mut Saves, out: &mut Outbox) {
        if saves.has_lost(self.id, || GameState::Free(self.game.record())) {
            self.save(saves, out);
        }
    }

    pub(super) fn save(&mut self, saves: &mut Saves, out: &mut Outbox) {
        if self.is_over() && !self.game.is_finished() {
            self.game.credit.reached = Some(self.game.steps());
        }
        // A game that has grown too long to be saved leaves its last save as it was.
        let known = self.game.known_steps() as usize;
        if (known > 0 || self.game.credit.hints > 0) && known <= MOST_LINKED_MOVES {
            self.id = Some(saves.save(self.id, GameState::Free(self.game.record()), out));
        }
    }

    fn request(&mut self, request: CoachRequest, saves: &mut Saves, out: &mut Outbox) -> Handled {
        if self.is_over() || request == CoachRequest::Rescue && self.game.steps() == 0 {
            return Ok(());
        }
        self.coach.ask(&self.game, Some(request), out)?;
        self.grant_request(saves, out)
    }

    /// Does what the player asked for, if a plan is known by now.
    fn grant_request(&mut self, saves: &mut Saves, out: &mut Outbox) -> Handled {
        let is_known = self.coach.advice == Advice::Yes;
        let Some(request) = self.coach.request.take_if(|_| is_known) else { return Ok(()) };
        let kept = self.coach.steps_on_plan(&self.game);
        match request {
            CoachRequest::Hint => {
                let hint = self.coach.plan[kept];
                self.coach.hint = Some(MoveHint::new(&self.game, hint));
                self.game.credit.count_hint(kept as u32);
                out.reveal(hint);
                self.save(saves, out);
            }
            CoachRequest::Finish => {
                self.set_checkpoint(self.coach.plan.len() as u32);
                self.game.finish_with(&self.coach.plan[kept..]);
                out.push(Effect::RevealBoard);
                self.show_change(saves, out)?;
            }
            CoachRequest::Rescue => {
                self.steer(PlaybackAction::Seek(kept as u32), saves, out)?;
                self.coach.advice = Advice::Yes;
            }
        }
        Ok(())
    }

    fn show_change(&mut self, saves: &mut Saves, out: &mut Outbox) -> Handled {
        out.notices.notes.clear();
        out.record(History::Replace);
        if let Some(&knight) = self.game.moves().last() {
            out.reveal(knight);
        }
        self.save(saves, out);
        self.ask_coach(saves, out)
    }
}
