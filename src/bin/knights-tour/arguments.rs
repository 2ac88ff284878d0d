//! The commands, their flags and their help.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use knights_tour::Size;

const OVERVIEW: &str = "\
Examples:
  knights-tour                            Solve the chessboard from the top left
  knights-tour solve 10x6 --start c2      Any board, any start
  knights-tour check my-output.txt        Is this tour valid, and where does it break?
  knights-tour count 6 --closed           How many closed tours has 6x6?

Exit status:
  0  A tour, or a count
  1  Proven impossible; or checked, and unfinished or invalid
  2  The input cannot be read or is past a limit, or the output cannot be written
  3  Not known: the time limit came first";

const SOLVE_EXAMPLES: &str = "\
Examples:
  knights-tour solve 8 --start e4 --closed
  knights-tour solve 9x7 --start a1 --end i7 --format moves
  knights-tour solve 8 --holes c3,c4 --pins 10:e4
  knights-tour solve 1000 --format link --base https://example.org/tour/
  knights-tour solve 8 --method backtracking --from-zero";

#[derive(Parser)]
#[command(name = "knights-tour", version, about, after_help = OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find a tour, or the reason there is none
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(SolveArguments),
}

#[derive(Args)]
pub struct SolveArguments {
    /// Width by height, as 8 or 8x5 [default: 8x8]
    #[arg(allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// The first square: a name such as e4, or row,col from 0 at the top left [default: 0,0]
    #[arg(long, value_name = "SQ")]
    pub start: Option<String>,
    /// The last square
    #[arg(long, value_name = "SQ")]
    pub end: Option<String>,
    /// End a knight's move from the start
    #[arg(long)]
    pub closed: bool,
    #[command(flatten)]
    pub shape: ShapeArguments,
    /// Steps that must land on given squares, as 10:e5,20:b2; the start is step 1
    #[arg(long, value_name = "LIST")]
    pub pins: Vec<String>,
    /// Pick another tour for the same question
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub variant: u32,
    #[command(flatten)]
    pub time: TimeArguments,
    #[command(flatten)]
    pub output: OutputArguments,
}

#[derive(Args)]
pub struct ShapeArguments {
    /// Squares to remove, as c3,d4
    #[arg(long, value_name = "LIST")]
    pub holes: Vec<String>,
    /// A drawing of the board, a row to a line: . is a square, # a hole; - reads standard input
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
}

#[derive(Args)]
pub struct TimeArguments {
    /// Give up after this long; inf never does
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time_limit: Duration,
}

#[derive(Args)]
pub struct OutputArguments {
    /// Number the start 0 instead of 1
    #[arg(long)]
    pub from_zero: bool,
    /// What to write to standard output
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Grid)]
    pub format: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Step numbers, top row first, with # for a hole
    Grid,
    /// Square names in the order visited
    Moves,
    /// The grid, comma-separated
    Csv,
    /// A standalone picture
    Svg,
    /// One object, for every answer
    Json,
    /// Nothing: only the exit status
    None,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("write a number of seconds that is not negative, like 30 or 0.5"),
    }
}
