//! `knights-tour check`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::{Facts, OutlookSearch, ReadError, ReadOptions, Report, Requirements, Size, Verdict};
use crate::{check_text, read_mask, write_report};
use clap::Args;

use crate::cli::output::{Format, OutputArguments, describe, grouped, print_text, print_tour, say};
use crate::cli::squares::SquareReader;
use crate::cli::wording::WordingArguments;
use crate::cli::{Outcome, Status, input};

/// A screenful. JSON has more.
const MOST_FAULTS: usize = 20;

/// How long to look for the way to finish a path. The verdict does not depend on it.
const PATIENCE: Duration = Duration::from_secs(3);

const EXAMPLES: &str = "\
The text may be a grid of step numbers, square names, row and column pairs or a link, with other
lines around it.

Examples:
  python3 my_tour.py | knights-tour check -
  knights-tour check answer.txt --size 8 --start a1 --closed
  knights-tour check tour.csv --format svg > tour.svg
  knights-tour check \"$(knights-tour solve --closed --format link)\" --facts";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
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
    pub required: RequiredArguments,
    #[command(flatten)]
    pub reading: ReadArguments,
}

#[derive(Args)]
#[command(next_help_heading = "Requirements, without which the tour is invalid")]
pub struct RequiredArguments {
    /// The board, width by height; a list is read on it
    #[arg(long)]
    pub size: Option<Size>,
    /// The first square: a name such as e4, or row,col from the top left
    #[arg(long, value_name = "SQ")]
    pub start: Option<String>,
    /// The last square
    #[arg(long, value_name = "SQ")]
    pub end: Option<String>,
    /// The last square is a knight's move from the first
    #[arg(long)]
    pub closed: bool,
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
    #[command(flatten)]
    pub wording: WordingArguments,
    /// Read pairs as column then row
    #[arg(long)]
    pub column_first: bool,
}

pub fn run(arguments: &CheckArguments) -> Outcome<Status> {
    let text = match as_link(&arguments.source) {
        Some(link) => link.into(),
        None => input::read_text(&arguments.source)?,
    };
    let report = read(&text, options(arguments))?;
    drop(text);
    let requirements = requirements(arguments, report.board().size())?;
    let has_wrong_size = requirements.size.is_some_and(|size| size != report.board().size());
    let report = with_outlook(report.requiring(requirements));
    let output = &arguments.output;
    match (output.format.text(), report.tour()) {
        (Some(format), _)
            if report.verdict() != Verdict::Invalid || output.format == Format::Json =>
        {
            print_text(output, |out| write_report(out, &report, format, output.from_zero))?;
        }
        (None, Some(tour)) => print_tour(tour, output)?,
        _ => {}
    }
    say_verdict(&report);
    say(format_args!("Read as: {}.", report.reading()));
    report.notes().iter().for_each(say);
    if !report.notes().is_empty() || has_wrong_size {
        for alternative in report.alternatives() {
            say(format_args!("  {}: {}", alternative.label, flags(&alternative.options)));
        }
    }
    if let Some(tour) = report.tour().filter(|_| arguments.facts) {
        say_facts(&Facts::of(tour), output.from_zero);
    }
    Ok(if report.verdict() == Verdict::Tour { Status::Found } else { Status::NoTour })
}

/// A file of the same name comes first.
fn as_link(source: &Path) -> Option<&str> {
    let is_address = |text: &&str| text.contains(['=', '%', '#']) || text.contains("://");
    source.to_str().filter(is_address).filter(|_| !source.exists())
}

fn read(text: &str, mut options: ReadOptions) -> Outcome<Report> {
    match check_text(text, options.clone()) {
        // A list that is too large for the required board is a wrong answer, not an unreadable one.
        Err(ReadError::DoesNotFit(..)) => {
            options.size = None;
            Ok(check_text(text, options)?)
        }
        Err(ReadError::NoTour)
            if read_mask(text).is_ok_and(|mask| mask.board().size().height() > 2) =>
        {
            Err("the text is a drawing of a board, with no tour on it: try solve --mask".into())
        }
        outcome => Ok(outcome?),
    }
}

/// Pairs are squares of the required board, or else of the one that was `read`.
fn requirements(arguments: &CheckArguments, read: Size) -> Outcome<Requirements> {
    let RequiredArguments { size, start, end, closed } = &arguments.required;
    let mut reader =
        SquareReader::new(arguments.reading.wording.wording(size.unwrap_or(read), false));
    let mut square =
        |text: &Option<String>| text.as_deref().map(|text| reader.square(text)).transpose();
    let mut requirements = Requirements::default();
    (requirements.size, requirements.closed) = (*size, *closed);
    (requirements.start, requirements.end) = (square(start)?, square(end)?);
    reader.note().into_iter().for_each(say);
    Ok(requirements)
}

fn with_outlook(report: Report) -> Report {
    let Some(mut search) = OutlookSearch::new(&report) else { return report };
    let began = Instant::now();
    let outlook = loop {
        match search.advance() {
            Some(outlook) => break outlook,
            None if began.elapsed() > PATIENCE => break search.so_far(),
            None => {}
        }
    };
    report.with_outlook(&outlook)
}

fn options(all: &CheckArguments) -> ReadOptions {
    let arguments = &all.reading;
    let mut options = ReadOptions::default();
    options.tour = arguments.tour;
    options.gaps_are_holes = arguments.gaps_are_holes;
    options.counts_from_zero = arguments.wording.counted_from.map(|first| first == 0);
    options.size = all.required.size;
    options.column_first = arguments.column_first;
    options
}

/// The reverse of [`options`].
fn flags(options: &ReadOptions) -> String {
    let flags = [
        options.tour.map(|number| format!("--tour {number}")),
        options.gaps_are_holes.then(|| "--gaps-are-holes".into()),
        options.counts_from_zero.map(|zero| format!("--counted-from {}", u8::from(!zero))),
        options.size.map(|size| format!("--size {size}")),
        options.column_first.then(|| "--column-first".into()),
    ];
    let flags: Vec<String> = flags.into_iter().flatten().collect();
    if flags.is_empty() { "no flags".into() } else { flags.join(" ") }
}

fn say_verdict(report: &Report) {
    if let Some(tour) = report.tour() {
        return say(describe(tour));
    }
    if report.verdict() == Verdict::Partial {
        let visited = grouped(report.squares().len() as u64);
        let all = grouped(report.board().square_count().into());
        return say(format_args!("Legal so far, but unfinished: {visited} of {all} squares."));
    }
    say("Not a tour.");
    for fault in report.faults().iter().take(MOST_FAULTS) {
        say(format_args!("  {fault}"));
    }
    if report.fault_count() > MOST_FAULTS {
        say(format_args!("  And {} more.", grouped((report.fault_count() - MOST_FAULTS) as u64)));
    }
}

fn say_facts(facts: &Facts, from_zero: bool) {
    for (label, value) in facts.lines(from_zero) {
        say(format_args!("{label}: {value}"));
    }
    for (label, sums) in
        [("Row", facts.row_sums(from_zero)), ("Column", facts.column_sums(from_zero))]
    {
        let sums: Vec<String> = sums.iter().map(u64::to_string).collect();
        say(format_args!("{label} sums: {}", sums.join(" ")));
    }
}
