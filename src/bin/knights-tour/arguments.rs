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
  3  Not known: the time limit came first, or the board is too large to count";

const SOLVE_EXAMPLES: &str = "\
Examples:
  knights-tour solve 8 --start e4 --closed
  knights-tour solve 9x7 --start a1 --end i7 --format moves
  knights-tour solve 8 --holes c3,c4 --pins 11:e4
  knights-tour solve 1000 --format link --base https://example.org/tour/
  knights-tour solve 8 --method backtracking --from-zero";

const CHECK_EXAMPLES: &str = "\
The text may be a grid of step numbers, square names, row and column pairs or a link, with other
lines around it.

Examples:
  python3 my_tour.py | knights-tour check -
  knights-tour check tour.csv --format svg > tour.svg
  knights-tour check \"$(knights-tour solve --closed --format link)\" --facts";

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
    /// Check a tour in a file or a link, and say where it breaks
    #[command(after_help = CHECK_EXAMPLES)]
    Check(CheckArguments),
    /// Count the tours of a small board or a strip
    Count(CountArguments),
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
    /// How to search
    #[arg(long, value_enum, ignore_case = true, default_value_t = MethodName::Auto)]
    pub method: MethodName,
    /// How Warnsdorff's rule breaks ties [default: farthest]
    #[arg(long, value_enum, ignore_case = true, value_name = "RULE")]
    pub ties: Option<TiesName>,
    /// The seed for random ties [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    #[command(flatten)]
    pub time: TimeArguments,
    #[command(flatten)]
    pub output: OutputArguments,
}

#[derive(Args)]
pub struct CheckArguments {
    /// A text file, - for standard input, or a link in quotes
    #[arg(value_name = "FILE|-|LINK")]
    pub source: PathBuf,
    /// Also give the tour's symmetry, crossings, turns and sums
    #[arg(long)]
    pub facts: bool,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    pub reading: ReadArguments,
}

#[derive(Args)]
#[command(next_help_heading = "Where the text can be read in more than one way")]
pub struct ReadArguments {
    /// Which of several tours to check, from 1
    #[arg(long, value_name = "N")]
    pub tour: Option<u32>,
    /// Read dots, dashes and empty cells, or else all unvisited squares, as holes
    #[arg(long)]
    pub gaps_are_holes: bool,
    /// Where the text starts counting a grid's steps, or a list's rows and columns
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub counted_from: Option<u8>,
    /// The board of a list
    #[arg(long)]
    pub size: Option<Size>,
    /// Read pairs as column then row
    #[arg(long)]
    pub column_first: bool,
}

#[derive(Args)]
pub struct CountArguments {
    /// Width by height, as 6 or 3x10
    #[arg(allow_negative_numbers = true, required_unless_present = "mask")]
    pub size: Option<Size>,
    /// Count only the tours from this square
    #[arg(long, value_name = "SQ")]
    pub start: Option<String>,
    /// Count closed tours, as loops with no start or direction
    #[arg(long)]
    pub closed: bool,
    #[command(flatten)]
    pub shape: ShapeArguments,
    #[command(flatten)]
    pub time: TimeArguments,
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
    /// The page's address, to put in front of a link
    #[arg(long, value_name = "URL")]
    pub base: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum MethodName {
    /// The solver: fast on any board, and it proves its refusals
    Auto,
    /// Fewest onward moves first, with backtracking
    Warnsdorff,
    /// The textbook's fixed order of moves
    Backtracking,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TiesName {
    /// The order of moves that backtracking uses
    Order,
    /// Farthest from the centre
    Farthest,
    /// Fewest moves one step further on (Pohl's rule)
    LookAhead,
    /// At random, from --seed
    Random,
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
    /// A link to the page, from # on
    Link,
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
