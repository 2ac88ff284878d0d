//! Boards four squares across that have holes.

use knights_tour::{Board, Problem, ReasonKind, Square, refute};

use crate::dice::{Dice, rectangle};
use crate::referee::{brute_force, describe, meets, squares_of};

#[test]
fn holes_do_not_switch_the_argument_off() {
    let square = |name: &str| name.parse::<Square>().unwrap();
    let board = rectangle(4, 13).board().clone().with_holes(["a13", "d13"].map(square)).unwrap();
    let problem = Problem::new(board, square("a5")).unwrap().with_end(Some(square("c4"))).unwrap();
    let reason = refute(&problem.with_pins(["26:b11".parse().unwrap()]).unwrap()).unwrap();
    assert_eq!(reason.kind(), ReasonKind::Pin);
    assert!(reason.to_string().contains("12 dark outer squares"), "{reason}");
}

#[test]
fn the_argument_refuses_no_question_that_has_a_tour() {
    let (mut dice, mut possible, mut refused) = (Dice(1), 0, 0);
    for _ in 0..400 {
        let whole = dice.rectangle(4..=4, 4..=7);
        let (squares, count) = (squares_of(&whole), dice.roll(1..=5));
        let holes = (0..count).map(|_| dice.pick(&squares));
        let board = Problem::from(Board::new(whole.size()).with_holes(holes).unwrap());
        let squares = squares_of(&board);
        let board = board.with_start(dice.pick(&squares)).unwrap();
        let all = brute_force(&board, &[board.start()]);
        for round in 0..60 {
            let end = dice.one_in(2).then(|| dice.pick(&squares));
            let problem = board.clone().with_end(end).unwrap().with_closed(dice.one_in(8));
            let problem = dice.random_pins(problem, round % 3);
            let (has_tour, reason) = (all.iter().any(|it| meets(&problem, it)), refute(&problem));
            assert!(!has_tour || reason.is_none(), "{}", describe(&problem));
            possible += u32::from(has_tour);
            refused += u32::from(reason.is_some_and(|it| it.to_string().contains("two groups")));
        }
    }
    assert!(possible > 300 && refused > 300, "{possible} {refused}");
}
