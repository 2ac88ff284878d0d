//! The speed and memory goals: `cargo bench --bench native`, or with `-- PART…` only those parts.

#[path = "../../tests/solver/case_file.rs"]
mod case_file;
mod commands;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/solver/dice.rs"]
mod dice;
mod families;
mod goals;
mod holes;
mod longest;
mod pins;
mod process;
mod puzzles;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/solver/referee.rs"]
mod referee;
mod styles;
mod symmetry;

/// A child's peak memory starts at its parent's, so the parts that measure it go while that is small.
const PARTS: &[(&str, fn())] = &[
    ("goals", goals::report),
    ("holes", holes::report),
    ("longest", longest::report),
    ("commands", commands::report),
    ("pins", pins::report),
    ("families", families::report),
    ("puzzles", puzzles::report),
    ("symmetry", symmetry::report),
    ("styles", styles::report),
];

fn main() -> Result<(), String> {
    let (flags, wanted): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let names: Vec<&str> = PARTS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = wanted.iter().find(|part| !names.contains(&part.as_str())) {
        return Err(format!("there is no part {unknown}: choose from {}", names.join(", ")));
    }
    for (name, report) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            report();
        }
    }
    Ok(())
}
