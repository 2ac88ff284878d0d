//! Bounds on work, which stand in for bounds on time.

use super::*;
use crate::effort::Effort;
use crate::model::{Board, Pin, Square};
use crate::random::Random;
use crate::samples::{question, rectangle};

const SLICE: Effort = 100_000;

/// Works for this many slices at most, and gives the effort of a tour if it finds one.
fn effort_of(problem: Problem, slices: usize) -> Option<Effort> {
    let mut solver = task(problem, Vec::new());
    for _ in 0..slices {
        let before = solver.effort();
        let finding = solver.advance_by(SLICE);
        assert!(solver.effort() - before <= 3 * SLICE, "a long slice in {:?}", solver.progress());
        if let Some(finding) = finding {
            return finding.ok().map(|_| solver.effort());
        }
    }
    None
}

/// A square board with a hole of each colour in every block of ten by ten.
fn scattered(side: u16) -> Board {
    let mut random = Random::new(1);
    let blocks = (0..side / 10).flat_map(|file| (0..side / 10).map(move |rank| (file, rank)));
    let holes = blocks.flat_map(|(file, rank)| {
        [0, 1].map(|colour| {
            let (across, up) = (3 + random.below(4) as u16, 2 + 2 * random.below(3) as u16);
            Square::new(10 * file + across, 10 * rank + up + (across + colour) % 2)
        })
    });
    rectangle(side.into(), side.into()).with_holes(holes).unwrap()
}

#[test]
fn no_slice_grows_with_the_board() {
    // Pins along a diagonal, which no tour meets by chance.
    let pins = |count: u16, apart: u32| {
        (1..=count).map(move |at| Pin::new(1 + apart * u32::from(at), Square::new(at + 5, at + 5)))
    };
    let board = question("800 start=a1");
    effort_of(board.clone().with_pins(pins(600, 1000)).unwrap(), 600);
    effort_of(board.with_pins(pins(3, 200_000)).unwrap(), 400);
    effort_of(question("60 start=a1").with_pins(pins(50, 70)).unwrap(), 50);
    effort_of(question("800 holes=b3,c2,e5,f6"), 200);
    assert!(effort_of(Problem::from(scattered(800)).with_closed(true), 400).is_some());
}

#[test]
fn work_on_holes_grows_with_the_area() {
    for side in [200, 600] {
        let effort = effort_of(Problem::from(scattered(side)), 200).unwrap();
        assert!(effort < 20 * Effort::from(side).pow(2), "{effort} at {side}");
    }
}

#[test]
fn an_early_pin_costs_at_most_twice_the_plain_board() {
    let plain = effort_of(question("400 start=a1"), 100).unwrap();
    let pinned = |pins| effort_of(question(&format!("400 start=a1 pins={pins}")), 100).unwrap();
    for pin in ["2:b3", "2:c2", "10:e4"] {
        assert!(pinned(pin) <= 2 * plain, "{pin}: {} against {plain}", pinned(pin));
    }
    // An opening after which the walk breaks costs one more walk.
    assert!(pinned("4:c2,9:e5,30:f9") <= 3 * plain);
}

#[test]
fn the_pauses_do_not_change_the_tour() {
    for text in
        ["8 start=h6 pins=6:g2,12:b3,18:b1,24:h5,30:c6", "40 closed holes=d4,d5", "9 end=e5"]
    {
        let tours = [1, 777, Effort::MAX].map(|slice| {
            let mut solver = task(question(text).with_variant(3), Vec::new());
            std::iter::repeat_with(|| solver.advance_by(slice)).flatten().next().unwrap().unwrap()
        });
        assert!(tours[0] == tours[1] && tours[1] == tours[2], "{text}");
    }
}

#[test]
fn the_entry_for_rectangles_answers_as_the_solver_does() {
    let finding = |mut task: Task<Finding>| task.advance_by(Effort::MAX).unwrap();
    let mut compared = 0;
    for (width, height) in (1..=9).flat_map(|it| [3, 4, 7, 8, 20].map(|other| (it, other))) {
        let open = Problem::from(rectangle(width, height));
        let far = Square::new(width as u16 - 1, 0);
        for problem in [open.clone(), open.clone().with_closed(true), open.with_variant(2)] {
            let ended = problem.clone().with_end(Some(far)).unwrap();
            for problem in [problem.clone().with_any_start(), problem, ended] {
                let Some(simple) = RectangleQuestion::of(&problem) else { continue };
                assert_eq!(finding(simple.solve()), finding(task(problem, Vec::new())));
                compared += 1;
            }
        }
    }
    assert!(compared > 200, "{compared}");
}
