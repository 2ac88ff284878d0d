//! Reading squares by their numbers in reading order, each with the square that comes after it.

use std::ops::Range;

use super::candidate::Candidate;
use super::frame::{SMALLEST_AREA, rectangles};
use super::gaps::{Gaps, cut_to};
use super::grids::grid_board;
use super::moves::{Direction, Move, traced};
use super::number_lists::{SAMPLE, is_telling};
use super::reader::Reader;
use crate::format::read::groups::{Grid, MOST_NUMBERED, Series};
use crate::format::read::remarks::ReadAs;
use crate::format::read::spelling::Spelling;
use crate::format::read::tokens::{CellValue, GAP, HOLE};
use crate::model::{Board, Index, Size};

/// So many cells have enough moves to show whether they are successors.
const SAMPLED_CELLS: usize = 2_000;

impl Reader<'_> {
    /// Reads a grid in which each cell names the next square.
    pub fn read_successor_grid(&self, grid: Grid, span: Range<usize>) -> Option<Candidate> {
        let size = Size::new(grid.width as u32, grid.height as u32).ok()?;
        let origin = [1, 0].into_iter().find(|&origin| {
            let moves = successors(grid.cells().take(SAMPLED_CELLS), size.area(), origin);
            let sample: Vec<Move> = moves.take(SAMPLE).collect();
            is_telling(leaps(size, &sample), sample.len())
        })?;
        // Only the number after the last square may stand for "no successor".
        let is_too_large = |cell| (size.area() + origin + 1..GAP).contains(&cell);
        if size.area() as usize > MOST_NUMBERED || grid.cells().any(is_too_large) {
            return None;
        }
        let moves: Vec<Move> = successors(grid.cells(), size.area(), origin).collect();
        let board = grid_board(grid, |cell| cell == HOLE)?;
        let is_dense = 3 * moves.len() > size.area() as usize;
        is_dense.then(|| self.read_moves(board, &moves, Direction::AsWritten, origin, span))?
    }

    /// Reads successors with no line breaks, or moves such as `1 -> 14` in any order.
    pub fn read_numbered_moves(&mut self, series: &Series) -> bool {
        let (numbers, span) = (&series.items[..], || series.span.clone());
        if !(SMALLEST_AREA as usize..MOST_NUMBERED).contains(&numbers.len()) {
            return false;
        }
        let as_successors = rectangles(numbers.len() as u32).filter_map(|size| {
            self.read_successor_grid(Grid::new(numbers, size.width() as usize), span())
        });
        let best = as_successors
            .max_by_key(|it| it.score)
            .or_else(|| self.read_number_pairs(numbers, span()));
        best.map(|candidate| self.pool.add(candidate)).is_some()
    }

    fn read_number_pairs(&self, numbers: &[u32], span: Range<usize>) -> Option<Candidate> {
        let (pairs, []) = numbers.as_chunks::<2>() else { return None };
        let origin = u32::from(!numbers.contains(&0));
        let highest = numbers.iter().max().filter(|&&highest| highest as usize <= numbers.len())?;
        let moves = pairs.iter().filter(|[from, to]| from != to);
        let moves = moves.map(|[from, to]| (from - origin, to - origin));
        let sample: Vec<Move> = moves.clone().take(SAMPLE).collect();
        let size = rectangles(highest + 1 - origin).max_by_key(|&size| leaps(size, &sample));
        let board =
            Board::new(size.filter(|&size| is_telling(leaps(size, &sample), sample.len()))?);
        self.read_moves(board, &Vec::from_iter(moves), Direction::Either, origin, span)
    }

    fn read_moves(
        &self,
        board: Board,
        moves: &[Move],
        direction: Direction,
        origin: u32,
        span: Range<usize>,
    ) -> Option<Candidate> {
        let mut reading = traced(board, moves, direction)?;
        let size = reading.size();
        reading.description.push(match direction {
            Direction::AsWritten => ReadAs::Successors { size, first: origin },
            Direction::Either => ReadAs::NumberedMoves { size, first: origin },
        });
        reading.spelling = Spelling::Numbers(origin);
        if self.options.gaps_are_holes {
            let visited = moves.iter().flat_map(|&(from, to)| [from, to]);
            reading.board = cut_to(&reading.board, visited).ok()?;
            reading.describe_gaps_as_holes(self.options);
        } else {
            reading.offer_holes(Gaps::Unexplained, self.options);
        }
        Some(Candidate::of_moves(span, reading, leaps(size, moves)))
    }
}

/// A square with no successor names itself, or no square.
fn successors(
    cells: impl Iterator<Item = CellValue>,
    area: u32,
    origin: u32,
) -> impl Iterator<Item = Move> {
    let moves = (0..)
        .zip(cells)
        .map(move |(from, cell): (Index, CellValue)| (from, cell.wrapping_sub(origin)));
    moves.filter(move |&(from, to)| to < area && to != from)
}

fn leaps(size: Size, moves: &[Move]) -> usize {
    moves.iter().filter(|&&(from, to)| size.is_leap(from, to)).count()
}
