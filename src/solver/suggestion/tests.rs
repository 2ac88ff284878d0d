use std::time::Duration;

use super::*;
use crate::model::{Answer, Parts, Pin, Symmetry};
use crate::random::Random;
use crate::samples::{question, random_question};
use crate::solver::solve;

fn suggestions(problem: &Problem) -> Option<Vec<Suggestion>> {
    let Answer::None(reason) = solve(problem, Duration::MAX) else { return None };
    let mut suggester = Suggester::new(problem, &reason);
    (0..200).find_map(|_| suggester.slice()).or_else(|| panic!("too slow: {problem:?}"))
}

fn changes(text: &str) -> Vec<Vec<Amendment>> {
    suggestions(&question(text)).unwrap().into_iter().map(|found| found.changes).collect()
}

#[test]
fn the_nearest_change_comes_first() {
    use Amendment::*;
    let at = |name: &str| name.parse::<Square>().unwrap();
    let size = |text: &str| Size(text.parse().unwrap());
    assert_eq!(changes("7 start=a2"), [[Start(at("a1"))]]);
    assert_eq!(changes("4999 start=a2"), [[Start(at("a1"))]]);
    assert_eq!(changes("5 start=a1 closed"), [[Open], [size("6")]]);
    assert_eq!(changes("2x9 start=a1"), [[size("3x9")]]);
    assert_eq!(changes("8 start=a1 pins=10:e5,20:c2")[0], [RemovePin("10:e5".parse().unwrap())]);
    assert_eq!(changes("8 start=b1 holes=d4,e5"), [[FillHole(at("e5"))]]);
    assert!(
        matches!(changes("8 start=a1 closed holes=d4,e5")[..], [ref only] if matches!(only[..], [MoveHole { .. }]))
    );
}

#[test]
fn a_symmetry_is_offered_the_nearest_size_that_has_it() {
    for (asked, nearest) in [("8", "10"), ("12x7", "10"), ("300", "302")] {
        let problem =
            question(&format!("{asked} closed")).with_symmetry(Some(Symmetry::QuarterTurn));
        let found = suggestions(&problem).unwrap();
        assert_eq!(found[0].changes, [Amendment::Size(nearest.parse().unwrap())], "{asked}");
    }
}

#[test]
fn only_the_pins_at_fault_are_removed_or_moved() {
    let pin = |text: &str| text.parse::<Pin>().unwrap();
    let faulty = [pin("10:e5"), pin("20:g5")];
    let moved = faulty.map(|pin| Amendment::MovePin { pin, step: pin.step() + 1 });
    let found = changes("8 start=a1 pins=2:b3,3:c5,10:e5,20:g5");
    assert_eq!(found, [faulty.map(Amendment::RemovePin), moved]);

    let many = question("12 start=a1 pins=2:b3,10:e5,20:g5,30:g7,40:c3,50:h8,61:j10");
    let Suggestion { changes, problem } = suggestions(&many).unwrap().remove(0);
    assert_eq!(changes, [Amendment::RemoveFaultyPins(5)]);
    assert_eq!(problem.pins(), [pin("2:b3"), pin("61:j10")]);
}

#[test]
fn the_holes_that_a_symmetry_needs_are_cut() {
    let at = |name: &str| name.parse::<Square>().unwrap();
    for (asked, symmetry, cut) in [
        ("10 start=a1 closed holes=d4,d5,g7", Symmetry::HalfTurn, Amendment::CutHole(at("g6"))),
        ("10 start=a1 closed holes=d4,d5", Symmetry::HalfTurn, Amendment::CutImages(2)),
        ("9 start=a1 closed", Symmetry::QuarterTurn, Amendment::CutHole(at("e5"))),
    ] {
        let found = suggestions(&question(asked).with_symmetry(Some(symmetry))).unwrap();
        assert!(found.iter().any(|found| found.changes == [cut]), "{asked}: {found:?}");
    }
}

#[test]
fn a_board_of_one_square_is_never_offered() {
    assert_eq!(changes("2 start=a1"), [[Amendment::Size("5".parse().unwrap())]]);
}

#[test]
fn two_things_that_must_go_are_both_named() {
    let found = changes("8 start=a1 end=h8 pins=10:e4,12:e4");
    assert!(matches!(found[0][..], [Amendment::RemovePin(_), Amendment::End(_)]), "{found:?}");
}

#[test]
fn every_suggestion_has_a_tour_and_keeps_what_it_does_not_name() {
    use Amendment::*;
    let (mut random, mut refused) = (Random::new(1), 0);
    for round in 0..600 {
        let asked = random_question(&mut random);
        let asked = if round % 4 == 0 { asked.with_any_start() } else { asked };
        let Some(found) = suggestions(&asked) else { continue };
        refused += 1;
        assert!((1..=3).contains(&found.len()), "{asked:?}");
        for Suggestion { changes, problem } in found {
            assert!(matches!(solve(&problem, Duration::MAX), Answer::Tour(_)), "{problem:?}");
            let names = |test: fn(&Amendment) -> bool| changes.iter().any(test);
            let Parts { board, start, end, closed, pins, symmetry, style, variant } = asked.parts();
            let holes = |problem: &Problem| problem.board().holes().collect::<Vec<_>>();
            let differences = [
                (board.size() != problem.size(), names(|it| matches!(it, Size(_)))),
                (
                    holes(&asked) != holes(&problem),
                    names(|it| {
                        matches!(
                            it,
                            FillHole(_) | MoveHole { .. } | FillHoles | CutHole(_) | CutImages(_)
                        )
                    }),
                ),
                (start != problem.chosen_start(), names(|it| matches!(it, Start(_)))),
                (end != problem.end(), names(|it| matches!(it, End(_) | AnyEnd))),
                (closed != problem.is_closed(), names(|it| *it == Open)),
                (
                    pins != problem.pins(),
                    names(|it| {
                        matches!(
                            it,
                            RemovePin(_) | RemoveFaultyPins(_) | RemovePins | MovePin { .. }
                        )
                    }),
                ),
                (symmetry != problem.symmetry(), names(|it| *it == DropSymmetry)),
                ((style, variant) != (problem.style(), problem.variant()), false),
            ];
            assert!(differences.iter().all(|(is, named)| is == named), "{asked:?} {changes:?}");
        }
    }
    assert!(refused > 100, "{refused}");
}
