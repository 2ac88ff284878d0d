//! Asking the solver about a game: the coach, hints, finishing and going back.

use crate::model::{Index, Reason};
use crate::state::work::{Lane, Reply, Task, copy_of};
use crate::state::{Handled, Setting, State};

/// Whether the position can still be finished.
#[derive(Default, PartialEq)]
pub(crate) enum Advice {
    #[default]
    Unasked,
    Thinking,
    Yes,
    No(Reason),
    Unknown,
}

/// What the player wants done once a full tour is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Hint,
    Finish,
    /// Go back to the last position that could be finished.
    Rescue,
}

#[derive(Default)]
pub(crate) struct Coach {
    pub advice: Advice,
    pub hint: Option<Index>,
    wish: Option<Wish>,
    /// The last full tour found. While the player keeps to it, no search is needed.
    plan: Vec<Index>,
}

impl Coach {
    pub fn give_up(&mut self) {
        (self.advice, self.wish) = (Advice::Unknown, None);
    }
}

impl State {
    /// Forgets the advice on the last position, and asks about this one if the coach is on.
    pub(in crate::state) fn coach_position(&mut self) -> Handled {
        let coach = &mut self.play.coach;
        (coach.advice, coach.hint, coach.wish) = (Advice::Unasked, None, None);
        self.outbox.stop(Lane::Coach);
        let is_under_way = self.game().is_some_and(|game| !game.moves().is_empty());
        if is_under_way && self.settings.is_on(Setting::Coach) {
            self.consult(None)
        } else {
            Ok(())
        }
    }

    pub(super) fn consult(&mut self, wish: Option<Wish>) -> Handled {
        let Some(game) = self.play.game.as_ref().filter(|game| !game.is_finished()) else {
            return Ok(());
        };
        let coach = &mut self.play.coach;
        coach.wish = wish;
        if !coach.plan.is_empty() && coach.plan.starts_with(game.moves()) {
            coach.advice = Advice::Yes;
            return self.grant_wish();
        }
        let task = if wish == Some(Wish::Rescue) { Task::Rescue } else { Task::Advise };
        self.outbox.start(Lane::Coach, task, game.rules(), copy_of(game.moves())?);
        coach.advice = Advice::Thinking;
        Ok(())
    }

    pub(in crate::state) fn receive_advice(&mut self, reply: Reply, path: Vec<Index>) -> Handled {
        let coach = &mut self.play.coach;
        match reply {
            Reply::Progress(..) => {}
            Reply::Tour(..) => {
                (coach.plan, coach.advice) = (path, Advice::Yes);
                return self.grant_wish();
            }
            Reply::None(reason, _) if coach.wish == Some(Wish::Rescue) => {
                self.change_position(|game| game.go_to(0))?;
                self.notices.notes.push(format!("No tour starts on that square. {reason}"));
            }
            Reply::None(reason, _) => (coach.advice, coach.wish) = (Advice::No(reason), None),
            _ => coach.give_up(),
        }
        Ok(())
    }

    fn grant_wish(&mut self) -> Handled {
        let (coach, Some(game)) = (&mut self.play.coach, &mut self.play.game) else {
            return Ok(());
        };
        let kept =
            coach.plan.iter().zip(game.moves()).take_while(|(plan, made)| plan == made).count();
        match coach.wish.take() {
            None => Ok(()),
            Some(Wish::Hint) => {
                let hint = coach.plan[kept];
                let is_new = coach.hint.replace(hint).is_none();
                game.record.hints = game.record.hints.saturating_add(is_new.into());
                self.camera.reveal(hint);
                self.save_game();
                Ok(())
            }
            Some(Wish::Finish) => {
                let plan = std::mem::take(&mut coach.plan);
                self.change_position(|game| game.finish_with(&plan[kept..]))
            }
            Some(Wish::Rescue) => {
                self.change_position(|game| game.go_to(kept as u32))?;
                self.play.coach.advice = Advice::Yes;
                Ok(())
            }
        }
    }
}
