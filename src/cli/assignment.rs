//! The flags that `check` and `mark` share: what a tour must be, and how its text is read.

use clap::Args;

use crate::cli::Outcome;
use crate::cli::squares::SquareReader;
use crate::cli::wording::WordingArguments;
use crate::format::{ReadOptions, Requirements};
use crate::model::{Message, Size};
use crate::words::Wording;

#[derive(Args)]
pub struct AssignmentArguments {
    #[command(flatten)]
    required: RequiredArguments,
    #[command(flatten)]
    reading: ReadArguments,
}

#[derive(Args)]
#[command(next_help_heading = "Requirements, without which the tour is invalid")]
struct RequiredArguments {
    /// The board, width by height; a list is read on it
    #[arg(long)]
    size: Option<Size>,
    /// The first square: a name such as e4, or two numbers on the axes
    #[arg(long, value_name = "SQ")]
    start: Option<String>,
    /// The last square
    #[arg(long, value_name = "SQ")]
    end: Option<String>,
    /// The last square is a knight's move from the first
    #[arg(long)]
    closed: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Where the text can be read in more than one way")]
struct ReadArguments {
    /// Which of several tours to check, from 1
    #[arg(long, value_name = "N")]
    tour: Option<u32>,
    /// Read dots, dashes and empty cells, or else all unvisited squares, as holes
    #[arg(long)]
    gaps_are_holes: bool,
    #[command(flatten)]
    wording: WordingArguments,
    /// Read pairs as column then row
    #[arg(long)]
    column_first: bool,
}

impl AssignmentArguments {
    pub fn wording(&self) -> Wording {
        self.reading.wording.wording(self.required.size.unwrap_or(Size::CHESSBOARD), false)
    }

    /// They require only the size, since squares given as numbers may need the text's board.
    pub fn options(&self) -> ReadOptions {
        let ReadArguments { tour, gaps_are_holes, ref wording, column_first } = self.reading;
        let size = self.required.size;
        ReadOptions {
            tour,
            gaps_are_holes,
            counts_from_zero: wording.counted_from.map(|first| first == 0),
            size,
            column_first,
            axes: wording.axes,
            required: Requirements { size, ..Requirements::default() },
            ..ReadOptions::default()
        }
    }

    /// All that is required on this board, and a note on how numbers were read as its squares.
    pub fn requirements(&self, board: Size) -> Outcome<(Requirements, Option<Message>)> {
        let RequiredArguments { size, ref start, ref end, closed } = self.required;
        let mut reader = SquareReader::new(self.wording().on(board));
        let mut square =
            |text: &Option<String>| text.as_deref().map(|it| reader.square(it)).transpose();
        Ok((Requirements { size, start: square(start)?, end: square(end)?, closed }, reader.note()))
    }
}

/// The flags that give a reading.
pub fn flags(options: &ReadOptions) -> Vec<String> {
    let flags = [
        options.tour.map(|number| format!("--tour {number}")),
        options.gaps_are_holes.then(|| "--gaps-are-holes".into()),
        options.counts_from_zero.map(|zero| format!("--counted-from {}", u8::from(!zero))),
        options.size.map(|size| format!("--size {size}")),
        options.column_first.then(|| "--column-first".into()),
    ];
    flags.into_iter().flatten().collect()
}
