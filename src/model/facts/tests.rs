use std::collections::BTreeSet;

use super::*;
use crate::format::{ReadOptions, check_text, gallery};
use crate::random::Random;
use crate::samples::random_tour;

type Point = (i32, i32);

fn facts(grid: &str) -> Facts {
    Facts::of(check_text(grid, ReadOptions::default()).unwrap().tour().unwrap())
}

/// File and rank of each square, with the start again if that closes a loop.
fn points(tour: &Tour) -> Vec<Point> {
    let mut points: Vec<Point> =
        tour.squares().map(|at| (at.file().into(), at.rank().into())).collect();
    if tour.is_closed() && points.len() > 2 {
        points.push(points[0]);
    }
    points
}

fn crossings_of_all_pairs(points: &[Point]) -> u64 {
    let side = |line: &[Point], at: Point| {
        (line[1].0 - line[0].0) * (at.1 - line[0].1) - (line[1].1 - line[0].1) * (at.0 - line[0].0)
    };
    let parts = |line, other: &[Point]| side(line, other[0]) * side(line, other[1]) < 0;
    let crossing =
        |one| points.windows(2).filter(|other| parts(one, other) && parts(other, one)).count();
    points.windows(2).map(crossing).sum::<usize>() as u64 / 2
}

fn turns_of_all_moves(points: &[Point]) -> u32 {
    let mut moves: Vec<Point> =
        points.windows(2).map(|it| (it[1].0 - it[0].0, it[1].1 - it[0].1)).collect();
    if points.len() > 2 && points.first() == points.last() {
        moves.push(moves[0]);
    }
    moves.windows(2).filter(|pair| pair[0] != pair[1]).count() as u32
}

fn symmetries_of_line_sets(tour: &Tour) -> Vec<Symmetry> {
    let (right, top) = (tour.size().width() as i32 - 1, tour.size().height() as i32 - 1);
    let lines = |motion: &dyn Fn(Point) -> Point| -> BTreeSet<BTreeSet<Point>> {
        let points: Vec<Point> = points(tour).into_iter().map(motion).collect();
        points.windows(points.len().min(2)).map(|line| line.iter().copied().collect()).collect()
    };
    let motions: [(_, bool, &dyn Fn(Point) -> Point); 6] = [
        (Symmetry::QuarterTurn, right == top, &|(x, y)| (y, right - x)),
        (Symmetry::HalfTurn, true, &|(x, y)| (right - x, top - y)),
        (Symmetry::LeftRight, true, &|(x, y)| (right - x, y)),
        (Symmetry::TopBottom, true, &|(x, y)| (x, top - y)),
        (Symmetry::FallingDiagonal, right == top, &|(x, y)| (top - y, top - x)),
        (Symmetry::RisingDiagonal, right == top, &|(x, y)| (y, x)),
    ];
    let holds =
        motions.into_iter().filter(|&(_, fits, motion)| fits && lines(motion) == lines(&|at| at));
    holds.map(|(symmetry, ..)| symmetry).collect()
}

#[test]
fn facts_agree_with_plain_geometry() {
    let mut random = Random::new(7);
    let mut tours: Vec<Tour> = gallery().into_iter().map(|exhibit| exhibit.tour).collect();
    tours.extend(
        (0..6_000).map(|round| random_tour(3 + round % 8, 1 + round as usize % 61, &mut random)),
    );
    let mut seen = BTreeSet::new();
    for tour in &tours {
        let (facts, points) = (Facts::of(tour), points(tour));
        assert_eq!(facts.crossings(), crossings_of_all_pairs(&points), "{points:?}");
        assert_eq!(facts.turns(), turns_of_all_moves(&points), "{points:?}");
        assert_eq!(facts.symmetries(), symmetries_of_line_sets(tour), "{points:?}");
        seen.extend(facts.symmetries().iter().map(|symmetry| symmetry.name()));
    }
    assert_eq!(seen.len(), Symmetry::ALL.len());
}

#[test]
fn sums_follow_the_numbering_and_skip_holes() {
    let ring = facts("1 4 7\n6 # 2\n3 8 5");
    assert_eq!(
        (ring.row_sums(false), ring.column_sums(false)),
        (vec![12, 8, 16], vec![10, 12, 14])
    );
    assert_eq!((ring.row_sums(true), ring.column_sums(true)), (vec![9, 6, 13], vec![7, 10, 11]));
    assert!(!ring.is_semi_magic());
}

#[test]
fn facts_are_put_in_words() {
    let line = |facts: &Facts, from_zero, wanted| {
        facts.lines(from_zero).into_iter().find(|&(label, _)| label == wanted).unwrap().1
    };
    let wenzelides = Facts::of(&gallery()[8].tour);
    assert_eq!(line(&wenzelides, false, "Symmetry"), "Half turn");
    assert_eq!(line(&wenzelides, false, "Semi-magic"), "Yes: every row and column sums to 260");
    assert_eq!(line(&wenzelides, true, "Semi-magic"), "Yes: every row and column sums to 252");
    let ring = facts("1 4 7\n6 # 2\n3 8 5");
    assert_eq!(line(&ring, false, "Angles"), "4 of 37°; 4 of 53°");
    assert_eq!(line(&ring, false, "Semi-magic"), "No");
    assert_eq!(line(&facts("1"), false, "Angles"), "None");
}
