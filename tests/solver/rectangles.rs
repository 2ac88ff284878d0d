//! Whole rectangles, from the smallest to the limits.

use knights_tour::{Problem, refute};

use crate::dice::{Dice, rectangle};
use crate::referee::{brute_force, describe, is_leap, squares_of, tour_of};

/// Each start gets a tour, or a reason without any search. So the cheap proofs miss nothing.
fn has_tour(problem: &Problem) -> bool {
    let has_tour = tour_of(problem).is_some();
    assert_eq!(has_tour, refute(problem).is_none(), "{}", describe(problem));
    has_tour
}

#[test]
fn every_start_of_every_board_to_20x20() {
    for (width, height) in (1..=20).flat_map(|width| (1..=20).map(move |height| (width, height))) {
        let (board, short, long) = (rectangle(width, height), width.min(height), width.max(height));
        let starts =
            squares_of(&board).into_iter().map(|start| board.clone().with_start(start).unwrap());
        let (mut open, mut closed) = (0, 0);
        for problem in starts {
            open += u32::from(has_tour(&problem));
            closed += u32::from(has_tour(&problem.with_closed(true)));
        }
        let area = width * height;
        let expected = match (short, long) {
            (1, 1) => 1,
            (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => 0,
            (4, _) | (3, 4) => area / 2,
            (3, 7) => 10,
            (3, 8) => 22,
            _ if area % 2 == 1 => area.div_ceil(2),
            _ => area,
        };
        let schwenk = area % 2 == 0 && ![1, 2, 4].contains(&short) && !(short == 3 && long <= 8);
        assert_eq!((open, closed), (expected, area * u32::from(schwenk)), "{width}x{height}");
    }
}

#[test]
fn every_start_and_end_of_small_boards_agrees_with_brute_force() {
    let sides = (1..=8).flat_map(|width| (1..=8).map(move |height| (width, height)));
    for (width, height) in sides.filter(|(width, height)| width * height <= 25) {
        let board = rectangle(width, height);
        for start in squares_of(&board) {
            let problem = board.clone().with_start(start).unwrap();
            let ends: Vec<_> =
                brute_force(&problem, &[start]).iter().map(|tour| tour[tour.len() - 1]).collect();
            assert_eq!(has_tour(&problem), !ends.is_empty(), "{}", describe(&problem));
            for (end, closed) in
                squares_of(&board).into_iter().flat_map(|end| [(end, false), (end, true)])
            {
                let problem = problem.clone().with_end(Some(end)).unwrap().with_closed(closed);
                let expected = ends.contains(&end) && (!closed || is_leap(end, start));
                assert_eq!(tour_of(&problem).is_some(), expected, "{}", describe(&problem));
            }
        }
    }
}

#[test]
fn every_start_of_long_strips() {
    for (width, height, expected) in [(3, 100, 300), (100, 4, 200), (5, 101, 253)] {
        let board = rectangle(width, height);
        let starts =
            squares_of(&board).into_iter().map(|start| board.clone().with_start(start).unwrap());
        assert_eq!(starts.filter(has_tour).count(), expected);
    }
}

#[test]
fn the_longest_strips() {
    let mut dice = Dice(1);
    for across in 3..=8 {
        let board = dice.rectangle(across..=across, 10_000..=10_000);
        assert!(has_tour(&board));
        assert_eq!(has_tour(&board.clone().with_closed(true)), across != 4);
        for _ in 0..3 {
            assert!(has_tour(&dice.ends(board.clone(), u32::MAX, false)) || across == 4);
        }
    }
}

#[test]
fn large_boards_with_any_ends() {
    let mut dice = Dice(2);
    for depth in [3, u32::MAX] {
        assert!(has_tour(&dice.ends(rectangle(1000, 1000), depth, false)));
        assert!(has_tour(&dice.ends(rectangle(1000, 1000), depth, false).with_closed(true)));
        assert!(has_tour(&dice.ends(rectangle(999, 999), depth, true)));
    }
}
