//! Questions that leave the start open.

use knights_tour::{Answer, Board, Pin, Problem, Solver, Square, refute};

use crate::dice::{Dice, rectangle};
use crate::referee::{brute_force, describe, meets, run, squares_of, tour_of};

fn with_holes(side: u32, holes: &str) -> Problem {
    let board = rectangle(side, side).board().clone();
    Problem::from(board.with_holes(Square::parse_list(holes).unwrap()).unwrap()).with_any_start()
}

fn reason(problem: &Problem) -> String {
    match run(Solver::new(problem.clone()), problem) {
        Answer::None(reason) => reason.to_string(),
        answer => panic!("{answer:?} for {}", describe(problem)),
    }
}

#[test]
fn small_questions_agree_with_brute_force_from_every_start() {
    let (mut dice, mut outcomes) = (Dice(1), [0; 3]);
    for _ in 0..250 {
        let whole = dice.rectangle(3..=5, 4..=5);
        let (squares, count) = (squares_of(&whole), dice.roll(0..=4));
        let holes = (0..count).map(|_| dice.pick(&squares));
        let board = Problem::from(Board::new(whole.size()).with_holes(holes).unwrap());
        let squares = squares_of(&board);
        let all: Vec<_> = squares.iter().flat_map(|&start| brute_force(&board, &[start])).collect();
        for round in 0..12 {
            let steps = squares.len() as u32;
            let pin = |_| Pin::new(dice.roll(2..=steps), dice.pick(&squares));
            let problem = board.clone().with_any_start().with_pins((0..round % 3).map(pin));
            let end = (round % 4 == 1).then(|| dice.pick(&squares));
            let problem = problem.unwrap().with_end(end).unwrap().with_closed(dice.one_in(5));

            let starts: Vec<_> =
                all.iter().filter(|tour| meets(&problem, tour)).map(|tour| tour[0]).collect();
            let found = tour_of(&problem).map(|tour| tour[0]);
            assert_eq!(found.is_some(), !starts.is_empty(), "{}", describe(&problem));
            assert!(found.is_none() || refute(&problem).is_none(), "{}", describe(&problem));
            let is_first = found == Some(problem.start());
            assert_eq!(is_first, starts.contains(&problem.start()), "{}", describe(&problem));
            outcomes[usize::from(found.is_some()) + usize::from(is_first)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn closed_tours_are_turned_to_meet_their_pins() {
    let mut dice = Dice(2);
    for round in 0..200 {
        let problem = dice.ends(rectangle(6, 6), u32::MAX, false).with_closed(true);
        let problem = dice.planted_pins(problem, 1 + round % 6).unwrap().with_any_start();
        assert!(tour_of(&problem).is_some(), "{}", describe(&problem));
    }
}

#[test]
fn the_wrong_colour_in_the_corner_is_no_obstacle() {
    for side in [8, 300] {
        let end = Square::new(side as u16 - 1, 0);
        assert!(tour_of(&with_holes(side, "").with_end(Some(end)).unwrap()).is_some());
        assert!(tour_of(&with_holes(side, "c8")).is_some());
    }
}

#[test]
fn a_refusal_speaks_of_every_start() {
    assert!(reason(&with_holes(300, "b3,c2,e5,f6")).contains("leads to or from a1"));
    assert!(reason(&with_holes(8, "b3,e5").with_closed(true)).contains("could start on any"));
    let on_light = with_holes(7, "").with_end(Some(Square::new(0, 1))).unwrap();
    assert!(reason(&on_light).contains("start and end on dark squares. a2 is light"));
    // Three corners have one neighbour each.
    assert!(reason(&with_holes(8, "b3,g3,b6")).contains("the start or the end"));
}
