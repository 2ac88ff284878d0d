//! The smallest change that turns an impossible question into a possible one.

use crate::model::{Answer, Board, Problem, Reason, ReasonKind, Size, Square};
use crate::solver::cover::Effort;
use crate::solver::driver::Solver;
use crate::solver::position::Position;
use crate::solver::proof::{Starts, by_counting};

/// Fixes on larger boards are offered without being solved first.
const MOST_SQUARES_TRIED: u32 = 10_000;
const EFFORT_FOR_A_FIX: Effort = 500_000;
const EFFORT_IN_ALL: Effort = 3_000_000;

/// A question close to the one asked, and the words for a button that asks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fix {
    pub label: String,
    pub problem: Problem,
}

/// The first change that is found to have a tour, or failing that the first that may have one.
/// It takes some tens of milliseconds at most.
pub(crate) fn nearest_fix(problem: &Problem, reason: &Reason) -> Option<Fix> {
    let (mut undecided, mut effort) = (None, 0);
    for fix in candidates(problem, reason) {
        effort += problem.board().holes().len() as Effort + problem.pins().len() as Effort;
        if by_counting(&Position::at_start(fix.problem.clone())).is_none() {
            if fix.problem.board().square_count() > MOST_SQUARES_TRIED {
                if is_plausible(problem, reason, &fix) {
                    return Some(fix);
                }
                continue;
            }
            let mut solver = Solver::new(fix.problem.clone().with_variant(0));
            match solver.advance_by(EFFORT_FOR_A_FIX) {
                Some(Answer::Tour(_)) => return Some(fix),
                Some(_) => {}
                None => undecided = undecided.or(Some(fix)),
            }
            effort += solver.effort();
        }
        if effort > EFFORT_IN_ALL {
            break;
        }
    }
    undecided
}

/// Whether a fix that cannot be tried out does away with what the reason was about.
fn is_plausible(problem: &Problem, reason: &Reason, fix: &Fix) -> bool {
    let is_about_holes =
        matches!(reason.kind(), ReasonKind::Exits | ReasonKind::CutOff | ReasonKind::Exhausted);
    !is_about_holes || problem.board().holes().len() == 0 || fix.problem.board() != problem.board()
}

/// Changes to a question, the likeliest and least drastic first.
fn candidates(problem: &Problem, reason: &Reason) -> Vec<Fix> {
    let mut fixes = Vec::new();
    let mut offer = |label: String, changed: Option<Problem>| {
        fixes.extend(
            changed.filter(|changed| changed != problem).map(|problem| Fix { label, problem }),
        );
    };
    let (same, open) = (|| problem.clone(), problem.clone().with_closed(false));
    let pins = problem.pins();

    let blamed = reason
        .squares()
        .iter()
        .take(8)
        .filter_map(|&square| pins.iter().find(|pin| pin.square() == square));
    for pin in blamed.chain(pins.iter().take(8)) {
        let others = pins.iter().copied().filter(|other| other != pin);
        offer(format!("Remove the pin {pin}"), same().with_pins(others).ok());
    }
    offer("Look for an open tour".into(), Some(open.clone()));
    for end in problem.end().map_or(Vec::new(), |end| nearby(problem, end)) {
        offer(format!("End on {end}"), same().with_end(Some(end)).ok());
    }
    for start in other_starts(problem) {
        offer(format!("Start on {start}"), same().with_start(start).ok());
    }
    offer("End anywhere".into(), same().with_end(None).ok());
    offer("Remove the pins".into(), same().with_pins([]).ok());

    let plain = Problem::new(problem.board().clone(), problem.start()).unwrap_or(open);
    offer("Look for any tour from this start".into(), Some(plain.clone()));
    for start in other_starts(&plain) {
        offer(format!("Look for any tour from {start}"), plain.clone().with_start(start).ok());
    }
    let size = problem.size();
    if problem.board().holes().len() > 0 {
        offer("Fill the holes".into(), Some(any_tour(size, problem.start())));
    }
    if let Ok(size) = Size::new(size.width().max(5), size.height().max(5)) {
        offer(format!("Use a {size} board"), Some(any_tour(size, problem.start())));
    }
    fixes
}

/// A tour of a whole rectangle, from `start` if that works and otherwise from a corner.
fn any_tour(size: Size, start: Square) -> Problem {
    let from_corner = Problem::from(Board::new(size));
    let works = Starts::new(&from_corner).allows(start);
    from_corner.clone().with_start(start).ok().filter(|_| works).unwrap_or(from_corner)
}

fn other_starts(problem: &Problem) -> Vec<Square> {
    let (starts, mut squares) = (Starts::new(problem), nearby(problem, problem.start()));
    squares.retain(|&square| starts.allows(square));
    squares
}

/// The squares of the board up to two files and ranks away, nearest first.
fn nearby(problem: &Problem, centre: Square) -> Vec<Square> {
    let mut squares = Vec::new();
    for distance_squared in [1, 2, 4, 5, 8] {
        for (files, ranks) in (0..25i16).map(|place| (place % 5 - 2, place / 5 - 2)) {
            let (file, rank) = (centre.file(), centre.rank());
            let square =
                Square::new(file.wrapping_add_signed(files), rank.wrapping_add_signed(ranks));
            if files * files + ranks * ranks == distance_squared && problem.board().contains(square)
            {
                squares.push(square);
            }
        }
    }
    squares
}
