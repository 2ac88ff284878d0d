//! The command line.

mod assignment;
mod check;
mod choice;
mod count;
mod destination;
mod input;
mod language;
mod list;
mod longest;
mod mark;
mod output;
mod picture;
mod puzzle;
mod question;
mod rearrange;
mod solve;
mod squares;
mod style;
mod textbook;
mod wording;
mod work;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::model::{Message, Worded, message};

const OVERVIEW: &str = "\
Examples:
  knights-tour                            Solve the chessboard from the top left
  knights-tour solve 10x6 --start c2      Any board, any start
  knights-tour check my-output.txt        Is this tour valid, and where does it break?
  knights-tour mark answers/ --size 8     A row for each tour of a whole class
  knights-tour count 6 --closed           How many closed tours has 6x6?
  knights-tour list 5 --start c3          Every tour from the centre of 5x5
  knights-tour puzzle --level easy        A puzzle to work out

Exit status:
  0  A tour, a count, a list or a puzzle
  1  Proven impossible; or checked, and unfinished or invalid
  2  The input cannot be read or is past a limit, or the output cannot be written
  3  Not known: the time limit came first, or the board is too large to count";

#[derive(Parser)]
#[command(name = "knights-tour", version, about, after_help = OVERVIEW)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: output::CommonArguments,
}

// Each command keeps its flags and its examples in its own file.
#[derive(Subcommand)]
enum Command {
    /// Find a tour, or the reason there is none
    Solve(solve::SolveArguments),
    /// Check a tour in a file or a link, and say where it breaks
    Check(check::CheckArguments),
    /// Check every tour in many files, and write a table
    Mark(mark::MarkArguments),
    /// Count the tours of a small board or a strip
    Count(count::CountArguments),
    /// Write every tour, or the first few
    List(list::ListArguments),
    /// Make a puzzle with one solution, for a worksheet
    Puzzle(puzzle::PuzzleArguments),
}

/// How a command ended.
#[derive(Clone, Copy)]
enum Status {
    /// A tour, a count, a list or a puzzle.
    Found = 0,
    /// Proven impossible, or checked and not a tour.
    NoTour = 1,
    /// The input could not be read, or the output could not be written.
    Refused = 2,
    /// Stopped by the time limit, or too large to count.
    Unknown = 3,
}

/// Why a command was not carried out.
struct Refusal(Message);

impl<T: Worded> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self(cause.message())
    }
}

type Outcome<T> = Result<T, Refusal>;

/// Does what the arguments ask.
pub fn run() -> ExitCode {
    let outcome = arguments().and_then(|arguments| match arguments.command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Mark(arguments) => mark::run(&arguments),
        Command::Count(arguments) => count::run(&arguments),
        Command::List(arguments) => list::run(&arguments),
        Command::Puzzle(arguments) => puzzle::run(&arguments),
    });
    let status = outcome.unwrap_or_else(|Refusal(cause)| {
        output::say(output::wording().say(message!("flag-error", cause)));
        Status::Refused
    });
    ExitCode::from(status as u8)
}

/// The arguments, with the format that `--output` implies.
fn arguments() -> Outcome<Arguments> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if words.len() < 2 {
        words = vec!["knights-tour".into(), "solve".into()];
    }
    language::choose(&words);
    let program = Arguments::command();
    let matches = program.clone().get_matches_from(&words);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    arguments.common.apply();
    if let (Some(path), Some((name, flags))) = (&arguments.common.output, matches.subcommand())
        && flags.ids().any(|id| id == "format")
        && flags.value_source("format") == Some(ValueSource::DefaultValue)
        && let Some(command) = program.find_subcommand(name)
        && let Some(format) = destination::format_of(path, command)?
    {
        // Before `--`, after which nothing is a flag.
        let place = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.insert(place, format!("--format={format}").into());
        return Ok(Arguments::parse_from(words));
    }
    Ok(arguments)
}
