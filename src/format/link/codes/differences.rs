//! A tour as the chains of joins in which it differs from the reference walk.
//!
//! A large tour is the walk but for a few squares, so beyond the walk itself the work and the
//! memory go with the differences.

use super::digits::{Reader, Writer};
use super::joins::{Joins, only_leap};
use crate::model::{Index, LEAPS, Problem, Size, Square, Tour};
use crate::solver::{reference_walk_after, reference_walk_in_pieces};

/// Which reference walk a tour differs from.
#[derive(Clone, Copy)]
pub struct Reference<'a> {
    pub problem: &'a Problem,
    /// The start, and any moves that come before the walk.
    pub opening: &'a [Index],
    pub pole: Option<Square>,
}

/// The pole if there is one, and the chains. `None` if that is no shorter than the tour's moves.
pub fn encode(tour: &Tour, pole: Option<Square>) -> Option<Writer> {
    let (size, path, mut code) = (tour.size(), tour.path(), Writer::default());
    pole.into_iter().for_each(|pole| code.number(size.index(pole), size));
    write(Reference { problem: tour.problem(), opening: &path[..1], pole }, path, code)
}

/// Adds the chains to `code`, unless that makes it as long as the moves of `path`.
pub fn write(reference: Reference, path: &[Index], mut code: Writer) -> Option<Writer> {
    let (size, mut changes) = (reference.problem.size(), changes(reference, path));
    // A chain that starts at a square with an odd number of joins ends at another, so taking
    // those first makes the fewest chains. What then remains is loops.
    for odd_only in [true, false] {
        let mut from = 0;
        while let Some(square) = changes.next_joined(from) {
            if !odd_only || changes.at(square).count_ones() % 2 == 1 {
                write_chain(&mut changes, square, size, &mut code);
            }
            if code.len() >= path.len() - 1 {
                return None;
            }
            from = square + 1;
        }
    }
    Some(code)
}

/// The joins that only one of the tour and the walk has.
fn changes(Reference { problem, opening, pole }: Reference, path: &[Index]) -> Joins {
    let mut changes = Joins::new(problem.size());
    let mut compare = |walked: &[Index], toured: &[Index]| {
        if walked != toured {
            for (walked, toured) in walked.windows(2).zip(toured.windows(2)) {
                if (walked[0], walked[1]) != (toured[0], toured[1]) {
                    changes.flip_between(walked[0], walked[1]);
                    changes.flip_between(toured[0], toured[1]);
                }
            }
        }
    };
    let (mut done, mut last) = (0, None);
    reference_walk_in_pieces(problem, opening, pole, &mut |piece| {
        if let Some((last, &first)) = last.zip(piece.first()) {
            compare(&[last, first], &path[done - 1..=done]);
        }
        compare(piece, &path[done..][..piece.len()]);
        (done, last) = (done + piece.len(), piece.last().copied().or(last));
    });
    changes
}

/// Writes and removes joins from `at` for as long as they last. No chain goes straight back, so
/// the reverse of its last leap can end it.
fn write_chain(joins: &mut Joins, mut at: Index, size: Size, code: &mut Writer) {
    code.number(at, size);
    let mut leap = 0;
    while joins.at(at) != 0 {
        leap = joins.at(at).trailing_zeros() as u8;
        code.digit(leap);
        at = joins.flip(at, leap);
    }
    code.digit(leap ^ 4);
}

fn read_chain(joins: &mut Joins, size: Size, code: &mut Reader) -> Option<()> {
    let (mut at, mut leap) = (code.number(size)?, code.digit()?);
    loop {
        size.land(at, LEAPS[usize::from(leap)])?;
        at = joins.flip(at, leap);
        match code.digit()? {
            next if next == leap ^ 4 => return Some(()),
            next => leap = next,
        }
    }
}

/// The path is not yet checked: it may keep a jump of the walk.
pub fn decode(problem: &Problem, has_pole: bool, mut code: Reader) -> Option<Vec<Index>> {
    let size = problem.size();
    let pole = if has_pole { Some(size.square(code.number(size)?)) } else { None };
    read(Reference { problem, opening: &[size.index(problem.start())], pole }, code)
}

/// The same, where the rest of `code` is chains.
pub fn read(
    Reference { problem, opening, pole }: Reference,
    mut code: Reader,
) -> Option<Vec<Index>> {
    let size = problem.size();
    if code.is_at_end() {
        return Some(reference_walk_after(problem, opening, pole));
    }
    let mut changes = Joins::new(size);
    while !code.is_at_end() {
        read_chain(&mut changes, size, &mut code)?;
    }
    let mut path = reference_walk_after(problem, opening, pole);
    let stretches = stretches(&path, &changes)?;
    rearrange(&mut path, &stretches);
    Some(path)
}

/// Positions in the walk, both included. It runs backwards if `last` is the lower.
#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    last: usize,
}

impl Stretch {
    fn len(self) -> usize {
        self.first.abs_diff(self.last) + 1
    }
}

/// Cuts the walk wherever a join changes, and follows the joins from cut to cut. `None` if they
/// branch, or stop before every square is reached.
fn stretches(walk: &[Index], changes: &Joins) -> Option<Vec<Stretch>> {
    let is_cut = |&at: &usize| changes.at(walk[at]) != 0 || at == 0 || at == walk.len() - 1;
    let cuts: Vec<usize> = (0..walk.len()).filter(is_cut).collect();
    let mut by_square: Vec<(Index, usize)> = cuts.iter().map(|&at| walk[at]).zip(0..).collect();
    by_square.sort_unstable();
    let bit = |from: usize, to: usize| {
        walk.get(to)
            .and_then(|&to| changes.leap_between(walk[from], to))
            .map_or(0, |leap| 1 << leap)
    };
    let joins_at = |at: usize| changes.at(walk[at]) ^ bit(at, at + 1) ^ bit(at, at.wrapping_sub(1));

    let mut stretches = vec![Stretch { first: 0, last: 0 }];
    let (mut cut, mut back, mut length) = (0, 0, 1);
    while length < walk.len() {
        let here = cuts[cut];
        let next = changes.land(walk[here], only_leap(joins_at(here) ^ back)?);
        let (first, before_last);
        if walk.get(here + 1) == Some(&next) {
            cut += 1;
            (first, before_last) = (here + 1, cuts[cut] - 1);
        } else if here > 0 && walk[here - 1] == next {
            cut -= 1;
            (first, before_last) = (here - 1, cuts[cut] + 1);
        } else {
            cut = by_square[by_square.binary_search_by_key(&next, |&(square, _)| square).ok()?].1;
            (first, before_last) = (cuts[cut], here);
        }
        back = bit(cuts[cut], before_last);
        // Where the walk jumped to the cut, the tour can only end.
        let stretch = Stretch { first, last: if back == 0 { before_last } else { cuts[cut] } };
        length += stretch.len();
        stretches.push(stretch);
        if back == 0 {
            return (length == walk.len()).then_some(stretches);
        }
    }
    (length == walk.len() && joins_at(cuts[cut]) == back).then_some(stretches)
}

/// Puts the stretches in their order. Only those that move are copied.
fn rearrange(walk: &mut [Index], stretches: &[Stretch]) {
    let places = stretches.iter().scan(0, |end, &stretch| {
        *end += stretch.len();
        Some((*end - stretch.len()..*end, stretch))
    });
    let moving = places.filter(|(place, it)| (place.start, place.end - 1) != (it.first, it.last));
    let mut squares = Vec::with_capacity(moving.clone().map(|(place, _)| place.len()).sum());
    for (_, Stretch { first, last }) in moving.clone() {
        if first <= last {
            squares.extend_from_slice(&walk[first..=last]);
        } else {
            squares.extend(walk[last..=first].iter().rev());
        }
    }
    let mut rest = &squares[..];
    for (place, _) in moving {
        let (stretch, after) = rest.split_at(place.len());
        walk[place].copy_from_slice(stretch);
        rest = after;
    }
}
