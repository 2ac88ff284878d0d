//! The saved games, as rows to choose from.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Play;
use super::calendar::moment;
use super::progress::{GameRecord, GameState};
use super::saves::SavedGame;
use crate::model::{Join, Message, Worded, message};
use crate::state::outbox::Clock;
use crate::words::Wording;

/// No two rows read the same.
pub(crate) struct Listing<'a> {
    pub game: &'a SavedGame,
    /// "6x6, 3 of 36 squares".
    pub title: Message,
    /// "a1 to c5, closed, today at 09:30".
    pub detail: Message,
    pub is_finished: bool,
    pub is_forgotten: bool,
}

impl Play {
    /// The latest first. `clock_at` gives the device's clock at so many milliseconds since 1970,
    /// when summer time may have been different.
    pub fn listings(&self, now: Clock, clock_at: fn(f64) -> Clock) -> Vec<Listing<'_>> {
        let kept = self.saves.games().filter(|game| game.is_begun()).map(|it| (it, false));
        let mut games: Vec<_> = kept.chain(self.forgotten.iter().map(|it| (it, true))).collect();
        games.sort_by_key(|(game, _)| game.recency());
        let mut lookalikes = BTreeMap::<String, u32>::new();
        let listing = |(game, is_forgotten): (_, _)| {
            let (title, mut details, is_finished) = self.describe(game);
            let played = game.played.map(|seconds| clock_at(f64::from(seconds) * 1000.0));
            details.extend(played.map(|then| moment(then, now)));
            let words = Message::sentences(details.iter().chain([&title]).cloned());
            let number = lookalikes.entry(Wording::default().say(words)).or_default();
            *number += 1;
            details.extend((*number > 1).then(|| message!("listing-number", number = *number)));
            let detail = message!("verbatim", text = Join::Commas.list(details));
            Listing { game, title, detail, is_finished, is_forgotten }
        };
        let mut listings: Vec<_> = games.into_iter().map(listing).collect();
        listings.sort_by_key(|listing| Reverse(listing.game.recency()));
        listings
    }

    /// The title, the details, and whether it is finished.
    fn describe(&self, game: &SavedGame) -> (Message, Vec<Message>, bool) {
        match &game.state {
            GameState::Free(record) => {
                let (size, all) = (record.rules.size(), record.rules.board().square_count());
                let title = message!("listing-free", size, made = record.steps, all);
                (title, details_of(record), record.is_finished())
            }
            GameState::Puzzle(attempt) => {
                let (name, left) = (attempt.puzzle().name(), attempt.position().free().len());
                let left = (left > 0).then(|| message!("listing-left", left));
                let is_finished = attempt.is_solved() || self.saves.results().has(name);
                (name.message(), left.into_iter().collect(), is_finished)
            }
        }
    }
}

fn details_of(GameRecord { rules, moves, steps, .. }: &GameRecord) -> Vec<Message> {
    let size = rules.size();
    let span = match moves[..*steps as usize] {
        [] => message!("listing-to-redo", steps = moves.len()),
        [only] => message!("listing-on", square = size.square(only)),
        [first, .., last] => {
            message!("listing-span", first = size.square(first), last = size.square(last))
        }
    };
    let (holes, pins) = (rules.board().holes().len(), rules.required_steps().count());
    let details = [
        Some(span.on(size)),
        rules.is_closed().then(|| message!("listing-closed")),
        (holes > 0).then(|| message!("listing-holes", holes)),
        (pins > 0).then(|| message!("listing-pins", pins)),
    ];
    details.into_iter().flatten().collect()
}
