//! Longest paths, against a brute force, known answers and counting.

use std::collections::HashSet;
use std::time::Duration;

use knights_tour::{
    Board, Longest, LongestError, Problem, Size, Square, Symmetry, Tour, longest_path,
};
use serde_json::Value;

use crate::case_file::question;
use crate::dice::{Dice, rectangle};
use crate::referee::{describe, is_leap, meets, squares_of};

/// The checked path and its bound. No path at all is an empty one.
fn longest(problem: &Problem) -> (Vec<Square>, usize) {
    let (path, at_most): (Vec<_>, _) = match longest_path(problem, Duration::MAX).unwrap() {
        Longest::Tour(tour) => (tour.squares().collect(), tour.squares().len()),
        Longest::Path(path) => {
            let all: HashSet<_> = path.squares().chain(path.missed()).collect();
            assert_eq!(all, squares_of(problem).into_iter().collect());
            assert_eq!(path.squares().len() + path.missed().len(), all.len());
            (path.squares().collect(), path.at_most() as usize)
        }
        Longest::None(_) => return (Vec::new(), 0),
        _ => panic!("no answer to {}", describe(problem)),
    };
    let is_legal = path.windows(2).all(|pair| is_leap(pair[0], pair[1]));
    assert!(is_legal && meets(problem, &path), "{}", describe(problem));
    (path, at_most)
}

/// Tries every path.
fn brute_force(problem: &Problem) -> usize {
    let squares = squares_of(problem);
    let mut waiting: Vec<Vec<Square>> = squares.iter().map(|&square| vec![square]).collect();
    waiting.retain(|path| problem.chosen_start().is_none_or(|start| start == path[0]));
    let mut best = 0;
    while let Some(path) = waiting.pop() {
        let is_there_and_back = problem.is_closed() && path.len() < squares.len().min(4);
        if path.len() > best
            && !is_there_and_back
            && meets(problem, &path)
            && has_symmetry(problem, &path)
        {
            best = path.len();
        }
        let next =
            squares.iter().filter(|&to| is_leap(path[path.len() - 1], *to) && !path.contains(to));
        waiting.extend(next.map(|&to| [&path[..], &[to]].concat()));
    }
    best
}

fn has_symmetry(problem: &Problem, path: &[Square]) -> bool {
    problem.symmetry().is_none() || {
        let missed = squares_of(problem).into_iter().filter(|square| !path.contains(square));
        let part = Problem::from(problem.board().clone().with_holes(missed).unwrap());
        Tour::new(part.with_any_start().with_symmetry(problem.symmetry()), path.to_vec()).is_ok()
    }
}

fn with_random_ends(dice: &mut Dice, problem: Problem) -> Problem {
    let squares = squares_of(&problem);
    let (start, end) = (dice.pick(&squares), dice.pick(&squares));
    let problem = problem.with_start(start).unwrap().with_closed(dice.one_in(3));
    let problem = if dice.one_in(3) { problem.with_any_start() } else { problem };
    problem.with_end(dice.one_in(3).then_some(end)).unwrap()
}

#[test]
fn small_boards_get_the_longest_path_there_is() {
    let mut dice = Dice(23);
    for _ in 0..600 {
        let whole = dice.rectangle(2..=5, 3..=7);
        let mut holes = squares_of(&whole);
        for _ in 0..dice.roll(6..=20).min(whole.size().area()) {
            holes.swap_remove(dice.roll(1..=holes.len() as u32) as usize - 1);
        }
        let problem =
            with_random_ends(&mut dice, whole.board().clone().with_holes(holes).unwrap().into());
        let ((path, at_most), best) = (longest(&problem), brute_force(&problem));
        assert_eq!((path.len(), at_most), (best, best), "{}", describe(&problem));
    }
}

#[test]
fn every_case_gets_its_length() {
    for line in include_str!("../data/longest.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (path, at_most) = longest(&question(&case));
        let best = case["length"].as_u64().unwrap() as usize;
        assert!(path.len() == best && at_most >= best, "{} of {at_most}: {line}", path.len());
        assert!(at_most == best || case["group"] == "shape", "{at_most}: {line}");
    }
}

#[test]
fn whole_rectangles_are_settled() {
    let mut dice = Dice(5);
    for round in 0..400 {
        let whole = dice.rectangle(1..=9, 1..=if round % 10 == 0 { 300 } else { 14 });
        let problem = with_random_ends(&mut dice, whole);
        let (path, at_most) = longest(&problem);
        assert_eq!(path.len(), at_most, "{}", describe(&problem));
    }
    assert_eq!(longest(&rectangle(301, 201).with_closed(true)).0.len(), 301 * 201 - 1);
}

#[test]
fn a_symmetry_leaves_squares_out_in_matching_sets() {
    let chessboard = rectangle(8, 8).with_any_start().with_symmetry(Some(Symmetry::QuarterTurn));
    let (path, at_most) = longest(&chessboard);
    assert!((path.len(), at_most) == (60, 60) && has_symmetry(&chessboard, &path));

    let mirrored = rectangle(9, 9).with_any_start().with_symmetry(Some(Symmetry::LeftRight));
    let (path, at_most) = longest(&mirrored);
    assert!(path.len() >= 72 && at_most <= 74, "{} of {at_most}", path.len());

    let mut dice = Dice(8);
    for _ in 0..60 {
        let symmetry = dice.pick(&[Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::LeftRight]);
        let whole = dice.rectangle(3..=4, 3..=4).with_symmetry(Some(symmetry));
        let problem = with_random_ends(&mut dice, whole);
        let ((path, at_most), best) = (longest(&problem), brute_force(&problem));
        assert_eq!((path.len(), at_most), (best, best), "{} {symmetry:?}", describe(&problem));
        assert!(path.is_empty() || has_symmetry(&problem, &path));
    }
}

#[test]
fn a_large_ragged_shape_comes_close_to_its_bound() {
    let size = Size::new(160, 150).unwrap();
    let whole = rectangle(size.width(), size.height());
    let is_outside = |square: &Square| {
        let (x, y) =
            (f64::from(square.file()) / 64.0 - 1.23, f64::from(square.rank()) / 64.0 - 1.05);
        (x * x + y * y - 1.0).powi(3) > x * x * y.powi(3)
    };
    let heart = Board::new(size).with_holes(squares_of(&whole).into_iter().filter(is_outside));
    let (path, at_most) =
        longest(&Problem::from(heart.unwrap()).with_any_start().with_closed(true));
    assert!(at_most - path.len() <= at_most / 1000, "{} of {at_most}", path.len());
}

#[test]
fn pins_are_refused_only_where_there_is_no_tour() {
    let pinned = |side, pin: &str| rectangle(side, side).with_pins([pin.parse().unwrap()]).unwrap();
    assert_eq!(longest_path(&pinned(4, "2:b2"), Duration::MAX), Err(LongestError::Pins));
    assert!(matches!(longest_path(&pinned(8, "2:b6"), Duration::MAX), Ok(Longest::Tour(_))));
}
