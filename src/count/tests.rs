use super::*;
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
fn a_layer_refuses_to_outgrow_its_memory() {
    let mut layer = layer::Layer::first();
    layer.follow(&mut layer::Layer::first());
    let state = |number: u32| {
        let mut state = frontier::Frontier::EMPTY;
        (0..6).for_each(|slot| state.set(slot, (number >> (4 * slot)) as u8 & 15));
        state
    };
    let held = (0..1 << 24).take_while(|&number| layer.add(state(number), &[1]).is_ok()).count();
    assert_eq!(held, 1 << 23);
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
    assert_eq!(refusal.to_string(), "the start f1 is off the 5x5 board");
}
