//! From flags to a board and a question.

use std::path::PathBuf;

use clap::Args;
use knights_tour::{Board, Pin, Problem, Size, Square, Symmetry};

use crate::choice::one_of;
use crate::{Outcome, input};

const SYMMETRIES: &[Symmetry] =
    &[Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::LeftRight, Symmetry::TopBottom];

#[derive(Args)]
pub struct QuestionArguments {
    /// Width by height, as 8 or 8x5 [default: 8x8]
    #[arg(allow_negative_numbers = true)]
    size: Option<Size>,
    /// The first square: a name such as e4, or row,col from 0 at the top left [default: any]
    #[arg(long, value_name = "SQ")]
    start: Option<String>,
    /// The last square
    #[arg(long, value_name = "SQ")]
    end: Option<String>,
    /// End a knight's move from the start
    #[arg(long)]
    closed: bool,
    #[command(flatten)]
    shape: ShapeArguments,
    /// Steps that must land on given squares, as 10:e5,20:b2; the start is step 1
    #[arg(long, value_name = "LIST")]
    pins: Vec<String>,
    /// A motion of the board that must leave the tour's lines where they were
    #[arg(long, ignore_case = true, value_parser = one_of(SYMMETRIES, Symmetry::name))]
    symmetry: Option<Symmetry>,
}

#[derive(Args)]
pub struct ShapeArguments {
    /// Squares to remove, as c3,d4
    #[arg(long, value_name = "LIST")]
    pub holes: Vec<String>,
    /// A drawing of the board, a row to a line: . is a square, # a hole; - reads standard input
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
}

pub fn board(size: Option<Size>, shape: &ShapeArguments) -> Outcome<Board> {
    let board = match &shape.mask {
        Some(path) => read_mask(&input::read_text(path)?)?,
        None => Board::new(size.unwrap_or(Size::CHESSBOARD)),
    };
    if let Some(size) = size.filter(|&size| size != board.size()) {
        return Err(format!("the size is {size}, but the mask draws {}", board.size()).into());
    }
    Ok(board.with_holes(Square::parse_list(&shape.holes.join(","))?)?)
}

pub fn square(text: Option<&str>, board: &Board) -> Outcome<Option<Square>> {
    Ok(text.map(|text| board.size().parse_square(text)).transpose()?)
}

pub fn problem(arguments: &QuestionArguments) -> Outcome<Problem> {
    let board = board(arguments.size, &arguments.shape)?;
    let start = square(arguments.start.as_deref(), &board)?;
    let end = square(arguments.end.as_deref(), &board)?;
    let problem = Problem::from(board).with_pins(Pin::parse_list(&arguments.pins.join(","))?)?;
    let problem = match start {
        Some(start) => problem.with_start(start)?,
        None => problem.with_any_start(),
    };
    Ok(problem.with_end(end)?.with_closed(arguments.closed).with_symmetry(arguments.symmetry))
}

/// Reads rows of `.` and `#`. Blank lines and spaces between the squares are allowed.
fn read_mask(text: &str) -> Outcome<Board> {
    let cells = |line| str::chars(line).filter(|cell| !cell.is_whitespace());
    let rows = || {
        let lines = text.lines().flat_map(|line| line.split('\r'));
        (1u64..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
    };
    let width = rows().next().map(|(_, line)| cells(line).count()).ok_or("the mask is empty")?;
    for (number, line) in rows() {
        if let Some(other) = cells(line).find(|cell| !matches!(cell, '.' | '#')) {
            let rule = "use . for a square and # for a hole";
            return Err(format!("line {number} of the mask has {other:?}: {rule}").into());
        }
        let length = cells(line).count();
        if length != width {
            let lengths = format!("is {length} wide, but the first row is {width}");
            return Err(format!("line {number} of the mask {lengths}").into());
        }
    }
    let size = Size::new(width as u32, rows().count() as u32)?;
    let holes = rows().zip((0..size.height() as u16).rev()).flat_map(|((_, line), rank)| {
        let holes = cells(line).zip(0..).filter(|&(cell, _)| cell == '#');
        holes.map(move |(_, file)| Square::new(file, rank))
    });
    Ok(Board::new(size).with_holes(holes)?)
}
