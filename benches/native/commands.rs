//! Counting, and how reading and writing grow with the board.

use std::fs::File;
use std::process::{Command, Stdio};

use crate::process::{command, measure, median, verdict};

const TEXT: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/tour.txt");

fn median_seconds(command: &mut Command) -> f64 {
    median((0..3).map(|_| measure(command).seconds).collect())
}

/// Nanoseconds a square to solve and write a tour, and to read and check it.
fn write_and_read(side: u32, format: &str) -> [f64; 2] {
    let solve = format!("solve {side} --format {format}");
    let file = File::create(TEXT).expect("a scratch file");
    let written = command(&solve).stdout(file).stderr(Stdio::null()).status();
    assert!(written.is_ok_and(|status| status.success()));
    [&mut command(&solve), command("check --format none").arg(TEXT)]
        .map(|command| median_seconds(command) * 1e9 / f64::from(side * side))
}

pub fn report() {
    println!("Counting, median CPU time");
    for board in ["6", "5x8", "3x20", "6x7 --holes a1,a2", "3x1000"] {
        let seconds = median_seconds(&mut command(&format!("count {board}")));
        println!("  {board:18} {:6.0} ms", seconds * 1e3);
    }
    println!("The longest counts and lists, CPU time of one run");
    for (arguments, most_seconds) in [
        ("list 6 --format moves", 60.0),
        ("count 7", 60.0),
        ("count 8 --closed --symmetry half-turn", 30.0),
    ] {
        let cost = measure(&mut command(arguments));
        println!(
            "  {arguments:38} {:4.1} s (goal {most_seconds}: {}), {:.0} MB",
            cost.seconds,
            verdict(cost.seconds <= most_seconds),
            cost.peak_bytes / 1e6
        );
    }
    println!("Nanoseconds a square at 1000x1000 and at 3000x3000");
    for format in ["grid", "moves", "json"] {
        let [[write, read], [large_write, large_read]] =
            [1000, 3000].map(|side| write_and_read(side, format));
        println!(
            "  {format:6} solve {write:.0} and {large_write:.0}, check {read:.0} and {large_read:.0}"
        );
    }
}
