//! One fault is planted in a tour, in any layout, and exactly that fault is found.

use super::layouts::{GRIDS, LISTS, as_list, numbered_grid};
use super::*;
use crate::model::{Index, Size};
use crate::random::Random;
use crate::samples::one_of;

const SIZES: [(u32, u32); 4] = [(8, 8), (6, 5), (5, 5), (7, 9)];

type Found = Vec<(u32, &'static str)>;

fn found(text: &str, size: Option<Size>) -> (Size, Found) {
    let report = check_text(text, ReadOptions { size, ..ReadOptions::default() });
    let report = report.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(!report.notes().concat().contains("tours"), "{text}");
    (report.board().size(), report.faults().iter().map(|it| (it.step(), it.kind())).collect())
}

fn below(limit: usize, random: &mut Random) -> usize {
    one_of(&Vec::from_iter(0..limit), random)
}

/// The path with its tail turned round, which breaks one move, and the step that it breaks.
fn with_one_jump(size: Size, path: &[Index], random: &mut Random) -> (Vec<Index>, u32) {
    let cuts = (3..path.len() - 2).filter(|&at| !size.is_leap(path[at - 1], path[path.len() - 1]));
    let (at, mut path) = (one_of(&Vec::from_iter(cuts), random), path.to_vec());
    path[at..].reverse();
    (path, at as u32 + 1)
}

#[test]
fn a_fault_planted_in_a_grid_is_the_one_found() {
    let (mut random, tours) =
        (Random::new(25), SIZES.map(|(width, height)| tour_of(width, height)));
    for layout in GRIDS.iter().cycle().take(6 * GRIDS.len()) {
        let tour = &tours[below(tours.len(), &mut random)];
        let (size, first) = (tour.size(), below(2, &mut random) as i64);
        let (mut path, mut missing) = (tour.path().to_vec(), None);
        let planted = if below(2, &mut random) == 0 {
            let step;
            (path, step) = with_one_jump(size, &path, &mut random);
            (step, "not-a-leap")
        } else {
            let at = *missing.insert(2 + below(path.len() - 3, &mut random));
            (at as u32 + 1, "missing")
        };
        let step_on = |index| {
            let at = path.iter().position(|&it| it == index).filter(|&at| Some(at) != missing);
            at.map_or(-1, |at| at as i64 + first)
        };
        let text = numbered_grid(layout, size, &step_on);
        assert_eq!(found(&text, None), (size, vec![planted]), "\n{text}");
    }
}

#[test]
fn a_fault_planted_in_a_list_is_the_one_found() {
    let (mut random, tours) =
        (Random::new(25), SIZES.map(|(width, height)| tour_of(width, height)));
    for layout in LISTS.iter().cycle().take(9 * LISTS.len()) {
        let tour = &tours[below(tours.len(), &mut random)];
        let (size, mut path) = (tour.size(), tour.path().to_vec());
        let (mut written_on, mut stated) = (size, (below(2, &mut random) == 0).then_some(size));
        let planted = match below(3, &mut random) {
            0 => {
                let step;
                (path, step) = with_one_jump(size, &path, &mut random);
                (step, "not-a-leap")
            }
            1 => {
                path.push(path[path.len() - 2]);
                (path.len() as u32, "revisit")
            }
            _ => {
                // On a board one column wider, a step leaps into that column.
                (written_on, stated) =
                    (Size::new(size.width() + 1, size.height()).unwrap(), Some(size));
                path.iter_mut().for_each(|at| *at += *at / size.width());
                let outside = |at: usize| {
                    written_on
                        .neighbours(path[at - 1])
                        .find(|to| to % written_on.width() == size.width())
                };
                let ways =
                    Vec::from_iter((1..path.len()).filter_map(|at| Some((at, outside(at)?))));
                let (at, square) = one_of(&ways, &mut random);
                path[at] = square;
                (at as u32 + 1, "off-board")
            }
        };
        let text = as_list(layout, written_on, &path);
        assert_eq!(found(&text, stated), (size, vec![planted]), "\n{text}");
    }
}

#[test]
fn a_first_square_off_the_board_is_named() {
    let (size, wider) = (Size::CHESSBOARD, Size::new(9, 9).unwrap());
    let options = ReadOptions { size: Some(size), ..ReadOptions::default() };
    let refusal = |text: &str| check_text(text, options.clone()).map(|it| it.faults().to_vec());
    let short = "(8,3) (6,2) (4,1) (2,0) (0,1) (1,3)";
    assert_eq!(refusal(short), Err(ReadError::FirstStep("(8,3)".into())));
    let mut path = Vec::from_iter(tour_of(8, 8).path().iter().map(|at| at + at / 8));
    // Names count their ranks from the bottom, and `8.3` may be a fraction.
    let is_pairs = |it: &str| !it.to_lowercase().contains("{n}") && !it.contains("}.{");
    for layout in LISTS.iter().filter(|it| is_pairs(it[1]) && !it[0].contains("{r}")) {
        for (row, column) in [(8, 3), (0, 8), (8, 8)] {
            path[0] = wider.index_at(row, column);
            let text = as_list(layout, wider, &path);
            let found = refusal(&text);
            assert!(matches!(found, Err(ReadError::FirstStep(_))), "{found:?}\n{text}");
        }
    }
}
