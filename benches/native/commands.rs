//! Counting, marking a class, and how reading and writing grow with the board.

use std::fs::{self, File};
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

/// A thousand files, each with a heading and a tour of the chessboard in one of four formats.
fn mark_a_class() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/class");
    fs::create_dir_all(folder).expect("a scratch folder");
    let answers = ["grid", "moves", "csv", "json"].map(|format| {
        let solved = command(&format!("solve 8 --start a1 --format {format}")).output();
        [b"My knight's tour:\n".to_vec(), solved.expect("a tour").stdout].concat()
    });
    for (number, answer) in answers.iter().cycle().take(1000).enumerate() {
        fs::write(format!("{folder}/{number}.txt"), answer).expect("a scratch file");
    }
    let seconds = median_seconds(command("mark --size 8 --start a1").arg(folder));
    println!(
        "Marking 1,000 files, median CPU time: {seconds:.2} s (goal 2: {})",
        verdict(seconds <= 2.0)
    );
}

pub fn report() {
    mark_a_class();
    println!("Counting, median CPU time");
    for board in ["6", "5x8", "3x20", "6x7 --holes a1,a2", "3x1000"] {
        let seconds = median_seconds(&mut command(&format!("count {board}")));
        println!("  {board:18} {:6.0} ms", seconds * 1e3);
    }
    println!("The longest counts and lists, CPU time of one run");
    for (arguments, most_seconds, most_megabytes) in [
        ("list 6 --format moves", 60.0, 300.0),
        ("count 7", 10.0, 300.0),
        ("count 8 --closed --symmetry half-turn", 30.0, 300.0),
    ] {
        let cost = measure(&mut command(arguments));
        println!(
            "  {arguments:38} {:4.1} s (goal {most_seconds}: {}), {:.0} MB (goal \
             {most_megabytes}: {})",
            cost.seconds,
            verdict(cost.seconds <= most_seconds),
            cost.peak_bytes / 1e6,
            verdict(cost.peak_bytes <= 1e6 * most_megabytes)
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
