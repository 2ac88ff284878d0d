//! Reading a rectangle of cells as a board with step numbers.

use super::candidate::Candidate;
use super::gaps::Gaps;
use super::reading::Reading;
use super::{Reader, markers};
use crate::format::read::ReadError;
use crate::format::read::groups::Grid;
use crate::format::read::remarks::{Note, ReadAs};
use crate::format::read::tokens::{CellValue, GAP, HOLE, Span, UNVISITED};
use crate::model::{Board, Index, Size, message};

/// How many cells of each kind a grid has.
#[derive(Default)]
struct Tally {
    zeros: usize,
    /// Numbers from 1 that the board has room for, and larger ones.
    in_range: usize,
    too_large: usize,
    highest: CellValue,
    gaps: usize,
}

impl Tally {
    fn of(grid: Grid) -> Self {
        let mut tally = Self::default();
        grid.cells().for_each(|cell| match cell {
            0 => tally.zeros += 1,
            GAP => tally.gaps += 1,
            UNVISITED | HOLE => {}
            _ if cell as usize > grid.area() => tally.too_large += 1,
            _ => (tally.in_range, tally.highest) = (tally.in_range + 1, tally.highest.max(cell)),
        });
        tally
    }
}

impl Reader<'_> {
    /// Reads a grid, unless it is too unlike a tour to be meant as one.
    pub fn read_grid(&mut self, grid: Grid, span: Span) -> Option<Candidate> {
        let numbered = if self.survey.markers.is_empty() { None } else { markers::numbered(grid) };
        let grid = numbered.as_ref().map_or(grid, |cells| Grid::new(cells, grid.width));
        let asked = self.options.counts_from_zero;
        let mut read = |grid| self.read_cells(grid, span.clone(), asked);
        let mut best = match (read(grid), grid.without_separators().and_then(read)) {
            (Some(wide), Some(narrow)) if narrow.score > wide.score => Some(narrow),
            (wide, narrow) => wide.or(narrow),
        };
        if !best.as_ref().is_some_and(Candidate::is_convincing) {
            best = self.read_successors(grid.trimmed(), span.clone()).or(best);
        }
        let description = &mut best.as_mut()?.reading.description;
        description.extend(numbered.is_some().then_some(ReadAs::WithMarkers));
        let had_marks = self.commented.as_bytes()[span.clone()] != self.text.as_bytes()[span];
        description.extend(had_marks.then_some(ReadAs::Uncommented));
        best
    }

    /// The cells are `asked` to count from 0 or from 1, or else show which they do.
    fn read_cells(&mut self, whole: Grid, span: Span, asked: Option<bool>) -> Option<Candidate> {
        let grid = whole.trimmed();
        let tally = Tally::of(grid);
        let from_zero = asked.unwrap_or(tally.zeros == 1);
        let fitting = tally.in_range + if from_zero { tally.zeros } else { 0 };
        if fitting <= tally.too_large || fitting > 4 * (tally.highest as usize + 1) {
            return None;
        }
        let step_of = |cell| (cell < GAP).then(|| cell + u32::from(from_zero)).filter(|&it| it > 0);
        let is_gap = |cell| if tally.gaps > 0 { cell == GAP } else { step_of(cell).is_none() };
        let is_hole = |cell| cell == HOLE || self.options.gaps_are_holes && is_gap(cell);
        let board = grid_board(grid, is_hole).map_err(|error| self.pool.refuse(error)).ok()?;
        let visits =
            grid.cells().enumerate().filter_map(|(at, it)| Some((step_of(it)?, at as Index)));
        let mut reading = Reading { from_zero, ..Reading::numbered(board, visits) };
        // A lone 0 that no move leads from is the one square missed, unless it is a start astray.
        let may_be_missed =
            asked.is_none() && reading.is_full() && has_stray_zero(&reading, &tally);
        if may_be_missed && !is_start_swapped(&reading) {
            drop(reading);
            return self.read_cells(whole, span, Some(false));
        }
        reading.description.push(ReadAs::Grid { size: reading.size(), first: (!from_zero).into() });
        if grid.area() < whole.area() {
            reading.description.push(ReadAs::WithoutLabels);
        }
        self.offer_other_readings(&mut reading, &tally);
        let refusal = (tally.gaps > 0 && is_puzzle(&reading)).then_some(ReadError::Puzzle);
        let candidate = Candidate { refusal, ..Candidate::new(span, reading) };
        let numbers = tally.zeros + tally.in_range + tally.too_large;
        let is_all_there_is = !self.survey.has_words && numbers == self.survey.numbers;
        // A stray line or two of numbers is no board, unless the knight moves on it.
        let is_board = match grid.width.min(grid.height) {
            1 => is_all_there_is && fitting == 1,
            2 => is_all_there_is && fitting <= 8 || candidate.leaps > 0,
            _ => true,
        };
        let is_numbering = 2 * candidate.sound_steps > fitting + tally.too_large;
        (is_board && (is_numbering || candidate.leaps > grid.width + grid.height))
            .then_some(candidate)
    }

    fn offer_other_readings(&self, reading: &mut Reading, tally: &Tally) {
        let options = self.options;
        if options.gaps_are_holes {
            return reading.describe_gaps_as_holes(options);
        }
        if tally.gaps == 0 {
            reading.offer_holes(Gaps::Unvisited, options);
        } else {
            reading.description.push(ReadAs::GapsAsUnvisited);
        }
        if tally.gaps + reading.path.len() == reading.board.square_count() as usize {
            reading.offer_holes(Gaps::Unexplained, options);
        }
        let from_zero = reading.from_zero;
        if has_stray_zero(reading, tally) || tally.zeros == 1 && !from_zero {
            reading.notes.push(if from_zero { Note::ZeroAsStart } else { Note::ZeroAsUnvisited });
            let label = message!("reread-count-from", first = u8::from(from_zero));
            reading.offer(label, options).counts_from_zero = Some(!from_zero);
        }
    }
}

pub fn grid_board(grid: Grid, is_hole: impl Fn(CellValue) -> bool) -> Result<Board, ReadError> {
    let holes = grid.cells().enumerate().filter(|it| is_hole(it.1)).map(|it| it.0 as Index);
    Ok(Board::from_indices(Size::new(grid.width as u32, grid.height as u32)?, holes.collect())?)
}

/// Whether the steps are clues: a third or more are left out, all over the tour, and the rest agree.
fn is_puzzle(reading: &Reading) -> bool {
    let strides = || reading.steps.windows(2).map(|pair| pair[1] - pair[0]);
    let last = reading.steps.last().copied().unwrap_or(0);
    strides().filter(|&stride| stride > 1).count() > 1
        && 3 * reading.path.len() as u32 <= 2 * reading.board.square_count()
        && (reading.path.len() as u32 + 4..=reading.board.square_count()).contains(&last)
        && strides().filter(|&stride| stride <= 1).count() == reading.leaps()
}

/// Whether a single 0 is read as the start, though step 1 is no knight's move from it.
fn has_stray_zero(reading: &Reading, tally: &Tally) -> bool {
    let [first, second, ..] = reading.path[..] else { return false };
    let has_zero_and_one = tally.zeros == 1 && reading.from_zero && reading.step(1) == 2;
    has_zero_and_one && !reading.size().is_leap(first, second)
}

/// Whether the start has changed places with a later step: each fits where the other stands.
fn is_start_swapped(reading: &Reading) -> bool {
    let (path, size) = (&reading.path, reading.size());
    let is_swapped = |at: usize| {
        let around = [path.get(at - 1), path.get(at + 1)];
        size.is_leap(path[at], path[1])
            && around.into_iter().flatten().all(|&beside| size.is_leap(path[0], beside))
    };
    let is_rest_legal = reading.leaps() + 2 == path.len();
    reading.steps.is_empty() && !is_rest_legal && (3..path.len()).any(is_swapped)
}
