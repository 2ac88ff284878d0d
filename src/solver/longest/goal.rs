//! What a longest path must keep of the question, and the bounds that counting gives.

use crate::model::{Index, Problem, Square};

/// The least number of squares in a loop. There and back again is none.
const SHORTEST_LOOP: u32 = 4;

/// The kinds of path that are searched for apart, since each has a bound of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Loop,
    /// Whether the first square is dark, and whether the last is.
    Coloured([bool; 2]),
}

impl Ends {
    pub fn colours(self) -> Option<[bool; 2]> {
        match self {
            Self::Loop => None,
            Self::Coloured(colours) => Some(colours),
        }
    }

    /// The most squares, up to `limit`, that the alternation of colours allows.
    pub fn within(self, limit: u32) -> u32 {
        let is_odd = self.colours().is_some_and(|[first, last]| first == last);
        limit.saturating_sub(u32::from((limit % 2 == 1) != is_odd))
    }

    /// How many of a path's squares are light, and how many are dark.
    pub fn split(self, length: u32) -> [u32; 2] {
        let extra = |is_dark| u32::from(self == Self::Coloured([is_dark; 2]));
        [false, true].map(|is_dark| length / 2 + extra(is_dark))
    }
}

pub struct Goal {
    pub problem: Problem,
    /// How many light squares the board has, and how many dark.
    pub colours: [u32; 2],
    /// No path has more squares.
    limit: u32,
}

impl Goal {
    /// `limit` is a bound that is known already.
    pub fn new(problem: Problem, limit: u32) -> Self {
        let (board, size) = (problem.board(), problem.size());
        let dark = size.area().div_ceil(2) - board.holes().filter(|it| it.is_dark()).count() as u32;
        let colours = [board.square_count() - dark, dark];
        let limit = four_lines(&problem).map_or(limit, |bound| bound.min(limit));
        Self { problem, colours, limit }
    }

    /// The same goal on a part of its board.
    pub fn on(&self, part: Problem) -> Self {
        Self::new(part, self.limit)
    }

    /// The chosen start and end.
    pub fn squares(&self) -> [Option<Index>; 2] {
        let index = |square| self.problem.size().index(square);
        [self.problem.chosen_start().map(index), self.problem.end().map(index)]
    }

    /// The fewest squares that count as an answer.
    pub fn shortest(&self) -> u32 {
        if self.problem.is_closed() { SHORTEST_LOOP } else { 1 }
    }

    /// Every kind of path that could answer. A loop between chosen ends is a path between them.
    pub fn kinds(&self) -> Vec<Ends> {
        let (start, end) = (self.problem.chosen_start(), self.problem.end());
        match (self.problem.is_closed(), start.zip(end)) {
            (true, None) => return vec![Ends::Loop],
            (true, Some((start, end))) if !start.is_leap_from(end) => return Vec::new(),
            _ => {}
        }
        let fits =
            |chosen: Option<Square>, is_dark| chosen.is_none_or(|it| it.is_dark() == is_dark);
        // A path with free ends can be turned round.
        let count = if start.or(end).is_some() { 4 } else { 3 };
        let all = [[true, false], [true, true], [false, false], [false, true]].into_iter();
        let all = all.take(count).filter(|&[first, last]| fits(start, first) && fits(end, last));
        all.map(Ends::Coloured).collect()
    }

    /// The most squares in a path of this kind, by counting alone.
    pub fn bound(&self, ends: Ends) -> u32 {
        let [light, dark] = self.colours;
        let by_colour = match ends {
            Ends::Coloured([true, true]) => 2 * dark.min(light + 1),
            Ends::Coloured([false, false]) => 2 * light.min(dark + 1),
            _ => 2 * light.min(dark),
        };
        ends.within(by_colour.min(self.limit))
    }

    /// Begins a loop at the chosen start, or ends it at the chosen end.
    pub fn arrange(&self, path: &mut [Index]) {
        let place = |square| path.iter().position(|&index| index == square).unwrap_or(0);
        match self.squares() {
            [Some(start), None] if self.problem.is_closed() => path.rotate_left(place(start)),
            [None, Some(end)] if self.problem.is_closed() && !path.is_empty() => {
                path.rotate_left(place(end) + 1)
            }
            _ => {}
        }
    }
}

/// On a board four across no two outer squares follow one another. A path that takes inner and
/// outer squares by turns reaches only half the board, and each break in the turns costs a square.
fn four_lines(problem: &Problem) -> Option<u32> {
    let size = problem.size();
    let is_upright = size.width() == 4;
    let is_inner = |it: &Square| matches!(if is_upright { it.file() } else { it.rank() }, 1 | 2);
    let half = (is_upright || size.height() == 4).then_some(size.area() / 2)?;
    let inner = half - problem.board().holes().filter(is_inner).count() as u32;
    let may_be_outer = |end: &Option<Square>| !problem.is_closed() && !end.iter().any(is_inner);
    let outer_ends = [problem.chosen_start(), problem.end()].into_iter().filter(may_be_outer);
    Some((2 * inner + outer_ends.count() as u32).saturating_sub(2).max(half))
}
