//! How a text writes its squares, so that a fault can be put in its author's terms.

use crate::format::pair_order::{PairOrder, spelt};
use crate::model::{Index, Message, Size, message};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spelling {
    /// As faults name squares anyway, or by place in a grid.
    #[default]
    Plain,
    /// As two numbers that count from this one.
    Pairs(u32),
    /// In reading order, from this number.
    Numbers(u32),
}

impl Spelling {
    /// A sentence to follow one that names these squares: one, or the two of a move.
    pub fn quote(self, size: Size, order: PairOrder, squares: &[Index]) -> Option<Message> {
        let written = |square: Index| match (self, order.pair(size, square)) {
            (Self::Plain, _) => None,
            (Self::Pairs(origin), (a, b)) => Some(spelt((a + origin as i32, b + origin as i32))),
            (Self::Numbers(origin), _) => Some((square + origin).to_string()),
        };
        let &[from, to] = squares else {
            return Some(message!("fault-quoted-square", written = written(squares[0])?));
        };
        let offset = spelt(order.offset(size, from, to));
        Some(message!("fault-quoted-move", from = written(from)?, to = written(to)?, offset))
    }
}
