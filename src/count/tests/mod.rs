mod conditions;

use super::*;
use crate::model::{Board, Problem, Square, Symmetry};
use crate::random::Random;
use crate::samples::{all_tours, one_of, random_tour, rectangle, squares_of};

fn finish(mut counter: Counter) -> Result<String, CountError> {
    let mut done = 0.0;
    loop {
        assert!((done..=1.0).contains(&counter.fraction()), "progress never goes back");
        done = counter.fraction();
        if let Some(result) = counter.advance() {
            assert_eq!(counter.advance().as_ref(), Some(&result));
            return result.map(|count| count.to_string());
        }
    }
}

fn count(board: &Board, start: Option<Square>, closed: bool) -> String {
    finish(Counter::new(board.clone(), start, closed)).unwrap()
}

fn square(name: &str) -> Option<Square> {
    Some(name.parse().unwrap())
}

#[test]
fn published_counts_hold_both_ways_round() {
    let open =
        [(5, 5, 1_728), (6, 6, 6_637_920), (3, 4, 16), (3, 7, 104), (3, 8, 792), (4, 5, 164)];
    let closed = [(6, 6, 9_862), (3, 10, 16), (3, 12, 176)];
    for (published, closed) in [(&open[..], false), (&closed[..], true)] {
        for &(width, height, tours) in published {
            assert_eq!(count(&rectangle(width, height), None, closed), tours.to_string());
            if width != height {
                assert_eq!(count(&rectangle(height, width), None, closed), tours.to_string());
            }
        }
    }
    assert_eq!(count(&rectangle(5, 5), square("a1"), false), "304");
    assert_eq!(count(&rectangle(5, 5), square("c3"), false), "64");
}

#[test]
fn counts_agree_with_brute_force_on_boards_with_holes() {
    let mut random = Random::new(1);
    let (mut with_tours, mut with_cycles, mut without) = (0, 0, 0);
    for _ in 0..1_000 {
        let mut board = random_tour(6, 20, &mut random).problem().board().clone();
        if random.below(3) == 0 {
            let hole = one_of(&squares_of(&board), &mut random);
            board = board.clone().with_holes([hole]).unwrap_or(board);
        }
        let squares = squares_of(&board);
        let start = one_of(&squares, &mut random);
        let all: usize = squares.iter().map(|&start| all_tours(&board, start).len()).sum();
        let from_start = all_tours(&board, start);
        let is_closed = |tour: &&Vec<Square>| tour[tour.len() - 1].is_leap_from(start);
        // Two squares make one closed tour, which is its own reverse.
        let cycles = from_start.iter().filter(is_closed).count().div_ceil(2);
        assert_eq!(count(&board, None, false), all.to_string(), "{board:?}");
        assert_eq!(count(&board, Some(start), false), from_start.len().to_string(), "{board:?}");
        assert_eq!(count(&board, None, true), cycles.to_string(), "{board:?}");
        assert_eq!(count(&board, Some(start), true), cycles.to_string(), "{board:?}");
        with_tours += u32::from(all > 2);
        with_cycles += u32::from(cycles > 0);
        without += u32::from(all == 0);
    }
    assert!(with_tours.min(with_cycles).min(without) > 30, "{with_tours} {with_cycles} {without}");
}

/// A board this dense is swept in an order of its own, which differs for its transpose.
#[test]
fn a_board_with_holes_agrees_with_its_transpose() {
    let holes = Square::parse_list("a1,g1,a6,g6,b1,a2,f6,g5").unwrap();
    let transposed = holes.iter().map(|hole| Square::new(hole.rank(), hole.file()));
    let tall = rectangle(6, 7).with_holes(transposed).unwrap();
    let wide = rectangle(7, 6).with_holes(holes).unwrap();
    for closed in [false, true] {
        let tours = count(&wide, None, closed);
        assert_ne!(tours, "0");
        assert_eq!(tours, count(&tall, None, closed));
    }
}

#[test]
fn a_count_refuses_to_outgrow_its_memory() {
    let within =
        |bytes| finish(Counter::within(Ok(Problem::from(rectangle(6, 6)).with_any_start()), bytes));
    assert_eq!(within(100_000), Err(CountError::TooLarge));
    assert_eq!(within(10_000_000).as_deref(), Ok("6637920"));
}

/// The figure for 8x8 is Knuth's.
#[test]
fn published_counts_of_symmetric_loops_hold() {
    for (side, symmetry, loops) in [
        (6, Symmetry::HalfTurn, 78),
        (6, Symmetry::QuarterTurn, 10),
        (8, Symmetry::HalfTurn, 2_432_932),
        (8, Symmetry::QuarterTurn, 0),
    ] {
        let problem = Problem::from(rectangle(side, side)).with_closed(true);
        let counter = Counter::of(problem.with_symmetry(Some(symmetry)));
        assert_eq!(finish(counter), Ok(loops.to_string()), "{side} {symmetry:?}");
    }
}

/// A slice is some milliseconds, and running out of memory takes thousands.
#[test]
fn boards_out_of_reach_are_refused_in_a_few_slices() {
    for (width, height, closed) in [(8, 8, false), (8, 8, true), (7, 8, false), (6, 20, false)] {
        let mut counter = Counter::new(rectangle(width, height), None, closed);
        let result = (0..100).find_map(|_| counter.advance());
        assert_eq!(result, Some(Err(CountError::TooLarge)), "{width}x{height} {closed}");
    }
}

#[test]
fn the_largest_boards_in_reach_are_not_refused() {
    for (width, height, closed) in [(7, 7, false), (7, 8, true), (5, 100, false), (6, 30, true)] {
        let mut counter = Counter::new(rectangle(width, height), None, closed);
        assert_eq!((0..100).find_map(|_| counter.advance()), None, "{width}x{height} {closed}");
    }
}

/// OEIS A193055 and A165134.
#[test]
#[ignore = "takes 600 MB, and minutes in a debug build"]
fn the_largest_boards_in_reach_have_their_published_counts() {
    assert_eq!(count(&rectangle(7, 8), None, true), "34524432316");
    assert_eq!(count(&rectangle(7, 7), None, false), "165575218320");
}

#[test]
fn only_the_plain_chessboard_has_a_published_count() {
    let chessboard = Problem::from(rectangle(8, 8));
    let tours = |problem| PublishedCount::of(&problem).map(PublishedCount::tours);
    assert_eq!(tours(chessboard.clone()), Some(19_591_828_170_979_904));
    assert_eq!(tours(chessboard.clone().with_closed(true)), Some(13_267_364_410_532));
    assert_eq!(tours(chessboard.clone().with_end(square("a1")).unwrap()), None);
    assert_eq!(tours(chessboard.with_symmetry(Some(Symmetry::HalfTurn))), None);
    assert_eq!(tours(rectangle(8, 8).with_holes(square("a1")).unwrap().into()), None);
}

#[test]
fn the_counts_from_each_start_add_up() {
    let board = rectangle(3, 14);
    let from = |start| count(&board, start, false).parse::<u64>().unwrap();
    assert_eq!(squares_of(&board).into_iter().map(Some).map(from).sum::<u64>(), from(None));
}

/// The cycles of 3 by 2n obey a linear recurrence, so their ratio settles: a lost carry would show.
#[test]
fn long_strips_do_not_overflow() {
    let cycles = |length| count(&rectangle(3, length), None, true);
    let counts = [200, 202, 204].map(cycles);
    assert!(counts[0].len() > 2 * u128::MAX.ilog10() as usize);
    let [first, second, third] = counts.each_ref().map(|count| count.parse::<f64>().unwrap());
    assert!((third / second - second / first).abs() < 1e-9, "{counts:?}");
    assert_eq!(count(&rectangle(200, 3), None, true), counts[0]);
}

#[test]
fn the_smallest_and_thinnest_boards_are_counted() {
    assert_eq!(count(&rectangle(1, 1), None, false), "1");
    assert_eq!(count(&rectangle(1, 1), None, true), "0");
    for (width, height) in [(1, 2), (2, 2), (3, 3), (4, 4), (1, 10_000), (10_000, 2)] {
        assert_eq!(count(&rectangle(width, height), None, false), "0");
    }
}

#[test]
fn wide_boards_are_refused_in_the_first_slice() {
    for (width, height) in [(20, 20), (300, 300), (5000, 5000), (10_000, 100)] {
        let mut counter = Counter::new(rectangle(width, height), None, false);
        assert_eq!(counter.advance(), Some(Err(CountError::TooLarge)));
    }
    assert_eq!(count(&rectangle(4999, 4999), square("a2"), false), "0");
}

#[test]
fn a_start_must_be_on_the_board() {
    let refusal = finish(Counter::new(rectangle(5, 5), square("f1"), false)).unwrap_err();
    assert_eq!(refusal.to_string(), "The start f1 is off the 5x5 board.");
}
