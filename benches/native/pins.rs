//! Early pins, many pins, and the time limit when there are too many.

use knights_tour::{Answer, Pin, Solver, Square};

use crate::case_file::question;
use crate::dice::rectangle;
use crate::families::{MOST_SECONDS, Run};
use crate::process::{command, highest, median, medians, verdict};

pub fn report() {
    println!("Early pins: whole process, median CPU time");
    early(2000, "2:b3", 9);
    early(2000, "10:e4", 9);
    early(5000, "10:e4", 5);
    println!("Pins from real tours: in the library, CPU time");
    cases("pins.jsonl", include_str!("../../tests/data/pins.jsonl"), 1.0, 1.0);
    cases("pins-hard.jsonl", include_str!("../../tests/data/pins-hard.jsonl"), MOST_SECONDS, 0.5);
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

/// The goal is to solve this share of the cases within the limit.
fn cases(name: &str, lines: &str, most_seconds: f64, share: f64) {
    let solver = |line| Solver::new(question(&serde_json::from_str(line).expect("a case")));
    let runs = lines.lines().map(|line| Run::of(solver(line), most_seconds));
    let solved = runs.filter(|run| matches!(run.answer, Answer::Tour(_)));
    let times: Vec<f64> = solved.map(|run| run.seconds * 1e3).collect();
    let (count, all) = (times.len(), lines.lines().count());
    let goal = (all as f64 * share).ceil() as usize;
    println!(
        "  {name}: {count} of {all} within {most_seconds} s (goal {goal}: {})",
        verdict(count >= goal)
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
