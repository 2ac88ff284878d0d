//! The command line.

#![forbid(unsafe_code)]

mod arguments;
mod check;
mod count;
mod input;
mod output;
mod question;
mod solve;
mod textbook;
mod work;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};

/// How a command ended.
#[derive(Clone, Copy)]
enum Status {
    /// A tour, or a count.
    Found = 0,
    /// Proven impossible, or checked and not a tour.
    NoTour = 1,
    /// The input could not be read, or the output could not be written.
    Refused = 2,
    /// Stopped by the time limit, or too large to count.
    Unknown = 3,
}

/// An error here is a refusal, with a message that names the cause.
type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments = match std::env::args_os().len() {
        0 | 1 => Arguments::parse_from(["knights-tour", "solve"]),
        _ => Arguments::parse(),
    };
    let outcome = match arguments.command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Count(arguments) => count::run(&arguments),
    };
    let status = outcome.unwrap_or_else(|error| {
        output::say(format_args!("error: {error}"));
        Status::Refused
    });
    ExitCode::from(status as u8)
}
