//! Whatever is written reads back.

use std::time::Duration;

use super::*;
use crate::random::Random;
use crate::samples::random_tour;
use crate::solver::solve;

/// The formats that keep the whole board.
const FORMATS: [TextFormat; 4] =
    [TextFormat::Grid, TextFormat::Csv, TextFormat::Json, TextFormat::Link];

fn assert_round_trips(tour: &Tour, from_zero: bool) {
    for format in FORMATS {
        let text = written(tour, format, from_zero);
        let report = read(&text);
        let found = (report.verdict(), report.board(), report.path(), report.notes());
        assert_eq!(
            found,
            (Verdict::Tour, tour.problem().board(), tour.path(), &[][..]),
            "{text:.999}"
        );
        assert_eq!(
            report.review().from_zero,
            from_zero && format != TextFormat::Json,
            "{text:.999}"
        );
    }
    let options =
        ReadOptions { size: Some(tour.size()), gaps_are_holes: true, ..ReadOptions::default() };
    let moves = written(tour, TextFormat::Moves, from_zero);
    assert_eq!(check_text(&moves, options.clone()).unwrap().path(), tour.path(), "{moves:.999}");
    let report = read(&moves);
    assert_eq!(
        (report.board(), report.path()),
        (tour.problem().board(), tour.path()),
        "{moves:.999}"
    );
    // The first release wrote no line of holes.
    let released = moves.split_once("]\n").map_or(&moves[..], |(_, names)| names);
    assert_eq!(check_text(released, options).unwrap().path(), tour.path(), "{moves:.999}");
}

#[test]
fn boards_with_holes_round_trip() {
    let mut random = Random::new(1);
    for round in 0..3_000 {
        assert_round_trips(
            &random_tour(1 + round % 10, 1 + round as usize % 67, &mut random),
            round % 3 == 0,
        );
    }
}

#[test]
fn rectangles_round_trip() {
    for (width, height) in
        [(1, 1), (3, 4), (4, 3), (3, 7), (28, 3), (5, 40), (800, 5), (32, 32), (300, 300)]
    {
        let answer = solve(&rectangle(width, height).into(), Duration::MAX);
        let Answer::Tour(tour) = answer else { panic!("no tour of {width}x{height}") };
        assert_round_trips(&tour, false);
        assert_round_trips(&tour, true);
        let moves = written(&tour, TextFormat::Moves, false);
        assert_eq!(read(&moves).tour(), Some(&tour));
        assert_eq!(read(&moves.to_uppercase()).tour(), Some(&tour));
    }
}

#[test]
fn unfinished_tours_round_trip() {
    let mut random = Random::new(2);
    for round in 0..1_000 {
        let tour = random_tour(1 + round % 10, 1 + round as usize % 67, &mut random);
        let report = read(&written(&tour, TextFormat::Grid, false).replace('#', "."));
        for format in FORMATS.into_iter().chain([TextFormat::Moves]) {
            let text = reported(&report, format, round % 2 == 0);
            let again = read(&text);
            assert_eq!((again.board().size(), again.path()), (tour.size(), tour.path()), "{text}");
        }
    }
}

#[test]
fn the_page_s_export_of_an_unfinished_path_opens_on_its_own_board() {
    for (board, names) in [("10x10", "a1 b3 c5 e6"), ("3x9", "a1"), ("9x3", "a1 b3")] {
        let board = crate::model::Board::new(board.parse().unwrap());
        let squares = crate::model::Square::parse_list(names).unwrap();
        let path: Vec<_> = squares.into_iter().map(|square| board.size().index(square)).collect();
        for format in [TextFormat::Grid, TextFormat::Csv, TextFormat::Json, TextFormat::Moves] {
            let mut bytes = Vec::new();
            crate::format::write_path(&mut bytes, &board, &path, format, false).unwrap();
            let text = String::from_utf8(bytes).unwrap();
            assert_eq!(text.starts_with('{'), format == TextFormat::Json);
            let options =
                ReadOptions { showing: Some(rectangle(12, 12)), ..ReadOptions::default() };
            let report = check_text(&text, options).unwrap();
            assert_eq!((report.board(), report.path()), (&board, &path[..]), "{text}");
        }
    }
}

#[test]
fn grids_are_aligned_to_three_places_or_more() {
    let ring = read("1 4 7\n6 # 2\n3 8 5");
    assert_eq!(reported(&ring, TextFormat::Grid, true), "  0   3   6\n  5   #   1\n  2   7   4\n");
    let wide = written(&tour_of(32, 32), TextFormat::Grid, false);
    assert!(wide.starts_with("   1 ") && wide.lines().all(|line| line.len() == 32 * 5 - 1));
}
