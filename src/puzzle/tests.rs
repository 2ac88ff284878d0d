//! The rules and hints. tests/puzzle.rs judges the puzzles themselves, from outside.

use super::generator::drafts;
use super::rules::{Rule, deduce, easiest};
use super::*;
use crate::model::{Board, Pin, Problem, Size, Square};
use crate::random::Random;
use crate::samples::one_of;
use crate::words::Wording;

fn puzzles(seeds: u32) -> impl Iterator<Item = Puzzle> {
    Level::ALL.into_iter().flat_map(move |level| (0..seeds).map(move |it| Puzzle::new(level, it)))
}

fn say(hint: &Hint, from_zero: bool) -> String {
    Wording { from_zero, ..Wording::default() }.say(hint)
}

fn is_solved_at(level: Level, position: &Position) -> bool {
    let mut position = position.clone();
    deduce(&mut position, level);
    position.is_full()
}

fn question(side: u32, holes: &str, pins: &str) -> Problem {
    let board = Board::new(Size::new(side, side).unwrap());
    let board = board.with_holes(Square::parse_list(holes).unwrap()).unwrap();
    Problem::from(board).with_pins(Pin::parse_list(pins).unwrap()).unwrap()
}

fn from_clues(problem: Problem) -> Option<Puzzle> {
    Puzzle::from_clues(Name { level: Level::Hard, origin: SeedOrDate::Seed(0) }, problem)
}

/// The clues and some more numbers.
fn position(puzzle: &Puzzle, entries: &str) -> Option<Position> {
    let entries = Pin::parse_list(entries).unwrap().into_iter();
    puzzle.clues().clone().with(entries.map(|pin| Visit::of(pin, puzzle.problem().size())))
}

/// ```text
/// 5   #  .  .  .  #
/// 4  23  .  .  .  .
/// 3   4 11  8  .  .
/// 2   .  . 13  .  7
/// 1   .  1 16  .  .
/// ```
fn small_sample() -> Puzzle {
    from_clues(question(5, "a5 e5", "1:b1 4:a3 7:e2 8:c3 11:b3 13:c2 16:c1 23:a4")).unwrap()
}

/// Each hint in turn, as the player follows them.
fn hints(puzzle: &Puzzle) -> impl Iterator<Item = (Position, Hint)> {
    let (mut position, mut near) = (puzzle.clues().clone(), 1);
    std::iter::from_fn(move || {
        let (before, hint) = (position.clone(), puzzle.hint(&position, near)?);
        near = hint.subject().step;
        assert!(position.write(hint.subject()));
        Some((before, hint))
    })
}

#[test]
fn every_seed_soon_gives_a_puzzle() {
    for level in Level::ALL {
        for seed in (0..100).chain([u32::MAX]) {
            let mut drafts = drafts(Name { level, origin: SeedOrDate::Seed(seed) });
            assert!(drafts.by_ref().take(500).any(|draft| draft.is_some()), "{level} {seed}");
        }
    }
}

#[test]
fn a_puzzle_needs_the_rules_of_its_level_and_no_harder() {
    for puzzle in puzzles(50) {
        for level in Level::ALL {
            let is_solved = is_solved_at(level, puzzle.clues());
            assert_eq!(is_solved, level >= puzzle.level(), "{}", puzzle.title());
        }
    }
}

#[test]
fn right_numbers_in_any_order_never_make_a_puzzle_harder() {
    let mut random = Random::new(1);
    for puzzle in puzzles(30) {
        let mut position = puzzle.clues().clone();
        while !position.is_full() {
            let step = 1 + random.below(position.last_step());
            if position.write(Visit { step, square: puzzle.solution().path()[step as usize - 1] }) {
                assert!(is_solved_at(puzzle.level(), &position), "{position:?}");
            }
        }
    }
}

#[test]
fn hints_alone_solve_a_puzzle_from_its_loose_ends_and_use_every_rule() {
    let mut used = Vec::new();
    for puzzle in puzzles(30) {
        for (position, hint) in hints(&puzzle) {
            let end = hint.loose_end().expect("no hint leads to a mistake");
            assert!(position.loose_ends(end.from).any(|loose| loose == end));
            assert!(hint.rests_on().contains(end.from.square) && end.step() == hint.subject().step);
            used.push(easiest(&position, puzzle.level()).unwrap().0);
        }
        assert_eq!(hints(&puzzle).count() as u32, puzzle.clues().free().len());
    }
    assert!(Rule::ALL.iter().all(|rule| used.contains(rule)));
}

#[test]
fn a_hint_marks_every_square_that_it_names_and_numbers_steps_as_the_board_does() {
    let words = |text: &str| -> Vec<String> {
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).map(String::from).collect()
    };
    for puzzle in puzzles(10) {
        for (position, hint) in hints(&puzzle) {
            let marked = hint.rests_on() | Squares::one(hint.subject().square);
            let [ones, zeros] = [false, true].map(|from_zero| words(&say(&hint, from_zero)));
            assert_eq!(ones.len(), zeros.len());
            for (place, word) in ones.iter().enumerate() {
                if let Ok(square) = word.parse::<Square>() {
                    assert!(marked.contains(position.size().index(square)), "{ones:?}");
                }
                match word.parse::<u32>() {
                    Ok(step) if ones[place + 1] != "moves" => {
                        assert_eq!(zeros[place], (step - 1).to_string(), "{ones:?}");
                    }
                    _ => assert_eq!(&zeros[place], word),
                }
            }
        }
    }
}

#[test]
fn each_rule_has_its_sentence() {
    let large = from_clues(question(
        7,
        "d7 a5 g5 a3 g3 d1",
        "1:b1 5:f3 9:c2 11:g2 14:e7 19:c6 22:c7 25:a2 34:f2 37:b7 42:e3 43:f1",
    ));
    let puzzles = [small_sample(), large.unwrap()];
    let said: Vec<String> = puzzles.iter().flat_map(hints).map(|it| say(&it.1, false)).collect();
    for sentence in [
        "Step 2 must be a knight's move from b1. Only d2 is free.",
        "Step 12 must be a knight's move from b3 and from c2. Only a1 is free.",
        "The square e1 needs a way in and a way out, and it has only c2 and d3. \
         So it joins 13 on c2, as step 14.",
        "From 22 on c7 to 25 on a2 is 3 moves. The only free routes are a6–b4 and d5–b4. \
         Each puts step 24 on b4.",
        "From 37 on b7 to 41 on c4 is 4 moves. The only free route is d6–f7–e5, \
         so step 38 is on d6.",
        "The square g1 has one free neighbour, so it must join a number, as step 4 or 6. \
         As 6 it is no knight's move from 7. So it is step 4.",
    ] {
        assert!(said.iter().any(|it| it == sentence), "{sentence}");
    }
}

#[test]
fn a_hint_that_says_only_names_every_number_that_can_be_joined() {
    let said =
        hints(&Puzzle::new(Level::Hard, 4370)).map(|it| say(&it.1, false)).collect::<String>();
    assert!(said.contains("Only 13 on b6 and 15 on b2 can still be joined, so it is step 14."));
}

#[test]
fn a_hint_points_at_a_mistake_before_anything_else() {
    let mut random = Random::new(2);
    for puzzle in puzzles(20) {
        let mut position = puzzle.clues().clone();
        for _ in 0..20 {
            let step = one_of(&(1..=position.last_step()).collect::<Vec<_>>(), &mut random);
            let squares: Vec<_> = position.squares_for(step).iter().collect();
            if !squares.is_empty() {
                position.write(Visit { step, square: one_of(&squares, &mut random) });
            }
            let size = position.size();
            let is_wrong =
                |it: Visit| puzzle.solution().square_at(it.step) != Some(size.square(it.square));
            let Some(hint) = puzzle.hint(&position, step) else { break };
            assert_eq!(hint.is_mistake(), position.visits().any(is_wrong));
            assert_eq!(hint.is_mistake(), is_wrong(hint.subject()));
        }
    }
}

#[test]
fn a_mistake_is_explained_by_what_it_spoils() {
    let puzzle = small_sample();
    let said = |entries| puzzle.hint(&position(&puzzle, entries).unwrap(), 1).unwrap();
    assert_eq!(
        say(&said("10:c5 12:d4"), false),
        "Step 12 cannot be on d4: the knight could not both enter and leave a1."
    );
    assert_eq!(
        say(&said("5:c4 12:a1 22:c5"), true),
        "Step 4 cannot be on c4: no free route leads from 4 on c4 to 6 on e2 in 2 moves. \
         One more number is wrong."
    );
}

#[test]
fn a_number_is_written_only_where_it_joins_its_neighbours() {
    let puzzle = small_sample();
    assert!(position(&puzzle, "12:a1 19:d5").is_some());
    for entries in ["12:c5", "12:a1 12:d4", "12:d4 10:d4", "2:c3", "5:a5", "11:e4", "24:b2"] {
        assert!(position(&puzzle, entries).is_none(), "{entries}");
    }
}

#[test]
fn clues_that_leave_a_choice_or_no_tour_make_no_puzzle() {
    let problems = [
        question(5, "", "1:a1 25:e5"),
        question(5, "a5 e5", "1:b1 4:a3 7:e2 8:c3 11:b3 13:c2 16:c1"),
        question(5, "a5 e5", "1:b1 4:a3 7:e2 8:c3 11:b3 13:c2 16:c1 23:e4"),
        question(5, "a5 e5", "1:b1 2:b2 23:a4"),
        question(9, "", "1:a1 81:i9"),
    ];
    assert!(problems.into_iter().all(|problem| from_clues(problem).is_none()));
}
