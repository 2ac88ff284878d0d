//! The Play tab in the stand-in for the browser.

mod free_play;
mod puzzles;
mod saves;

use super::{PlayAction, Table};
use crate::drawing::MarkKind;
use crate::puzzle::Level;
use crate::random::Random;
use crate::samples::one_of;
use crate::state::tests::Page;
use crate::state::{Action, Event, Mode};

/// One of the buttons that the tab shows.
pub fn random_play_action(page: &Page, random: &mut Random) -> Action {
    use PlayAction::*;
    let (id, is_on) = (random.below(6), random.below(2) == 0);
    let shared = [Choose, Hint, Hint, Finish, Restart, CopyBlank, More(is_on)];
    let actions = match page.state.play.table {
        Table::Choice(_) => {
            vec![Today, NewPuzzle(Level::Easy), FreePlay, Resume(id), Forget(id), Restore(id)]
        }
        Table::Free(_) => [&shared[..], &[Coach(is_on), OnwardCounts(is_on)]].concat(),
        Table::Puzzle(_) => [&shared[..], &[Erase, NextPuzzle, Replay]].concat(),
    };
    let actions = actions.into_iter().map(Action::Play).chain([Action::Redo]);
    one_of(&actions.collect::<Vec<_>>(), random)
}

impl Page {
    fn play(&mut self, action: PlayAction) {
        self.act(Action::Play(action));
    }

    /// A new browser tab on the opening choice.
    fn choosing(storage: Vec<(crate::state::Shelf, String)>) -> Self {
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

    /// The games to resume.
    fn listed(&self) -> Vec<String> {
        let kept = self.state.play.listings(self.clock).into_iter().filter(|it| !it.is_forgotten);
        kept.map(|listing| format!("{}: {}", listing.title, listing.detail)).collect()
    }

    fn resume(&mut self, row: usize) {
        self.play(PlayAction::Resume(self.state.play.listings(self.clock)[row].id));
    }

    /// Learns what another tab has stored.
    fn hear_from(&mut self, other: &Self) {
        self.storage.clone_from(&other.storage);
        for (shelf, text) in other.storage.clone() {
            self.send(Event::Stored(shelf, text));
        }
    }
}
