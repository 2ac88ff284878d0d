//! What squares, columns and rows are called, by the reader's axes.

use crate::model::{Axes, Message, Naming, Size, Square, Step, file_name, message};

/// `e4`, or `e4, step 12` once visited.
pub(crate) fn square_name(square: Square, step: Option<Step>) -> Message {
    match step {
        Some(step) => message!("square-with-step", square, step),
        None => message!("verbatim", text = square),
    }
}

/// What stands under a column.
pub(crate) fn column_label(naming: Naming, column: u32) -> String {
    match naming.axes {
        Axes::Chess => file_name(column as u16).to_string(),
        Axes::RowCol | Axes::XY => (column + u32::from(naming.from_one)).to_string(),
    }
}

/// What stands beside a row, which is counted from the top.
pub(crate) fn row_label(naming: Naming, size: Size, row: u32) -> u32 {
    match naming.axes {
        Axes::Chess => size.height() - row,
        Axes::RowCol => row + u32::from(naming.from_one),
        Axes::XY => size.height() - 1 - row + u32::from(naming.from_one),
    }
}
