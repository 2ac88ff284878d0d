//! What is known about whole rectangles.

use super::Proof;
use super::pins::requirements;
use crate::model::{Problem, Reason, ReasonKind, Size, Square, Step};

/// The sides of a board without holes, shorter first.
fn sides(problem: &Problem) -> Option<(u32, u32)> {
    let (width, height) = (problem.size().width(), problem.size().height());
    (problem.board().holes().len() == 0).then_some((width.min(height), width.max(height)))
}

/// Rules out every start at once.
pub fn whole_board(problem: &Problem) -> Option<Reason> {
    let (short, long) = sides(problem)?;
    let proof = match (short, long) {
        (1, 1) if !problem.is_closed() => return None,
        (1, _) => Proof::OneAcross,
        (2, _) => Proof::TwoAcross,
        (3, 3) => {
            let square = Square::new(1, 1);
            let reason = Reason::new(ReasonKind::Exits, Proof::LoneCentre { square });
            return Some(reason.marking([square]));
        }
        (3, 5 | 6) | (4, 4) => Proof::Cramped { size: problem.size() },
        _ if problem.is_closed() => return schwenk(short, long),
        _ => return None,
    };
    Some(Reason::new(ReasonKind::Shape, proof))
}

/// The clause of Schwenk's theorem that rules out a closed tour of a board that has open ones.
fn schwenk(short: u32, long: u32) -> Option<Reason> {
    let reason = |proof| Reason::new(ReasonKind::Schwenk, proof);
    Some(match (short, long) {
        _ if short * long % 2 == 1 => reason(Proof::SchwenkOdd { squares: short * long }),
        (4, _) | (3, 4) => {
            reason(Proof::SchwenkFour).then(Proof::FourLines).then(Proof::FourLinesClosed)
        }
        (3, 8) => reason(Proof::SchwenkThreeByEight),
        _ => return None,
    })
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
        let kind = if is_an_end { ReasonKind::Shape } else { ReasonKind::Pin };
        let four_lines = |proof| Reason::new(kind, Proof::FourLines).then(proof);
        let reason = match is_outer(problem, square) {
            Some(false) if is_an_end => four_lines(Proof::FourLinesEnd { square }),
            Some(outer) if outer != ((step % 2 == 1) == (step <= steps / 2)) => {
                four_lines(Proof::FourLinesStep { step: Step(step), square, outer })
            }
            None if is_an_end && bars_as_an_end(problem, square) => {
                Reason::new(kind, Proof::NeverAnEnd { size, square })
            }
            _ => return None,
        };
        Some(reason.marking([square]))
    })
}
