//! "Keep improving".

use knights_tour::{Improver, Problem, Score, Style, Symmetry, Tour};

use crate::referee::*;

/// A spiral that is passed off as the answer in another style, as a link could do.
fn spiral_for(problem: &Problem) -> Tour {
    Tour::new(problem.clone(), tour_of(&problem.clone().with_style(Style::Spiral)).unwrap())
        .unwrap()
}

fn better_tours(tour: Tour) -> Vec<Tour> {
    let mut improver = Improver::new(tour).unwrap();
    (0..20).filter_map(|_| improver.advance().cloned()).collect()
}

#[test]
fn each_tour_answers_the_question_and_beats_the_last() {
    for problem in [
        rectangle(14, 14).with_closed(true).with_symmetry(Some(Symmetry::QuarterTurn)),
        rectangle(13, 13).with_end(Some("e5".parse().unwrap())).unwrap(),
    ] {
        for style in [Style::FewTurns, Style::FewCrossings] {
            let first = spiral_for(&problem.clone().with_style(style));
            let tours = better_tours(first.clone());
            assert!(!tours.is_empty() && tours.iter().all(|it| it.problem() == first.problem()));
            let scores =
                [&first].into_iter().chain(&tours).map(|it| Score::of(it).unwrap().count());
            assert!(scores.is_sorted_by(|earlier, later| earlier > later));
            assert_eq!(better_tours(first), tours);
        }
    }
}

#[test]
fn the_work_comes_to_an_end() {
    let mut improver =
        Improver::new(spiral_for(&rectangle(5, 5).with_style(Style::FewTurns))).unwrap();
    for _ in 0..200 {
        improver.advance();
    }
    assert!(improver.is_finished() && improver.fraction() == 1.0 && improver.advance().is_none());
    assert_eq!(Score::of(improver.best()), Some(improver.score()));
}

#[test]
fn a_style_without_a_score_cannot_be_improved() {
    assert!(Improver::new(spiral_for(&rectangle(8, 8).with_style(Style::Star))).is_none());
}
