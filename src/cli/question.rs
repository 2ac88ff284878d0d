//! From flags to a board and a question.

use std::path::{Path, PathBuf};

use crate::format::DrawnBoard;
use crate::{Board, Problem, Size, Symmetry};
use clap::{Arg, Args};

use crate::cli::choice::one_of;
use crate::cli::language::worded;
use crate::cli::output::say;
use crate::cli::squares::SquareReader;
use crate::cli::wording::WordingArguments;
use crate::cli::work::Deadline;
use crate::cli::{Outcome, Refusal, input};
use crate::model::{Axes, Message, message};
use crate::silhouette::{is_png, read_png};
use crate::words::Wording;

const SYMMETRIES: &[Symmetry] =
    &[Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::LeftRight, Symmetry::TopBottom];

#[derive(Args)]
pub struct QuestionArguments {
    /// Width by height, as 8 or 8x5 [default: 8x8]
    #[arg(allow_negative_numbers = true, value_parser = worded::<Size>)]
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
    /// A drawing of the board, a row to a line: . is a square, # a hole, s the start, e the end
    /// and a number a pin; or a PNG, whose dark pixels are squares and which a size scales;
    /// - reads standard input
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    /// Take the mask's holes for its squares, as in a shape drawn with # on .
    #[arg(long, requires = "mask")]
    swap_symbols: bool,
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
            Some(path) => read_mask_file(path, arguments, &mut notes, deadline)?,
            None => (Board::new(arguments.size.unwrap_or(Size::CHESSBOARD)), None),
        };
        let wording = arguments.wording.wording(board.size(), false);
        let mut reader = SquareReader::new(wording);
        // Only here is it known how the squares in a refusal are named.
        let problem = with_conditions(board, mask, arguments, &mut reader)
            .map_err(|Refusal(cause)| message!("verbatim", text = wording.say(cause)))?;
        notes.extend(reader.note());
        Ok(Self { problem, notes, wording })
    }

    pub fn wording(&self, from_zero: bool) -> Wording {
        Wording { from_zero, ..self.wording }
    }

    pub fn axes(&self) -> Axes {
        self.wording.naming.axes
    }

    /// Follows the verdict.
    pub fn say_how_it_was_read(&self) {
        self.notes.iter().for_each(|note| say(self.wording.say(note)));
    }
}

/// The question that the flags ask on a board. They go before what its mask marks.
fn with_conditions(
    board: Board,
    mask: Option<Problem>,
    arguments: &QuestionArguments,
    reader: &mut SquareReader,
) -> Outcome<Problem> {
    let start = arguments.start.as_ref().map(|text| reader.square(text)).transpose()?;
    let end = arguments.end.as_ref().map(|text| reader.square(text)).transpose()?;
    let problem = Problem::from(board.with_holes(reader.squares(&arguments.holes)?)?)
        .with_pins(
            mask.iter().flat_map(Problem::pins).copied().chain(reader.pins(&arguments.pins)?),
        )?
        .with_end(end.or(mask.as_ref().and_then(Problem::end)))?
        .with_closed(arguments.closed)
        .with_symmetry(arguments.symmetry);
    Ok(match start.or(mask.and_then(|mask| mask.chosen_start())) {
        Some(start) => problem.with_start(start)?,
        None => problem.with_any_start(),
    })
}

/// The board of a picture or a drawing, and all that a drawing marks.
fn read_mask_file(
    path: &Path,
    &QuestionArguments { size, swap_symbols, .. }: &QuestionArguments,
    notes: &mut Vec<Message>,
    deadline: &mut Deadline,
) -> Outcome<(Board, Option<Problem>)> {
    let bytes = input::read_bytes(path)?;
    // The program that draws the mask may be slow, and its time is its own.
    deadline.restart();
    if is_png(&bytes) {
        let board = read_png(&bytes, size, swap_symbols)?;
        notes.push(message!("flag-picture-read", size = board.size()));
        return Ok((board, None));
    }
    let DrawnBoard { problem, reading, may_swap } =
        DrawnBoard::read(&input::as_text(bytes, path)?, swap_symbols)?;
    if let Some(size) = size.filter(|&size| size != problem.size()) {
        return Err(message!("flag-size-not-mask", size, drawn = problem.size()).into());
    }
    notes.push(message!("flag-mask-read", reading));
    notes.extend((may_swap && !swap_symbols).then(|| message!("mask-swap-flag")));
    Ok((problem.board().clone(), Some(problem)))
}
