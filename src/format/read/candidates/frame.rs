//! Settling the board of a list, which a list seldom gives, and saying what was assumed.

use super::gaps::{Gaps, cut_to};
use super::reader::Reader;
use super::reading::Reading;
use super::stated::{Convention, best_fit, stated_sizes};
use crate::format::pair_order::PairOrder;
use crate::format::read::groups::{Place, Series, coordinates};
use crate::format::read::remarks::{Note, ReadAs};
use crate::format::read::spelling::Spelling;
use crate::format::read::{ReadError, ReadOptions};
use crate::model::{Axes, Board, Index, Size, Square, message};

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
    convention: Convention,
    /// The smallest board that holds the list.
    tight: Size,
    /// The least coordinate written, up to 1.
    least: u32,
    source: Source,
    /// Whether the text itself says that its pairs have the column first.
    names_column_first: bool,
    /// How many of the list's places come before the first that is off the board.
    pub inside: usize,
}

/// Where a list's board comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The text or the options.
    Given,
    /// The list is as long as a square board, and all but stays on it.
    Length,
    Showing,
    Guessed,
}

impl<'a> Frame<'a> {
    pub fn new(
        series: &Series,
        holes: &[Place],
        notation: Notation,
        reader: &Reader<'a>,
    ) -> Result<Self, ReadError> {
        let (options, names_column_first) = (reader.options, reader.survey.names_column_first);
        let (is_pairs, all) = (notation == Notation::Pairs, || series.items.iter().chain(holes));
        let order = match options.pair_order() {
            _ if !is_pairs => PairOrder::RowColumn,
            _ if names_column_first => PairOrder::ColumnRow,
            order => order,
        };
        let least = all().map(|&it| coordinates(it)).fold(1, |least, (a, b)| a.min(b).min(least));
        let may_be_from_one = is_pairs && options.counts_from_zero != Some(true);
        let usual = Convention { order, origin: if may_be_from_one { least } else { 0 } };
        let extent = |convention: Convention, places: &mut dyn Iterator<Item = &Place>| {
            let places = places.map(|&place| convention.row_and_column(place));
            let (rows, columns) =
                places.fold((0, 0), |most, it| (it.0.max(most.0), it.1.max(most.1)));
            Size::new(columns + 1, rows + 1)
        };
        let (tight, covered) =
            (extent(usual, &mut all()), (series.items.len() + holes.len()) as u32);

        let may_turn = is_pairs && options.size.is_some() && options.axes == Axes::Chess;
        let orders = [order].into_iter().chain(may_turn.then_some(PairOrder::ColumnRow));
        let origins = [usual.origin, may_be_from_one.into()];
        let conventions =
            orders.flat_map(|order| origins.map(|origin| Convention { order, origin }));
        let on = |size| conventions.clone().map(move |convention| (size, convention));
        let fit = |sizes: &mut dyn Iterator<Item = Size>, most_outside: usize| {
            // A list that fills a board of its own is on that board.
            let has_own = |it: &Size| it.area() >= SMALLEST_AREA && covered % it.area() <= 1;
            best_fit(&series.items, sizes.flat_map(on)).filter(|&(size, convention, outside)| {
                (outside == 0 || outside <= most_outside && !tight.as_ref().is_ok_and(has_own))
                    && !holes.iter().any(|&hole| convention.is_outside(size, hole))
            })
        };
        let most_outside = series.items.len() / if options.size.is_some() { 1 } else { 3 };
        let given = fit(&mut stated_sizes(series, options), most_outside);
        let square = Size::new(covered.isqrt(), covered.isqrt()).ok().filter(|square| {
            let is_plain = given.is_none() && holes.is_empty() && !options.gaps_are_holes;
            let is_near = !tight.as_ref().is_ok_and(|it| 4 * it.area() < 3 * covered);
            is_plain
                && is_near
                && square.area() == covered
                && square.width() > 4
                && tight != Ok(*square)
        });
        let fit = given.or_else(|| fit(&mut square.into_iter(), 1));
        let convention = fit.map_or(usual, |fit| fit.1);
        let is_inside = |&&place: &&Place| fit.is_none_or(|it| !convention.is_outside(it.0, place));
        let inside = series.items.iter().take_while(is_inside).count();
        let tight = extent(convention, &mut series.items[..inside].iter().chain(holes))?;

        let is_sparse =
            (covered + 1..SMALLEST_AREA).contains(&tight.area()) || 2 * covered <= tight.area();
        let (size, source) = match fit {
            Some((size, ..)) => (size, given.map_or(Source::Length, |_| Source::Given)),
            None if is_sparse && holds(Size::CHESSBOARD, tight) => {
                (Size::CHESSBOARD, Source::Guessed)
            }
            None => (tight, Source::Guessed),
        };
        let board = Board::new(size);
        let mut frame = Self {
            board,
            options,
            notation,
            convention,
            tight,
            least,
            source,
            names_column_first,
            inside,
        };
        let is_unfinished = covered < tight.area() || tight.area() < SMALLEST_AREA;
        if fit.is_none() && holes.is_empty() && is_unfinished && !options.gaps_are_holes {
            frame = frame.on_the_showing_board(&series.items);
            if frame.source == Source::Showing {
                return Ok(frame);
            }
        }
        let mut board =
            Board::from_indices(size, holes.iter().map(|&it| frame.index(it)).collect())?;
        if options.gaps_are_holes && size.area() / MOST_HOLES_A_STEP <= covered {
            let places = series.items.iter().filter(|&&place| !frame.is_outside(place));
            board = cut_to(&board, places.map(|&place| frame.index(place)))?;
        }
        Ok(Self { board, ..frame })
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
        let (size, (row, column)) = (self.board.size(), self.convention.row_and_column(place));
        let is_rank = self.notation == Notation::Names || self.convention.order == PairOrder::XY;
        size.index_at(if is_rank { size.height() - 1 - row } else { row }, column)
    }

    pub fn is_outside(&self, place: Place) -> bool {
        self.convention.is_outside(self.board.size(), place)
    }

    /// A place as the list writes it.
    pub fn written(&self, place: Place) -> String {
        let (first, second) = coordinates(place);
        match self.notation {
            Notation::Names => Square::new(second as u16, first as u16).to_string(),
            Notation::Pairs => format!("({first},{second})"),
            Notation::Indices(from) => {
                (self.board.size().index_at(first, second) + from).to_string()
            }
        }
    }

    pub fn describe(&self, reading: &mut Reading) {
        let (options, size) = (self.options, reading.size());
        let Convention { order, origin } = self.convention;
        let is_as_named = options.axes != Axes::Chess
            && order != PairOrder::ColumnRow
            && origin == u32::from(options.counts_from_zero == Some(false));
        let (spelling, layout) = match self.notation {
            Notation::Names => (Spelling::Plain, ReadAs::Names { size }),
            Notation::Pairs => {
                reading.order = Some(order);
                let spelling = if is_as_named { Spelling::Plain } else { Spelling::Pairs(origin) };
                (spelling, ReadAs::Pairs { size, order, first: origin })
            }
            Notation::Indices(first) => (Spelling::Numbers(first), ReadAs::Numbers { size, first }),
        };
        (reading.spelling, reading.description) = (spelling, vec![layout]);
        if options.gaps_are_holes && reading.is_full() {
            reading.describe_gaps_as_holes(options);
        } else if !reading.is_full() || self.source == Source::Guessed && size.area() == 1 {
            self.offer_other_boards(reading);
        }
        // A text that names its columns leaves no choice.
        if self.notation != Notation::Pairs || self.names_column_first || order == PairOrder::XY {
            return;
        }
        if order != options.pair_order() {
            return reading.notes.push(Note::ColumnFirst { size });
        }
        let label = message!("reread-column-first", column_first = !options.column_first);
        reading.offer(label, options, &|it| (it.column_first, it.size) = (!it.column_first, None));
    }

    /// A list that fills its board proves the board. An unfinished one leaves it open.
    fn offer_other_boards(&self, reading: &mut Reading) {
        let (options, size, tight) = (self.options, reading.size(), self.tight);
        let fills = reading.path.len() == tight.area() as usize && tight.area() >= SMALLEST_AREA;
        reading.notes.extend(match self.source {
            Source::Given => fills.then_some(Note::Fills { size: tight }),
            Source::Length => Some(Note::Fills { size }),
            Source::Showing => Some(Note::OnShowingBoard),
            Source::Guessed if size == tight => Some(Note::OnSmallestBoard),
            Source::Guessed => Some(Note::OnChessboard),
        });
        if reading.ending.is_some() {
            return;
        }
        let other =
            if size == tight && self.source != Source::Given { Size::CHESSBOARD } else { tight };
        if other != size && holds(other, tight) && other.width().min(other.height()) > 2 {
            reading
                .offer(message!("reread-on", size = other), options, &|it| it.size = Some(other));
        }
        if self.notation == Notation::Pairs && self.least == 1 {
            let other = 1 - self.convention.origin;
            reading.notes.push(Note::OtherOrigin { first: other });
            let label = message!("reread-pairs-from", first = other);
            reading.offer(label, options, &|it| it.counts_from_zero = Some(other == 0));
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
