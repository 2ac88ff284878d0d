//! The command line beside a textbook Warnsdorff program in C.

use std::process::Command;

use knights_tour::Problem;

use crate::dice::{Dice, rectangle};
use crate::process::{command, highest, medians, verdict};
use crate::referee::describe;

const BASELINE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/warnsdorff");
const STARTS: usize = 5;
const LEAST_RATIO: f64 = 5.0;

fn solve(problem: &Problem) -> Command {
    command(&format!("solve --format none {}", describe(problem)))
}

pub fn report() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/native/warnsdorff.c");
    let compiled = Command::new("cc").args(["-O2", source, "-o", BASELINE]).status();
    assert!(compiled.is_ok_and(|status| status.success()), "the baseline needs a C compiler, cc");

    println!("Whole process, median CPU time; the slowest of a corner and {STARTS} seeded starts");
    compare("open", 1000, 31, None);
    compare("open", 4000, 5, Some(8.0));
    compare("closed", 2000, 9, Some(12.0));
    compare("end", 2000, 9, Some(12.0));
    growth();
}

fn compare(kind: &str, side: u32, rounds: usize, most_bytes: Option<f64>) {
    let (mut dice, board) =
        (Dice(side.into()), rectangle(side, side).with_closed(kind == "closed"));
    let mut commands = vec![Command::new(BASELINE)];
    commands[0].arg(side.to_string());
    let depths = (0..=STARTS).map(|start| if start == 0 { 0 } else { u32::MAX });
    commands.extend(depths.map(|depth| solve(&dice.ends(board.clone(), depth, kind == "end"))));
    let costs = medians(rounds, &mut commands);
    let theirs = costs[0].seconds * 1e3;
    let ours = highest(costs[1..].iter().map(|cost| cost.seconds * 1e3));
    let ratio = theirs / ours;
    println!(
        "  {kind:6} {side}x{side}: {ours:.1} ms, baseline {theirs:.1} ms: {ratio:.2} times as fast \
         (goal {LEAST_RATIO}: {})",
        verdict(ratio >= LEAST_RATIO)
    );
    if let Some(most) = most_bytes {
        let bytes = highest(costs[1..].iter().map(|cost| cost.peak_bytes)) / f64::from(side * side);
        let verdict = verdict(bytes <= most);
        println!("  {kind:6} {side}x{side}: {bytes:.1} bytes a square (goal {most}: {verdict})");
    }
}

fn growth() {
    let sides = [500, 5000];
    let costs = medians(9, &mut sides.map(|side| solve(&rectangle(side, side))));
    let [small, large] = [0, 1].map(|at| costs[at].seconds * 1e9 / f64::from(sides[at].pow(2)));
    println!(
        "  a square takes {small:.1} ns at 500x500 and {large:.1} ns at 5000x5000: {:.2} times \
         (goal 1.5: {})",
        large / small,
        verdict(large <= 1.5 * small)
    );
}
