//! How a list writes its squares: where that puts them on a board, and how to quote them.

use crate::format::pair_order::{PairOrder, spelt};
use crate::format::read::ReadOptions;
use crate::format::read::groups::{Notation, Place, coordinates, place};
use crate::model::{Axes, Index, Message, Size, Square, message};

#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub notation: Notation,
    pub size: Size,
    /// Names are a rank and a file, and so are in the default order.
    pub order: PairOrder,
    /// The coordinate of the first row and column.
    pub origin: u32,
}

impl Spelling {
    /// In the default order, from 0.
    pub fn new(notation: Notation, size: Size) -> Self {
        Self { notation, size, order: PairOrder::RowColumn, origin: 0 }
    }

    /// The row, or the rank, and then the column, from 0. One below the origin is past every board.
    pub fn row_and_column(self, place: Place) -> (u32, u32) {
        let (first, second) = coordinates(place);
        let (first, second) = (first.wrapping_sub(self.origin), second.wrapping_sub(self.origin));
        if self.order == PairOrder::RowColumn { (first, second) } else { (second, first) }
    }

    pub fn is_outside(self, place: Place) -> bool {
        let (row, column) = self.row_and_column(place);
        row >= self.size.height() || column >= self.size.width()
    }

    pub fn index(self, place: Place) -> Index {
        let (row, column) = self.row_and_column(place);
        let is_rank = self.notation == Notation::Names || self.order == PairOrder::XY;
        self.size.index_at(if is_rank { self.size.height() - 1 - row } else { row }, column)
    }

    /// Of those places that are on the board.
    pub fn indices(self, places: &[Place]) -> Vec<Index> {
        places.iter().filter(|&&it| !self.is_outside(it)).map(|&it| self.index(it)).collect()
    }

    pub fn written(self, place: Place) -> String {
        let (first, second) = coordinates(place);
        match self.notation {
            Notation::Names => Square::new(second as u16, first as u16).to_string(),
            Notation::Pairs => format!("({first},{second})"),
            Notation::Numbers(from) => (self.size.index_at(first, second) + from).to_string(),
        }
    }

    /// Whether faults name squares in this way anyway.
    pub fn is_as_named(self, options: &ReadOptions) -> bool {
        let is_on_axes = options.axes != Axes::Chess
            && self.order != PairOrder::ColumnRow
            && self.origin == u32::from(options.counts_from_zero == Some(false));
        self.notation == Notation::Names || self.notation == Notation::Pairs && is_on_axes
    }

    /// A sentence to follow one that names these squares: one, or the two of a move.
    pub fn quote(self, offsets: PairOrder, squares: &[Square]) -> Message {
        let Self { size, order, origin, .. } = self;
        let written = |square: Square| {
            let (first, second) = order.pair(size, size.index(square));
            self.written(place(first as u32 + origin, second as u32 + origin))
        };
        let &[from, to] = squares else {
            return message!("fault-quoted-square", written = written(squares[0]));
        };
        let offset = spelt(offsets.offset(size, size.index(from), size.index(to)));
        message!("fault-quoted-move", from = written(from), to = written(to), offset)
    }
}
