//! Tours and answers as text.

mod json;
mod longest;
mod sink;

use std::io::{self, Write};

pub(crate) use json::{JsonObject, write_longest_json};
pub use json::{write_answer_json, write_search_json};
pub(crate) use longest::write_longest;
use sink::Sink;

use super::link::{Content, Link, TourCode, ViewKeys};
use super::read::{Report, Verdict};
use crate::model::{Board, Index, Path, PathView, Problem, Tour};
use crate::words::Wording;

/// The ways to write a tour as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextFormat {
    /// Step numbers in aligned columns, top row first, with `#` for a hole.
    Grid,
    /// Square names in the order visited, ten to a line. A board with holes is first given a line
    /// such as `3x3, holes [b2]`, and an unfinished path one with its size.
    Moves,
    /// The grid, comma-separated.
    Csv,
    /// One object that holds the size, the holes and the square names.
    Json,
    /// The link, from `#` on.
    Link,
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
    let problem = tour.problem();
    match format {
        TextFormat::Json => JsonObject::of_tour(out, tour)?.close(),
        TextFormat::Link => {
            write_link(Sink::new(out), problem, Content::Tour(TourCode::encode(tour)), from_zero)
        }
        _ => write_path(out, problem.board(), tour.path(), format, from_zero),
    }
}

/// Writes what was checked: a tour as [`write_tour`] does, and an unfinished one as far as it goes.
///
/// The link to an unfinished tour opens as a game. JSON also tells how the text was read, and is
/// the only format that writes anything for an invalid one.
pub fn write_report(
    out: &mut dyn Write,
    report: &Report,
    format: TextFormat,
    from_zero: bool,
) -> io::Result<()> {
    write_worded_report(out, report, format, Wording { from_zero, ..Wording::default() })
}

/// The same as [`write_report`], with its sentences in any wording.
pub(crate) fn write_worded_report(
    out: &mut dyn Write,
    report: &Report,
    format: TextFormat,
    wording: Wording,
) -> io::Result<()> {
    let from_zero = wording.from_zero;
    match (format, report.tour()) {
        (TextFormat::Json, _) => json::write_report(out, report, wording),
        (_, Some(tour)) => write_tour(out, tour, format, from_zero),
        _ if report.verdict() == Verdict::Invalid => Ok(()),
        (TextFormat::Link, _) => {
            let game = Content::Game { moves: report.path().to_vec() };
            write_link(Sink::new(out), report.problem(), game, from_zero)
        }
        _ => write_path(out, report.board(), report.path(), format, from_zero),
    }
}

fn write_link(
    mut sink: Sink,
    problem: &Problem,
    content: Content,
    from_zero: bool,
) -> io::Result<()> {
    let link = Link {
        problem: problem.clone(),
        content,
        view: ViewKeys { from_zero, ..ViewKeys::default() },
    };
    sink.text(&format!("{link}\n"));
    sink.finish()
}

/// Writes a legal path as moves or CSV, or an unfinished one as JSON. Any other format gives the grid.
pub(crate) fn write_path(
    out: &mut dyn Write,
    board: &Board,
    path: &[Index],
    format: TextFormat,
    from_zero: bool,
) -> io::Result<()> {
    if format == TextFormat::Json {
        return JsonObject::of_unfinished(out, board, path)?.close();
    }
    let (mut sink, first) = (Sink::new(out), u32::from(!from_zero));
    match format {
        TextFormat::Moves => {
            // Brackets tell the reader where the holes end, even if they are knight's moves apart.
            if !board.hole_indices().is_empty() {
                sink.text(&format!("{}, holes [", board.size()));
                sink.squares(board.size(), board.hole_indices(), |_| " ")?;
                sink.text("]\n");
            } else if path.len() < board.square_count() as usize {
                // Only a tour shows its board by itself.
                sink.text(&format!("{}\n", board.size()));
            }
            let before = |position| if position % 10 == 0 { "\n" } else { " " };
            sink.squares(board.size(), path, before)?;
            sink.text("\n");
        }
        TextFormat::Csv => write_grid(&mut sink, board, path, first, 0, ",")?,
        _ => {
            let last = (path.len() as u32 + first).saturating_sub(1);
            let cell_width = last.max(100).ilog10() as usize + 1;
            write_grid(&mut sink, board, path, first, cell_width, " ")?;
        }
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
    let steps = Path::steps_of(board, path).map_err(|_| io::ErrorKind::OutOfMemory)?;
    let (view, size) = (PathView { squares: path, steps: &steps }, board.size());
    for row in 0..size.height() {
        for column in 0..size.width() {
            if column > 0 {
                sink.text(separator);
            }
            let index = size.index_at(row, column);
            match view.step_on(index) {
                Some(step) => sink.number(step - 1 + first, cell_width),
                None if view.is_hole(index) => sink.aligned(b"#", cell_width),
                None => sink.aligned(b".", cell_width),
            }
        }
        sink.text("\n");
        sink.pass_on()?;
    }
    Ok(())
}
