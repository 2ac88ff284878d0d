//! `knights-tour puzzle`.

use std::io::{self, Write};

use clap::builder::TypedValueParser;
use clap::{Args, ValueEnum};

use crate::cli::language::worded;
use crate::cli::output::{self, print, say};
use crate::cli::picture::PictureArguments;
use crate::cli::{Outcome, Status};
use crate::format::Link;
use crate::model::{Step, message};
use crate::picture::{PictureFormat, puzzle_scene, tour_scene};
use crate::picture::{answer_pages, puzzle_pages, stacked, text_lines};
use crate::puzzle::{Name, SeedOrDate, Worksheet};
use crate::words::Wording;
use crate::{Date, Level, Problem, Puzzle, Square, TextFormat, write_tour};

const EXAMPLES: &str = "\
Examples:
  knights-tour puzzle --level easy --seed 7
  knights-tour puzzle --level easy --seed 7 --answer
  knights-tour puzzle --level hard --count 12 --per-page 4 --output worksheet.svg
  knights-tour puzzle --level hard --count 12 --answer --output answers.svg
  knights-tour puzzle --date 2026-03-14 --format link --base https://example.org/tour/";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct PuzzleArguments {
    /// The hardest kind of deduction needed: easy, medium or hard
    #[arg(long, default_value_t = Level::DAILY, value_parser = worded::<Level>)]
    level: Level,
    /// Which puzzle of that level
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u32,
    /// The puzzle of this day, instead of a seed's; the page's daily one is medium
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed", value_parser = worded::<Date>)]
    date: Option<Date>,
    /// Write a worksheet of so many puzzles, from that seed or day on
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(*Worksheet::COUNTS.end())))]
    count: Option<u32>,
    /// How many of them go on a page [default: all, or 6]
    #[arg(long, value_name = "N", requires = "count")]
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|it| it.parse::<u32>()))]
    per_page: Option<u32>,
    /// Write the solution, or a worksheet's answer sheet
    #[arg(long)]
    answer: bool,
    /// Number the start 0 instead of 1, in a grid or a picture
    #[arg(long)]
    from_zero: bool,
    /// What to write
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Grid)]
    format: Format,
    /// The page's address, to put in front of a link
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    #[command(flatten)]
    picture: PictureArguments,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The clues, top row first, with . for an empty square and # for a hole
    Grid,
    /// One object a puzzle, with the clues as pins
    Json,
    /// A link to the page, from # on
    Link,
    /// A standalone picture, or a worksheet's pages
    Svg,
    /// A picture of one puzzle, in pixels
    Png,
}

pub fn run(arguments: &PuzzleArguments) -> Outcome<Status> {
    let origin = arguments.date.map_or(SeedOrDate::Seed(arguments.seed), SeedOrDate::Date);
    let (name, has_answers) = (Name { level: arguments.level, origin }, arguments.answer);
    let remark = if let Some(count) = arguments.count {
        if matches!(arguments.format, Format::Png) {
            return Err(message!("worksheet-no-png").into());
        }
        let usual = Worksheet::new(name, count);
        let per_page = arguments.per_page.unwrap_or(usual.per_page);
        print(|out| arguments.write_worksheet(out, Worksheet { per_page, has_answers, ..usual }))?;
        match has_answers {
            true => message!("worksheet-answers-written", count),
            false => message!("worksheet-written", count),
        }
    } else {
        let puzzle = Puzzle::named(name);
        match arguments.format {
            Format::Svg => arguments.print_picture(&puzzle, PictureFormat::Svg)?,
            Format::Png => arguments.print_picture(&puzzle, PictureFormat::Png)?,
            _ => print(|out| arguments.write(out, &puzzle))?,
        }
        let (first, last) = (Step(1), Step(puzzle.problem().board().square_count()));
        match has_answers {
            true => message!("puzzle-answer-written", title = name),
            false => message!("puzzle-written", title = name, first, last),
        }
    };
    say(arguments.wording().say(remark));
    Ok(Status::Found)
}

impl PuzzleArguments {
    fn wording(&self) -> Wording {
        Wording { from_zero: self.from_zero, ..output::wording() }
    }

    /// An address copied from the page still has a link on it.
    fn base(&self) -> &str {
        self.base.as_deref().and_then(|base| base.split('#').next()).unwrap_or("")
    }

    fn print_picture(&self, puzzle: &Puzzle, format: PictureFormat) -> Outcome<()> {
        let appearance = self.picture.appearance(self.wording());
        match self.answer {
            true => self.picture.print(&tour_scene(puzzle.solution(), appearance), format),
            false => self.picture.print(&puzzle_scene(puzzle.problem(), appearance), format),
        }
    }

    fn write(&self, out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
        let (solution, from_zero) = (puzzle.solution(), self.from_zero);
        match (self.format, self.answer) {
            (Format::Json, _) => write_json(out, puzzle, self.answer),
            (Format::Link, false) => writeln!(out, "{}{}", self.base(), puzzle.to_link()),
            (Format::Link, true) => writeln!(out, "{}{}", self.base(), solution.to_link()),
            (_, false) => write_clues(out, puzzle.problem(), from_zero),
            (_, true) => write_tour(out, solution, TextFormat::Grid, from_zero),
        }
    }

    fn write_worksheet(&self, out: &mut dyn Write, sheet: Worksheet) -> io::Result<()> {
        let wording = self.wording();
        match self.format {
            Format::Grid => self.write_as_text(out, &sheet.puzzles()),
            Format::Json => sheet.puzzles().iter().try_for_each(|it| self.write(out, it)),
            Format::Link => {
                let mut link = Link::to_worksheet(sheet);
                link.view.from_zero = self.from_zero;
                writeln!(out, "{}{link}", self.base())
            }
            Format::Svg | Format::Png => {
                let pages = match self.answer {
                    true => answer_pages(&sheet.puzzles(), wording),
                    false => puzzle_pages(&sheet.puzzles(), sheet.per_page, wording),
                };
                out.write_all(stacked(&pages).as_bytes())
            }
        }
    }

    /// A form feed begins a new page, if `--per-page` asks for pages.
    fn write_as_text(&self, out: &mut dyn Write, puzzles: &[Puzzle]) -> io::Result<()> {
        let say = |message| self.wording().say(message);
        if self.answer {
            writeln!(out, "{}", say(message!("worksheet-answers")))?;
        } else {
            writeln!(out, "{}\n", say(message!("worksheet-heading")))?;
            for line in text_lines(&say(message!("worksheet-rule-in-text"))) {
                writeln!(out, "{}", line.trim_end())?;
            }
        }
        for (place, puzzle) in (0..).zip(puzzles) {
            let is_new_page = place > 0 && self.per_page.is_some_and(|it| place % it == 0);
            let title = self.wording().say(puzzle.name());
            writeln!(out, "{}\n{title}", if is_new_page { "\u{c}" } else { "" })?;
            self.write(out, puzzle)?;
        }
        Ok(())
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

fn write_json(out: &mut dyn Write, puzzle: &Puzzle, has_answer: bool) -> io::Result<()> {
    let problem = puzzle.problem();
    let (seed, date) = match puzzle.name().origin {
        SeedOrDate::Seed(seed) => (Some(seed), None),
        SeedOrDate::Date(date) => (None, Some(date.to_string())),
    };
    let json = Json {
        size: problem.size().to_string(),
        holes: names(problem.board().holes()),
        pins: names(problem.pins()),
        level: puzzle.level().to_string(),
        seed,
        date,
        squares: has_answer.then(|| names(puzzle.solution().squares())),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}

fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
