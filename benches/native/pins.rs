//! Early pins, pins from real tours, and the time limit when there are too many.

use std::process::Command;

use knights_tour::{Answer, Pin, Problem, Solver, Square, Style};

use crate::case_file::question;
use crate::dice::{Dice, rectangle};
use crate::families::{MOST_SECONDS, Run};
use crate::process::{command, highest, measure, median, medians, verdict};
use crate::symmetry::planted;

const SLOW: &str = include_str!("../../tests/data/pins-slow.jsonl");

pub fn report() {
    println!("Early pins: whole process, median CPU time");
    early(2000, "2:b3", 9);
    early(2000, "10:e4", 9);
    early(5000, "10:e4", 5);
    memory_of_large_cases();
    println!("Pins from real tours: in the library, CPU time");
    answer_all("pins.jsonl", cases(include_str!("../../tests/data/pins.jsonl")), 1.0);
    answer_all("pins-slow.jsonl", cases(SLOW), 1.0);
    let hard = cases(include_str!("../../tests/data/pins-hard.jsonl"));
    answer_all("pins-hard.jsonl", hard, MOST_SECONDS);
    answer_all("large boards", family(&[(200, 200), (700, 700), (1000, 1000)], 5), 1.0);
    answer_all("strips", family(&[(3, 300), (4, 300), (4, 1000), (5, 500)], 3), 1.0);
    five_pins(3000);
    println!("The longest slice, by which a time limit can be overrun");
    longest_slice(1000, 990, 1.0);
    longest_slice(5000, 3, 6.0);
}

fn early(side: u32, pin: &str, rounds: usize) {
    let plain = format!("solve {side} --start a1 --format none");
    let costs = medians(rounds, &mut [command(&plain), command(&format!("{plain} --pins {pin}"))]);
    let times = costs[1].seconds / costs[0].seconds;
    println!(
        "  {side}x{side} with {pin}: {:.0} ms, {times:.2} times the plain board (goal 2: {})",
        costs[1].seconds * 1e3,
        verdict(times <= 2.0)
    );
}

fn cases(lines: &str) -> Vec<Problem> {
    lines.lines().map(|line| question(&serde_json::from_str(line).expect("a case"))).collect()
}

/// For each size, two questions with each number of pins from a random tour.
fn family(sizes: &[(u32, u32)], most_pins: u32) -> Vec<Problem> {
    let (mut dice, mut problems) = (Dice(1), Vec::new());
    for &(width, height) in sizes {
        for pins in (1..=most_pins).flat_map(|pins| [pins; 2]) {
            problems.push(planted(&rectangle(width, height), Style::Random, pins, &mut dice));
        }
    }
    problems
}

/// Those that ask the question.
fn arguments(problem: &Problem) -> String {
    let pins: Vec<String> = problem.pins().iter().map(Pin::to_string).collect();
    let holes: Vec<String> = problem.board().holes().map(|hole| hole.to_string()).collect();
    let conditions = [
        problem.chosen_start().map(|start| format!(" --start {start}")),
        problem.end().map(|end| format!(" --end {end}")),
        problem.is_closed().then(|| " --closed".to_owned()),
        problem.symmetry().map(|symmetry| format!(" --symmetry {}", symmetry.name())),
        (!holes.is_empty()).then(|| format!(" --holes {}", holes.join(","))),
    ];
    let conditions: String = conditions.into_iter().flatten().collect();
    format!("solve {}{conditions} --pins {}", problem.size(), pins.join(","))
}

fn asking(problem: &Problem) -> Command {
    command(&format!("{} --format none --time-limit 60", arguments(problem)))
}

fn memory_of_large_cases() {
    let large = cases(SLOW).into_iter().filter(|problem| problem.size().area() >= 1_000_000);
    let bytes = highest(large.map(|problem| {
        measure(&mut asking(&problem)).peak_bytes / f64::from(problem.size().area())
    }));
    println!(
        "  pins-slow.jsonl on 1000x1000: {bytes:.1} bytes a square (goal 30: {})",
        verdict(bytes <= 30.0)
    );
}

/// The whole process's CPU time, for the slowest of three questions.
fn five_pins(side: u32) {
    let mut dice = Dice(1);
    let mut commands = vec![command(&format!("solve {side} --format none"))];
    for _ in 0..3 {
        commands.push(asking(&planted(&rectangle(side, side), Style::Random, 5, &mut dice)));
    }
    let costs = medians(3, &mut commands);
    let seconds = highest(costs[1..].iter().map(|cost| cost.seconds));
    let times = seconds / costs[0].seconds;
    println!(
        "  five pins on {side}x{side}: {seconds:.2} s, {times:.1} times the plain board (goal 20: {})",
        verdict(times <= 20.0)
    );
}

fn answer_all(name: &str, problems: Vec<Problem>, most_seconds: f64) {
    let all = problems.len();
    let mut times = Vec::new();
    for problem in problems {
        let run = Run::of(Solver::new(problem.clone()), most_seconds);
        match run.answer {
            Answer::Unknown => println!("  too slow: {}", arguments(&problem)),
            _ => times.push(run.seconds * 1e3),
        }
    }
    let count = times.len();
    println!(
        "  {name}: {count} of {all} within {most_seconds} s (goal all: {})",
        verdict(count == all)
    );
    if count > 0 {
        let slowest = highest(times.iter().copied());
        println!(
            "    of those, the median took {:.0} ms and the slowest {slowest:.0} ms",
            median(times)
        );
    }
}

/// Pins along the diagonal, which no tour meets by chance.
fn longest_slice(side: u32, count: u16, most_seconds: f64) {
    let apart = side * side / (2 * u32::from(count) + 2) * 2;
    let pins =
        (1..=count).map(|at| Pin::new(1 + apart * u32::from(at), Square::new(at + 5, at + 5)));
    let problem =
        rectangle(side, side).with_start(Square::new(0, 0)).and_then(|it| it.with_pins(pins));
    let run = Run::of(Solver::new(problem.expect("pins on the board")), most_seconds);
    println!(
        "  {side}x{side} with {count} pins: {:.0} ms (goal 250: {})",
        run.longest_slice * 1e3,
        verdict(run.longest_slice <= 0.25)
    );
}
