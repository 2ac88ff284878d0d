//! Boards four squares across that have holes.
//!
//! From an outer line a knight can only reach an inner one. So the squares fall into two *groups*:
//! the outer squares of one colour, with the inner squares of the other. Only a move between inner
//! squares changes group. A stay in a group therefore has one more inner square than outer, less
//! one for each end of the tour that it has on an outer line, and that fixes the number of stays.

use std::iter::zip;

use super::Proof;
use crate::model::{Pin, Reason, ReasonKind, Square};
use crate::solver::position::Position;

/// With more stays than this a tour is too free for the argument to be worth making.
const MOST_STAYS: usize = 12;

/// The reason that the stays cannot be laid out, if they cannot.
pub fn crossings(position: &Position) -> Option<Reason> {
    let (problem, size) = (&position.problem, position.size());
    let is_upright = size.width() == 4;
    if !is_upright && size.height() != 4
        || problem.board().holes().len() == 0
        || position.steps() < 2
    {
        return None;
    }
    let groups = Groups::of(position, is_upright);
    let made = zip(1.., &position.moves).map(|(step, &at)| Pin::new(step, size.square(at)));
    let mut required: Vec<Pin> = made.collect();
    let is_at_fault = |required: &[Pin]| {
        groups.endings(position).all(|stays| stays.is_none_or(|stays| !groups.fit(stays, required)))
    };
    let (kind, blamed) = if is_at_fault(&required) {
        (ReasonKind::Shape, &[][..])
    } else {
        required.extend(position.inner_pins());
        is_at_fault(&required).then_some((ReasonKind::Pin, position.inner_pins()))?
    };
    let ([dark_outer, light_outer], [light_inner, dark_inner]) = (groups.outer, groups.inner);
    let pins = !blamed.is_empty();
    let reason =
        Reason::new(kind, Proof::TwoGroups { dark_outer, light_inner, light_outer, dark_inner })
            .then(match position.is_at_start() {
                true => Proof::StaysMissEnds { pins },
                false => Proof::StaysMissMoves { pins },
            });
    let ends = [problem.start()].into_iter().chain(position.last_square());
    Some(reason.marking(blamed.iter().map(|pin| pin.square()).chain(ends)))
}

/// Group 0 has the dark outer squares.
struct Groups {
    is_upright: bool,
    outer: [u32; 2],
    inner: [u32; 2],
}

impl Groups {
    fn of(position: &Position, is_upright: bool) -> Self {
        let each = position.size().area() / 4;
        let mut groups = Self { is_upright, outer: [each; 2], inner: [each; 2] };
        for hole in position.problem.board().holes() {
            let group = groups.group(hole);
            let counts = if groups.is_outer(hole) { &mut groups.outer } else { &mut groups.inner };
            counts[group] -= 1;
        }
        groups
    }

    fn is_outer(&self, square: Square) -> bool {
        matches!(if self.is_upright { square.file() } else { square.rank() }, 0 | 3)
    }

    fn group(&self, square: Square) -> usize {
        usize::from(self.is_outer(square) != square.is_dark())
    }

    /// For each kind of line that the tour may end on, how many stays it has, if they add up.
    fn endings(&self, position: &Position) -> impl Iterator<Item = Option<usize>> {
        let start = position.problem.start();
        let may_end = move |&is_outer: &bool| {
            position.last_square().is_none_or(|end| self.is_outer(end) == is_outer)
                && !(position.problem.is_closed() && is_outer && self.is_outer(start))
        };
        let ends_dark = start.is_dark() == (position.steps() % 2 == 1);
        [false, true].into_iter().filter(may_end).map(move |ends_outer| {
            let (first, last) = (self.group(start), usize::from(ends_outer != ends_dark));
            let mut spare = self.inner;
            spare[first] += u32::from(self.is_outer(start));
            spare[last] += u32::from(ends_outer);
            let stays = |group: usize| spare[group].checked_sub(self.outer[group]);
            let (own, other) = (stays(first)?, stays(1 - first)?);
            (own > 0 && own == other + u32::from(first == last)).then_some((own + other) as usize)
        })
    }

    /// Whether this many stays might put each required step, the start first, in its group.
    fn fit(&self, stays: usize, required: &[Pin]) -> bool {
        if stays > MOST_STAYS {
            return true;
        }
        let own = self.group(required[0].square());
        let steps = self.outer.iter().chain(&self.inner).sum::<u32>();
        // For each stay that the latest required step may be in: the fewest and the most steps so
        // far in the group of the start, which has the even stays.
        let mut spans = [None; MOST_STAYS];
        spans[0] = Some((1, 1));
        for pair in required.windows(2) {
            let parity = usize::from(self.group(pair[1].square()) != own);
            let moves = pair[1].step() - pair[0].step();
            spans = std::array::from_fn(|stay| {
                (stay < stays && stay % 2 == parity).then(|| span_after(&spans, moves, stay))?
            });
        }
        let last = span_after(&spans, steps - required[required.len() - 1].step(), stays - 1);
        last.is_some_and(|(fewest, most)| {
            (fewest..=most).contains(&(self.outer[own] + self.inner[own]))
        })
    }
}

/// The span that `moves` more moves lead to, if they end in `stay`. Each new stay takes a step.
fn span_after(spans: &[Option<(u32, u32)>], moves: u32, stay: usize) -> Option<(u32, u32)> {
    let from = |earlier: usize| {
        let (fewest, most) = spans[earlier]?;
        let (even, all) = ((stay / 2 - earlier / 2) as u32, (stay - earlier) as u32);
        match all {
            0 if stay.is_multiple_of(2) => Some((fewest + moves, most + moves)),
            0 => Some((fewest, most)),
            _ => (all <= moves).then(|| (fewest + even, most + moves - (all - even))),
        }
    };
    (0..=stay).filter_map(from).reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
}
