//! Carrying a question over to another board.

use crate::model::Shape;
use crate::model::words::counted;
use crate::model::{Board, Pin, Problem, ProblemError, Size, Square};
use crate::solver::Starts;

/// A question, and a note for each thing that had to give.
pub(super) struct Refit {
    pub problem: Problem,
    pub notes: Vec<String>,
}

/// Squares keep their names. A start in the top left corner stays in that corner.
pub(super) fn resized(old: &Problem, size: Size) -> Result<Refit, ProblemError> {
    let holes = old.board().holes().filter(|&hole| size.contains(hole));
    let board = Board::new(size).with_holes(holes).unwrap_or(Board::new(size));
    let lost_holes = old.board().holes().len() - board.holes().len();
    let was_default = old.start() == old.board().first_square();
    let start = if was_default { board.first_square() } else { old.start() };

    let Refit { problem, mut notes } = carried(old, board, start)?;
    if lost_holes > 0 {
        notes.push(format!("Dropped {} that did not fit {size}.", counted(lost_holes, "hole")));
    }
    let start = working_start(&problem);
    if start != problem.start() && !was_default {
        notes.push(format!("No tour starts on {}, so the start is now {start}.", problem.start()));
    }
    Ok(Refit { problem: problem.with_start(start)?, notes })
}

/// A shape keeps neither the end nor the pins, which might leave it no tour.
pub(super) fn cut(old: &Problem, shape: Shape) -> Refit {
    let (problem, mut notes) = (shape.problem(old.size()).with_closed(old.is_closed()), Vec::new());
    if problem.size() != old.size() {
        notes.push(format!("The board is now {}, to fit the shape.", problem.size()));
    }
    if old.end().is_some() || !old.pins().is_empty() {
        notes.push("Dropped the end and the pins. Undo brings them back.".into());
    }
    Refit { problem, notes }
}

pub(super) fn on_board(old: &Problem, board: Board) -> Result<Refit, ProblemError> {
    carried(old, board, old.start())
}

fn carried(old: &Problem, board: Board, start: Square) -> Result<Refit, ProblemError> {
    let mut notes = Vec::new();
    let end = old.end().filter(|&end| board.contains(end));
    if let (Some(lost), None) = (old.end(), end) {
        notes.push(format!("Dropped the end {lost}: that square is gone."));
    }
    let fits = |pin: &Pin| board.contains(pin.square()) && pin.step() <= board.square_count();
    let (pins, lost): (Vec<Pin>, Vec<Pin>) = old.pins().iter().copied().partition(fits);
    match lost[..] {
        [] => {}
        [pin] => notes.push(format!("Dropped the pin {pin}: it no longer fits.")),
        _ => notes.push(format!("Dropped {} that no longer fit.", counted(lost.len(), "pin"))),
    }
    let mut problem = Problem::from(board).with_end(end)?.with_pins(pins)?;
    problem = problem.with_closed(old.is_closed());
    if problem.board().contains(start) {
        return Ok(Refit { problem: problem.with_start(start)?, notes });
    }
    let moved = working_start(&problem);
    notes.push(format!("The square {start} is gone, so the start is now {moved}."));
    Ok(Refit { problem: problem.with_start(moved)?, notes })
}

/// The question's own start, unless that is ruled out and one near the top left is not.
fn working_start(problem: &Problem) -> Square {
    const MOST_TRIED: u32 = 50_000;
    let (starts, size) = (Starts::new(problem), problem.size());
    let others = (0..size.area().min(MOST_TRIED)).map(|index| size.square(index));
    let works = |&square: &Square| problem.board().contains(square) && starts.allows(square);
    std::iter::once(problem.start()).chain(others).find(works).unwrap_or(problem.start())
}
