//! The command line beside a textbook Warnsdorff program in C.

use std::process::Command;

use knights_tour::Problem;

use crate::dice::{Dice, rectangle};
use crate::process::{Cost, command, measure, median};
use crate::referee::describe;

const BASELINE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/warnsdorff");
const STARTS: usize = 5;

fn solve(problem: &Problem) -> Cost {
    measure(&mut command(&format!("solve --format none {}", describe(problem))))
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

pub fn report() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/native/warnsdorff.c");
    let compiled = Command::new("cc").args(["-O2", source, "-o", BASELINE]).status();
    assert!(compiled.is_ok_and(|status| status.success()), "the baseline needs a C compiler, cc");

    println!("Whole process, CPU time; the worst of a corner and {STARTS} seeded starts");
    compare("open", 1000, 60, 5.0, None);
    compare("open", 4000, 20, 5.0, Some(8.0));
    compare("closed", 2000, 10, 3.0, Some(12.0));
    compare("end", 2000, 10, 3.0, Some(12.0));
    growth();
}

/// The baseline and the starts take turns. A shared machine only adds time, so the fastest counts.
fn compare(kind: &str, side: u32, rounds: usize, least_ratio: f64, most_bytes: Option<f64>) {
    let (mut dice, board) =
        (Dice(side.into()), rectangle(side, side).with_closed(kind == "closed"));
    let depths = (0..=STARTS).map(|start| if start == 0 { 0 } else { u32::MAX });
    let mut starts: Vec<(Problem, f64)> =
        depths.map(|depth| (dice.ends(board.clone(), depth, kind == "end"), f64::MAX)).collect();
    let (mut theirs, mut bytes) = (f64::MAX, 0f64);
    for _ in 0..rounds {
        theirs = theirs.min(measure(Command::new(BASELINE).arg(side.to_string())).seconds * 1e3);
        for (problem, fastest) in &mut starts {
            let cost = solve(problem);
            *fastest = fastest.min(cost.seconds * 1e3);
            bytes = bytes.max(cost.peak_bytes / f64::from(side * side));
        }
    }
    let ours = starts.iter().map(|&(_, fastest)| fastest).fold(0.0, f64::max);
    let ratio = theirs / ours;
    println!(
        "  {kind:6} {side}x{side}: {ours:.1} ms, baseline {theirs:.1} ms: {ratio:.2} times as fast \
         (goal {least_ratio}: {})",
        verdict(ratio >= least_ratio)
    );
    if let Some(most) = most_bytes {
        let verdict = verdict(bytes <= most);
        println!("  {kind:6} {side}x{side}: {bytes:.1} bytes a square (goal {most}: {verdict})");
    }
}

fn growth() {
    let nanoseconds =
        |side: u32| solve(&rectangle(side, side)).seconds * 1e9 / f64::from(side * side);
    let rounds =
        (0..5).map(|_| (median((0..9).map(|_| nanoseconds(500)).collect()), nanoseconds(5000)));
    let (small, large): (Vec<f64>, Vec<f64>) = rounds.unzip();
    let (small, large) = (median(small), median(large));
    println!(
        "  a square takes {small:.1} ns at 500x500 and {large:.1} ns at 5000x5000: {:.2} times \
         (goal 1.5: {})",
        large / small,
        verdict(large <= 1.5 * small)
    );
}
