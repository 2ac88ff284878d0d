//! The library on seeded questions and positions of each kind.

use knights_tour::{Answer, Problem, Solver, Square};

use crate::dice::{Dice, rectangle};
use crate::process::{highest, median, own_seconds};

/// The command line's default time limit.
pub const MOST_SECONDS: f64 = 10.0;

/// A solver's answer within a limit, and the CPU time that it took.
pub struct Run {
    pub answer: Answer,
    pub seconds: f64,
    pub longest_slice: f64,
}

impl Run {
    pub fn of(mut solver: Solver, most_seconds: f64) -> Self {
        let (began, mut seconds, mut longest_slice) = (own_seconds(), 0.0, 0f64);
        loop {
            let (answer, before) = (solver.advance(), seconds);
            seconds = own_seconds() - began;
            longest_slice = longest_slice.max(seconds - before);
            if answer.is_some() || seconds >= most_seconds {
                return Self { answer: answer.unwrap_or(Answer::Unknown), seconds, longest_slice };
            }
        }
    }
}

type Position = (Problem, Vec<Square>);

fn at_start(problem: Problem) -> Position {
    let start = problem.start();
    (problem, vec![start])
}

fn time(name: &str, count: usize, mut position: impl FnMut(&mut Dice) -> Position) {
    let (mut dice, mut times, mut answers) = (Dice(1), Vec::new(), [0; 3]);
    for _ in 0..count {
        let (problem, moves) = position(&mut dice);
        let run = Run::of(Solver::after(problem, moves).expect("legal moves"), MOST_SECONDS);
        let kind = match run.answer {
            Answer::Tour(_) => 0,
            Answer::None(_) => 1,
            _ => 2,
        };
        times.push(run.seconds * 1e3);
        answers[kind] += 1;
    }
    let (slowest, [tours, none, unknown]) = (highest(times.iter().copied()), answers);
    println!("  {name:34} {tours:5} {none:5} {unknown:7} {:9.2} {slowest:10.2}", median(times));
}

fn planted(dice: &mut Dice, side: u32, pins: u32) -> Problem {
    loop {
        let problem = dice.conditions(rectangle(side, side));
        if let Some(problem) = dice.planted_pins(problem, pins) {
            return problem;
        }
    }
}

pub fn report() {
    println!("{:36}  tour  none unknown median ms slowest ms", "In the library, CPU time");
    for side in [8, 10, 12] {
        time(&format!("coach, {side}x{side}"), 1000, |dice| {
            let problem = dice.conditions(rectangle(side, side));
            let moves = dice.position(&problem);
            (problem, moves)
        });
    }
    time("coach, 8x8 with 6 pins", 1000, |dice| {
        let problem = planted(dice, 8, 6);
        let moves = dice.position(&problem);
        (problem, moves)
    });
    time("any end, 999x999", 20, |dice| at_start(dice.ends(rectangle(999, 999), u32::MAX, true)));
    time("closed, 3x10000", 20, |dice| {
        at_start(dice.ends(rectangle(3, 10_000), u32::MAX, false).with_closed(true))
    });
    time("ends by the corners of strips", 1000, |dice| {
        let board = dice.rectangle(3..=5, 7..=70);
        at_start(dice.ends(board, 3, true))
    });
    for (side, percent, count) in [(20, 10, 1000), (300, 2, 20)] {
        time(&format!("{percent}% holes, {side}x{side}"), count, |dice| {
            let board = dice.holes(&rectangle(side, side), percent);
            at_start(dice.conditions(board))
        });
    }
    for (side, pins, count) in
        [(8, 3, 300), (8, 12, 1000), (12, 20, 100), (20, 10, 50), (50, 3, 50), (1000, 3, 5)]
    {
        time(&format!("{pins} pins from a tour, {side}x{side}"), count, |dice| {
            at_start(planted(dice, side, pins))
        });
    }
    for (side, count) in [(8, 300), (50, 50)] {
        time(&format!("3 pins at random, {side}x{side}"), count, |dice| {
            let problem = dice.conditions(rectangle(side, side));
            at_start(dice.random_pins(problem, 3))
        });
    }
}
