//! Finishing a player's moves.

use knights_tour::{Answer, Problem, Solver, Square, TourError};

use crate::dice::{Dice, rectangle};
use crate::referee::{brute_force, describe, meets, run};

fn can_finish(problem: &Problem, moves: &[Square]) -> bool {
    match run(Solver::after(problem.clone(), moves.iter().copied()).unwrap(), problem) {
        Answer::Tour(tour) => {
            assert!(tour.squares().zip(moves).all(|(square, &made)| square == made));
            true
        }
        Answer::None(_) => false,
        _ => panic!("no answer to {} after {moves:?}", describe(problem)),
    }
}

#[test]
fn the_coach_agrees_with_brute_force() {
    let mut dice = Dice(1);
    for (width, height, fewest_moves) in [(5, 5, 1), (5, 6, 4)] {
        let mut finished = 0;
        for round in 0..1500 {
            let board = rectangle(width, height);
            let problem =
                if round % 2 == 0 { dice.conditions(board) } else { dice.ends(board, 9, false) };
            let mut moves = dice.position(&problem);
            let more = fewest_moves - fewest_moves.min(moves.len() as u32);
            dice.wander(&problem, &mut moves, more);
            let problem = dice.random_pins(problem, u32::from(round % 5 == 0));
            let expected = brute_force(&problem, &moves).iter().any(|tour| meets(&problem, tour));
            assert_eq!(can_finish(&problem, &moves), expected, "{} {moves:?}", describe(&problem));
            finished += usize::from(expected);
        }
        assert!((100..1000).contains(&finished), "{finished}");
    }
}

#[test]
fn no_position_is_unknown_and_the_beginning_of_a_tour_can_be_finished() {
    let mut dice = Dice(2);
    for (side, count) in [(8, 1000), (12, 200), (40, 20)] {
        for _ in 0..count {
            let problem = dice.conditions(rectangle(side, side));
            let mut moves = dice.position(&problem);
            // Every position before one that can be finished can be finished too.
            if can_finish(&problem, &moves) {
                moves.truncate(dice.roll(1..=moves.len() as u32) as usize);
                assert!(can_finish(&problem, &moves), "{} {moves:?}", describe(&problem));
            }
        }
    }
}

#[test]
fn a_few_moves_on_a_large_board_are_finished() {
    let mut dice = Dice(3);
    for closed in [false, true] {
        let problem =
            rectangle(500, 400).with_start(Square::new(200, 90)).unwrap().with_closed(closed);
        let mut moves = vec![problem.start()];
        dice.wander(&problem, &mut moves, 30);
        assert!(can_finish(&problem, &moves));
    }
}

#[test]
fn illegal_moves_are_refused() {
    let error =
        |names| Solver::after(rectangle(8, 8), Square::parse_list(names).unwrap()).unwrap_err();
    assert_eq!(error("a8 b7"), TourError::NotALeap(2));
    assert_eq!(error("a8 b6 a8"), TourError::NotFree(3));
    assert_eq!(error("a8 b10"), TourError::NotFree(2));
    for names in ["", "b6 a8"] {
        assert_eq!(error(names), TourError::Missed("1:a8".parse().unwrap()));
    }
}
