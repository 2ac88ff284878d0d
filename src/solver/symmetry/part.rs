//! A symmetric tour from a plain path through one half or quarter of the board, and its copies.
//!
//! This is quick on any size, and each part is a spiral. A failure proves nothing, because most
//! symmetric tours do not keep to one part at a time.

use std::ops::Range;

use super::case::Case;
use super::form::{Form, Pivot, Turning};
use crate::effort::{Effort, Meter};
use crate::model::{Board, Index, Pin, Problem, Size, Symmetry};
use crate::random::Random;
use crate::solver::position::Position;
use crate::solver::{plain, proof};

/// How many parts are tried in a round.
const PARTS: u32 = 8;
/// How many ways to number the loop are drawn in search of one that puts every pin in the part.
const NUMBERINGS: u32 = 64;
/// How many pairs of ends are drawn in search of one that the colours allow.
const ENDS: u32 = 8;

/// A rectangle of the board, less what it must leave out to have one square of each orbit.
struct Part<'a> {
    case: &'a Case,
    rows: Range<u32>,
    columns: Range<u32>,
    size: Size,
    /// How many times the motion is applied to get from one copy to the next.
    stride: usize,
}

/// Where on a loop the start comes, which settles the steps of the pins within the part.
#[derive(Clone, Copy)]
enum Placing {
    /// Where the spiral passes it anyway. Pins near the start then change little, so links are short.
    Natural,
    Anywhere,
}

/// Tries several parts, each for about `effort`. None can go on from moves that are made.
pub(super) async fn by_any_part(
    case: &Case,
    random: &mut Random,
    effort: Effort,
    meter: &Meter,
) -> Option<Vec<Index>> {
    for tried in (0..PARTS).filter(|_| case.frame.moves.len() == 1) {
        let placing = if tried < PARTS / 2 { Placing::Natural } else { Placing::Anywhere };
        if let Some(path) = by_part(case, placing, random, effort, meter).await {
            return Some(path);
        }
    }
    None
}

/// Tries one part, with one choice of ends.
async fn by_part(
    case: &Case,
    placing: Placing,
    random: &mut Random,
    effort: Effort,
    meter: &Meter,
) -> Option<Vec<Index>> {
    let part = Part::choose(case, random)?;
    meter.spend(100 * (part.size.width() + part.size.height()) as usize).await;
    let choices = Some(part.ends()).filter(|ends| !ends.is_empty())?;
    let board = part.board(meter).await?;
    let square = |index| part.size.square(part.inward(index));
    let (first, free) = (0..ENDS).find_map(|_| {
        meter.add(board.holes().len() / 16);
        let (first, last) = choices[random.below(choices.len() as u32) as usize];
        let question = Problem::new(board.clone(), square(first)).ok()?;
        let question = question.with_end(Some(square(last))).ok()?;
        let position = Position::at_start(question.with_variant(case.relaxed.variant()));
        proof::by_counting(&position).is_none().then_some((first, position.problem))
    })?;
    let (length, steps) = (board.square_count(), part.whole().square_count());
    let pins = match placing {
        _ if case.inner_pins().next().is_none() => Vec::new(),
        _ if !case.form.is_closed() => part.pins(length, first, 0)?,
        Placing::Natural => {
            let (_, start) = part.solve(free.clone(), effort, meter).await?;
            part.pins(length, first, start as u32)?
        }
        Placing::Anywhere => {
            (0..NUMBERINGS).find_map(|_| part.pins(length, first, random.below(steps)))?
        }
    };
    let (mut path, start) = part.solve(free.with_pins(pins).ok()?, effort, meter).await?;
    path.rotate_left(start);
    Some(path)
}

impl<'a> Part<'a> {
    fn choose(case: &'a Case, random: &mut Random) -> Option<Self> {
        let whole = case.frame.board.size();
        let (height, width) = (whole.height(), whole.width());
        let is_far = random.below(2) == 1;
        let half = |side: u32| if is_far { side / 2..side } else { 0..side.div_ceil(2) };
        let (rows, columns) = match case.symmetry {
            Symmetry::QuarterTurn => (0..height / 2, 0..width.div_ceil(2)),
            Symmetry::LeftRight => (0..height, half(width)),
            Symmetry::TopBottom => (half(height), 0..width),
            Symmetry::HalfTurn if random.below(height + width) < width => (0..height, half(width)),
            Symmetry::HalfTurn => (half(height), 0..width),
            Symmetry::FallingDiagonal | Symmetry::RisingDiagonal => return None,
        };
        let size = Size::new(columns.len() as u32, rows.len() as u32).ok()?;
        let stride = match case.form {
            Form::SlidLoop(Turning::Anticlockwise) => 3,
            Form::SlidLoop(Turning::Either) if case.symmetry == Symmetry::QuarterTurn && is_far => {
                3
            }
            _ => 1,
        };
        Some(Self { case, rows, columns, size, stride })
    }

    fn whole(&self) -> &Board {
        &self.case.frame.board
    }

    /// The matching square of the next copy.
    fn next(&self, index: Index) -> Index {
        let image =
            |index, _| self.case.symmetry.image(self.whole().size(), index).unwrap_or(index);
        (0..self.stride).fold(index, image)
    }

    fn spans(&self, index: Index) -> bool {
        let (row, column) = self.whole().size().row_and_column(index);
        self.rows.contains(&row) && self.columns.contains(&column)
    }

    fn contains(&self, index: Index) -> bool {
        let is_second = self.spans(self.next(index)) && self.next(index) < index;
        self.spans(index) && !is_second && !self.whole().is_hole(index)
    }

    fn inward(&self, index: Index) -> Index {
        let (row, column) = self.whole().size().row_and_column(index);
        self.size.index_at(row - self.rows.start, column - self.columns.start)
    }

    fn outward(&self, index: Index) -> Index {
        let (row, column) = self.size.row_and_column(index);
        self.whole().size().index_at(row + self.rows.start, column + self.columns.start)
    }

    /// The squares of the whole board that lie on the rectangle's edge.
    fn rim(&self) -> impl Iterator<Item = Index> {
        let (height, width) = (self.size.height(), self.size.width());
        let across = (0..width).flat_map(move |column| [(0, column), (height - 1, column)]);
        let down = (0..height).flat_map(move |row| [(row, 0), (row, width - 1)]);
        across.chain(down).map(|(row, column)| self.outward(self.size.index_at(row, column)))
    }

    async fn board(&self, meter: &Meter) -> Option<Board> {
        let (all, mut holes) = (self.whole().hole_indices(), Vec::new());
        meter
            .pass(all.len(), |batch| {
                let inside = all[batch].iter().filter(|&&hole| self.spans(hole));
                holes.extend(inside.map(|&hole| self.inward(hole)));
            })
            .await;
        holes.extend(self.rim().filter(|&it| !self.contains(it)).map(|it| self.inward(it)));
        // This sort is quick on runs that are already in order.
        holes.sort();
        Board::from_indices(self.size, holes).ok()
    }

    /// Where the path may begin and end for its copies to join up.
    fn ends(&self) -> Vec<(Index, Index)> {
        let inside = |pivot: Pivot| pivot.squares().into_iter().find(|&it| self.contains(it));
        match self.case.form {
            Form::ReversedLoop(one, other) => Vec::from_iter(inside(one).zip(inside(other))),
            Form::ReversedPath(middle) => {
                let start = Some(self.case.frame.start()).filter(|&it| self.contains(it));
                Vec::from_iter(start.zip(inside(middle)))
            }
            Form::SlidLoop(_) => {
                let mut pairs = Vec::new();
                for first in self.rim().filter(|&first| self.contains(first)) {
                    let lasts = self.whole().neighbours(self.next(first));
                    pairs.extend(lasts.filter(|&last| self.contains(last)).map(|it| (first, it)));
                }
                let is_odd = self.whole().square_count() / self.case.symmetry.copies() % 2 == 1;
                let is_dark = |index| self.whole().size().square(index).is_dark();
                pairs.retain(|&(first, last)| (is_dark(first) == is_dark(last)) == is_odd);
                pairs
            }
        }
    }

    /// The pins as steps of a path through the part, from `first`, if the start is at `shift`.
    fn pins(&self, length: u32, first: Index, shift: u32) -> Option<Vec<Pin>> {
        let (case, size, steps) = (self.case, self.whole().size(), self.whole().square_count());
        let is_square = matches!(case.form.pivots().last(), Some(Pivot::Square(_)));
        let folded = |pin: Pin| {
            let place = (pin.step() - 1 + shift) % steps;
            let (copy, place) = match case.form {
                Form::SlidLoop(_) => (place / length, place % length),
                _ if place < length => (0, place),
                _ => (1, 2 * length - 1 - u32::from(is_square) - place),
            };
            let back = copy..case.symmetry.copies();
            let index = back.fold(size.index(pin.square()), |index, _| self.next(index));
            let is_dark = |index| size.square(index).is_dark();
            let fits =
                self.contains(index) && (is_dark(index) == is_dark(first)) == (place % 2 == 0);
            fits.then(|| Pin::new(place + 1, self.size.square(self.inward(index))))
        };
        let start = Pin::new(1, case.relaxed.start());
        [start].into_iter().chain(case.relaxed.required_steps()).map(folded).collect()
    }

    /// A path through the part followed by its copies, and the place of the start among them.
    async fn solve(
        &self,
        question: Problem,
        effort: Effort,
        meter: &Meter,
    ) -> Option<(Vec<Index>, usize)> {
        let mut path = meter.run(&mut plain::task(question, Vec::new()), effort).await?.ok()?;
        let (length, steps) = (path.len(), self.whole().square_count() as usize);
        meter
            .pass(length, |batch| path[batch].iter_mut().for_each(|it| *it = self.outward(*it)))
            .await;
        path.reserve_exact(steps - length);
        let is_square = matches!(self.case.form.pivots().last(), Some(Pivot::Square(_)));
        let original = |copy: usize| match self.case.form {
            Form::SlidLoop(_) => copy,
            _ => length - 1 - usize::from(is_square) - copy,
        };
        meter
            .pass(steps - length, |batch| {
                batch.for_each(|it| path.push(self.next(path[original(it)])))
            })
            .await;
        let start = path.iter().position(|&index| index == self.case.frame.start())?;
        meter.spend(steps / 4).await;
        Some((path, start))
    }
}
