//! Making a puzzle: number a random tour, then remove clues while the level's rules still finish.
//!
//! A date must give everyone the same puzzle, whichever release they have cached. So nothing here
//! calls the solver, whose tours may change, and the tests pin samples.

use super::name::{Level, Name, SeedOrDate};
use super::position::{Position, Visit};
use super::rules::{Rule, deduce};
use super::squares::Squares;
use crate::model::{Board, Index, Problem, Size};
use crate::random::Random;

/// How many moves and reversals a board gets, for each square, to show a tour.
const PATIENCE: u32 = 40;

struct Recipe {
    side: u32,
    /// Holes come in symmetric pairs. One on the axis is its own partner.
    most_hole_pairs: u32,
    /// With fewer clues there is too much to search through for the next deduction.
    least_clues: usize,
    /// The rules from this one up are what the level is about.
    hurdle: Rule,
    /// How often they must be needed. Once could be got round by a lucky guess.
    least_hurdles: usize,
}

impl Recipe {
    fn of(level: Level) -> Self {
        let (side, most_hole_pairs, least_clues, hurdle, least_hurdles) = match level {
            Level::Easy => (5, 2, 8, Rule::Corner, 2),
            Level::Medium => (6, 2, 10, Rule::TwoExits, 3),
            Level::Hard => (7, 3, 12, Rule::FourMoves, 3),
        };
        Self { side, most_hole_pairs, least_clues, hurdle, least_hurdles }
    }
}

/// One attempt after another at the named puzzle's board and clues.
pub(super) fn drafts(name: Name) -> impl Iterator<Item = Option<Problem>> {
    let origin = match name.origin {
        SeedOrDate::Seed(seed) => u64::from(seed),
        SeedOrDate::Date(date) => 1 << 32 | u64::from(date.day_number()),
    };
    let mut random = Random::new(origin << 2 | name.level as u64);
    std::iter::repeat_with(move || draft(name.level, &mut random))
}

fn draft(level: Level, random: &mut Random) -> Option<Problem> {
    let recipe = Recipe::of(level);
    let board = symmetric_board(&recipe, random)?;
    let empty = Position::empty(&board)?;
    let tour = random_tour(&empty, random)?;
    let mut clues = empty.with((1..).zip(tour).map(|(step, square)| Visit { step, square }))?;
    remove_clues(&mut clues, level, random);
    let used = deduce(&mut clues.clone(), level);
    if used.iter().filter(|&&rule| rule >= recipe.hurdle).count() < recipe.least_hurdles {
        return None;
    }
    let pins = clues.visits().map(|clue| clue.pin(clues.size()));
    Problem::from(board).with_any_start().with_pins(pins).ok()
}

/// A board with a mirror or a half turn, unless its colours rule out a tour.
fn symmetric_board(recipe: &Recipe, random: &mut Random) -> Option<Board> {
    let (side, is_half_turn) = (recipe.side, random.below(2) == 0);
    let size = Size::new(side, side).ok()?;
    let mut holes = Vec::new();
    for _ in 0..=random.below(recipe.most_hole_pairs) {
        let (row, column) = (random.below(side), random.below(side));
        let partner_row = if is_half_turn { side - 1 - row } else { row };
        holes.extend([size.index_at(row, column), size.index_at(partner_row, side - 1 - column)]);
    }
    let board = Board::from_indices(size, holes).ok()?;
    let squares = (0..size.area()).map(|index| size.square(index));
    let dark = squares.filter(|&square| square.is_dark() && board.contains(square)).count() as u32;
    ((2 * dark).abs_diff(board.square_count()) <= 1).then_some(board)
}

/// Grows a path at random from both ends. An end that is stuck joins an earlier square instead, and
/// the part beyond that square is reversed (Pósa's rotation).
fn random_tour(empty: &Position, random: &mut Random) -> Option<Vec<Index>> {
    let mut path = vec![any_of(empty.free(), random)?];
    let mut free = empty.free().without(path[0]);
    for _ in 0..PATIENCE * empty.last_step() {
        if random.below(2) == 0 {
            path.reverse();
        }
        let leaps = empty.leaps(*path.last()?);
        if let Some(next) = any_of(leaps & free, random) {
            path.push(next);
            free = free.without(next);
        } else {
            let pivot = any_of(leaps, random)?;
            let place = path.iter().position(|&square| square == pivot)?;
            path[place + 1..].reverse();
        }
        if free.is_empty() {
            return Some(path);
        }
    }
    None
}

/// Tries each clue but the first and the last, in random order.
fn remove_clues(clues: &mut Position, level: Level, random: &mut Random) {
    let inner = clues.visits().filter(|clue| (2..clues.last_step()).contains(&clue.step));
    let mut untried: Squares = inner.map(|clue| clue.square).collect();
    while clues.visits().count() > Recipe::of(level).least_clues
        && let Some(square) = any_of(untried, random)
    {
        untried = untried.without(square);
        let mut trial = clues.clone();
        trial.erase(square);
        deduce(&mut trial, level);
        if trial.is_full() {
            clues.erase(square);
        }
    }
}

fn any_of(squares: Squares, random: &mut Random) -> Option<Index> {
    squares.iter().nth(random.below(squares.len()) as usize)
}
