//! The speed and memory goals: `cargo bench --bench native`.

mod commands;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/solver/dice.rs"]
mod dice;
mod families;
mod goals;
mod process;
mod puzzles;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/solver/referee.rs"]
mod referee;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if std::env::args().any(|argument| argument == "--bench") {
        // A child's peak memory starts at its parent's, so the children go while that is small.
        goals::report();
        commands::report();
        families::report();
        puzzles::report();
    }
}
