//! From flags to a board and a question.

use std::path::{Path, PathBuf};

use crate::{Board, Mask, Problem, Size, Symmetry, read_mask};
use clap::{Arg, Args};

use crate::cli::choice::one_of;
use crate::cli::output::say;
use crate::cli::squares::SquareReader;
use crate::cli::wording::WordingArguments;
use crate::cli::work::Deadline;
use crate::cli::{Outcome, input};
use crate::model::{Message, Worded, message};
use crate::silhouette::{is_png, read_png};
use crate::words::Wording;

const SYMMETRIES: &[Symmetry] =
    &[Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::LeftRight, Symmetry::TopBottom];

#[derive(Args)]
pub struct QuestionArguments {
    /// Width by height, as 8 or 8x5 [default: 8x8]
    #[arg(allow_negative_numbers = true)]
    size: Option<Size>,
    /// The first square: a name such as e4, or two numbers on the axes [default: any]
    #[arg(long, value_name = "SQ")]
    start: Option<String>,
    /// The last square
    #[arg(long, value_name = "SQ")]
    end: Option<String>,
    /// End a knight's move from the start
    #[arg(long)]
    closed: bool,
    /// Squares to remove, as c3,d4 or "(5,2),(4,3)"
    #[arg(long, value_name = "LIST")]
    holes: Vec<String>,
    /// A drawing of the board, a row to a line: . is a square, # a hole, s the start;
    /// or a PNG, whose dark pixels are squares and which a size scales; - reads standard input
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    /// Steps that must land on given squares, as 10:e5,20:b2; the start is step 1
    #[arg(long, value_name = "LIST")]
    pins: Vec<String>,
    /// A motion of the board that must leave the tour's lines where they were
    #[arg(long, ignore_case = true, value_parser = one_of(SYMMETRIES, Symmetry::name))]
    symmetry: Option<Symmetry>,
    #[command(flatten)]
    wording: WordingArguments,
}

/// For the commands that have no default board.
pub fn required_size(size: Arg) -> Arg {
    size.required_unless_present("mask").help("Width by height, as 6 or 3x10")
}

pub struct Question {
    pub problem: Problem,
    /// How the flags were read, where a user might have meant something else.
    notes: Vec<Message>,
    wording: Wording,
}

impl Question {
    pub fn read(arguments: &QuestionArguments, deadline: &mut Deadline) -> Outcome<Self> {
        let mut notes = Vec::new();
        let (board, mask) = match &arguments.mask {
            Some(path) => read_mask_file(path, arguments.size, &mut notes, deadline)?,
            None => (Board::new(arguments.size.unwrap_or(Size::CHESSBOARD)), None),
        };
        let wording = arguments.wording.wording(board.size(), false);
        let mut reader = SquareReader::new(wording);
        let start = arguments.start.as_ref().map(|text| reader.square(text)).transpose()?;
        let end = arguments.end.as_ref().map(|text| reader.square(text)).transpose()?;
        let problem = Problem::from(board.with_holes(reader.squares(&arguments.holes)?)?)
            .with_pins(reader.pins(&arguments.pins)?)?
            .with_end(end)?
            .with_closed(arguments.closed)
            .with_symmetry(arguments.symmetry);
        let problem = match start.or(mask.and_then(|mask| mask.start())) {
            Some(start) => problem.with_start(start)?,
            None => problem.with_any_start(),
        };
        notes.extend(reader.note());
        Ok(Self { problem, notes, wording })
    }

    pub fn wording(&self, from_zero: bool) -> Wording {
        Wording { from_zero, ..self.wording }
    }

    /// Follows the verdict.
    pub fn say_how_it_was_read(&self) {
        self.notes.iter().for_each(|note| say(self.wording.say(note)));
    }
}

/// The board of a picture or a drawing, and all that a drawing marks.
fn read_mask_file(
    path: &Path,
    size: Option<Size>,
    notes: &mut Vec<Message>,
    deadline: &mut Deadline,
) -> Outcome<(Board, Option<Mask>)> {
    let bytes = input::read_bytes(path)?;
    // The program that draws the mask may be slow, and its time is its own.
    deadline.restart();
    if is_png(&bytes) {
        let board = read_png(&bytes, size).map_err(|error| error.message())?;
        notes.push(message!("flag-picture-read", size = board.size()));
        return Ok((board, None));
    }
    let mask = read_mask(&input::as_text(bytes)?)?;
    if let Some(size) = size.filter(|&size| size != mask.board().size()) {
        return Err(message!("flag-size-not-mask", size, drawn = mask.board().size()).into());
    }
    notes.push(message!("flag-mask-read", reading = mask.reading()));
    Ok((mask.board().clone(), Some(mask)))
}
