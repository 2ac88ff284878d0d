//! `knights-tour check`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use crate::cli::assignment::{AssignmentArguments, flags};
use crate::cli::output::{Format, OutputArguments, describe, has_file, print_text, say};
use crate::cli::rearrange::RearrangeArguments;
use crate::cli::work::Deadline;
use crate::cli::{Outcome, Status, input};
use crate::format::{OutlookSearch, ReadError, ReadOptions, Report, Requirements, Verdict};
use crate::format::{as_drawing, check_text, write_worded_report};
use crate::model::{Facts, Message, Worded, message};
use crate::picture::{path_scene, tour_scene};
use crate::words::Wording;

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
  knights-tour check tour.csv --reverse --turn 90 --output tour.svg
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
    pub assignment: AssignmentArguments,
    #[command(flatten)]
    pub rearrangement: RearrangeArguments,
}

pub fn run(arguments: &CheckArguments) -> Outcome<Status> {
    let CheckArguments { source, output, assignment, rearrangement, .. } = arguments;
    let text = match as_link(source) {
        Some(link) => link.into(),
        None => input::read_text(source)?,
    };
    let options = assignment.options();
    let required_size = options.size;
    let report = read(&text, options)?;
    drop(text);
    let size = report.board().size();
    let (required, note) = assignment.requirements(required_size.unwrap_or(size))?;
    // Squares of one board mean nothing on another.
    let has_wrong_size = required_size.is_some_and(|required| required != size);
    let mut report = with_outlook(match has_wrong_size {
        true => report,
        false => report.requiring(Requirements { size: None, ..required }),
    });
    if rearrangement.is_asked() {
        let wording = report.wording(assignment.wording());
        let Some(tour) = report.tour() else {
            say_verdict(&report, wording);
            return Err(message!("check-nothing-to-rearrange").into());
        };
        report.replace_tour(rearrangement.apply(tour, wording)?);
    }
    let written =
        Wording { from_zero: output.from_zero, ..assignment.wording().on(report.board().size()) };
    let is_writable = report.verdict() != Verdict::Invalid || output.format == Format::Json;
    if is_writable {
        write(&report, output, written)?;
    }
    let (review, wording) = (report.review(), report.wording(written));
    say_verdict(&report, wording);
    review.causes.iter().for_each(|cause| say(wording.say(cause)));
    say(wording.say(message!("check-read-as", reading = &review.reading)));
    note.iter().chain(&review.notes).for_each(|note| say(wording.say(note)));
    if !review.notes.is_empty() || has_wrong_size {
        for (label, options) in &review.alternatives {
            let flags = match flags(options).join(" ") {
                flags if flags.is_empty() => message!("check-no-flags"),
                text => message!("verbatim", text),
            };
            say(format_args!("  {}", wording.say(message!("check-alternative", label, flags))));
        }
    }
    if let Some(tour) = report.tour().filter(|_| arguments.facts) {
        say_facts(&Facts::of(tour), written);
    }
    let is_expected =
        output.format.picture().is_some() || has_file() && output.format != Format::None;
    if is_expected && !is_writable {
        say(wording.say(message!("check-nothing-written")));
    }
    Ok(if report.verdict() == Verdict::Tour { Status::Found } else { Status::NoTour })
}

fn write(report: &Report, output: &OutputArguments, wording: Wording) -> Outcome<()> {
    let appearance = output.picture.appearance(wording);
    match (output.format.text(), report.tour()) {
        (Some(format), _) => {
            print_text(output, |out| write_worded_report(out, report, format, wording))
        }
        _ if output.format == Format::None => Ok(()),
        (None, Some(tour)) => output.print_scene(&tour_scene(tour, appearance)),
        (None, None) => {
            output.print_scene(&path_scene(report.problem(), report.path(), appearance))
        }
    }
}

/// A file of the same name comes first.
fn as_link(source: &Path) -> Option<&str> {
    let is_address = |text: &&str| text.contains(['=', '%', '#']) || text.contains("://");
    source.to_str().filter(is_address).filter(|_| !source.exists())
}

fn read(text: &str, options: ReadOptions) -> Result<Report, Message> {
    let checked = check_text(text, options);
    match &checked {
        Err(error @ ReadError::Puzzle) => {
            Err(Message::sentences([error.message(), message!("check-solve-puzzle")]))
        }
        Err(ReadError::NoTour | ReadError::NotUnderstood { .. })
            if matches!(as_drawing(text, &checked, false), Some(Ok(_))) =>
        {
            Err(message!("check-is-drawing"))
        }
        _ => checked.map_err(|error| error.message()),
    }
}

fn with_outlook(report: Report) -> Report {
    let Some(OutlookSearch(mut search)) = OutlookSearch::new(&report) else { return report };
    let outlook = Deadline::after(PATIENCE).run(&mut search).unwrap_or_else(|| search.so_far());
    report.with_outlook(&outlook)
}

fn say_verdict(report: &Report, wording: Wording) {
    if let Some(tour) = report.tour() {
        return say(wording.say(describe(tour)));
    }
    if report.verdict() == Verdict::Partial {
        let (visited, all) = (report.squares().len(), report.board().square_count());
        return say(wording.say(message!("check-unfinished", visited, all)));
    }
    say(wording.say(message!("check-invalid")));
    let count = report.fault_count().saturating_sub(MOST_FAULTS);
    let listed = report.faults().iter().take(MOST_FAULTS).map(Worded::message);
    for line in listed.chain((count > 0).then(|| message!("check-more-faults", count))) {
        say(format_args!("  {}", wording.say(line)));
    }
}

fn say_facts(facts: &Facts, wording: Wording) {
    let from_zero = wording.from_zero;
    for (label, value) in facts.entries(from_zero) {
        say(wording.say(message!("check-fact", label, value)));
    }
    let spaced = |sums: &[u64]| sums.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    say(wording.say(message!("check-row-sums", sums = spaced(&facts.row_sums(from_zero)))));
    say(wording.say(message!("check-column-sums", sums = spaced(&facts.column_sums(from_zero)))));
}
