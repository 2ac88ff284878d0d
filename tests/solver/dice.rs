//! Seeded questions and positions.

use std::ops::RangeInclusive;

use knights_tour::{Board, Pin, Problem, Size, Square};

use crate::referee::{is_leap, squares_of, tour_of};

/// A linear congruential generator, with Knuth's constants.
pub struct Dice(pub u64);

pub fn rectangle(width: u32, height: u32) -> Problem {
    Board::new(Size::new(width, height).unwrap()).into()
}

impl Dice {
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        range.start() + (self.0 >> 33) as u32 % (range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.roll(1..=times) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(1..=items.len() as u32) as usize - 1]
    }

    /// A whole rectangle, either way up.
    pub fn rectangle(&mut self, one: RangeInclusive<u32>, other: RangeInclusive<u32>) -> Problem {
        let (one, other) = (self.roll(one), self.roll(other));
        if self.one_in(2) { rectangle(one, other) } else { rectangle(other, one) }
    }

    /// A square of this colour, at most `depth` from an edge along each axis.
    pub fn square(&mut self, size: Size, is_dark: bool, depth: u32) -> Square {
        loop {
            let mut place = |side: u32| {
                let place = self.roll(0..=depth.min(side - 1));
                (if self.one_in(2) { place } else { side - 1 - place }) as u16
            };
            let square = Square::new(place(size.width()), place(size.height()));
            if square.is_dark() == is_dark {
                return square;
            }
        }
    }

    /// Removes about this share of a rectangle, and leaves as many dark squares as light ones.
    pub fn holes(&mut self, problem: &Problem, percent: u32) -> Problem {
        let size = problem.size();
        let mut holes = std::collections::BTreeSet::new();
        while (holes.len() as u32) < size.area() * percent / 200 * 2 + size.area() % 2 {
            holes.insert(self.square(size, holes.len() % 2 == 0, u32::MAX));
        }
        Board::new(size).with_holes(holes).unwrap().into()
    }

    /// A start that the colours allow, at most `depth` from the edges, and with `has_end` an end.
    pub fn ends(&mut self, problem: Problem, depth: u32, has_end: bool) -> Problem {
        let (size, is_odd) = (problem.size(), problem.board().square_count() % 2 == 1);
        loop {
            let is_dark = is_odd || self.one_in(2);
            let start = self.square(size, is_dark, depth);
            let end = has_end.then(|| self.square(size, is_dark == is_odd, depth));
            if let Ok(problem) = problem.clone().with_start(start).and_then(|it| it.with_end(end)) {
                return problem;
            }
        }
    }

    /// A random start, and then a free end, a chosen end or a closed tour.
    pub fn conditions(&mut self, problem: Problem) -> Problem {
        let kind = self.roll(0..=2);
        self.ends(problem, u32::MAX, kind == 1).with_closed(kind == 2)
    }

    /// Pins taken from a tour of the question, if it has one.
    pub fn planted_pins(&mut self, problem: Problem, count: u32) -> Option<Problem> {
        let tour = tour_of(&problem.clone().with_variant(self.roll(1..=1000)))?;
        let steps: Vec<u32> = (0..count).map(|_| self.roll(1..=tour.len() as u32)).collect();
        problem.with_pins(steps.iter().map(|&step| Pin::new(step, tour[step as usize - 1]))).ok()
    }

    /// Pins anywhere that the colours allow.
    pub fn random_pins(&mut self, problem: Problem, count: u32) -> Problem {
        let mut pins = Vec::new();
        while pins.len() < count as usize {
            let step = self.roll(2..=problem.board().square_count());
            let is_dark = problem.start().is_dark() == (step % 2 == 1);
            let square = self.square(problem.size(), is_dark, u32::MAX);
            pins.extend(problem.board().contains(square).then(|| Pin::new(step, square)));
        }
        problem.with_pins(pins).unwrap()
    }

    /// Adds up to `count` random legal moves.
    pub fn wander(&mut self, problem: &Problem, moves: &mut Vec<Square>, count: u32) {
        let squares = squares_of(problem);
        for _ in 0..count {
            let is_exit = |to: &Square| is_leap(moves[moves.len() - 1], *to) && !moves.contains(to);
            let exits: Vec<Square> = squares.iter().copied().filter(is_exit).collect();
            if exits.is_empty() {
                return;
            }
            moves.push(self.pick(&exits));
        }
    }

    /// A player's moves: a random walk, or the beginning of a tour and a few random moves.
    pub fn position(&mut self, problem: &Problem) -> Vec<Square> {
        let length = self.roll(1..=problem.board().square_count());
        let tour = tour_of(&problem.clone().with_variant(self.roll(0..=20)));
        let (mut moves, count) = match tour.filter(|_| self.one_in(2)) {
            Some(tour) => (tour[..length as usize].to_vec(), self.roll(0..=3)),
            None => (vec![problem.start()], length - 1),
        };
        self.wander(problem, &mut moves, count);
        moves
    }
}
