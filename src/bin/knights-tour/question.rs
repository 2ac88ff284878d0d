//! From flags to a board and a question.

use knights_tour::{Board, Pin, Problem, Size, Square};

use crate::arguments::{ShapeArguments, SolveArguments};
use crate::{Outcome, input};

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

pub fn problem(arguments: &SolveArguments) -> Outcome<Problem> {
    let board = board(arguments.size, &arguments.shape)?;
    let pins = Pin::parse_list(&arguments.pins.join(","))?;
    let pinned_start = pins.iter().find(|pin| pin.step() == 1).map(|pin| pin.square());
    let start = square(arguments.start.as_deref(), &board)?.or(pinned_start);
    let start = start.unwrap_or(board.first_square());
    let end = square(arguments.end.as_deref(), &board)?;
    Ok(Problem::from(board)
        .with_pins(pins)?
        .with_start(start)?
        .with_end(end)?
        .with_closed(arguments.closed)
        .with_variant(arguments.variant))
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
