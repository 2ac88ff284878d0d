//! How long a puzzle takes to make.

use std::hint::black_box;

use knights_tour::{Level, Puzzle};

use crate::process::{median, own_seconds};

const SEEDS: u32 = 1000;

pub fn report() {
    println!("{:36} median ms slowest ms", format!("Making a puzzle, {SEEDS} seeds"));
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let milliseconds = |seed| {
            let began = own_seconds();
            black_box(Puzzle::new(level, seed));
            (own_seconds() - began) * 1e3
        };
        let times: Vec<f64> = (0..SEEDS).map(milliseconds).collect();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!("  {:34} {:9.2} {slowest:10.2}", level.to_string(), median(times));
    }
}
