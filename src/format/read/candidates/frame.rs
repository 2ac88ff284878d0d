//! Settling the board of a list, which a list seldom gives, and saying what was assumed.

use super::Reader;
use super::gaps::{Gaps, cut_to};
use super::reading::Reading;
use super::spelling::Spelling;
use crate::format::pair_order::PairOrder;
use crate::format::read::ReadError;
use crate::format::read::groups::{Notation, Place, Series, coordinates};
use crate::format::read::remarks::{Note, ReadAs};
use crate::model::{Axes, Board, Size, message};

/// No smaller rectangle but 1x1 has a tour.
pub const SMALLEST_AREA: u32 = 12;
/// A list is not made into a board that is nearly all holes: a few bytes would cost gigabytes.
const MOST_HOLES_A_STEP: u32 = 100;

/// The board of a list, and where the list's coordinates lie on it.
pub struct Frame {
    pub board: Board,
    pub spelling: Spelling,
    /// How many of the list's places come before the first that is off the board.
    pub inside: usize,
    /// The smallest board that holds those.
    tight: Size,
    /// Whether it is of pairs with no 0 in them, which may count from 0 or from 1.
    lacks_zero: bool,
    source: Source,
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

impl Reader<'_> {
    /// The size in the options, or else the one in the text. Many programs print rows by columns.
    pub fn stated_sizes(&self, series: &Series) -> Vec<Size> {
        let (one, other) = series.size.map_or((0, 0), |it| (it.0.into(), it.1.into()));
        let mentioned = [Size::new(one, other), Size::new(other, one)].into_iter().flatten();
        self.options.size.map_or(mentioned.collect(), |size| vec![size])
    }

    /// What a list's coordinates may mean on some board, the usual first.
    fn spellings(&self, notation: Notation, lacks_zero: bool, size: Size) -> Vec<Spelling> {
        let (options, names_column_first) = (self.options, self.survey.names_column_first);
        if notation != Notation::Pairs {
            return vec![Spelling::new(notation, size)];
        }
        let order = if names_column_first { PairOrder::ColumnRow } else { options.pair_order() };
        let may_turn = options.size.is_some() && options.axes == Axes::Chess;
        let orders = [order].into_iter().chain(may_turn.then_some(PairOrder::ColumnRow));
        let may_be_from_one = options.counts_from_zero != Some(true);
        let origins = [may_be_from_one && lacks_zero, may_be_from_one].map(u32::from);
        let ways = |order| origins.map(|origin| Spelling { notation, size, order, origin });
        orders.flat_map(ways).collect()
    }

    pub fn frame(&self, series: &Series) -> Result<Frame, ReadError> {
        let (options, places, holes) = (self.options, &series.items[..], &series.holes[..]);
        let lacks_zero = series.notation == Notation::Pairs
            && places.iter().chain(holes).all(|&it| !matches!(coordinates(it), (0, _) | (_, 0)));
        let spellings = |&size: &Size| self.spellings(series.notation, lacks_zero, size);
        let extent = |spelling: Spelling, places: &[Place]| {
            let all = places.iter().chain(holes).map(|&place| spelling.row_and_column(place));
            let (rows, columns) = all.fold((0, 0), |most, it| (it.0.max(most.0), it.1.max(most.1)));
            Size::new(columns + 1, rows + 1)
        };
        let usual = spellings(&Size::CHESSBOARD)[0];
        let (own, covered) = (extent(usual, places), (places.len() + holes.len()) as u32);
        let own_area = own.as_ref().map_or(u32::MAX, |own| own.area());
        // A list that fills a board of its own is on that board.
        let has_own = own.is_ok() && own_area >= SMALLEST_AREA && covered % own_area <= 1;
        let fit = |sizes: &[Size], most_outside: usize| {
            let (way, outside) = best_fit(places, sizes.iter().flat_map(spellings))?;
            let fits = outside <= if has_own { 0 } else { most_outside };
            (fits && !holes.iter().any(|&hole| way.is_outside(hole))).then_some(way)
        };
        let most_outside = places.len() / if options.size.is_some() { 1 } else { 3 };
        let given = fit(&self.stated_sizes(series), most_outside);
        let is_plain = given.is_none() && holes.is_empty() && !options.gaps_are_holes;
        let square = Size::new(covered.isqrt(), covered.isqrt()).ok().filter(|&square| {
            let is_near = own != Ok(square) && own_area.saturating_mul(4) >= 3 * covered;
            is_plain && is_near && square.area() == covered && square.width() > 4
        });
        let fit = given.or_else(|| fit(square.as_slice(), 1));
        let outside = fit.and_then(|way| places.iter().position(|&place| way.is_outside(place)));
        let inside = outside.unwrap_or(places.len());
        let tight = fit.map_or(own, |way| extent(way, &places[..inside]))?;

        let (area, chessboard) = (tight.area(), Size::CHESSBOARD);
        let showing = options.showing.as_ref().filter(|board| {
            let way = Spelling { size: board.size(), ..usual };
            let is_open = is_plain && fit.is_none() && (covered < area || area < SMALLEST_AREA);
            is_open
                && holds(way.size, tight)
                && !places.iter().any(|&it| board.is_hole(way.index(it)))
        });
        let is_sparse = (covered + 1..SMALLEST_AREA).contains(&area) || 2 * covered <= area;
        let (mut board, source) = match (fit, showing) {
            (Some(way), _) if given.is_some() => (Board::new(way.size), Source::Given),
            (Some(way), _) => (Board::new(way.size), Source::Length),
            (_, Some(board)) => (board.clone(), Source::Showing),
            _ if is_sparse && holds(chessboard, tight) => (Board::new(chessboard), Source::Guessed),
            _ => (Board::new(tight), Source::Guessed),
        };
        let spelling = fit.unwrap_or(Spelling { size: board.size(), ..usual });
        if !holes.is_empty() {
            board = Board::from_indices(spelling.size, spelling.indices(holes))?;
        }
        if options.gaps_are_holes && spelling.size.area() / MOST_HOLES_A_STEP <= covered {
            board = cut_to(&board, &spelling.indices(places))?;
        }
        Ok(Frame { board, spelling, inside, tight, lacks_zero, source })
    }

    pub fn describe(&self, frame: &Frame, reading: &mut Reading) {
        let (options, Spelling { notation, size, order, origin }) = (self.options, frame.spelling);
        reading.spelling = Some(frame.spelling);
        reading.description.push(match notation {
            Notation::Names => ReadAs::Names { size },
            Notation::Pairs => ReadAs::Pairs { size, order, first: origin },
            Notation::Numbers(first) => ReadAs::Numbers { size, first },
        });
        if options.gaps_are_holes && reading.is_full() {
            reading.describe_gaps_as_holes(options);
        } else if !reading.is_full() || frame.source == Source::Guessed && size.area() == 1 {
            self.offer_other_boards(frame, reading);
        }
        // A text that names its columns leaves no choice.
        if notation != Notation::Pairs || self.survey.names_column_first || order == PairOrder::XY {
            return;
        }
        if order != options.pair_order() {
            return reading.notes.push(Note::ColumnFirst { size });
        }
        let column_first = !options.column_first;
        let other = reading.offer(message!("reread-column-first", column_first), options);
        (other.column_first, other.size) = (column_first, options.required.size);
    }

    /// A list that fills its board proves the board. An unfinished one leaves it open.
    fn offer_other_boards(&self, frame: &Frame, reading: &mut Reading) {
        let (options, size, &Frame { tight, source, .. }) = (self.options, reading.size(), frame);
        let fills = reading.path.len() == tight.area() as usize && tight.area() >= SMALLEST_AREA;
        reading.notes.extend(match source {
            Source::Given => fills.then_some(Note::Fills { size: tight }),
            Source::Length => Some(Note::Fills { size }),
            Source::Showing => Some(Note::OnShowingBoard),
            Source::Guessed if size == tight => Some(Note::OnSmallestBoard),
            Source::Guessed => Some(Note::OnChessboard),
        });
        if reading.ending.is_some() {
            return;
        }
        let other = if size == tight && source != Source::Given { Size::CHESSBOARD } else { tight };
        // A size that the user requires is believed.
        let is_open = options.required.size.is_none() && other != size;
        if is_open && holds(other, tight) && other.width().min(other.height()) > 2 {
            reading.offer(message!("reread-on", size = other), options).size = Some(other);
        }
        if frame.lacks_zero {
            let first = 1 - frame.spelling.origin;
            reading.notes.push(Note::OtherOrigin { first });
            let label = message!("reread-pairs-from", first);
            reading.offer(label, options).counts_from_zero = Some(first == 0);
        }
        let is_guessed = source == Source::Guessed;
        reading.offer_holes(if is_guessed { Gaps::Unexplained } else { Gaps::Unvisited }, options);
    }
}

/// The first of the ways that leaves the fewest places off its board, and how many those are. A
/// start is seldom wrong, so it is put off the board only if nothing else is.
fn best_fit(places: &[Place], ways: impl Iterator<Item = Spelling>) -> Option<(Spelling, usize)> {
    let fits = ways.map(|way| (way, places.iter().filter(|&&it| way.is_outside(it)).count()));
    fits.min_by_key(|&(way, outside)| {
        let starts_off = places.first().is_some_and(|&start| way.is_outside(start));
        // A start with a 0 in it is good evidence that the list counts from 0.
        let doubt = if starts_off { 2 * way.origin as usize } else { 0 };
        (starts_off && outside > 1, outside + doubt, starts_off)
    })
}

fn holds(outer: Size, inner: Size) -> bool {
    outer.width() >= inner.width() && outer.height() >= inner.height()
}
