//! Each style has its look on every kind of board, and never costs a tour.

use std::time::Duration;

use knights_tour::{
    Answer, Facts, Pin, Problem, Score, Solver, Square, Style, Symmetry, Tour, solve,
};

use crate::referee::*;

const STYLES: [Style; 4] = [Style::Random, Style::Star, Style::FewTurns, Style::FewCrossings];

/// A tour that the solver says is in its style.
pub fn styled(problem: &Problem) -> Tour {
    let mut solver = Solver::new(problem.clone());
    let path = run(&mut solver, problem).unwrap();
    assert!(solver.has_style(), "{problem:?}");
    Tour::new(problem.clone(), path).unwrap()
}

fn squares(tour: &Tour) -> Vec<Square> {
    tour.squares().collect()
}

#[test]
fn a_style_never_changes_whether_there_is_a_tour() {
    let (mut dice, mut tours, mut in_style) = (Dice(3), 0, 0);
    for round in 0..600 {
        let symmetry = dice.one_of(&[0, 0, 0, 1, 2, 3].map(|place| SYMMETRIES[place]));
        let board = dice.board(symmetry, &[1, 3, 4, 5, 6, 7, 8, 9, 10], 3);
        let [start, end] = [(); 2].map(|()| dice.one_of(&squares_of(&board)));
        let plain = Problem::new(board, start).unwrap().with_closed(dice.below(3) == 0);
        let plain = plain.with_end((dice.below(4) == 0).then_some(end)).unwrap();
        let plain = plain.with_symmetry((dice.below(2) == 0).then_some(symmetry));
        let problem = plain.clone().with_style(STYLES[round % 4]);
        let mut solver = Solver::new(problem.clone());
        let has_tour = run(&mut solver, &problem).is_some();
        assert_eq!(has_tour, tour_of(&plain).is_some(), "{problem:?}");
        tours += u32::from(has_tour);
        in_style += u32::from(solver.has_style());
    }
    assert!(tours > 100 && 10 * in_style > 8 * tours, "{in_style} of {tours}");
}

#[test]
fn scores_are_the_facts_and_far_below_a_spirals() {
    let holes = ["f6", "g6", "t20", "t21"].map(|name| name.parse().unwrap());
    for plain in [
        rectangle(24, 24).with_closed(true),
        rectangle(25, 25).with_start("k13".parse().unwrap()).unwrap(),
        rectangle(25, 25).with_symmetry(Some(Symmetry::HalfTurn)),
        rectangle(26, 21).with_symmetry(Some(Symmetry::LeftRight)),
        rectangle(24, 24).board().clone().with_holes(holes).unwrap().into(),
    ] {
        let spiral = Facts::of(&styled(&plain));
        let tour = styled(&plain.clone().with_style(Style::FewTurns));
        let turns = Facts::of(&tour).turns();
        assert_eq!(Score::of(&tour), Some(Score::Turns(turns.into())));
        assert!(4 * turns < 3 * spiral.turns(), "{turns} on {plain:?}");
        let tour = styled(&plain.clone().with_style(Style::FewCrossings));
        let crossings = Facts::of(&tour).crossings();
        assert_eq!(Score::of(&tour), Some(Score::Crossings(crossings)));
        assert!(2 * crossings < spiral.crossings(), "{crossings} on {plain:?}");
    }
}

#[test]
fn the_least_board_of_the_goals_meets_them() {
    let score = |style| Score::of(&styled(&rectangle(48, 48).with_closed(true).with_style(style)));
    assert!(score(Style::FewTurns).unwrap().count() <= 48 * 17 / 2);
    assert!(score(Style::FewCrossings).unwrap().count() <= 48 * 8);
}

#[test]
fn a_stars_lines_run_out_from_the_centre() {
    for symmetry in [None, Some(Symmetry::QuarterTurn)] {
        let tour = styled(&rectangle(62, 62).with_style(Style::Star).with_symmetry(symmetry));
        let is_radial = |&&(from, to): &&(Square, Square)| {
            let [from, to] =
                [from, to].map(|it| [it.file(), it.rank()].map(|it| f64::from(it) - 30.5));
            let along = (to[0] - from[0]) * from[0] + (to[1] - from[1]) * from[1];
            along.abs() > 0.85 * 5f64.sqrt() * from[0].hypot(from[1])
        };
        let radial = lines(&squares(&tour)).iter().filter(is_radial).count();
        assert!(4 * radial > 3 * 62 * 62, "{radial}");
    }
}

fn assert_variants_differ(problem: &Problem) {
    let drawn = |variant| lines(&squares(&styled(&problem.clone().with_variant(variant))));
    let variants: Vec<_> = (0..10).map(drawn).collect();
    for pair in variants.windows(2) {
        let changed = pair[0].difference(&pair[1]).count() as u32;
        assert!(4 * changed >= problem.size().area(), "{changed} in {problem:?}");
    }
}

#[test]
fn the_next_variant_changes_a_quarter_of_the_moves() {
    for (side, symmetry) in [(16, None), (17, None), (18, Some(Symmetry::QuarterTurn))] {
        for style in STYLES {
            assert_variants_differ(
                &rectangle(side, side).with_style(style).with_symmetry(symmetry),
            );
        }
    }
}

#[test]
fn symmetric_spirals_vary_too() {
    for (width, height, symmetry) in [
        (16, 16, Symmetry::HalfTurn),
        (90, 90, Symmetry::QuarterTurn),
        (62, 41, Symmetry::LeftRight),
    ] {
        assert_variants_differ(&rectangle(width, height).with_symmetry(Some(symmetry)));
    }
}

/// The same question, with pins at some steps of one of its tours.
pub fn pinned(problem: &Problem, path: &[Square], pins: usize, dice: &mut Dice) -> Problem {
    let steps = (0..pins).map(|_| 1 + dice.below(path.len() - 2));
    let pins = steps.map(|step| Pin::new(step as u32 + 1, path[step]));
    problem.clone().with_start(path[0]).unwrap().with_pins(pins).unwrap()
}

#[test]
fn inner_pins_keep_the_style() {
    let mut dice = Dice(4);
    for (round, plain) in [
        rectangle(24, 24).with_closed(true),
        rectangle(25, 25),
        rectangle(50, 50).with_symmetry(Some(Symmetry::QuarterTurn)),
    ]
    .into_iter()
    .enumerate()
    {
        let tangle = styled(&plain.clone().with_style(Style::Random));
        let problem = pinned(&plain, &squares(&tangle), 1 + round, &mut dice);
        for style in STYLES {
            let [free, held] = [&plain, &problem].map(|it| styled(&it.clone().with_style(style)));
            let [free, held] = [free, held].map(|tour| match style {
                Style::FewTurns => Facts::of(&tour).turns().into(),
                _ => Facts::of(&tour).crossings(),
            });
            // With their partners these are twelve pins, some of them close, which roughens a look.
            let most = if plain.symmetry().is_some() { 4 * free } else { 3 * free / 2 };
            assert!(held < most && 2 * free < 3 * held, "{free} {held} in {style:?}");
        }
    }
}

#[test]
fn a_large_tangle_shows_nothing_of_its_blocks() {
    for symmetry in [None, Some(Symmetry::QuarterTurn)] {
        let problem = rectangle(502, 502).with_symmetry(symmetry).with_style(Style::Random);
        // How many moves pass between each file and the next.
        let mut passing = [0; 501];
        for pair in squares(&styled(&problem)).windows(2) {
            let [one, other] = [pair[0], pair[1]].map(|square| usize::from(square.file()));
            passing[one.min(other)..one.max(other)].iter_mut().for_each(|count| *count += 1);
        }
        assert!(passing[4..497].iter().all(|count| (600..900).contains(count)), "{passing:?}");
    }
}

#[test]
fn pins_on_most_steps_leave_no_room_for_a_star_and_the_solver_says_so() {
    let path = tour_of(&rectangle(8, 8)).unwrap();
    let problem = pinned(&rectangle(8, 8), &path, 100, &mut Dice(5)).with_style(Style::Star);
    let mut solver = Solver::new(problem.clone());
    assert!(run(&mut solver, &problem).is_some() && !solver.has_style());
}

#[test]
fn a_style_comes_in_a_few_slices_and_gets_better_in_view() {
    for style in [Style::FewTurns, Style::FewCrossings] {
        let mut solver = Solver::new(rectangle(50, 50).with_style(style));
        assert!((0..3).any(|_| solver.advance().is_none() && solver.has_style()));
        let mut scores = Vec::new();
        for _ in 0..60 {
            scores.extend(solver.tour_in_hand().and_then(Score::of).map(Score::count));
            solver.advance();
        }
        scores.dedup();
        assert!(scores.len() >= 3 && scores.is_sorted_by(|a, b| a > b), "{scores:?}");
    }
}

#[test]
fn a_time_limit_gives_the_tour_in_hand() {
    let problem = rectangle(100, 100).with_closed(true).with_style(Style::FewCrossings);
    assert!(matches!(solve(&problem, Duration::ZERO), Answer::Tour(_)));

    let mut solver = Solver::new(problem);
    assert!(solver.advance().is_none() && solver.tour_in_hand().is_some() && !solver.has_style());
    assert!((0..30).all(|_| solver.advance().is_none()) && solver.has_style());
    assert!(Facts::of(solver.tour_in_hand().unwrap()).crossings() < 1_500);
}
