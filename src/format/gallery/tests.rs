use std::ops::RangeInclusive;

use serde_json::Value;

use super::*;
use crate::model::{Facts, Square, Symmetry};
use crate::words::Wording;

#[test]
fn every_exhibit_is_as_its_source_states() {
    let records: Vec<Value> = include_str!("../../../tests/data/historic-tours.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!((gallery().len(), records.len()), (10, 10));
    for (exhibit, record) in gallery().iter().zip(&records) {
        let names: Vec<String> = exhibit.tour.squares().map(|square| square.to_string()).collect();
        let facts = Facts::of(&exhibit.tour);
        assert_eq!(record["name"], exhibit.name.to_string());
        assert_eq!(record["year"].as_u64(), exhibit.year.map(u64::from));
        assert_eq!(record["source"], exhibit.source.to_string());
        assert_eq!(record["size"], exhibit.tour.size().to_string());
        assert_eq!(record["squares"], names.join(" "));
        assert_eq!(record["closed"], facts.is_closed());
        assert_eq!(record["semimagic"], facts.is_semi_magic());
    }
}

/// The tour whose remark has these words, so that a changed remark must be checked anew.
fn said_to_be(words: &str) -> Tour {
    gallery()
        .into_iter()
        .find(|exhibit| exhibit.remark.to_string().contains(words))
        .expect(words)
        .tour
}

fn steps(tour: &Tour, steps: RangeInclusive<u32>) -> Vec<Square> {
    steps.map(|step| tour.square_at(step).unwrap()).collect()
}

fn is_upper(square: &Square) -> bool {
    square.rank() >= 4
}

fn quarter(square: &Square) -> (bool, bool) {
    (is_upper(square), square.file() >= 4)
}

fn has_lower_half_first(tour: &Tour) -> bool {
    tour.squares().map(|square| is_upper(&square)).is_sorted()
}

fn opposites_differ_by(tour: &Tour, difference: usize) -> bool {
    let (path, last) = (tour.path(), tour.size().area() - 1);
    path.len() == 2 * difference && path.iter().zip(&path[difference..]).all(|(a, b)| a + b == last)
}

fn sums_to_260(tour: &Tour) -> bool {
    let facts = Facts::of(tour);
    [facts.row_sums(false), facts.column_sums(false)] == [[260; 8]; 2]
}

#[test]
fn remarks_on_where_the_knight_goes_are_true() {
    let tour =
        said_to_be("Closed, from a corner: 13 steps in the upper half, then 16 in the lower");
    let squares: Vec<Square> = tour.squares().collect();
    let stays = squares.chunk_by(|a, b| is_upper(a) == is_upper(b)).map(<[_]>::len);
    assert!(tour.is_closed() && squares[0] == Square::new(7, 7) && stays.take(2).eq([13, 16]));

    let tour = said_to_be("Only one move, from 16 to 17, joins the two inner rows");
    let is_inner = |step| steps(&tour, step..=step + 1).iter().all(|at| at.rank() % 3 != 0);
    assert!((1..32).filter(|&step| is_inner(step)).eq([16]));

    let tour = said_to_be("rim for 50 steps, entering the centre twice, and ends with 14 there");
    let is_central = |at: &Square| (2..6).contains(&at.file()) && (2..6).contains(&at.rank());
    assert_eq!(steps(&tour, 1..=50).into_iter().filter(is_central).count(), 2);
    assert!(steps(&tour, 51..=64).iter().all(is_central));

    let squares = steps(&said_to_be("each quarter of the board for ten steps or more"), 1..=64);
    let stays = squares.chunk_by(|a, b| quarter(a) == quarter(b)).filter(|stay| stay.len() >= 10);
    let mut quarters: Vec<_> = stays.map(|stay| quarter(&stay[0])).collect();
    quarters.sort_unstable();
    assert_eq!(quarters, [(false, false), (false, true), (true, false), (true, true)]);

    let tour =
        said_to_be("lower half first, then the upper, and each four steps keep to one quarter");
    let is_together = |four: &[Square]| four.iter().all(|at| quarter(at) == quarter(&four[0]));
    assert!(has_lower_half_first(&tour) && steps(&tour, 1..=64).chunks(4).all(is_together));
}

#[test]
fn remarks_on_symmetry_and_sums_are_true() {
    let tour = said_to_be(
        "lower half first, then the same path turned round: opposite squares differ by 32",
    );
    assert!(has_lower_half_first(&tour) && opposites_differ_by(&tour, 32));

    let tour = said_to_be(
        "turns on every square, and looks the same upside down: opposite squares differ by 18",
    );
    assert!(Facts::of(&tour).turns() == 36 && opposites_differ_by(&tour, 18));

    let tour = said_to_be("sums to 260, and every half of one to 130");
    let (mut half_rows, mut half_columns) = ([0; 16], [0; 16]);
    for (step, square) in (1..).zip(tour.squares()) {
        half_rows[usize::from(square.rank() * 2 + square.file() / 4)] += step;
        half_columns[usize::from(square.file() * 2 + square.rank() / 4)] += step;
    }
    assert_eq!([half_rows, half_columns], [[130; 16]; 2]);

    let tour = said_to_be("sums to 260, and it looks the same upside down");
    assert!(sums_to_260(&tour) && Facts::of(&tour).symmetries() == [Symmetry::HalfTurn]);

    let tour = said_to_be(
        "Closed, and every row and column sums to 260, though its lines have no symmetry",
    );
    assert!(tour.is_closed() && sums_to_260(&tour) && Facts::of(&tour).symmetries().is_empty());
}

#[test]
fn remarks_from_zero_give_the_numbers_that_the_board_shows() {
    for exhibit in gallery() {
        let sum = Facts::of(&exhibit.tour).row_sums(true)[0];
        let expected = (exhibit.remark.to_string().replace("260", &sum.to_string()))
            .replace("130", &(sum / 2).to_string())
            .replace("from 16 to 17", "from 15 to 16");
        assert_eq!(Wording { from_zero: true, ..Wording::default() }.say(exhibit.remark), expected);
    }
}

#[test]
fn an_exhibit_is_known_by_its_board_and_path() {
    for exhibit in gallery() {
        let (board, path) = (exhibit.tour.problem().board(), exhibit.tour.path());
        assert_eq!(exhibit_of(board, path).as_ref(), Some(&exhibit));
        assert_eq!(exhibit_of(board, &path[..path.len() - 1]), None);
        assert_eq!(exhibit_of(board, &[]), None);
    }
}
