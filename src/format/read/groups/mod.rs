//! Stage 2: from tokens to rows, blocks and series. Nothing here knows of boards or verdicts.

mod blocks;
mod columns;
mod grid;
mod labels;
mod place;
mod rows;
mod series;

pub use blocks::{Block, OddRow, each_block};
pub use columns::{LONGEST_ROW, each_aligned_part};
pub use grid::Grid;
pub use labels::is_label_line;
pub use place::{NEGATIVE, NO_SQUARE, Place, coordinates, is_leap, is_square, leaps, place};
pub use rows::{Layout, SPACE};
pub use series::{LineStart, MOST_LINES, MOST_NUMBERED, Notation, Series};
pub use series::{each_series, is_misspelt_name};
