//! A tour as text: its moves, or how it differs from the reference walk.

use super::LinkError;
use super::digits::{Reader, Writer, leap_between};
use crate::model::{Index, LEAPS, Problem, Size, Tour};
use crate::solver::reference_walk;

const MOVES: &str = "m";
const DIFFERENCES: &str = "d";

/// A letter for the form, then its digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct TourCode(String);

impl TourCode {
    pub(super) fn new(code: &str) -> Self {
        Self(code.to_owned())
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// The shorter of the two forms. It takes a few passes over the board.
    pub fn encode(tour: &Tour) -> Self {
        let (form, code) = differences(tour).map(|code| (DIFFERENCES, code)).unwrap_or_else(|| {
            let mut code = Writer::default();
            code.leaps(tour.path(), tour.size());
            (MOVES, code)
        });
        Self(form.to_owned() + &code.finish())
    }

    /// The tour, checked against `problem`. It takes a few passes over the board.
    pub fn decode(&self, problem: &Problem) -> Result<Tour, LinkError> {
        let size = problem.size();
        let (start, count) = (size.index(problem.start()), problem.board().square_count() - 1);
        let path = match self.0.split_at_checked(1) {
            Some((MOVES, code)) => Reader::new(code).last_leaps(start, count, size),
            Some((DIFFERENCES, code)) => altered_walk(problem, Reader::new(code)),
            _ => None,
        };
        let tour = path.and_then(|path| Tour::from_indices(problem.clone(), path).ok());
        tour.ok_or(LinkError::Damaged)
    }
}

/// The chains of joins that turn the walk into the tour, if that is shorter than its moves.
fn differences(tour: &Tour) -> Option<Writer> {
    let (size, walk) = (tour.size(), reference_walk(tour.problem()));
    let mut code = Writer::default();
    if walk == tour.path() {
        return Some(code);
    }
    let mut joins = Joins::new(size);
    joins.flip_along(&walk);
    joins.flip_along(tour.path());
    // A chain that starts at a square with an odd number of joins ends at another, so taking
    // those first makes the fewest chains. What then remains is loops.
    for odd_only in [true, false] {
        let mut first = 0;
        while let Some(skipped) = joins.leaps[first..].iter().position(|&leaps| leaps != 0) {
            first += skipped;
            if !odd_only || joins.leaps[first].count_ones() % 2 == 1 {
                joins.write_chain(first as Index, &mut code);
            }
            if code.len() >= tour.path().len() - 1 {
                return None;
            }
            first += 1;
        }
    }
    Some(code)
}

fn altered_walk(problem: &Problem, mut code: Reader) -> Option<Vec<Index>> {
    let (size, mut path) = (problem.size(), reference_walk(problem));
    if code.is_at_end() {
        return Some(path);
    }
    let mut joins = Joins::new(size);
    joins.flip_along(&path);
    while !code.is_at_end() {
        joins.read_chain(&mut code)?;
    }
    joins.trace(&mut path)?;
    Some(path)
}

/// A set of joins between squares a leap apart. Each is recorded at both its ends.
struct Joins {
    size: Size,
    /// For each square, a bit for each leap.
    leaps: Vec<u8>,
    /// What each leap adds to an index.
    strides: [i32; 8],
}

impl Joins {
    fn new(size: Size) -> Self {
        let strides = LEAPS.map(|leap| leap.rows * size.width() as i32 + leap.columns);
        Self { size, leaps: vec![0; size.area() as usize], strides }
    }

    /// Adds or removes the join along a leap that stays on the board, and gives its other end.
    fn flip(&mut self, from: Index, leap: u8) -> Index {
        let to = from.wrapping_add_signed(self.strides[usize::from(leap & 7)]);
        self.leaps[from as usize] ^= 1 << leap;
        self.leaps[to as usize] ^= 1 << (leap ^ 4);
        to
    }

    /// Flips each leap of a path, and passes over its jumps.
    fn flip_along(&mut self, path: &[Index]) {
        let mut from = self.size.row_and_column(path[0]);
        for pair in path.windows(2) {
            let to = self.size.row_and_column(pair[1]);
            if let Some(leap) = leap_between(from, to) {
                self.flip(pair[0], leap);
            }
            from = to;
        }
    }

    /// Writes and removes joins from `at` for as long as they last. No chain goes straight back,
    /// so the reverse of its last leap can end it.
    fn write_chain(&mut self, mut at: Index, code: &mut Writer) {
        code.number(at, self.size);
        let mut leap = 0;
        while self.leaps[at as usize] != 0 {
            leap = self.leaps[at as usize].trailing_zeros() as u8;
            code.digit(leap);
            at = self.flip(at, leap);
        }
        code.digit(leap ^ 4);
    }

    fn read_chain(&mut self, code: &mut Reader) -> Option<()> {
        let (mut at, mut leap) = (code.number(self.size)?, code.digit()?);
        loop {
            self.size.land(at, LEAPS[usize::from(leap)])?;
            at = self.flip(at, leap);
            match code.digit()? {
                next if next == leap ^ 4 => return Some(()),
                next => leap = next,
            }
        }
    }

    /// Fills `path` by following the joins from its first square, if they never branch or stop.
    fn trace(&self, path: &mut [Index]) -> Option<()> {
        let (mut at, mut back) = (path[0], 0);
        for square in &mut path[1..] {
            let onward = self.leaps[at as usize] ^ back;
            if !onward.is_power_of_two() {
                return None;
            }
            at = at.wrapping_add_signed(self.strides[onward.trailing_zeros() as usize]);
            back = onward.rotate_left(4);
            *square = at;
        }
        (self.leaps[at as usize] == back).then_some(())
    }
}
