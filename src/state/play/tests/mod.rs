//! The Play tab in the stand-in for the browser.

mod daily;
mod free_play;
mod keeping;
mod longest;
mod puzzles;
mod saves;
mod worksheets;

use super::{Listing, PlayAction, Screen, WorksheetAction};
use crate::drawing::MarkKind;
use crate::puzzle::Level;
use crate::random::Random;
use crate::samples::one_of;
use crate::state::tests::Page;
use crate::state::{Action, Clock, Event, Mode, StorageKey};

const DAY: f64 = 86_400_000.0;
/// Noon on 2026-03-14, in UTC.
const NOON: Clock = Clock { milliseconds: 1_773_489_600_000.0, minutes_ahead: 0 };

/// One of the buttons that the tab shows.
pub fn random_play_action(page: &Page, random: &mut Random) -> Action {
    use PlayAction::*;
    let (id, is_on) = (random.below(6).into(), random.below(2) == 0);
    let shared = [Choose, Hint, Hint, Finish, Restart, CopyBlank, More(is_on)];
    let actions = match page.state.play.screen {
        Screen::Choice(_) => {
            vec![
                Today,
                NewPuzzle(Level::Easy),
                FreePlay,
                Resume(id),
                Forget(id),
                Restore(id),
                NewWorksheet,
            ]
        }
        Screen::Worksheet(_) => {
            let choices = [WorksheetAction::Answers(is_on), WorksheetAction::OtherPuzzles];
            [&choices.map(Worksheet)[..], &[Choose, Choose]].concat()
        }
        Screen::Free(_) => [&shared[..], &[Coach(is_on), OnwardCounts(is_on)]].concat(),
        Screen::Puzzle(_) => [&shared[..], &[Erase, NextPuzzle, Replay]].concat(),
    };
    let actions = actions.into_iter().map(Action::Play).chain([Action::Redo]);
    one_of(&actions.collect::<Vec<_>>(), random)
}

impl Page {
    fn play(&mut self, action: PlayAction) {
        self.act(Action::Play(action));
    }

    /// A new browser tab on the opening choice.
    fn choosing(storage: Vec<(StorageKey, String)>) -> Self {
        let mut page = Self::open_with_storage("", storage);
        page.act(Action::Switch(Mode::Play));
        page
    }

    /// The names of the squares with this mark, sorted.
    fn marked(&self, kind: MarkKind) -> Vec<String> {
        let (marks, size) = (self.state.scene(0).marks, self.state.question().size());
        let marks = marks.iter().filter(|mark| mark.kind == kind);
        let mut names: Vec<_> = marks.map(|mark| size.square(mark.index).to_string()).collect();
        names.sort();
        names
    }

    fn follow_hint(&mut self) {
        self.play(PlayAction::Hint);
        self.click(&self.marked(MarkKind::Hint).concat());
    }

    /// Says how many it took.
    fn follow_hints(&mut self) -> u32 {
        let Screen::Puzzle(solving) = &self.state.play.screen else { panic!("no puzzle") };
        let hints = solving.attempt().position().free().len();
        (0..hints).for_each(|_| self.follow_hint());
        hints
    }

    fn open_daily(&mut self, clock: Clock) {
        self.clock = clock;
        self.play(PlayAction::Choose);
        self.play(PlayAction::Today);
    }

    fn daily_news(&self) -> String {
        self.state.play.daily_news(self.clock).to_string()
    }

    /// The rows of the unfinished games, in UTC.
    fn rows(&self) -> Vec<Listing<'_>> {
        let in_utc = |milliseconds| Clock { milliseconds, minutes_ahead: 0 };
        let mut rows = self.state.play.listings(self.clock, in_utc);
        rows.retain(|row| !row.is_finished);
        rows
    }

    /// The games to resume.
    fn listed(&self) -> Vec<String> {
        let kept = self.rows().into_iter().filter(|it| !it.is_forgotten);
        kept.map(|listing| format!("{}: {}", listing.title, listing.detail)).collect()
    }

    fn resume(&mut self, row: usize) {
        self.play(PlayAction::Resume(self.rows()[row].game.id));
    }

    fn forget(&mut self, row: usize) {
        self.play(PlayAction::Forget(self.rows()[row].game.id));
    }

    /// Learns what another tab has stored.
    fn hear_from(&mut self, other: &Self) {
        self.storage.clone_from(&other.storage);
        self.send(Event::Stored(self.storage.clone()));
    }

    fn reopened(&self) -> Self {
        let mut page = Self::choosing(self.storage.clone());
        page.clock = self.clock;
        page
    }
}
