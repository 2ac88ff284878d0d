//! Laying a list on the board that is stated for it, even if it does not stay there.

use crate::format::pair_order::PairOrder;
use crate::format::read::ReadOptions;
use crate::format::read::groups::{Place, Series, coordinates};
use crate::model::Size;

/// What a list's coordinates mean. Names are a rank and a file, and so are in the default order.
#[derive(Clone, Copy, PartialEq)]
pub struct Convention {
    pub order: PairOrder,
    /// The coordinate of the first row and column.
    pub origin: u32,
}

impl Convention {
    /// The row, or the rank, and then the column, from 0. One below the origin is past every board.
    pub fn row_and_column(self, place: Place) -> (u32, u32) {
        let (first, second) = coordinates(place);
        let (first, second) = (first.wrapping_sub(self.origin), second.wrapping_sub(self.origin));
        if self.order == PairOrder::RowColumn { (first, second) } else { (second, first) }
    }

    pub fn is_outside(self, size: Size, place: Place) -> bool {
        let (row, column) = self.row_and_column(place);
        row >= size.height() || column >= size.width()
    }
}

/// The size in the options, or else the one in the text. Many programs print rows by columns.
pub fn stated_sizes(series: &Series, options: &ReadOptions) -> impl Iterator<Item = Size> + use<> {
    let mentioned = series.size.filter(|_| options.size.is_none()).into_iter();
    let both_ways = mentioned.flat_map(|(one, other)| [(one, other), (other, one)]);
    both_ways
        .filter_map(|(one, other)| Size::new(one.into(), other.into()).ok())
        .chain(options.size)
}

/// The first of the ways that leaves the fewest places off its board, and how many those are. A
/// start is seldom wrong, so it is put off the board only if nothing else is.
pub fn best_fit(
    places: &[Place],
    ways: impl Iterator<Item = (Size, Convention)>,
) -> Option<(Size, Convention, usize)> {
    let mut best = None;
    let rank = |(size, convention, outside): (Size, Convention, usize)| {
        let starts_off = places.first().is_some_and(|&start| convention.is_outside(size, start));
        // A start with a 0 in it is good evidence that the list counts from 0.
        let doubt = if starts_off { 2 * convention.origin as usize } else { 0 };
        (starts_off && outside > 1, outside + doubt, starts_off)
    };
    for (size, convention) in ways {
        let outside = places.iter().filter(|&&it| convention.is_outside(size, it)).count();
        if best.is_none_or(|best| rank((size, convention, outside)) < rank(best)) {
            best = Some((size, convention, outside));
        }
        if outside == 0 {
            break;
        }
    }
    best
}
