//! What the first two releases saved. It is read at every visit, and never written.
//!
//! A game's id is the checksum of its text. Once it is played on or forgotten, the key with that
//! id takes its place.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::Deserialize;
use serde_json::Value;

use super::Preferences;
use super::game::{SavedGame, Stored};
use super::results::{Results, Win};
use crate::format::{Content, Link};
use crate::puzzle::{Date, Name};
use crate::state::play::progress::{Credit, GameRecord, GameState};
use crate::state::storage::StorageKey;

const FIRST_LINE: &str = "knights-tour games 1";
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// Only a damaged save claims more.
const LONGEST_STREAK: u32 = 4_000;

#[derive(Default)]
pub(super) struct Earlier {
    /// The oldest first.
    pub games: Vec<SavedGame>,
    pub results: Results,
    pub preferences: Option<Preferences>,
    /// The keys of which something could not be read.
    pub unread: Vec<StorageKey>,
}

#[derive(Deserialize)]
struct Streak {
    last: Date,
    days: u32,
}

impl Earlier {
    pub fn read(first: Option<&String>, second: Option<&String>) -> Self {
        let mut earlier = Self::default();
        let document: Value =
            second.and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
        let document = if document["version"] == 2 { document } else { Value::Null };
        let imported = Vec::deserialize(&document["imported"]).unwrap_or_default();
        if first.is_some_and(|text| !earlier.read_first(text, &imported)) {
            earlier.unread.push(StorageKey::Version1);
        }
        if second.is_some() && !earlier.read_second(&document) {
            earlier.unread.push(StorageKey::Version2);
        }
        earlier
    }

    /// Passes over the lines that version 2 took in. Says whether all could be read.
    fn read_first(&mut self, text: &str, imported: &[u32]) -> bool {
        let mut lines = text.lines();
        let mut is_whole = lines.next() == Some(FIRST_LINE);
        for line in lines.rev().filter(|line| !imported.contains(&checksum(line))) {
            let state = read_line(line).map(GameState::Free);
            is_whole &= self.add(line, state.map(|it| SavedGame::new(0, None, it)));
        }
        is_whole
    }

    fn read_second(&mut self, document: &Value) -> bool {
        self.preferences = Preferences::deserialize(&document["preferences"]).ok();
        if let Ok(Streak { last, days }) = Streak::deserialize(&document["streak"]) {
            for day in 0..days.min(LONGEST_STREAK) {
                self.results.add(Name::daily(last.after(-i64::from(day))), None);
            }
        }
        let Some(games) = document["games"].as_array() else { return false };
        let mut is_whole = true;
        for game in games.iter().rev() {
            let read = Stored::deserialize(game).ok().and_then(SavedGame::read);
            is_whole &= self.add(&game.to_string(), read);
        }
        is_whole
    }

    fn add(&mut self, text: &str, game: Option<SavedGame>) -> bool {
        let Some(game) = game else { return false };
        if let GameState::Puzzle(attempt) = &game.state
            && attempt.is_won()
        {
            let win = Win::of(attempt, game.played.unwrap_or_default());
            self.results.add(attempt.puzzle().name(), Some(win));
        }
        let rank = self.games.len() as u64;
        self.games.push(SavedGame { id: checksum(text).into(), rank, ..game });
        true
    }
}

fn checksum(text: &str) -> u32 {
    CRC.checksum(text.as_bytes())
}

/// A game of version 1, unless it is damaged.
fn read_line(line: &str) -> Option<GameRecord> {
    let mut fields = line.split(' ');
    let mut number = || fields.next()?.parse::<u32>().ok();
    let (_id, hints, solver_steps, steps) = (number()?, number()?, number()?, number()?);
    let Link { problem, content: Content::Game { moves }, .. } =
        Link::parse(fields.next()?).ok()??
    else {
        return None;
    };
    // That release counted the solver's steps, and took them to be the last.
    let known = moves.len() as u32;
    let solver = (solver_steps > 0).then_some((known.saturating_sub(solver_steps) + 1, known));
    let credit = Credit { hints, solver: solver.into_iter().collect(), ..Credit::default() };
    GameRecord::read(problem, moves, steps, credit)
}
