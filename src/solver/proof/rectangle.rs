//! What is known about whole rectangles.

use super::colour::ALTERNATES;
use super::pins::requirements;
use crate::model::words::grouped;
use crate::model::{Problem, Reason, ReasonKind, Size, Square};

const FOUR_LINES: &str = "On a board four squares across, half the squares are on the two outer \
    lines, and from there a knight can only reach the inner two. If outer and inner squares took \
    turns all the way, as the colours do, the knight would meet outer squares of one colour only.";

/// The sides of a board without holes, shorter first.
fn sides(problem: &Problem) -> Option<(u32, u32)> {
    let (width, height) = (problem.size().width(), problem.size().height());
    (problem.board().holes().len() == 0).then_some((width.min(height), width.max(height)))
}

/// Rules out every start at once.
pub fn whole_board(problem: &Problem) -> Option<Reason> {
    let (short, long) = sides(problem)?;
    let size = problem.size();
    let (kind, why) = match (short, long) {
        (1, 1) if !problem.is_closed() => return None,
        (1, _) => (ReasonKind::Shape, "A knight has no move on a board one square across.".into()),
        (2, _) => {
            let why = "On a board two squares across, every move goes two squares along it, so the \
                knight can never reach the squares next to its start.";
            (ReasonKind::Shape, why.into())
        }
        (3, 3) => {
            let why = "No knight's move leads to or from b2, the centre of a 3x3 board.";
            return Some(Reason::new(ReasonKind::Exits, why).marking([Square::new(1, 1)]));
        }
        (3, 5 | 6) | (4, 4) => {
            let why = format!(
                "A {size} board is too cramped to have a tour from any square: every possibility \
                 has been tried."
            );
            (ReasonKind::Shape, why)
        }
        _ if problem.is_closed() => (ReasonKind::Schwenk, schwenk(short, long)?),
        _ => return None,
    };
    Some(Reason::new(kind, why))
}

/// The clause of Schwenk's theorem that rules out a closed tour of a board that has open ones.
fn schwenk(short: u32, long: u32) -> Option<String> {
    let (clause, why) = match (short, long) {
        _ if short % 2 == 1 && long % 2 == 1 => {
            let squares = grouped(short * long);
            let why = format!(
                " {ALTERNATES}, so after {squares} moves it cannot be back on the colour of its start."
            );
            ("both sides are odd", why)
        }
        (4, _) | (3, 4) => {
            ("a side is 4", format!(" {FOUR_LINES} A closed tour would leave them no other way."))
        }
        (3, 8) => ("the sides are 3 and 8", String::new()),
        _ => return None,
    };
    Some(format!("By Schwenk's theorem there is no closed tour when {clause}.{why}"))
}

/// A square's place across and along the board, each counted from the nearer edge.
fn depths(size: Size, square: Square) -> (u32, u32) {
    let depth = |place: u16, side: u32| u32::from(place).min(side - 1 - u32::from(place));
    let (file, rank) = (depth(square.file(), size.width()), depth(square.rank(), size.height()));
    if size.width() <= size.height() { (file, rank) } else { (rank, file) }
}

/// Whether a square is on an outer line, if the board is four squares across or along.
fn is_outer(problem: &Problem, square: Square) -> Option<bool> {
    let (across, along) = depths(problem.size(), square);
    match sides(problem)? {
        (4, _) => Some(across == 0),
        (3, 4) => Some(along == 0),
        _ => None,
    }
}

/// Whether the shape of a board that has tours keeps them all from starting or ending here.
pub fn bars_as_an_end(problem: &Problem, square: Square) -> bool {
    is_outer(problem, square) == Some(false)
        || matches!(
            (sides(problem), depths(problem.size(), square)),
            (Some((3, 7)), (1, 3)) | (Some((3, 8)), (1, 2))
        )
}

/// Rules out the start, the end or a pin.
pub fn required_squares(problem: &Problem) -> Option<Reason> {
    let (size, steps) = (problem.size(), problem.board().square_count());
    requirements(problem).into_iter().find_map(|pin| {
        let (step, square) = (pin.step(), pin.square());
        let is_an_end = step == 1 || step == steps;
        let line = |is_outer| if is_outer { "outer" } else { "inner" };
        let kind = if is_an_end { ReasonKind::Shape } else { ReasonKind::Pin };
        let reason = match is_outer(problem, square) {
            Some(false) if is_an_end => Reason::new(kind, format!(
                "{FOUR_LINES} So two inner squares must follow one another, which leaves the start \
                 and the end on outer lines. {square} is on an inner line."
            )),
            Some(is_outer) if is_outer != ((step % 2 == 1) == (step <= steps / 2)) => Reason::naming_steps(kind, |shown| format!(
                "{FOUR_LINES} So a tour starts on an outer line, and they take turns except exactly \
                 halfway. That puts step {} on an {} line, but {square} is on an {} one.",
                shown(step),
                line(!is_outer),
                line(is_outer)
            )),
            None if is_an_end && bars_as_an_end(problem, square) => Reason::new(kind, format!(
                "No tour of a {size} board starts or ends on {square}: every possibility has been tried."
            )),
            _ => return None,
        };
        Some(reason.marking([square]))
    })
}
