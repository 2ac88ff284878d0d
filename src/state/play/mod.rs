//! The Play tab: a choice of games, then a puzzle or free play. docs/puzzles.md describes it.

mod action;
mod calendar;
mod choosing;
mod free;
mod progress;
mod puzzle;
mod reading;
mod saves;

use super::effect::{Effect, History, Memo, Shelf};
use super::notices::Handled;
use super::outbox::Outbox;
use super::playback::PlaybackAction;
use super::question::Change;
use crate::format::Content;
use crate::jobs::{Lane, PlayReply};
use crate::model::{Board, Index, Problem, Size};
use crate::puzzle::Name;
pub(crate) use action::PlayAction;
pub(crate) use choosing::Listing;
pub(crate) use free::FreePlay;
use progress::{Record, plain_rules};
pub(crate) use puzzle::Solving;
use saves::{SavedGame, Saves};

/// What the tab shows.
pub(crate) enum Table {
    /// The opening choice, with the rules that free play would have.
    Choice(Problem),
    Free(Box<FreePlay>),
    Puzzle(Box<Solving>),
}

pub(crate) struct Play {
    pub table: Table,
    pub saves: Saves,
    pub shows_more: bool,
    /// The puzzle that a worker is making. Only the opening choice and a puzzle offer one.
    making: Option<Name>,
    /// These keep their rows in the list, so that no other game slides under the pointer.
    forgotten: Vec<SavedGame>,
    /// Tells whether the question was changed in another tab.
    question_when_left: Option<Problem>,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            table: Table::Choice(plain_rules(Board::new(Size::CHESSBOARD).into())),
            saves: Saves::default(),
            shows_more: false,
            making: None,
            forgotten: Vec::new(),
            question_when_left: None,
        }
    }
}

impl Play {
    pub const SHELVES: &[Shelf] = &[Saves::SHELF, Saves::FIRST_SHELF];

    /// A game that was under way goes on, unless the user has turned to another board since.
    pub fn enter(&mut self, shared: &Problem, out: &mut Outbox) -> Handled {
        let is_same_question = self.question_when_left.as_ref() == Some(shared);
        match &mut self.table {
            Table::Free(free) if is_same_question && free.is_under_way() => {
                free.ask_coach(&self.saves, out)?;
            }
            Table::Puzzle(solving) if is_same_question && !solving.attempt().is_solved() => {
                solving.start_clock(out.clock);
            }
            _ => self.lay(Table::Choice(plain_rules(shared.clone())), out)?,
        }
        Ok(())
    }

    pub fn leave(&mut self, shared: &Problem, out: &mut Outbox) {
        (self.question_when_left, self.making) = (Some(shared.clone()), None);
        out.stop(Lane::Play);
    }

    /// A link to one of the player's own games carries on with it. Any other leaves them alone.
    pub fn open(
        &mut self,
        rules: Problem,
        content: Content,
        memo: &Memo,
        out: &mut Outbox,
    ) -> Handled {
        let table = match content {
            _ if memo.is_choosing => Table::Choice(plain_rules(rules)),
            Content::Puzzle { name, entries } => {
                Table::Puzzle(Solving::linked(name, rules, &entries, &mut self.saves)?.into())
            }
            Content::Game { moves } => {
                Table::Free(FreePlay::linked(rules, moves, &mut self.saves)?.into())
            }
            _ => return Ok(()),
        };
        self.lay(table, out)
    }

    /// Begins free play with these moves made.
    pub fn take_over(&mut self, rules: Problem, moves: Vec<Index>, out: &mut Outbox) -> Handled {
        let has_symmetry = rules.symmetry().is_some();
        let mut free = FreePlay::new(Record::given(rules, moves), None)?;
        free.save(&mut self.saves, out);
        self.begin(Table::Free(free.into()), out)?;
        out.notices.notes.extend(has_symmetry.then(|| "A game need not be symmetric.".into()));
        Ok(())
    }

    pub fn act(
        &mut self,
        action: PlayAction,
        shared: &Problem,
        from_zero: bool,
        out: &mut Outbox,
    ) -> Handled {
        let saves = &mut self.saves;
        match (action, &mut self.table) {
            (PlayAction::Choose, _) => self.offer_choice(shared, out)?,
            (PlayAction::Today, _) => self.make_todays_puzzle(out),
            (PlayAction::NewPuzzle(level), _) => self.make_any_puzzle(level, out),
            (PlayAction::NextPuzzle, _) => self.make_next_puzzle(out),
            (PlayAction::FreePlay, Table::Choice(rules)) => {
                let rules = rules.clone();
                self.take_over(rules, Vec::new(), out)?;
            }
            (PlayAction::Resume(id), _) => self.resume(id, out)?,
            (PlayAction::Forget(id), Table::Choice(_)) => self.forget(id, out),
            (PlayAction::Restore(id), _) => self.restore(id, out),
            (PlayAction::More(is_open), _) => self.shows_more = is_open,
            (PlayAction::OnwardCounts(is_on), _) => {
                saves.prefer(|it| it.onward_counts = is_on, out)
            }
            (PlayAction::Coach(is_on), table) => {
                saves.prefer(|it| it.coach = is_on, out);
                if let Table::Free(free) = table {
                    free.ask_coach(saves, out)?;
                }
            }
            (action, Table::Free(free)) => free.act(action, saves, out)?,
            (action, Table::Puzzle(solving)) => solving.act(action, from_zero, saves, out)?,
            (_, Table::Choice(_)) => {}
        }
        Ok(())
    }

    /// A tap on the board behind the opening choice begins free play there.
    pub fn pick(
        &mut self,
        index: Index,
        shared: &Problem,
        from_zero: bool,
        out: &mut Outbox,
    ) -> Handled {
        self.act(PlayAction::FreePlay, shared, from_zero, out)?;
        match &mut self.table {
            Table::Free(free) => free.move_to(index, from_zero, &mut self.saves, out),
            Table::Puzzle(solving) => solving.pick(index, from_zero, &mut self.saves, out),
            Table::Choice(_) => Ok(()),
        }
    }

    pub fn takes_second_click(&self) -> bool {
        matches!(&self.table, Table::Puzzle(solving) if solving.takes_second_click())
    }

    pub fn erase(&mut self, index: Index, out: &mut Outbox) -> Handled {
        let Table::Puzzle(solving) = &mut self.table else { return Ok(()) };
        solving.erase(index, &mut self.saves, out)
    }

    pub fn undo(&mut self, out: &mut Outbox) -> Handled {
        match &mut self.table {
            Table::Free(free) => free.undo(&mut self.saves, out),
            Table::Puzzle(solving) => solving.undo(&mut self.saves, out),
            Table::Choice(_) => {
                if let Some(id) = self.forgotten.last().map(SavedGame::id) {
                    self.restore(id, out);
                }
                Ok(())
            }
        }
    }

    pub fn redo(&mut self, out: &mut Outbox) -> Handled {
        match &mut self.table {
            Table::Free(free) => free.redo(&mut self.saves, out),
            Table::Puzzle(solving) => solving.redo(&mut self.saves, out),
            Table::Choice(_) => Ok(()),
        }
    }

    pub fn steer(&mut self, action: PlaybackAction, out: &mut Outbox) -> Handled {
        let Table::Free(free) = &mut self.table else { return Ok(()) };
        free.steer(action, &mut self.saves, out)
    }

    /// `amends` makes it part of the last change.
    pub fn change_rules(&mut self, change: Change, amends: bool, out: &mut Outbox) -> Handled {
        match &mut self.table {
            Table::Free(free) => free.change_rules(change, amends, &mut self.saves, out),
            Table::Choice(_) => self.lay(Table::Choice(plain_rules(change.question)), out),
            Table::Puzzle(_) => Err("A puzzle keeps its board. Free play can have any.".into()),
        }
    }

    /// Withdraws the last change of rules.
    pub fn restore_rules(&mut self, out: &mut Outbox) -> Handled {
        let Table::Free(free) = &mut self.table else { return Ok(()) };
        free.withdraw_change(&mut self.saves, out)
    }

    pub fn read_shelf(&mut self, shelf: Shelf, text: &str) {
        self.saves.read(shelf, text);
    }

    pub fn receive(
        &mut self,
        reply: PlayReply,
        path: Vec<Index>,
        from_zero: bool,
        out: &mut Outbox,
    ) -> Handled {
        match (reply, &mut self.table) {
            (PlayReply::Puzzle(name, clues), _) => {
                let solving = Solving::linked(name, clues, &[], &mut self.saves)?;
                self.begin(Table::Puzzle(solving.into()), out)
            }
            (reply, Table::Free(free)) => {
                free.receive(reply, path, from_zero, &mut self.saves, out)
            }
            _ => Ok(()),
        }
    }

    /// The worker's job came to nothing.
    pub fn fail(&mut self) {
        self.making = None;
        if let Table::Free(free) = &mut self.table {
            free.give_up_waiting();
        }
    }

    /// Lays the table as a new place in the browser's history.
    fn begin(&mut self, table: Table, out: &mut Outbox) -> Handled {
        out.record(History::Push);
        out.push(Effect::RevealBoard);
        self.lay(table, out)
    }

    fn lay(&mut self, table: Table, out: &mut Outbox) -> Handled {
        (self.table, self.making, self.shows_more) = (table, None, false);
        self.forgotten.clear();
        out.stop(Lane::Play);
        out.notices.notes.clear();
        out.record(History::Replace);
        match &mut self.table {
            Table::Free(free) => free.ask_coach(&self.saves, out)?,
            Table::Puzzle(solving) => solving.start_clock(out.clock),
            Table::Choice(_) => {}
        }
        Ok(())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
