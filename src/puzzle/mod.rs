//! Puzzles made from a seed: a board with holes, and pins taken from a tour of it.

use std::ops::RangeInclusive;

use crate::model::{Answer, Board, Pin, Problem, Size, Tour};
use crate::random::Random;
use crate::solver::Solver;
use crate::textbook::{Method, Search, StartFate, Ties, start_fate};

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
/// How many slices the solver may need for a puzzle, so that the first hint comes at once.
const HINT_SLICES: u32 = 3;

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
    drafts(level, seed).flatten().next().expect("the drafts never end")
}

/// One attempt after another at a puzzle of this level.
fn drafts(level: Level, seed: u32) -> impl Iterator<Item = Option<Problem>> {
    let mut random = Random::new(u64::from(seed) << 2 | level as u64);
    let recipe = level.recipe();
    // Chosen once, or the side on which drafts succeed more often would crowd out the other.
    let side = pick(&recipe.side, &mut random);
    std::iter::repeat_with(move || {
        let draft = recipe.pinned(&recipe.tour(side, &mut random)?)?;
        (Level::of(&draft) == Some(level) && is_soon_solved(&draft)).then_some(draft)
    })
}

fn is_soon_solved(puzzle: &Problem) -> bool {
    let mut solver = Solver::new(puzzle.clone());
    matches!((0..HINT_SLICES).find_map(|_| solver.advance()), Some(Answer::Tour(_)))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Content, Link};

    const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    fn searched(puzzle: Problem, steps: u64) -> Search {
        let mut search = Search::new(puzzle, Method::Warnsdorff(Ties::Farthest));
        search.step_forward(steps);
        search
    }

    #[test]
    fn every_seed_soon_gives_a_puzzle_with_holes_and_pins() {
        for level in LEVELS {
            for seed in (0..2_000).chain([u32::MAX]) {
                let puzzle = drafts(level, seed).take(1_000).flatten().next().unwrap();
                let (pins, steps) = (puzzle.pins(), puzzle.board().square_count());
                assert!(puzzle.board().holes().len() > 0 && pins.len() >= 5, "{puzzle:?}");
                assert_eq!(pins[0], Pin::new(1, puzzle.start()));
                assert_eq!(pins[pins.len() - 1].step(), steps);
                assert!(pins.windows(2).all(|pair| pair[1].step() - pair[0].step() >= 3));
            }
        }
    }

    #[test]
    fn every_puzzle_has_a_tour() {
        for level in LEVELS {
            for seed in 0..30 {
                let answer = crate::solve(&puzzle(level, seed), std::time::Duration::MAX);
                assert!(matches!(answer, Answer::Tour(_)), "{level:?} {seed}");
            }
        }
    }

    #[test]
    fn the_levels_differ_in_size_and_in_how_far_the_rule_of_thumb_gets() {
        for seed in 0..200 {
            let [easy, medium, hard] = LEVELS.map(|level| puzzle(level, seed));
            assert!([&easy, &medium, &hard].map(|puzzle| puzzle.size().area()).is_sorted());
            let [easy, medium] = [easy, medium].map(|puzzle| searched(puzzle, 2 * PATIENCE));
            assert!(easy.has_tour() && easy.backtracks() == 0);
            assert!(medium.has_tour() && medium.backtracks() > 0);
            assert!(!searched(hard, PATIENCE).has_tour());
        }
    }

    #[test]
    fn the_seed_decides_the_puzzle() {
        for level in LEVELS {
            let puzzles: Vec<Problem> = (0..100).map(|seed| puzzle(level, seed)).collect();
            assert_eq!(puzzles[7], puzzle(level, 7));
            let fresh = (0..100).filter(|&seed| !puzzles[..seed].contains(&puzzles[seed])).count();
            assert!(fresh > 90, "{level:?}: {fresh}");
        }
    }

    #[test]
    fn a_link_holds_the_question_and_nothing_more() {
        for level in LEVELS {
            let (problem, content) = (puzzle(level, 1), Content::Game { moves: Vec::new() });
            let link = Link::new(problem.with_any_start(), content);
            let text = link.to_string();
            let (seal, keys) = text.split_once('&').unwrap();
            assert_eq!(seal.len(), "#moves=1g".len() + 8, "a checksum and no digits");
            let keys = keys.split('&').filter_map(|field| field.split('=').next());
            assert!(keys.eq(["size", "mode", "holes", "pins"]), "{text}");
            assert_eq!(Link::parse(&text), Ok(Some(link)));
        }
    }
}
