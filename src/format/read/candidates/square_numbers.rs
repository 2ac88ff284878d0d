//! Reading numbers that stand for squares in reading order. Only the knight's moves show the width.

use super::Reader;
use super::candidate::Candidate;
use super::frame::SMALLEST_AREA;
use super::gaps::{Gaps, cut_to};
use super::grids::grid_board;
use super::moves::{Direction, Move, leaps_among, traced};
use super::number_lists::SAMPLE;
use super::spelling::Spelling;
use crate::format::read::groups::{Grid, MOST_NUMBERED, Notation, Place, Series, is_leap, place};
use crate::format::read::remarks::ReadAs;
use crate::format::read::tokens::{GAP, HOLE, Span};
use crate::model::Size;

/// So many cells have enough moves to show whether they are successors.
const SAMPLED_CELLS: usize = 2_000;

impl Reader<'_> {
    /// Reads a list of squares, a grid or successors with no line breaks, or moves in any order.
    pub fn read_square_numbers(&mut self, series: &Series) -> bool {
        let (numbers, span) = (&series.items[..], || series.span.clone());
        if numbers.len() < SMALLEST_AREA as usize {
            return false;
        }
        let (first, mut early_steps) = (u32::from(!numbers.contains(&0)), [None; SAMPLE]);
        for (at, &number) in (0..).zip(numbers).filter(|it| (1..=SAMPLE as u32).contains(it.1)) {
            early_steps[number as usize - 1] = Some(at);
        }
        let early_steps = Vec::from_iter(early_steps.into_iter().flatten());
        let shapes = rectangles(numbers.len() as u32);
        let as_grid = best_size(&shapes, walk(&early_steps, 0));
        // A short list does not show its board, but may be told it.
        let highest = numbers.iter().copied().max().unwrap_or(0);
        let filled =
            rectangles(if highest as usize <= numbers.len() { highest + 1 - first } else { 0 });
        let stated = if highest < GAP { self.stated_sizes(series) } else { Vec::new() };
        let list =
            |(sizes, first): (&Vec<_>, _)| Some((best_size(sizes, walk(numbers, first))?, first));
        let lists = [(&stated, 0), (&stated, first), (&filled, first)].into_iter().filter_map(list);
        let grid = |size: Size| Grid::new(numbers, size.width() as usize);
        let candidate = match lists.max_by_key(|((leaps, _), _)| *leaps) {
            Some(((leaps, size), first)) if as_grid.is_none_or(|(other, _)| leaps > other) => {
                let mut list = on_board(series, numbers.iter().map(|it| it - first), size, first);
                list.lines.clone_from(&series.lines);
                return self.read_lists(list);
            }
            _ => as_grid.and_then(|(_, size)| self.read_grid(grid(size), span())),
        };
        let successors = shapes.iter().filter_map(|&size| self.read_successors(grid(size), span()));
        if let Some(candidate) = candidate.or_else(|| successors.max_by_key(|it| it.score)) {
            self.pool.add(candidate);
            return true;
        }
        let (pairs, []) = numbers.as_chunks::<2>() else { return false };
        let moves = pairs.iter().filter(|it| it[0] != it[1]).map(|it| it.map(|end| end - first));
        let size = best_size(&filled, moves.clone().map(Move::from));
        let size = size.filter(|_| numbers.len() < MOST_NUMBERED);
        let list = size.map(|(_, size)| on_board(series, moves.flatten(), size, first));
        list.and_then(|list| self.read_unordered_moves(&list)).is_some()
    }

    /// Reads a grid in which each cell names the next square. The last names itself, or no square.
    pub fn read_successors(&self, grid: Grid, span: Span) -> Option<Candidate> {
        let size = Size::new(grid.width as u32, grid.height as u32).ok()?;
        let moves = |first: u32, cells: usize| {
            let moves = (0..).zip(grid.cells().take(cells).map(move |it| it.wrapping_sub(first)));
            moves.filter(move |&(from, to)| to < size.area() && to != from)
        };
        let is_telling = |&first: &u32| best_size(&[size], moves(first, SAMPLED_CELLS)).is_some();
        let first = [1, 0].into_iter().find(is_telling).filter(|_| grid.area() <= MOST_NUMBERED)?;
        let moves = Vec::from_iter(moves(first, grid.area()));
        // Only the number after the last square may stand for "no successor".
        let is_too_large = |cell| (size.area() + first + 1..GAP).contains(&cell);
        if 3 * moves.len() <= grid.area() || grid.cells().any(is_too_large) {
            return None;
        }
        let board = grid_board(grid, |cell| cell == HOLE).ok()?;
        let mut reading = traced(board, &moves, Direction::AsWritten)?;
        reading.description.push(ReadAs::Successors { size, first });
        reading.spelling = Some(Spelling::new(Notation::Numbers(first), size));
        if self.options.gaps_are_holes {
            let visited = Vec::from_iter(moves.iter().flat_map(|&(from, to)| [from, to]));
            reading.board = cut_to(&reading.board, &visited).ok()?;
            reading.describe_gaps_as_holes(self.options);
        } else {
            reading.offer_holes(Gaps::Unexplained, self.options);
        }
        Some(Candidate::of_moves(span, reading, leaps_among(size, &moves)))
    }
}

/// The boards of this area on which a knight has room.
fn rectangles(area: u32) -> Vec<Size> {
    let widths = (3..=(area / 3).min(Size::LONGEST_SIDE)).filter(|&it| area.is_multiple_of(it));
    widths.filter_map(|width| Size::new(width, area / width).ok()).collect()
}

/// The moves along some squares that are numbered from `first`.
fn walk(squares: &[u32], first: u32) -> impl Iterator<Item = Move> {
    squares.windows(2).map(move |pair| (pair[0] - first, pair[1] - first))
}

/// The size on which most of the early moves are a knight's, and how many are, if that is no chance.
fn best_size(sizes: &[Size], moves: impl Iterator<Item = Move>) -> Option<(usize, Size)> {
    let sample = Vec::from_iter(moves.take(SAMPLE));
    let fits = |size, &(from, to): &Move| is_leap(place_on(size, from), place_on(size, to));
    let leaps = sizes.iter().map(|&size| (sample.iter().filter(|it| fits(size, it)).count(), size));
    leaps.max_by_key(|it| it.0).filter(|it| it.0 >= 8 && 4 * it.0 >= 3 * (sample.len() + 1))
}

fn place_on(size: Size, square: u32) -> Place {
    place(square / size.width(), square % size.width())
}

/// The series as places, from its squares' numbers less `first`.
fn on_board(series: &Series, squares: impl Iterator<Item = u32>, size: Size, first: u32) -> Series {
    let places = squares.map(|square| place_on(size, square)).collect();
    let mut list = series.recast(Notation::Numbers(first), places);
    list.size = Some((size.width() as u16, size.height() as u16));
    list
}
