//! Symmetric questions with pins, and the links to large spirals.

use knights_tour::{Answer, Pin, Problem, Solver, Square, Style, Symmetry, Tour};

use crate::dice::{Dice, rectangle};
use crate::families::Run;
use crate::process::{highest, median, verdict};

fn tour(problem: Problem) -> Tour {
    match Run::of(Solver::new(problem), f64::INFINITY).answer {
        Answer::Tour(tour) => tour,
        other => panic!("no tour: {other:?}"),
    }
}

/// The question, with pins from one of its tours in a style.
pub fn planted(plain: &Problem, style: Style, pins: u32, dice: &mut Dice) -> Problem {
    let model = tour(plain.clone().with_style(style).with_variant(dice.roll(1..=1000)));
    let squares: Vec<Square> = model.squares().collect();
    let steps = (0..pins).map(|_| dice.roll(2..=squares.len() as u32 - 1));
    let pins = steps.map(|step| Pin::new(step, squares[step as usize - 1]));
    plain.clone().with_pins(pins).expect("pins from a tour")
}

fn symmetric(width: u32, height: u32, symmetry: Symmetry) -> Problem {
    rectangle(width, height).with_symmetry(Some(symmetry))
}

pub fn report() {
    println!("One to three pins from a symmetric tour: in the library, CPU time");
    for (symmetry, sizes) in [
        (Symmetry::QuarterTurn, [(14, 14), (18, 18), (30, 30), (50, 50)]),
        (Symmetry::HalfTurn, [(12, 12), (21, 21), (30, 25), (50, 50)]),
        (Symmetry::LeftRight, [(14, 11), (18, 19), (30, 25), (50, 49)]),
    ] {
        let mut dice = Dice(1);
        let seconds = |round: usize| {
            let ((width, height), pins) = (sizes[round % 4], 1 + round as u32 % 3);
            let style = [Style::Random, Style::Spiral][round / 12 % 2];
            let problem = planted(&symmetric(width, height, symmetry), style, pins, &mut dice);
            Run::of(Solver::new(problem), 1.0).seconds
        };
        let times: Vec<f64> = (0..48).map(seconds).collect();
        let late = times.iter().filter(|&&seconds| seconds >= 1.0).count();
        println!(
            "  {:12} {late} of 48 over 1 s (goal 0: {}); median {:.0} ms, slowest {:.0} ms",
            symmetry.name(),
            verdict(late == 0),
            1e3 * median(times.clone()),
            1e3 * highest(times)
        );
    }

    println!("Characters in the link to a large spiral, the longest of five");
    let mut dice = Dice(2);
    for (name, plain) in [
        ("no symmetry", rectangle(1000, 1000)),
        ("half-turn", symmetric(1000, 1000, Symmetry::HalfTurn)),
        ("quarter-turn", symmetric(1002, 1002, Symmetry::QuarterTurn)),
    ] {
        for (pins, source) in [(0, Style::Spiral), (1, Style::Spiral), (1, Style::Random)] {
            let length = |variant| {
                let problem = planted(&plain, source, pins, &mut dice);
                tour(problem.with_variant(variant)).to_link().len()
            };
            let longest = (0..5).map(length).max().unwrap_or(0);
            println!(
                "  {name:12} pins: {pins}, from a {:6} tour {longest:7} (goal 2000: {})",
                source.name(),
                verdict(longest <= 2000)
            );
        }
    }
}
