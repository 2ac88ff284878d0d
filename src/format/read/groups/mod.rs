//! Stage 2: from tokens to rows, blocks and runs. Nothing here knows of boards or verdicts.

mod blocks;
mod grid;
mod labels;
mod place;
mod rows;
mod runs;

pub use blocks::{Block, OddRow, each_block};
pub use grid::Grid;
pub use place::{NEGATIVE, Place, coordinates, is_leap, leaps, place};
pub use rows::{LONGEST_ROW, Layout, SPACE, common_divisor};
pub use runs::{Items, MOST_NUMBERED, Run, each_run};
