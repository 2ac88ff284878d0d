//! Settling the board of a list, which a list seldom gives, and saying what was assumed.

use super::gaps::Gaps;
use super::reading::Reading;
use super::spelling::Spelling;
use crate::format::read::groups::{Place, Run, coordinates};
use crate::format::read::{ReadError, ReadOptions};
use crate::model::{Board, Index, Size};

/// No smaller rectangle but 1x1 has a tour.
pub const SMALLEST_AREA: u32 = 12;
/// A list is not made into a board that is nearly all holes: a few bytes would cost gigabytes.
const MOST_HOLES_A_STEP: u32 = 100;

/// How a list writes its squares.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Names,
    Pairs,
    /// Numbers for the squares in reading order, from this one, already made into pairs from 0.
    Indices(u32),
}

/// The board of a list, and where the list's coordinates lie on it.
pub struct Frame<'a> {
    pub board: Board,
    options: &'a ReadOptions,
    notation: Notation,
    column_first: bool,
    /// The smallest board that holds the list.
    tight: Size,
    /// The least coordinate written, up to 1, and the one that stands for the first row.
    least: u32,
    origin: u32,
    source: Source,
}

/// Where a list's board comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The text or the options.
    Given,
    Showing,
    Guessed,
}

impl<'a> Frame<'a> {
    pub fn new(
        run: &Run,
        holes: &[Place],
        notation: Notation,
        options: &'a ReadOptions,
        names_column_first: bool,
    ) -> Result<Self, ReadError> {
        let column_first =
            notation == Notation::Pairs && (options.column_first || names_column_first);
        let (mut least, mut rows, mut columns) = (1, 0, 0);
        for &place in run.items.iter().chain(holes) {
            let (row, column) = oriented(place, column_first);
            least = least.min(row).min(column);
            (rows, columns) = (rows.max(row), columns.max(column));
        }
        let may_be_from_one = notation == Notation::Pairs && options.counts_from_zero != Some(true);
        let origin = if may_be_from_one { least } else { 0 };
        let tight = Size::new(columns + 1 - origin, rows + 1 - origin)?;
        // Many programs print rows by columns.
        let stated = run.size.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        let mut stated =
            stated.filter_map(|(width, height)| Size::new(width.into(), height.into()).ok());
        let given = options.size.or(stated.find(|&size| holds(size, tight)));
        let covered = (run.items.len() + holes.len()) as u32;
        let is_sparse =
            (covered + 1..SMALLEST_AREA).contains(&tight.area()) || 2 * covered <= tight.area();
        let size = match given {
            Some(size) if holds(size, tight) => size,
            Some(size) => return Err(ReadError::DoesNotFit(tight, size)),
            None if is_sparse && holds(Size::CHESSBOARD, tight) => Size::CHESSBOARD,
            None => tight,
        };
        let (board, source) = (Board::new(size), given.map_or(Source::Guessed, |_| Source::Given));
        let mut frame =
            Self { board, options, notation, column_first, tight, least, origin, source };
        let is_unfinished = covered < tight.area() || tight.area() < SMALLEST_AREA;
        if given.is_none() && holes.is_empty() && is_unfinished && !options.gaps_are_holes {
            frame = frame.on_the_showing_board(&run.items);
            if frame.source == Source::Showing {
                return Ok(frame);
            }
        }
        let mut holes: Vec<Index> = holes.iter().map(|&hole| frame.index(hole)).collect();
        if options.gaps_are_holes && size.area() / MOST_HOLES_A_STEP <= covered {
            let mut is_visited = vec![false; size.area() as usize];
            run.items.iter().for_each(|&place| is_visited[frame.index(place) as usize] = true);
            holes.extend((0..size.area()).filter(|&index| !is_visited[index as usize]));
        }
        Ok(Self { board: Board::from_indices(size, holes)?, ..frame })
    }

    /// Unchanged unless every place is a square of that board.
    fn on_the_showing_board(self, places: &[Place]) -> Self {
        let showing = self.options.showing.clone().filter(|board| holds(board.size(), self.tight));
        let Some(board) = showing else { return self };
        let moved = Self { board, source: Source::Showing, ..self };
        let fits = places.iter().all(|&place| !moved.board.is_hole(moved.index(place)));
        if fits { moved } else { self }
    }

    pub fn index(&self, place: Place) -> Index {
        let (size, (row, column)) = (self.board.size(), oriented(place, self.column_first));
        match self.notation {
            Notation::Names => size.index_at(size.height() - 1 - row, column),
            _ => size.index_at(row - self.origin, column - self.origin),
        }
    }

    pub fn describe(&self, reading: &mut Reading) {
        let (options, size, column_first) = (self.options, reading.size(), self.column_first);
        let order = if column_first { "column then row" } else { "row then column" };
        reading.spelling = match self.notation {
            Notation::Names => Spelling::Plain,
            Notation::Pairs => Spelling::Pairs { origin: self.origin, column_first },
            Notation::Indices(first) => Spelling::Numbers(first),
        };
        reading.description = match self.notation {
            Notation::Names => format!("list of square names on {size}"),
            Notation::Pairs => format!("list of pairs on {size}, {order} from {}", self.origin),
            Notation::Indices(first) => format!("list of square numbers on {size}, from {first}"),
        };
        if options.gaps_are_holes && reading.is_full() {
            reading.describe_gaps_as_holes(options);
        } else if !reading.is_full() || self.source == Source::Guessed && size.area() == 1 {
            self.offer_other_boards(reading);
        }
        // A text that names its columns leaves no choice.
        if self.notation == Notation::Pairs && column_first == options.column_first {
            let label = if column_first { "Read the row first" } else { "Read the column first" };
            reading.offer(label, options, &|it| (it.column_first, it.size) = (!column_first, None));
        }
    }

    /// A list that fills its board proves the board. An unfinished one leaves it open.
    fn offer_other_boards(&self, reading: &mut Reading) {
        let (options, size, tight) = (self.options, reading.size(), self.tight);
        if self.source != Source::Given {
            let guess = match self.source {
                Source::Showing => "the one that is showing",
                _ if size == tight => "the smallest that holds it",
                _ => "a chessboard",
            };
            reading.notes.push(format!("The list's board is not given, so it is read on {guess}."));
        } else if reading.path.len() == tight.area() as usize && tight.area() >= SMALLEST_AREA {
            reading.notes.push(format!("The list has a step for every square of {tight}."));
        }
        let other =
            if size == tight && self.source != Source::Given { Size::CHESSBOARD } else { tight };
        if other != size && holds(other, tight) && other.width().min(other.height()) > 2 {
            reading.offer(&format!("Read it on {other}"), options, &|it| it.size = Some(other));
        }
        if self.notation == Notation::Pairs && self.least == 1 {
            let other = 1 - self.origin;
            reading.notes.push(format!("No pair has a 0, so they may also count from {other}."));
            let label = format!("Count rows and columns from {other}");
            reading.offer(&label, options, &|it| it.counts_from_zero = Some(other == 0));
        }
        let is_guessed = self.source == Source::Guessed;
        reading.offer_holes(if is_guessed { Gaps::Unexplained } else { Gaps::Unvisited }, options);
    }
}

/// The boards of this area on which a knight has room.
pub fn rectangles(area: u32) -> impl Iterator<Item = Size> {
    let widths =
        (3..=(area / 3).min(Size::LONGEST_SIDE)).filter(move |&it| area.is_multiple_of(it));
    widths.filter_map(move |width| Size::new(width, area / width).ok())
}

fn holds(outer: Size, inner: Size) -> bool {
    outer.width() >= inner.width() && outer.height() >= inner.height()
}

/// The row, or the rank, and then the column.
fn oriented(place: Place, column_first: bool) -> (u32, u32) {
    let (first, second) = coordinates(place);
    if column_first { (second, first) } else { (first, second) }
}
