//! The flags that say how a command names squares.

use clap::Args;

use crate::cli::choice::one_of;
use crate::cli::output;
use crate::model::{Axes, Naming, Size};
use crate::words::Wording;

#[derive(Args)]
pub struct WordingArguments {
    /// How squares are named, and how two numbers are read: chess names e4 and reads row,col;
    /// row-col counts from the top left; x-y is column first, from the bottom left
    #[arg(long, ignore_case = true, default_value = "chess")]
    #[arg(value_parser = one_of(&Axes::ALL, Axes::name))]
    pub axes: Axes,
    /// The number of the first row and column, in squares given as numbers [default: 0]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub counted_from: Option<u8>,
}

impl WordingArguments {
    pub fn wording(&self, board: Size, from_zero: bool) -> Wording {
        let naming = Naming { axes: self.axes, from_one: self.counted_from == Some(1) };
        Wording { naming, board, from_zero, ..output::wording() }
    }
}
