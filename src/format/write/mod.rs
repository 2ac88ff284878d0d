//! Tours and answers as text.

mod json;
mod sink;

use std::io::{self, Write};

pub use json::write_answer_json;
use sink::Sink;

use crate::model::{Board, Index, Tour};

/// The ways to write a tour as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextFormat {
    /// Step numbers in aligned columns, top row first, with `#` for a hole.
    Grid,
    /// Square names in the order visited, ten to a line.
    Moves,
    /// The grid, comma-separated.
    Csv,
    /// One object that holds the size, the holes and the square names.
    Json,
}

/// Writes a tour in large pieces, so `out` needs no buffer of its own.
///
/// `from_zero` numbers the start 0 in the formats that show step numbers.
///
/// ```
/// use knights_tour::{Board, Size, Square, TextFormat, Tour, write_tour};
///
/// let squares = Square::parse_list("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1")?;
/// let tour = Tour::new(Board::new(Size::new(4, 3)?).into(), squares)?;
/// let mut text = Vec::new();
/// write_tour(&mut text, &tour, TextFormat::Csv, false)?;
/// assert_eq!(text, b"1,4,7,10\n8,11,2,5\n3,6,9,12\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_tour(
    out: &mut dyn Write,
    tour: &Tour,
    format: TextFormat,
    from_zero: bool,
) -> io::Result<()> {
    write_path(out, tour.problem().board(), tour.path(), format, from_zero)
}

/// Writes a legal path, finished or not.
fn write_path(
    out: &mut dyn Write,
    board: &Board,
    path: &[Index],
    format: TextFormat,
    from_zero: bool,
) -> io::Result<()> {
    let mut sink = Sink::new(out);
    let first = u32::from(!from_zero);
    match format {
        TextFormat::Grid => {
            let last = (path.len() as u32 + first).saturating_sub(1);
            let cell_width = last.max(100).ilog10() as usize + 1;
            write_grid(&mut sink, board, path, first, cell_width, " ")?;
        }
        TextFormat::Csv => write_grid(&mut sink, board, path, first, 0, ",")?,
        TextFormat::Moves => {
            let before = |position| if position % 10 == 0 { "\n" } else { " " };
            sink.squares(board.size(), path, &before)?;
            sink.text("\n");
        }
        TextFormat::Json => json::write_path(&mut sink, board, path)?,
    }
    sink.finish()
}

fn write_grid(
    sink: &mut Sink,
    board: &Board,
    path: &[Index],
    first: u32,
    cell_width: usize,
    separator: &str,
) -> io::Result<()> {
    const UNVISITED: u32 = 0;
    const HOLE: u32 = u32::MAX;
    let mut steps = vec![UNVISITED; board.size().area() as usize];
    for &hole in board.hole_indices() {
        steps[hole as usize] = HOLE;
    }
    for (step, &index) in (1..).zip(path) {
        steps[index as usize] = step;
    }
    for row in steps.chunks(board.size().width() as usize) {
        for (column, &step) in row.iter().enumerate() {
            if column > 0 {
                sink.text(separator);
            }
            match step {
                UNVISITED => sink.aligned(b".", cell_width),
                HOLE => sink.aligned(b"#", cell_width),
                _ => sink.number(step - 1 + first, cell_width),
            }
        }
        sink.text("\n");
        sink.pass_on()?;
    }
    Ok(())
}
