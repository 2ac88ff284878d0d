//! The Play tab: a choice of games, then a puzzle, free play or a worksheet.
//! docs/puzzles.md describes it.

mod action;
mod calendar;
mod choosing;
mod daily;
mod free;
mod listing;
mod pictures;
mod progress;
mod puzzle;
mod reading;
mod saves;
mod worksheet;

use super::effect::{Effect, History, Memo};
use super::notices::Handled;
use super::outbox::Outbox;
use super::playback::PlaybackAction;
use super::question::Change;
use super::storage::StorageKey;
use crate::format::Content;
use crate::jobs::{Lane, PlayReply};
use crate::model::{Board, Index, Problem, Size, message};
use crate::puzzle::{Name, Puzzle};
use crate::words::Wording;
pub(crate) use action::PlayAction;
pub(crate) use calendar::{duration, today};
use daily::DailyPuzzle;
pub(crate) use daily::DayState;
pub(crate) use free::FreePlay;
pub(crate) use listing::Listing;
use progress::{GameRecord, plain_rules};
pub(crate) use puzzle::PuzzlePlay;
pub(crate) use saves::MOST_BACKUP_BYTES;
use saves::{SavedGame, Saves};
pub(crate) use worksheet::{WorksheetAction, WorksheetPreview};

/// What the tab shows.
pub(crate) enum Screen {
    /// The opening choice, with the rules that free play would have.
    Choice(Problem),
    Free(Box<FreePlay>),
    Puzzle(Box<PuzzlePlay>),
    Worksheet(Box<WorksheetPreview>),
}

pub(crate) struct Play {
    pub screen: Screen,
    pub saves: Saves,
    pub shows_more: bool,
    /// How far the calendar is turned back.
    pub months_back: u32,
    daily: DailyPuzzle,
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
            screen: Screen::Choice(plain_rules(Board::new(Size::CHESSBOARD).into())),
            saves: Saves::default(),
            shows_more: false,
            months_back: 0,
            daily: DailyPuzzle::Unasked,
            making: None,
            forgotten: Vec::new(),
            question_when_left: None,
        }
    }
}

impl Play {
    /// A game that was under way goes on, unless the user has turned to another board since.
    pub fn enter(&mut self, shared: &Problem, out: &mut Outbox) -> Handled {
        let is_same_question = self.question_when_left.as_ref() == Some(shared);
        match &mut self.screen {
            Screen::Free(free) if is_same_question && free.is_under_way() => {
                free.ask_coach(&self.saves, out)?;
            }
            Screen::Puzzle(solving) if is_same_question && !solving.attempt().is_solved() => {
                solving.start_clock(out.clock);
            }
            Screen::Worksheet(_) if is_same_question => {}
            _ => self.show(Screen::Choice(plain_rules(shared.clone())), out)?,
        }
        Ok(())
    }

    /// Starts whatever work the screen lacks.
    pub fn resume(&mut self, wording: Wording, out: &mut Outbox) {
        match &mut self.screen {
            Screen::Worksheet(preview) => preview.resume(wording, out),
            _ => self.ask_for_daily(out),
        }
    }

    pub fn leave(&mut self, shared: &Problem, out: &mut Outbox) {
        self.question_when_left = Some(shared.clone());
        self.stop(out);
    }

    /// A puzzle's clock runs only while the page is in view.
    pub fn come_or_go(&mut self, is_in_view: bool, out: &mut Outbox) {
        match &mut self.screen {
            Screen::Puzzle(solving) if is_in_view => solving.start_clock(out.clock),
            Screen::Puzzle(solving) => solving.stop_clock(&mut self.saves, out),
            _ => {}
        }
    }

    /// A link to one of the player's own games carries on with it. Any other leaves them alone.
    pub fn open(
        &mut self,
        rules: Problem,
        content: Content,
        memo: &Memo,
        out: &mut Outbox,
    ) -> Handled {
        let screen = match content {
            _ if memo.is_choosing => Screen::Choice(plain_rules(rules)),
            Content::Puzzle { name, entries } => {
                Screen::Puzzle(PuzzlePlay::linked(name, rules, &entries, &mut self.saves)?.into())
            }
            Content::Game { moves } => {
                Screen::Free(FreePlay::linked(rules, moves, &mut self.saves)?.into())
            }
            Content::Worksheet(sheet) => Screen::Worksheet(WorksheetPreview::new(sheet).into()),
            _ => return Ok(()),
        };
        self.show(screen, out)
    }

    /// Begins free play with these moves made.
    pub fn take_over(&mut self, rules: Problem, moves: Vec<Index>, out: &mut Outbox) -> Handled {
        let has_symmetry = rules.symmetry().is_some();
        let mut free = FreePlay::new(GameRecord::given(rules, moves), None)?;
        free.save(&mut self.saves, out);
        self.begin(Screen::Free(free.into()), out)?;
        out.notices.notes.extend(has_symmetry.then(|| message!("game-no-symmetry")));
        Ok(())
    }

    pub fn act(
        &mut self,
        action: PlayAction,
        shared: &Problem,
        wording: Wording,
        out: &mut Outbox,
    ) -> Handled {
        let saves = &mut self.saves;
        match (action, &mut self.screen) {
            (PlayAction::Choose, _) => self.offer_choice(shared, out)?,
            (PlayAction::Today, _) => self.open_daily(None, out)?,
            (PlayAction::Day(date), _) => self.open_daily(Some(date), out)?,
            (PlayAction::MonthsBack(months), _) => self.months_back = months,
            (PlayAction::NewPuzzle(level), _) => self.make_any_puzzle(level, out),
            (PlayAction::NextPuzzle, _) => self.make_next_puzzle(out),
            (PlayAction::FreePlay, _) => self.begin_free_play(out)?,
            (PlayAction::NewWorksheet, _) => self.begin_worksheet(out)?,
            (PlayAction::Worksheet(action), Screen::Worksheet(preview)) => preview.act(action, out),
            (PlayAction::Resume(id), _) => self.resume_game(id, out)?,
            (PlayAction::Forget(id), Screen::Choice(_)) => self.forget(id, out),
            (PlayAction::Restore(id), _) => self.restore(id, out),
            (PlayAction::More(is_open), _) => self.shows_more = is_open,
            (PlayAction::OnwardCounts(is_on), _) => {
                saves.prefer(|it| it.onward_counts = is_on, out)
            }
            (PlayAction::Coach(is_on), screen) => {
                saves.prefer(|it| it.coach = is_on, out);
                if let Screen::Free(free) = screen {
                    free.ask_coach(saves, out)?;
                }
            }
            (PlayAction::CopyResult, Screen::Puzzle(solving)) => {
                if let Some(result) = solving.result(saves, &out.site) {
                    let confirmation = message!("puzzle-result-copied");
                    out.push(Effect::Copy { text: wording.say(result), confirmation });
                }
            }
            (action, Screen::Free(free)) => free.act(action, saves, out)?,
            (action, Screen::Puzzle(solving)) => solving.act(action, saves, out)?,
            (_, Screen::Choice(_) | Screen::Worksheet(_)) => {}
        }
        Ok(())
    }

    /// A tap on the board behind the opening choice begins free play there.
    pub fn pick(&mut self, index: Index, out: &mut Outbox) -> Handled {
        self.begin_free_play(out)?;
        match &mut self.screen {
            Screen::Free(free) => free.move_to(index, &mut self.saves, out),
            Screen::Puzzle(solving) => solving.pick(index, &mut self.saves, out),
            Screen::Choice(_) | Screen::Worksheet(_) => Ok(()),
        }
    }

    fn begin_free_play(&mut self, out: &mut Outbox) -> Handled {
        let Screen::Choice(rules) = &self.screen else { return Ok(()) };
        self.take_over(rules.clone(), Vec::new(), out)
    }

    pub fn takes_second_click(&self) -> bool {
        matches!(&self.screen, Screen::Puzzle(solving) if solving.takes_second_click())
    }

    pub fn erase(&mut self, index: Index, out: &mut Outbox) -> Handled {
        let Screen::Puzzle(solving) = &mut self.screen else { return Ok(()) };
        solving.erase(index, &mut self.saves, out)
    }

    pub fn undo(&mut self, out: &mut Outbox) -> Handled {
        match &mut self.screen {
            Screen::Free(free) => free.undo(&mut self.saves, out),
            Screen::Puzzle(solving) => solving.undo(&mut self.saves, out),
            Screen::Worksheet(_) => Ok(()),
            Screen::Choice(_) => {
                if let Some(id) = self.forgotten.last().map(|game| game.id) {
                    self.restore(id, out);
                }
                Ok(())
            }
        }
    }

    pub fn redo(&mut self, out: &mut Outbox) -> Handled {
        match &mut self.screen {
            Screen::Free(free) => free.redo(&mut self.saves, out),
            Screen::Puzzle(solving) => solving.redo(&mut self.saves, out),
            Screen::Choice(_) | Screen::Worksheet(_) => Ok(()),
        }
    }

    pub fn steer(&mut self, action: PlaybackAction, out: &mut Outbox) -> Handled {
        let Screen::Free(free) = &mut self.screen else { return Ok(()) };
        free.steer(action, &mut self.saves, out)
    }

    /// `amends` makes it part of the last change.
    pub fn change_rules(&mut self, change: Change, amends: bool, out: &mut Outbox) -> Handled {
        match &mut self.screen {
            Screen::Free(free) => free.change_rules(change, amends, &mut self.saves, out),
            Screen::Choice(_) => self.show(Screen::Choice(plain_rules(change.question)), out),
            Screen::Puzzle(_) | Screen::Worksheet(_) => Err(message!("puzzle-keeps-board").into()),
        }
    }

    /// Withdraws the last change of rules.
    pub fn restore_rules(&mut self, out: &mut Outbox) -> Handled {
        let Screen::Free(free) = &mut self.screen else { return Ok(()) };
        free.withdraw_change(&mut self.saves, out)
    }

    pub fn read_storage(&mut self, texts: Vec<(StorageKey, String)>, out: &mut Outbox) {
        self.saves.read(texts, out);
        match &mut self.screen {
            Screen::Free(free) => free.keep_if_overwritten(&mut self.saves, out),
            Screen::Puzzle(solving) => {
                solving.catch_up(&self.saves);
                solving.keep_if_overwritten(&mut self.saves, out);
            }
            Screen::Choice(_) | Screen::Worksheet(_) => {}
        }
    }

    pub fn receive(&mut self, reply: PlayReply, path: Vec<Index>, out: &mut Outbox) -> Handled {
        match (reply, &mut self.screen) {
            (PlayReply::Worksheet(board, pages), Screen::Worksheet(preview)) => {
                preview.receive(board, pages, out);
                Ok(())
            }
            (PlayReply::Puzzle(name, clues), _) => {
                match (Puzzle::from_clues(name, clues), self.making) {
                    (Some(puzzle), Some(_)) => self.open_puzzle(puzzle, out)?,
                    (Some(puzzle), None) => self.daily = DailyPuzzle::Made(puzzle.into()),
                    (None, _) => self.making = None,
                }
                Ok(())
            }
            (reply, Screen::Free(free)) => free.receive(reply, path, &mut self.saves, out),
            _ => Ok(()),
        }
    }

    /// The worker's job came to nothing.
    pub fn fail(&mut self) {
        self.making = None;
        match &mut self.screen {
            Screen::Free(free) => free.give_up_waiting(),
            Screen::Worksheet(preview) => preview.interrupt(true),
            _ => {}
        }
    }

    /// Shows the screen as a new place in the browser's history.
    fn begin(&mut self, screen: Screen, out: &mut Outbox) -> Handled {
        out.record(History::Push);
        out.push(Effect::RevealBoard);
        self.show(screen, out)
    }

    /// Ends the screen's job, and stops its clock.
    fn stop(&mut self, out: &mut Outbox) {
        self.come_or_go(false, out);
        self.making = None;
        out.stop(Lane::Play);
        if let Screen::Worksheet(preview) = &mut self.screen {
            preview.interrupt(false);
        }
        if let DailyPuzzle::Asked(_) = self.daily {
            self.daily = DailyPuzzle::Unasked;
        }
    }

    fn show(&mut self, screen: Screen, out: &mut Outbox) -> Handled {
        self.stop(out);
        (self.screen, self.shows_more) = (screen, false);
        self.forgotten.clear();
        out.notices.notes.clear();
        out.record(History::Replace);
        match &mut self.screen {
            Screen::Free(free) => free.ask_coach(&self.saves, out)?,
            Screen::Puzzle(solving) => {
                solving.catch_up(&self.saves);
                solving.start_clock(out.clock);
            }
            Screen::Choice(_) | Screen::Worksheet(_) => {}
        }
        Ok(())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
