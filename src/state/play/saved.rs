//! The games kept in the browser's storage. docs/page.md gives the format.

use super::game::{Game, Record, are_same_rules};
use crate::format::{Content, Link};
use crate::model::words::grouped;
use crate::model::{Index, Problem};
use crate::state::address::game_link;

const HEADER: &str = "knights-tour games 1";
const MOST_GAMES: usize = 20;
/// Storage holds about five million characters in all.
const MOST_CHARACTERS: usize = 2_000_000;

pub(crate) struct SavedGame {
    pub(super) record: Record,
    pub(super) rules: Problem,
    /// Those that can be redone too, so that looking back at an early step loses nothing.
    pub(super) moves: Vec<Index>,
    /// How many of the moves are on the board.
    pub(super) steps: u32,
    link: String,
}

impl SavedGame {
    pub(super) fn of(game: &Game) -> Option<Self> {
        let link = game_link(game.rules(), &game.known_moves());
        Self::new(game.record, game.trail().len(), link.to_string(), link)
    }

    pub fn id(&self) -> u32 {
        self.record.id
    }

    /// "8x8, 12 of 64 squares".
    pub fn label(&self) -> String {
        let all = grouped(self.rules.board().square_count());
        format!("{}, {} of {all} squares", self.rules.size(), grouped(self.steps))
    }

    /// `None` unless the link is to a game with a move in it.
    fn new(record: Record, steps: u32, text: String, link: Link) -> Option<Self> {
        let Content::Game { moves } = link.content else { return None };
        let is_sound = !moves.is_empty() && steps as usize <= moves.len();
        is_sound.then_some(Self { record, rules: link.problem, moves, steps, link: text })
    }

    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let mut number = || fields.next()?.parse().ok();
        let record = Record { id: number()?, hints: number()?, solver_steps: number()? };
        let (steps, text) = (number()?, fields.next()?);
        Self::new(record, steps, text.into(), Link::parse(text).ok()??).filter(|_| record.id > 0)
    }

    fn is_finished(&self) -> bool {
        self.steps == self.rules.board().square_count()
    }
}

/// The latest first.
#[derive(Default)]
pub(crate) struct SavedGames(Vec<SavedGame>);

impl SavedGames {
    /// Skips what it cannot read, so one bad line costs one game.
    pub fn load(&mut self, text: &str) {
        let mut lines = text.lines();
        self.0.clear();
        if lines.next() == Some(HEADER) {
            self.0.extend(lines.take(MOST_GAMES).filter_map(SavedGame::read));
        }
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &SavedGame> {
        self.0.iter().filter(|game| !game.is_finished())
    }

    pub(super) fn get(&self, id: u32) -> Option<&SavedGame> {
        self.0.iter().find(|game| game.id() == id)
    }

    /// A game that stands at this position, or failing that one that has passed through it.
    pub(super) fn through(&self, rules: &Problem, moves: &[Index]) -> Option<&SavedGame> {
        let passes =
            |it: &&SavedGame| it.moves.starts_with(moves) && are_same_rules(&it.rules, rules);
        self.0.iter().filter(passes).min_by_key(|game| game.steps as usize != moves.len())
    }

    pub(super) fn unused_id(&self) -> u32 {
        (1..).find(|&id| self.get(id).is_none()).unwrap_or(1)
    }

    pub(super) fn remove(&mut self, id: u32) {
        self.0.retain(|game| game.id() != id);
    }

    /// Finished games, and then the oldest, make room.
    pub(super) fn add(&mut self, game: SavedGame) {
        self.0.retain(|other| !other.is_finished());
        self.0.insert(0, game);
        let characters = |games: &[SavedGame]| games.iter().map(|it| it.link.len()).sum::<usize>();
        while self.0.len() > MOST_GAMES || self.0.len() > 1 && characters(&self.0) > MOST_CHARACTERS
        {
            self.0.pop();
        }
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().fold(HEADER.to_owned(), |text, game| {
            let Record { id, hints, solver_steps } = game.record;
            text + &format!("\n{id} {hints} {solver_steps} {} {}", game.steps, game.link)
        })
    }
}
