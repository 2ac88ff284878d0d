//! The bug in a program that is likely to have made its path so.
//!
//! Each test asks that one bug explain all the faults. No advice is better than wrong advice.

use super::pair_order::{PairOrder, spelt};
use crate::model::{Board, Index, LEAPS, Size, Square, check_path, worded};

/// Students' boards are far smaller, and the tests need memory for each square.
const LARGEST_AREA: u32 = 1_000_000;
/// In a shorter path, any leap may be unused by chance.
const TELLING_STEPS: usize = 10;
/// Warnsdorff's rule keeps to the edges at first, and may have no use for a leap until then.
const STEPS_FOR_EVERY_LEAP: usize = 32;

worded! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
    pub(crate) enum Cause {
        WrongEntry { count: usize, offset: String, leap: String, order: PairOrder } = "cause-wrong-entry",
        UnusedLeap { leap: String, order: PairOrder, square: Square } = "cause-unused-leap",
        NotTakenBack = "cause-not-taken-back",
        StaleNumbers = "cause-stale-numbers",
        LeapsOff = "cause-leaps-off",
        EdgesShunned = "cause-edges-shunned",
        Wraps = "cause-wraps",
        SidesSwapped = "cause-sides-swapped",
        StartSwapped = "cause-start-swapped",
        StopsEarly { square: Square } = "cause-stops-early",
        GoesOn = "cause-goes-on",
        Miscounted = "cause-miscounted",
        SidesOffByOne = "cause-sides-off-by-one",
        StartOffByOne = "cause-start-off-by-one",
    }
}

impl Cause {
    /// Its `kind` in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::WrongEntry { .. } => "move-table",
            Self::UnusedLeap { .. } => "unused-leap",
            Self::NotTakenBack | Self::StaleNumbers => "not-unmarked",
            Self::LeapsOff | Self::EdgesShunned | Self::Wraps => "bounds",
            Self::SidesSwapped | Self::StartSwapped => "rows-and-columns",
            Self::StopsEarly { .. } | Self::GoesOn | Self::Miscounted => "off-by-one",
            Self::SidesOffByOne | Self::StartOffByOne => "off-by-one",
        }
    }

    /// Why a board has another size than the one required.
    pub fn of_size(size: Size, required: Size) -> Option<Self> {
        let sides = |size: Size| (size.width() as i32, size.height() as i32);
        miss(sides(size), sides(required), Self::SidesSwapped, Self::SidesOffByOne)
    }

    /// Why a path begins on another square than the one required.
    pub fn of_start(size: Size, order: PairOrder, start: Square, required: Square) -> Option<Self> {
        let pair = |square| size.contains(square).then(|| order.pair(size, size.index(square)));
        miss(pair(start)?, pair(required)?, Self::StartSwapped, Self::StartOffByOne)
    }
}

fn miss(found: (i32, i32), wanted: (i32, i32), swapped: Cause, shifted: Cause) -> Option<Cause> {
    let is_shifted = matches!((found.0 - wanted.0, found.1 - wanted.1), (1, 1) | (-1, -1));
    ((found.1, found.0) == wanted).then_some(swapped).or(is_shifted.then_some(shifted))
}

/// A path that is no tour.
#[derive(Clone, Copy)]
pub(super) struct Symptoms<'a> {
    pub board: &'a Board,
    pub path: &'a [Index],
    /// The step of each square, from 1. Empty if they are simply 1, 2, 3.
    pub steps: &'a [u32],
    pub order: PairOrder,
    /// Whether the text goes on with a knight's move over the edge.
    pub leaps_off: bool,
    /// Whether the pairs may count from another number, which would move the edges.
    pub may_be_shifted: bool,
}

impl Symptoms<'_> {
    pub fn cause(self, faults: usize) -> Option<Cause> {
        let size = self.board.size();
        if size.area() > LARGEST_AREA || self.path.len() > LARGEST_AREA as usize {
            return None;
        } else if !self.steps.is_empty() {
            return self.miscounted().or_else(|| self.stale_numbers());
        } else if faults == 0 {
            return self.edges_shunned().or_else(|| self.stopped_short());
        }
        let jumps: Vec<(Index, Index)> =
            self.moves().filter(|it| !size.is_leap(it.0, it.1)).collect();
        let wraps = || jumps.iter().all(|&(from, to)| is_wrapped_leap(size, from, to));
        let is_only_jumps = jumps.len() == faults;
        match jumps.len() {
            0 if self.leaps_off => Some(Cause::LeapsOff),
            0 => (faults == 1 && self.path.len() == self.squares() + 1).then_some(Cause::GoesOn),
            _ if self.has_swapped_steps(&jumps) => None,
            1.. if is_only_jumps && jumps.len() > 1 && wraps() => Some(Cause::Wraps),
            _ => (self.wrong_entry(&jumps).filter(|_| is_only_jumps))
                .or_else(|| self.not_taken_back(is_only_jumps))
                .or_else(|| (is_only_jumps && wraps()).then_some(Cause::Wraps)),
        }
    }

    fn squares(self) -> usize {
        self.board.square_count() as usize
    }

    fn moves(self) -> impl Iterator<Item = (Index, Index)> {
        self.path.windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// The leaps that the path never makes, in the text's terms.
    fn unused_leaps(self) -> Vec<(i32, i32)> {
        let mut unused: Vec<_> = LEAPS.iter().map(|leap| (leap.rows, leap.columns)).collect();
        for (from, to) in self.moves() {
            let offset = self.order.offset(self.board.size(), from, to);
            unused.retain(|&leap| leap != offset);
        }
        unused
    }

    /// Whether two steps in a row have changed places: a slip of the pen, and no bug.
    fn has_swapped_steps(self, jumps: &[(Index, Index)]) -> bool {
        let Some(at) = self.moves().position(|it| it == jumps[0]).filter(|_| jumps.len() <= 2)
        else {
            return false;
        };
        let mut mended = self.path.to_vec();
        mended.swap(at + 1, (at + 2).min(self.path.len() - 1));
        check_path(self.board, &mended).is_ok()
    }

    /// Every jump has one offset, and a leap that is spelt much like it is never made.
    fn wrong_entry(self, jumps: &[(Index, Index)]) -> Option<Cause> {
        let (order, count) = (self.order, jumps.len());
        let offset_of = |&(from, to): &(Index, Index)| order.offset(self.board.size(), from, to);
        let offset =
            Some(offset_of(&jumps[0])).filter(|&it| jumps.iter().all(|j| offset_of(j) == it))?;
        let slips = |leap: &(i32, i32)| u8::from(leap.0 != offset.0) + u8::from(leap.1 != offset.1);
        let distance = |leap: &(i32, i32)| leap.0.abs_diff(offset.0) + leap.1.abs_diff(offset.1);
        let leap = self.unused_leaps().into_iter().min_by_key(|it| (slips(it), distance(it)))?;
        let is_telling = count > 1 || slips(&leap) == 1 && self.path.len() >= TELLING_STEPS;
        is_telling.then(|| Cause::WrongEntry {
            count,
            offset: spelt(offset),
            leap: spelt(leap),
            order,
        })
    }

    /// The knight is stuck, and goes on from an earlier square with its dead end still in the path.
    fn not_taken_back(self, stays_marked: bool) -> Option<Cause> {
        let size = self.board.size();
        let mut is_visited = vec![false; size.area() as usize];
        let (mut trail, mut is_first) = (Vec::new(), true);
        for &square in self.path {
            if let Some(&last) = trail.last().filter(|&&last| !size.is_leap(last, square)) {
                let is_stuck = self.board.neighbours(last).all(|at| is_visited[at as usize]);
                if !is_stuck && (stays_marked || is_first) {
                    return None;
                }
                trail.truncate(trail.iter().rposition(|&at| size.is_leap(at, square))? + 1);
                is_first = false;
            }
            is_visited[square as usize] = true;
            trail.push(square);
        }
        Some(Cause::NotTakenBack)
    }

    /// Several squares share a step, and each is a leap from one with the step before.
    fn stale_numbers(self) -> Option<Cause> {
        let mut step_on = vec![0; self.board.size().area() as usize];
        self.path.iter().zip(self.steps).for_each(|(&at, &step)| step_on[at as usize] = step);
        let follows = |(&at, &step): (&Index, &u32)| {
            step > 1 && self.board.neighbours(at).any(|from| step_on[from as usize] == step - 1)
        };
        let is_shared = self.steps.windows(2).any(|pair| pair[0] == pair[1]);
        (is_shared && self.path.iter().zip(self.steps).skip(1).all(follows))
            .then_some(Cause::StaleNumbers)
    }

    /// The squares make a tour, and the numbers slip by one somewhere.
    fn miscounted(self) -> Option<Cause> {
        let slip = (1..).zip(self.steps).position(|(due, &step)| step != due)?;
        let shifts =
            (slip as u32 + 1..).zip(&self.steps[slip..]).map(|(due, &step)| step.abs_diff(due));
        let mut turned = self.path.to_vec();
        turned.swap(slip.saturating_sub(1), slip);
        let is_tour = [self.path, &turned].iter().any(|path| check_path(self.board, path).is_ok());
        let is_one_slip =
            shifts.max() == Some(1) && self.steps[self.path.len() - 1] as usize != self.squares();
        (self.path.len() == self.squares() && is_tour && is_one_slip).then_some(Cause::Miscounted)
    }

    /// A long path never moves to one outer row and one outer column, and ends with no other way on.
    fn edges_shunned(self) -> Option<Cause> {
        let (size, last) = (self.board.size(), *self.path.last()?);
        let is_shunned = |(row, column): (u32, u32)| {
            let is_on_edge =
                |at: Index| size.row_and_column(at).0 == row || size.row_and_column(at).1 == column;
            !self.path[1..].iter().any(|&at| is_on_edge(at))
                && self.board.neighbours(last).all(|at| is_on_edge(at) || self.path.contains(&at))
        };
        let (bottom, right) = (size.height() - 1, size.width() - 1);
        let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
        let is_long = self.path.len() >= TELLING_STEPS.max(2 * self.squares() / 5);
        (is_long && self.board.hole_indices().is_empty() && corners.into_iter().any(is_shunned))
            .then_some(Cause::EdgesShunned)
    }

    /// Whether the knight once passed over this leap for a square with more exits.
    fn passes_over(self, leap: (i32, i32)) -> bool {
        (1..self.path.len()).any(|step| {
            let (from, visited) = (self.path[step - 1], &self.path[..step]);
            let free = |at: Index| self.board.neighbours(at).filter(|it| !visited.contains(it));
            free(from).any(|to| {
                self.order.offset(self.board.size(), from, to) == leap
                    && free(to).count() < free(self.path[step]).count()
            })
        })
    }

    /// A legal path ends though the knight could go on.
    fn stopped_short(self) -> Option<Cause> {
        let (size, last) = (self.board.size(), *self.path.last()?);
        let exits: Vec<Index> =
            self.board.neighbours(last).filter(|at| !self.path.contains(at)).collect();
        let (&exit, unused) =
            (exits.first().filter(|_| self.path.len() >= TELLING_STEPS)?, self.unused_leaps());
        let leap_to = |exit: Index| self.order.offset(size, last, exit);
        if exits.iter().all(|&exit| unused.contains(&leap_to(exit)))
            && (self.path.len() >= STEPS_FOR_EVERY_LEAP
                || !self.may_be_shifted && self.passes_over(leap_to(exit)))
        {
            let (leap, square) = (spelt(leap_to(exit)), size.square(last));
            return Some(Cause::UnusedLeap { leap, order: self.order, square });
        }
        (self.path.len() + 1 == self.squares())
            .then(|| Cause::StopsEarly { square: size.square(exit) })
    }
}

/// Whether a leap over the edge comes back in here: by a negative index, or into the next row.
fn is_wrapped_leap(size: Size, from: Index, to: Index) -> bool {
    let (width, height) = (size.width() as i32, size.height() as i32);
    let (rows, columns) = PairOrder::RowColumn.offset(size, from, to);
    LEAPS.iter().any(|leap| {
        (rows - leap.rows) % height == 0 && (columns - leap.columns) % width == 0
            || rows * width + columns == leap.rows * width + leap.columns
    })
}

#[cfg(test)]
mod tests;
