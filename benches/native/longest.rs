//! The longest path of a question with no tour.

use std::time::Duration;

use knights_tour::{Longest, longest_path};

use crate::case_file::question;
use crate::process::{command, highest, medians, own_seconds, verdict};

const MASK: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/letter.txt");

pub fn report() {
    println!("The longest path: whole process, median CPU time");
    rectangle("1999 --start a1", "1999 --closed");
    rectangle("1999 --start a1", "1999 --start b1");
    rectangle("4x10000 --start a1", "4x10000 --closed");
    letter(1_000_000);
    cases();
}

fn rectangle(with_tour: &str, without: &str) {
    let solve = |question| command(&format!("solve {question} --longest --format none"));
    let costs = medians(7, &mut [solve(with_tour), solve(without)]);
    let times = costs[1].seconds / costs[0].seconds;
    let (milliseconds, verdict) = (costs[1].seconds * 1e3, verdict(times <= 3.0));
    println!("  {without}: {milliseconds:.0} ms, {times:.1} times a tour (goal 3: {verdict})");
}

/// A bold K of about this many squares, whose slanted edges leave no tour.
fn letter(squares: u32) {
    let side = (f64::from(squares) / 0.55).sqrt() as i32;
    let is_ink = |x: i32, y: i32| {
        x < side / 4 || (x - side / 4 - 3 * (y - side / 2).abs() / 2).abs() < side / 6
    };
    let row = |y| (0..side).map(|x| if is_ink(x, y) { b'.' } else { b'#' }).collect::<Vec<_>>();
    let drawing = (0..side).map(row).collect::<Vec<_>>().join(&b'\n');
    let squares = drawing.iter().filter(|&&cell| cell == b'.').count();
    std::fs::write(MASK, drawing).expect("a scratch file");
    let mut solve = [command("solve --longest --format none --time-limit 60")];
    solve[0].args(["--mask", MASK]);
    let cost = medians(3, &mut solve)[0];
    let said = solve[0].stderr(std::process::Stdio::piped()).output().expect("a program to run");
    let bytes = cost.peak_bytes / squares as f64;
    println!(
        "  a letter of {squares} squares: {:.1} s (goal 10: {}), {bytes:.1} bytes a square (goal 30: {})",
        cost.seconds,
        verdict(cost.seconds <= 10.0),
        verdict(bytes <= 30.0)
    );
    println!("    {}", String::from_utf8_lossy(&said.stderr).lines().last().unwrap_or_default());
}

fn cases() {
    let seconds = include_str!("../../tests/data/longest.jsonl").lines().map(|line| {
        let (problem, began) =
            (question(&serde_json::from_str(line).expect("a case")), own_seconds());
        let found = longest_path(&problem, Duration::from_secs(2));
        assert!(matches!(found, Ok(Longest::Path(_) | Longest::None(_))), "{line}");
        own_seconds() - began
    });
    let slowest = highest(seconds);
    println!(
        "  longest.jsonl: the slowest in {slowest:.2} s (goal 2: {})",
        verdict(slowest <= 2.0)
    );
}
