//! Reading a rectangle of cells as a board with step numbers.

use std::ops::Range;

use super::finds::Find;
use super::reading::Reading;
use super::token::{Cell, GAP, HOLE, UNVISITED};
use super::{ReadError, Reader};
use crate::model::{Board, Index, Size};

/// A view of cells that can be turned and trimmed without copying them.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a> {
    cells: &'a [Cell],
    first: isize,
    /// How far it is in `cells` to the next column, and to the next row.
    across: isize,
    down: isize,
    pub width: usize,
    pub height: usize,
}

impl<'a> Grid<'a> {
    pub fn new(cells: &'a [Cell], width: usize) -> Self {
        Self {
            cells,
            first: 0,
            across: 1,
            down: width as isize,
            width,
            height: cells.len() / width,
        }
    }

    pub fn row(self, row: usize) -> impl Iterator<Item = Cell> {
        let first = self.first + row as isize * self.down;
        (0..self.width as isize)
            .map(move |column| self.cells[(first + column * self.across) as usize])
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| self.row(row))
    }

    pub fn transposed(self) -> Self {
        Self {
            across: self.down,
            down: self.across,
            width: self.height,
            height: self.width,
            ..self
        }
    }

    pub fn upside_down(self) -> Self {
        Self {
            first: self.first + (self.height as isize - 1) * self.down,
            down: -self.down,
            ..self
        }
    }

    pub fn without_top(self) -> Self {
        Self { first: self.first + self.down, height: self.height - 1, ..self }
    }

    pub fn every_other_column(self, from: usize) -> Self {
        let (first, width) =
            (self.first + from as isize * self.across, (self.width - from).div_ceil(2));
        Self { first, across: 2 * self.across, width, ..self }
    }

    /// Calls `visit` with each cell's index and content.
    fn each(self, visit: &mut dyn FnMut(Index, Cell)) {
        for row in 0..self.height {
            for (index, cell) in ((row * self.width) as Index..).zip(self.row(row)) {
                visit(index, cell);
            }
        }
    }
}

/// How many cells of each kind a grid has.
#[derive(Default)]
struct Tally {
    zeros: usize,
    /// Numbers from 1 that the board has room for, and larger ones.
    in_range: usize,
    too_large: usize,
    highest: usize,
    gaps: usize,
}

impl Tally {
    fn of(grid: Grid) -> Self {
        let mut tally = Self::default();
        grid.each(&mut |_, cell| match cell {
            0 => tally.zeros += 1,
            GAP => tally.gaps += 1,
            UNVISITED | HOLE => {}
            _ if cell as usize > grid.width * grid.height => tally.too_large += 1,
            _ => {
                (tally.in_range, tally.highest) =
                    (tally.in_range + 1, tally.highest.max(cell as usize))
            }
        });
        tally
    }
}

impl Reader<'_> {
    /// Reads a grid, unless it is too unlike a tour to be meant as one.
    pub(super) fn read_grid(&mut self, grid: Grid, span: Range<usize>) -> Option<Find> {
        let asked = self.options.counts_from_zero;
        let mut read = |grid| self.read_cells(grid, span.clone(), asked);
        match (read(grid), grid.without_separators().and_then(read)) {
            (Some(wide), Some(narrow)) if narrow.score > wide.score => Some(narrow),
            (wide, narrow) => wide.or(narrow),
        }
    }

    fn read_cells(
        &mut self,
        whole: Grid,
        span: Range<usize>,
        from_zero: Option<bool>,
    ) -> Option<Find> {
        let is_settled = from_zero.is_some();
        let grid = whole.trimmed();
        let tally = Tally::of(grid);
        let from_zero = from_zero.unwrap_or(tally.zeros == 1);
        let fitting = tally.in_range + if from_zero { tally.zeros } else { 0 };
        if fitting <= tally.too_large || fitting > 4 * (tally.highest + 1) {
            return None;
        }
        let size = Size::new(grid.width as u32, grid.height as u32);
        let size = size.map_err(|error| self.finds.refuse(ReadError::Size(error))).ok()?;
        let step_of = |cell: Cell| {
            Some(cell.checked_add(from_zero.into())?).filter(|&step| step > 0 && cell < GAP)
        };
        let mut holes = Vec::new();
        grid.each(&mut |index, cell| {
            let is_gap = if tally.gaps > 0 { cell == GAP } else { step_of(cell).is_none() };
            if cell == HOLE || is_gap && self.options.gaps_are_holes {
                holes.push(index);
            }
        });
        let board = Board::from_indices(size, holes).ok()?;
        let mut reading = Reading::numbered(board, &|visit| {
            grid.each(&mut |index, cell| step_of(cell).map_or((), |step| visit(step, index)));
        });
        reading.from_zero = from_zero;
        // A lone 0 that no move leads from is the one square missed, if the other numbers agree.
        let steps = reading.path.len();
        if !is_settled
            && has_stray_zero(&reading, &tally)
            && reading.is_full()
            && (tally.highest == steps || reading.steps.is_empty() && reading.leaps() + 2 == steps)
        {
            drop(reading);
            return self.read_cells(whole, span, Some(false));
        }
        reading.description = format!("{size} grid, counted from {}", u8::from(!from_zero));
        if grid.width * grid.height < whole.width * whole.height {
            reading.description += ", without its labels";
        }
        self.offer_other_readings(&mut reading, &tally);
        let find = Find::new(span, reading);
        let numbers = tally.zeros + tally.in_range + tally.too_large;
        let is_all_there_is = !self.survey.has_words && numbers == self.survey.numbers;
        // A stray line or two of numbers is no board, unless the knight moves on it.
        let is_board = match grid.width.min(grid.height) {
            1 => is_all_there_is && fitting == 1,
            2 => is_all_there_is && fitting <= 8 || find.leaps > 0,
            _ => true,
        };
        let is_numbering = 2 * find.sound_steps > fitting + tally.too_large;
        (is_board && (is_numbering || find.leaps > grid.width + grid.height)).then_some(find)
    }

    fn offer_other_readings(&self, reading: &mut Reading, tally: &Tally) {
        let options = self.options;
        if options.gaps_are_holes {
            return reading.describe_gaps_as_holes(options);
        }
        if reading.is_full() && !reading.from_zero {
            return;
        }
        let unvisited = reading.board.square_count() as usize - reading.path.len();
        if tally.gaps > 0 {
            reading.description += ", with gaps as unvisited";
        }
        if unvisited > 0
            && (tally.gaps == unvisited || tally.gaps == 0 && unvisited < reading.path.len())
        {
            reading.offer_holes(options);
        }
        if has_stray_zero(reading, tally) {
            reading.notes.push("The 0 was read as the start. It may be unvisited.".into());
            reading.offer("Count from 1", options, &|it| it.counts_from_zero = Some(false));
        } else if tally.zeros == 1 && !reading.from_zero {
            reading.notes.push("The 0 was read as unvisited. It may be the start.".into());
            reading.offer("Count from 0", options, &|it| it.counts_from_zero = Some(true));
        }
    }
}

/// Whether a single 0 is read as the start, though step 1 is no knight's move from it.
fn has_stray_zero(reading: &Reading, tally: &Tally) -> bool {
    let [first, second, ..] = reading.path[..] else { return false };
    tally.zeros == 1
        && reading.from_zero
        && reading.step(1) == 2
        && !reading.size().is_leap(first, second)
}
