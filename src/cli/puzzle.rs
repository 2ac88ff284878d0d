//! `knights-tour puzzle`.

use std::io::{self, Write};

use crate::{
    Date, Level, Problem, Puzzle, Square, SvgOptions, TextFormat, write_puzzle_svg, write_svg,
    write_tour,
};
use clap::{Args, ValueEnum};

use crate::cli::output::{print, say};
use crate::cli::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  knights-tour puzzle --level easy --seed 7
  knights-tour puzzle --level easy --seed 7 --answer
  knights-tour puzzle --level hard --seed 1 --format svg > worksheet.svg
  knights-tour puzzle --date 2026-03-14 --format link --base https://example.org/tour/";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct PuzzleArguments {
    /// The hardest kind of deduction needed: easy, medium or hard
    #[arg(long, default_value_t = Level::DAILY)]
    level: Level,
    /// Which puzzle of that level
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u32,
    /// The puzzle of this day, instead of a seed's; the page's daily one is medium
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed")]
    date: Option<Date>,
    /// Write the solution
    #[arg(long)]
    answer: bool,
    /// Number the start 0 instead of 1, in a grid or a picture
    #[arg(long)]
    from_zero: bool,
    /// What to write to standard output
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Grid)]
    format: Format,
    /// The page's address, to put in front of a link
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The clues, top row first, with . for an empty square and # for a hole
    Grid,
    /// One object, with the clues as pins
    Json,
    /// A link to the page, from # on
    Link,
    /// A standalone picture
    Svg,
}

pub fn run(arguments: &PuzzleArguments) -> Outcome<Status> {
    let puzzle = match arguments.date {
        Some(date) => Puzzle::of_date(arguments.level, date),
        None => Puzzle::new(arguments.level, arguments.seed),
    };
    print(|out| write(out, &puzzle, arguments))?;
    let first = u32::from(!arguments.from_zero);
    let last = first + puzzle.problem().board().square_count() - 1;
    match arguments.answer {
        true => say(format_args!("{}: the only solution.", puzzle.title())),
        false => say(format_args!(
            "{}: number the squares {first} to {last}, each a knight's move from the one before.",
            puzzle.title()
        )),
    }
    Ok(Status::Found)
}

fn write(out: &mut dyn Write, puzzle: &Puzzle, arguments: &PuzzleArguments) -> io::Result<()> {
    let (solution, from_zero) = (puzzle.solution(), arguments.from_zero);
    let picture = SvgOptions::default().with_from_zero(from_zero);
    // An address copied from the page still has a link on it.
    let base = arguments.base.as_deref().and_then(|base| base.split('#').next()).unwrap_or("");
    match (arguments.format, arguments.answer) {
        (Format::Grid, false) => write_clues(out, puzzle.problem(), from_zero),
        (Format::Grid, true) => write_tour(out, solution, TextFormat::Grid, from_zero),
        (Format::Json, _) => write_json(out, puzzle, arguments),
        (Format::Link, false) => writeln!(out, "{base}{}", puzzle.to_link()),
        (Format::Link, true) => writeln!(out, "{base}{}", solution.to_link()),
        (Format::Svg, false) => write_puzzle_svg(out, puzzle.problem(), picture),
        (Format::Svg, true) => write_svg(out, solution, picture),
    }
}

fn write_clues(out: &mut dyn Write, problem: &Problem, from_zero: bool) -> io::Result<()> {
    let cell = |square| match problem.pins().iter().find(|pin| pin.square() == square) {
        Some(pin) => format!("{:3}", pin.step() - u32::from(from_zero)),
        None if problem.board().contains(square) => "  .".into(),
        None => "  #".into(),
    };
    let (width, height) = (problem.size().width() as u16, problem.size().height() as u16);
    for rank in (0..height).rev() {
        let row: Vec<String> = (0..width).map(|file| cell(Square::new(file, rank))).collect();
        writeln!(out, "{}", row.join(" "))?;
    }
    Ok(())
}

#[derive(serde::Serialize)]
struct Json {
    size: String,
    holes: Vec<String>,
    pins: Vec<String>,
    level: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    /// The solution, under the key that `solve` uses.
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Vec<String>>,
}

fn write_json(out: &mut dyn Write, puzzle: &Puzzle, arguments: &PuzzleArguments) -> io::Result<()> {
    let problem = puzzle.problem();
    let json = Json {
        size: problem.size().to_string(),
        holes: names(problem.board().holes()),
        pins: names(problem.pins()),
        level: puzzle.level().to_string(),
        seed: arguments.date.is_none().then_some(arguments.seed),
        date: arguments.date.map(|date| date.to_string()),
        squares: arguments.answer.then(|| names(puzzle.solution().squares())),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}

fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
