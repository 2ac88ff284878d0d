//! Seeded questions of every kind. None may be left unknown, and `tour_of` checks each tour.

use knights_tour::{Problem, refute};

use crate::dice::{Dice, rectangle};
use crate::referee::{brute_force, describe, meets, tour_of};

/// How many of `count` questions have a tour.
fn tours(seed: u64, count: usize, mut question: impl FnMut(&mut Dice) -> Problem) -> usize {
    let mut dice = Dice(seed);
    (0..count).filter(|_| tour_of(&question(&mut dice)).is_some()).count()
}

fn holed(dice: &mut Dice, board: Problem, most_percent: u32) -> Problem {
    let percent = dice.roll(0..=most_percent);
    let board = if percent == 0 { board } else { dice.holes(&board, percent) };
    dice.conditions(board)
}

#[test]
fn small_questions_agree_with_brute_force() {
    let (mut dice, mut possible) = (Dice(1), 0);
    for _ in 0..1500 {
        let board = dice.rectangle(3..=5, 4..=7);
        let board = dice.holes(&board, 10);
        if board.board().square_count() > 26 {
            continue;
        }
        let board = dice.ends(board, u32::MAX, false);
        let all = brute_force(&board, &[board.start()]);
        for pins in 0..12 {
            let problem = dice.conditions(board.clone()).with_start(board.start()).unwrap();
            let problem = dice.random_pins(problem, pins % 3);
            let expected = all.iter().any(|tour| meets(&problem, tour));
            assert_eq!(tour_of(&problem).is_some(), expected, "{}", describe(&problem));
            assert!(!expected || refute(&problem).is_none(), "{}", describe(&problem));
            possible += usize::from(expected);
        }
    }
    assert!(possible > 300, "{possible}");
}

#[test]
fn pins_on_small_rectangles_agree_with_brute_force() {
    let mut dice = Dice(2);
    for (width, height) in [(4, 3), (5, 5), (3, 8), (4, 6), (7, 4), (10, 3)] {
        let board = rectangle(width, height);
        let all = brute_force(&board, &[board.start()]);
        for pins in 0..300 {
            let problem = dice.random_pins(board.clone(), 1 + pins % 3);
            let expected = all.iter().any(|tour| meets(&problem, tour));
            assert_eq!(tour_of(&problem).is_some(), expected, "{}", describe(&problem));
        }
    }
}

#[test]
fn a_question_made_from_a_tour_has_a_tour() {
    let mut dice = Dice(3);
    for (count, across, along, pins) in [
        (300, 5..=8, 5..=8, 1..=20),
        (60, 9..=20, 9..=20, 1..=6),
        (60, 3..=5, 10..=60, 1..=3),
        (10, 50..=50, 50..=50, 3..=3),
        (2, 200..=200, 200..=200, 3..=3),
    ] {
        for _ in 0..count {
            let board = dice.rectangle(across.clone(), along.clone());
            let (problem, pins) = (holed(&mut dice, board, 4), dice.roll(pins.clone()));
            if let Some(problem) = dice.planted_pins(problem, pins) {
                assert!(tour_of(&problem).is_some(), "{}", describe(&problem));
            }
        }
    }
}

#[test]
fn ends_near_the_corners_of_strips() {
    let found = tours(4, 3000, |dice| {
        let board = dice.rectangle(3..=5, 7..=70);
        dice.ends(board, 3, true)
    });
    assert!((1500..2500).contains(&found), "{found}");
}

#[test]
fn holes_of_every_density() {
    let found = tours(5, 3000, |dice| {
        let board = dice.rectangle(3..=30, 5..=30);
        holed(dice, board, 20)
    });
    assert!((1000..2000).contains(&found), "{found}");
}

#[test]
fn large_boards_with_scattered_holes() {
    let found = tours(6, 6, |dice| {
        let board = dice.holes(&rectangle(300, 300), 2);
        dice.conditions(board)
    });
    assert!(found >= 4, "{found}");
}

#[test]
fn pins_set_at_random() {
    for (side, count, most_pins) in [(8, 200, 8), (16, 40, 4), (50, 10, 3)] {
        let found = tours(7, count, |dice| {
            let (problem, pins) =
                (dice.conditions(rectangle(side, side)), dice.roll(1..=most_pins));
            dice.random_pins(problem, pins)
        });
        assert!(found > count / 4, "{side}: {found}");
    }
}
