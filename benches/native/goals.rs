//! The command line beside a textbook Warnsdorff program in C.

use std::process::Command;

use knights_tour::Problem;

use crate::dice::{Dice, rectangle};
use crate::process::{Cost, measure, median};
use crate::referee::describe;

const BASELINE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/warnsdorff");
const STARTS: usize = 5;

fn solve(problem: &Problem) -> Cost {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    measure(command.args(["solve", "--format", "none"]).args(describe(problem).split(' ')))
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

pub fn report() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/native/warnsdorff.c");
    let compiled = Command::new("cc").args(["-O2", source, "-o", BASELINE]).status();
    assert!(compiled.is_ok_and(|status| status.success()), "the baseline needs a C compiler, cc");

    println!("Whole process, CPU time; the worst of a corner and {STARTS} seeded starts");
    compare("open", 1000, 15, 5.0, None);
    compare("open", 4000, 7, 5.0, Some(8.0));
    compare("closed", 2000, 3, 3.0, Some(12.0));
    compare("end", 2000, 3, 3.0, Some(12.0));
    growth();
}

/// Each run follows a run of the baseline. A shared machine only adds time, so the fastest counts.
fn compare(kind: &str, side: u32, runs: usize, least_ratio: f64, most_bytes: Option<f64>) {
    let (mut dice, board) =
        (Dice(side.into()), rectangle(side, side).with_closed(kind == "closed"));
    let (mut worst, mut bytes) = ((f64::MAX, 0.0, 0.0), 0f64);
    for start in 0..=STARTS {
        let problem =
            dice.ends(board.clone(), if start == 0 { 0 } else { u32::MAX }, kind == "end");
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..runs {
            let baseline = measure(Command::new(BASELINE).arg(side.to_string()));
            let cost = solve(&problem);
            ours = ours.min(cost.seconds * 1e3);
            theirs = theirs.min(baseline.seconds * 1e3);
            bytes = bytes.max(cost.peak_bytes / f64::from(side * side));
        }
        let result = (theirs / ours, ours, theirs);
        worst = if result.0 < worst.0 { result } else { worst };
    }
    let (ratio, ours, theirs) = worst;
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
