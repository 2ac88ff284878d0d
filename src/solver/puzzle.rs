//! Puzzles made from a seed: a board with holes, and pins taken from a tour of it.

use std::ops::RangeInclusive;

use super::random::Random;
use super::textbook::{Method, Search, StartFate, Ties, start_fate};
use crate::model::{Answer, Board, Pin, Problem, Size, Tour};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

struct Recipe {
    side: RangeInclusive<u32>,
    /// Holes come in mirrored pairs. One on the mirror line is its own partner.
    hole_pairs: RangeInclusive<u32>,
    /// About how many moves lie between one pin and the next.
    pin_gap: u32,
}

/// How long Warnsdorff's rule may search when it rates a puzzle.
const PATIENCE: u64 = 500;

impl Level {
    fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe { side: 5..=5, hole_pairs: 2..=4, pin_gap: 4 },
            Self::Medium => Recipe { side: 6..=6, hole_pairs: 2..=3, pin_gap: 6 },
            Self::Hard => Recipe { side: 7..=8, hole_pairs: 3..=5, pin_gap: 8 },
        }
    }

    /// Rates a puzzle by how far "fewest onward moves first" gets a player.
    fn of(puzzle: &Problem) -> Option<Self> {
        match start_fate(puzzle, Method::Warnsdorff(Ties::Farthest), puzzle.start(), PATIENCE) {
            StartFate::Straight => Some(Self::Easy),
            StartFate::Backtracked(_) => Some(Self::Medium),
            StartFate::GaveUp => Some(Self::Hard),
            StartFate::Impossible => None,
        }
    }
}

/// A question that has a tour. Pins fix its first and last squares and some between.
pub(crate) fn puzzle(level: Level, seed: u32) -> Problem {
    let mut random = Random::new(u64::from(seed) << 2 | level as u64);
    let recipe = level.recipe();
    let side = pick(&recipe.side, &mut random);
    loop {
        let draft = recipe.tour(side, &mut random).and_then(|tour| recipe.pinned(&tour));
        if let Some(puzzle) = draft.filter(|draft| Level::of(draft) == Some(level)) {
            return puzzle;
        }
    }
}

impl Recipe {
    /// A tour of a random symmetrical board, if a short search finds one.
    fn tour(&self, side: u32, random: &mut Random) -> Option<Tour> {
        let size = Size::new(side, side).ok()?;
        let half_turn = random.below(2) == 0;
        let mut holes = Vec::new();
        for _ in 0..pick(&self.hole_pairs, random) {
            let (row, column) = (random.below(side), random.below(side));
            let partner_row = if half_turn { side - 1 - row } else { row };
            holes.extend([
                size.index_at(row, column),
                size.index_at(partner_row, side - 1 - column),
            ]);
        }
        let board = Board::from_indices(size, holes).ok()?;
        let start = size.square(random.below(size.area()));
        let problem = Problem::new(board, start).ok()?;
        let method = Method::Warnsdorff(Ties::Random(random.next() as u32));
        match Search::new(problem, method).advance(3 * u64::from(size.area()))? {
            Answer::Tour(tour) => Some(tour),
            _ => None,
        }
    }

    /// Pins steps spread evenly from the first to the last.
    fn pinned(&self, tour: &Tour) -> Option<Problem> {
        let moves = tour.path().len() as u32 - 1;
        let gaps = moves.div_ceil(self.pin_gap);
        let steps = (0..=gaps).map(|gap| 1 + gap * moves / gaps);
        let pins = steps.filter_map(|step| Some(Pin::new(step, tour.square_at(step)?)));
        tour.problem().clone().with_pins(pins).ok()
    }
}

fn pick(range: &RangeInclusive<u32>, random: &mut Random) -> u32 {
    range.start() + random.below(range.end() - range.start() + 1)
}
