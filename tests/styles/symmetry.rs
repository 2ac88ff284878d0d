//! Symmetric tours, and the proofs that there are none.

use std::collections::HashMap;

use knights_tour::{Answer, Pin, Problem, ReasonKind, Solver, Square, Style, Symmetry, refute};
use serde_json::Value;

use crate::referee::*;

fn named(name: &str) -> Option<Symmetry> {
    SYMMETRIES.into_iter().find(|symmetry| symmetry.name() == name)
}

#[test]
fn every_case_from_an_independent_solver_gets_its_answer() {
    let lines: Vec<&str> = include_str!("../data/symmetry.jsonl").lines().collect();
    assert_eq!(lines.len(), 128);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let word = |key: &str| case[key].as_str().unwrap();
        let holes = case["holes"].as_array().into_iter().flatten();
        let board = knights_tour::Board::new(word("size").parse().unwrap())
            .with_holes(holes.map(|hole| hole.as_str().unwrap().parse().unwrap()))
            .unwrap();
        let problem = Problem::new(board, word("start").parse().unwrap()).unwrap();
        let problem = problem.with_closed(case["closed"] == true);
        let tour = tour_of(&problem.with_symmetry(named(word("symmetry"))));
        assert_eq!(tour.is_some(), case["answer"] == "tour", "{line}");
    }
}

/// A question whose conditions mostly come from `model`, and the moves to begin with, if any.
fn question(dice: &mut Dice, plain: &Problem, model: &[Square]) -> (Problem, Vec<Square>) {
    let step = |dice: &mut Dice, step: usize| match dice.below(8) {
        0 => dice.one_of(model),
        _ => model[step],
    };
    let mut problem = plain.clone().with_closed(dice.below(3) == 0).with_any_start();
    if dice.below(3) > 0 {
        problem = problem.with_start(step(dice, 0)).unwrap();
    }
    if dice.below(4) == 0 {
        problem = problem.with_end(Some(step(dice, model.len() - 1))).unwrap();
    }
    let pins: Vec<Pin> = (0..dice.below(6).saturating_sub(2))
        .map(|_| {
            let place = dice.below(model.len());
            Pin::new(place as u32 + 1, step(dice, place))
        })
        .collect();
    let is_legal = model.windows(2).all(|pair| is_leap(pair[0], pair[1]))
        && problem.chosen_start() == Some(model[0]);
    let made = if is_legal && dice.below(2) == 0 { 1 + dice.below(model.len()) } else { 0 };
    (problem.with_pins(pins).unwrap().with_variant(dice.below(3) as u32), model[..made].to_vec())
}

#[test]
fn seeded_small_questions_agree_with_brute_force() {
    let (mut dice, mut answers) = (Dice(1), [[0; 2]; SYMMETRIES.len()]);
    let mut known = HashMap::new();
    for round in 0..9_000 {
        let symmetry = SYMMETRIES[round % SYMMETRIES.len()];
        let board = dice.board(symmetry, &[1, 2, 3, 3, 4, 4, 5, 5, 6, 7], 9);
        if board.square_count() > 24 {
            continue;
        }
        let key = (board.size(), board.holes().collect::<Vec<_>>());
        let tours = &*known.entry(key).or_insert_with(|| every_tour(&board));
        let mut symmetric = tours.clone();
        symmetric.retain(|tour| is_symmetric(symmetry, board.size(), tour));
        let plain = Problem::from(board.clone()).with_symmetry(Some(symmetry));
        for _ in 0..if tours.is_empty() { 1 } else { 8 } {
            let models =
                if symmetric.is_empty() || dice.below(4) == 0 { tours } else { &symmetric };
            let model = if models.is_empty() { squares_of(&board) } else { dice.one_of(models) };
            let (problem, moves) = question(&mut dice, &plain, &model);
            let mut solver = match moves.is_empty() {
                true => Solver::new(problem.clone()),
                false => Solver::after(problem.clone(), moves.clone()).unwrap(),
            };
            let found = run(&mut solver, &problem);
            let exists = symmetric.iter().any(|it| it.starts_with(&moves) && meets(&problem, it));
            assert_eq!(found.is_some(), exists, "{problem:?} after {moves:?}");
            assert!(found.is_none_or(|tour| tour.starts_with(&moves)), "{problem:?}");
            assert!(!exists || refute(&problem).is_none(), "{problem:?}");
            answers[round % SYMMETRIES.len()][usize::from(exists)] += 1;
        }
    }
    assert!(answers.iter().flatten().all(|&count| count >= 50), "{answers:?}");
}

#[test]
fn seeded_boards_too_large_for_brute_force_are_all_answered() {
    let (mut dice, mut tours) = (Dice(2), 0);
    for round in 0..1_200 {
        let symmetry = SYMMETRIES[[0, 0, 0, 1, 2, 3][round % 6]];
        let board = dice.board(symmetry, &(3..=18).collect::<Vec<_>>(), 4);
        let start = dice.one_of(&squares_of(&board));
        let problem = Problem::new(board, start).unwrap().with_symmetry(Some(symmetry));
        let Some(tour) = tour_of(&problem.clone().with_closed(round % 5 == 0)) else { continue };
        tours += 1;
        // What one tour does, some tour can do.
        let made = 1 + dice.below(tour.len());
        let mut solver = Solver::after(problem.clone(), tour[..made].to_vec()).unwrap();
        assert!(run(&mut solver, &problem).is_some_and(|other| other[..made] == tour[..made]));
        let ended = problem.with_end(tour.last().copied()).unwrap().with_any_start();
        assert!(tour_of(&ended).is_some(), "{ended:?}");
    }
    assert!(tours > 300, "{tours}");
}

#[test]
fn pins_from_a_symmetric_tour_are_met_in_few_slices() {
    let mut dice = Dice(6);
    for (width, height, name) in [
        (18, 18, "quarter-turn"),
        (30, 30, "quarter-turn"),
        (20, 20, "half-turn"),
        (21, 21, "half-turn"),
        (22, 15, "left-right"),
    ] {
        for variant in 0..6 {
            let plain = rectangle(width, height).with_symmetry(named(name));
            let style = [Style::Random, Style::Spiral][variant as usize % 2];
            let model = tour_of(&plain.clone().with_style(style).with_variant(variant)).unwrap();
            let problem = crate::looks::pinned(&plain, &model, 1 + variant as usize / 2, &mut dice);
            let mut solver = Solver::new(problem.clone());
            let answer = (0..200).find_map(|_| solver.advance());
            assert!(matches!(answer, Some(Answer::Tour(_))), "{problem:?}");
        }
    }
}

/// Each step and square of 6x6, against its ten loops with a quarter turn in every numbering.
#[test]
fn a_pin_is_refused_just_if_no_quarter_turn_meets_it() {
    let plain = rectangle(6, 6).with_symmetry(named("quarter-turn"));
    let tours: Vec<Vec<Square>> =
        knights_tour::Tours::of(plain.clone()).map(|tour| tour.squares().collect()).collect();
    assert_eq!(tours.len(), 20);
    for (step, square) in (2..36)
        .flat_map(|step| squares_of(plain.board()).into_iter().map(move |square| (step, square)))
    {
        let problem = plain.clone().with_pins([Pin::new(step, square)]).unwrap();
        let exists = tours.iter().any(|tour| meets(&problem, tour));
        assert_eq!(tour_of(&problem).is_some(), exists, "{step}:{square}");
    }
}

#[test]
fn whole_rectangles_follow_the_known_rules() {
    for (width, height) in (5..=22).flat_map(|width| (5..=22).map(move |height| (width, height))) {
        let has = |symmetry| {
            let problem = rectangle(width, height).with_closed(true).with_symmetry(Some(symmetry));
            tour_of(&problem).is_some()
        };
        assert_eq!(
            has(Symmetry::HalfTurn),
            width * height % 2 == 0 && width * height > 30,
            "{width}x{height}"
        );
        assert_eq!(has(Symmetry::QuarterTurn), width == height && width % 4 == 2);
        assert_eq!(has(Symmetry::LeftRight), width % 4 == 2 && height % 2 == 1);
        assert_eq!(has(Symmetry::TopBottom), height % 4 == 2 && width % 2 == 1);
        assert!(!has(Symmetry::FallingDiagonal) && !has(Symmetry::RisingDiagonal));
    }
}

#[test]
fn large_boards_take_few_slices() {
    for (width, height, name) in [
        (1000, 1000, "half-turn"),
        (1002, 1002, "quarter-turn"),
        (501, 501, "half-turn"),
        (502, 301, "left-right"),
    ] {
        let mut solver = Solver::new(rectangle(width, height).with_symmetry(named(name)));
        let answer = (0..100).find_map(|_| solver.advance());
        assert!(matches!(answer, Some(Answer::Tour(_))), "{name} on {width}x{height}");
    }
}

#[test]
fn a_chosen_end_finds_its_start_on_a_large_board() {
    let problem = rectangle(301, 301).with_any_start().with_symmetry(Some(Symmetry::HalfTurn));
    let mut solver = Solver::new(problem.with_end("c299".parse().ok()).unwrap());
    let Some(Answer::Tour(tour)) = (0..10).find_map(|_| solver.advance()) else { panic!() };
    assert_eq!(tour.square_at(1), Some(Square::new(298, 2)));
}

#[test]
fn boards_with_a_large_hole_in_the_middle_have_their_copies_joined() {
    for (side, symmetry) in [(30, Symmetry::HalfTurn), (31, Symmetry::QuarterTurn)] {
        let board = rectangle(side, side).board().clone();
        let is_inside = |place: u16| (8..side as u16 - 8).contains(&place);
        let holes = squares_of(&board)
            .into_iter()
            .filter(|it| is_inside(it.file()) && is_inside(it.rank()));
        let problem = Problem::from(board.with_holes(holes).unwrap()).with_closed(true);
        let problem = problem.with_symmetry(Some(symmetry)).with_style(Style::Star);
        for variant in 0..6 {
            crate::looks::styled(&problem.clone().with_variant(variant));
        }
    }
}

#[test]
fn refusals_give_their_argument() {
    let says = |problem: Problem, name: &str, words: &[&str]| {
        let reason = refute(&problem.with_symmetry(named(name))).unwrap();
        assert_eq!(reason.kind(), ReasonKind::Symmetry, "{reason}");
        assert!(words.iter().all(|word| reason.to_string().contains(word)), "{reason}");
    };
    let square = |name: &str| name.parse::<Square>().unwrap();
    says(rectangle(8, 8), "quarter-turn", &["16 moves, an even number", "6, 10, 14"]);
    says(rectangle(8, 6), "quarter-turn", &["square board"]);
    says(rectangle(8, 8), "left-right", &["32 moves", "no square and no move"]);
    says(rectangle(7, 7), "top-bottom", &["49 squares", "leaves 7 squares in place"]);
    says(rectangle(7, 7).with_start(square("d4")).unwrap(), "half-turn", &["its middle"]);
    says(rectangle(7, 7).with_end(Some(square("c3"))).unwrap(), "half-turn", &["ends on g1"]);
    let holed = rectangle(8, 8).board().clone().with_holes([square("c3"), square("c4")]).unwrap();
    says(holed.into(), "half-turn", &["the hole c4 to f5"]);
}
