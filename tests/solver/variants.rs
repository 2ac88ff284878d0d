//! "Another tour".

use std::collections::HashSet;

use knights_tour::{Answer, Problem, Solver, Square};

use crate::dice::{Dice, rectangle};
use crate::referee::{brute_force, describe, meets, run, tour_of};

fn variants(problem: &Problem, count: u32) -> Vec<Vec<Square>> {
    (0..count).map(|variant| tour_of(&problem.clone().with_variant(variant)).unwrap()).collect()
}

#[test]
fn variants_differ() {
    let pinned = rectangle(8, 8).with_pins(["10:e5".parse().unwrap()]).unwrap();
    let centre = rectangle(5, 5).with_start("c3".parse().unwrap()).unwrap();
    let closed = rectangle(6, 6).with_closed(true);
    let large = [(8, 8), (5, 5), (16, 16), (3, 100), (100, 100)]
        .map(|(across, along)| rectangle(across, along));
    for problem in [pinned, centre, closed].iter().chain(&large) {
        let different: HashSet<_> = variants(problem, 24).into_iter().collect();
        assert_eq!(different.len(), 24, "{}", describe(problem));
    }
}

#[test]
fn the_next_variant_differs_even_where_there_are_two_tours() {
    let tours = variants(&rectangle(4, 3), 20);
    assert_eq!(tours.iter().collect::<HashSet<_>>().len(), 2);
    assert!(tours.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_greatest_variant_works() {
    for side in [1, 5, 8, 30] {
        assert!(tour_of(&rectangle(side, side).with_variant(u32::MAX)).is_some());
    }
}

#[test]
fn no_variant_repeats_until_the_tours_run_out() {
    let (mut dice, mut tours_seen) = (Dice(1), 0);
    let from_a1 = |width, height| rectangle(width, height).with_start(Square::new(0, 0)).unwrap();
    let mut problems = vec![from_a1(4, 5), from_a1(5, 5), from_a1(5, 6).with_closed(true)];
    problems.extend((0..150).map(|round| {
        let board = dice.rectangle(3..=5, 5..=6);
        let board = dice.holes(&board, 15);
        let problem = dice.conditions(board);
        dice.random_pins(problem, round % 2)
    }));
    for problem in problems {
        let mut all = brute_force(&problem, &[problem.start()]);
        all.retain(|tour| meets(&problem, tour));
        if !all.is_empty() {
            let found = variants(&problem, all.len() as u32 + 1);
            let different: HashSet<_> = found[..all.len()].iter().collect();
            assert_eq!(different.len(), all.len(), "{}", describe(&problem));
            assert_eq!(found[all.len()], found[0]);
            tours_seen += all.len();
        }
    }
    assert!(tours_seen > 500, "{tours_seen}");
}

#[test]
fn hundreds_of_variants_of_larger_boards_differ() {
    for problem in [rectangle(6, 6).with_closed(true), rectangle(16, 16), rectangle(17, 23)] {
        let different: HashSet<_> = variants(&problem, 400).into_iter().collect();
        assert_eq!(different.len(), 400, "{}", describe(&problem));
    }
}

#[test]
fn the_next_spiral_differs_in_a_quarter_of_its_moves() {
    let moves = |tour: &[Square]| -> HashSet<(Square, Square)> {
        tour.windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect()
    };
    let mut dice = Dice(2);
    for (count, across, along) in [
        (150, 16..=20, 16..=20),
        (30, 16..=60, 16..=60),
        (8, 16..=24, 200..=400),
        (3, 100..=200, 100..=200),
    ] {
        for _ in 0..count {
            let board = dice.rectangle(across.clone(), along.clone());
            let problem = dice.conditions(board);
            let problem = problem
                .clone()
                .with_closed(problem.is_closed() && problem.size().area().is_multiple_of(2));
            if tour_of(&problem).is_none() {
                continue;
            }
            let tours: Vec<_> = variants(&problem, 7).iter().map(|tour| moves(tour)).collect();
            for (variant, pair) in (1..).zip(tours.windows(2)) {
                let share = pair[1].difference(&pair[0]).count() as f64 / pair[1].len() as f64;
                assert!(share >= 0.25, "{share} at {variant} of {}", describe(&problem));
            }
        }
    }
}

#[test]
fn a_large_variant_has_a_short_link() {
    let mut dice = Dice(3);
    for variant in 1..=4 {
        let problem = dice.ends(rectangle(1000, 1000), u32::MAX, false);
        let problem = problem.with_closed(variant > 2).with_variant(variant);
        let Answer::Tour(tour) = run(Solver::new(problem.clone()), &problem) else { panic!() };
        let link = tour.to_link();
        assert!(link.len() - link.find('#').unwrap() <= 200, "{link}");
    }
}
