//! `knights-tour list`.

use std::io::{self, IsTerminal, Write};
use std::task::Poll;
use std::time::Duration;

use crate::model::{Worded, message};
use crate::{CountError, MoveOrder, TextFormat, Tour, Tours, write_tour};
use clap::{Arg, Args};

use crate::cli::language::worded;

use crate::cli::output::{Format, OutputArguments, print, say};
use crate::cli::question::{Question, QuestionArguments, required_size};
use crate::cli::work::{Deadline, TimeArguments, time_limit_of};
use crate::cli::{Outcome, Status};
use crate::effort::{Work, WorkStatus};

const EXAMPLES: &str = "\
The tours are those that `count` counts. Grids have a blank line between them, and the other formats
take a line for each tour.

Examples:
  knights-tour list 5 --start c3
  knights-tour list 6 --closed --symmetry quarter-turn --format link
  knights-tour list 8 --pins 10:e4 --limit 100 --format json";

const FORMAT_HELP: &str = "What to write: grid, moves, csv, json, link or none";

#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("size", required_size))]
#[command(mut_arg("time_limit", time_limit_of("inf")), mut_args(without_pictures))]
#[command(mut_arg("format", |flag| flag.hide_possible_values(true).help(FORMAT_HELP)))]
pub struct ListArguments {
    #[command(flatten)]
    question: QuestionArguments,
    /// Stop after this many tours
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// List the tours as backtracking meets them with the leaps in this order, written as for solve
    #[arg(long, value_name = "LEAPS", allow_hyphen_values = true, value_parser = worded::<MoveOrder>)]
    order: Option<MoveOrder>,
    #[command(flatten)]
    time: TimeArguments,
    #[command(flatten)]
    output: OutputArguments,
}

fn without_pictures(flag: Arg) -> Arg {
    let is_hidden = flag.get_help_heading() == Some("Pictures");
    flag.hide(is_hidden)
}

/// Why a list ended.
#[derive(Clone, Copy)]
enum End {
    Complete,
    AtLimit,
}

pub fn run(arguments: &ListArguments) -> Outcome<Status> {
    let mut deadline = Deadline::start(&arguments.time, Duration::MAX);
    let output = &arguments.output;
    if output.format.text().is_none() && output.format != Format::None {
        return Err(message!("listing-no-pictures").into());
    }
    let question = Question::read(&arguments.question, &mut deadline)?;
    let mut tours = match arguments.order {
        Some(order) => Tours::in_order(question.problem.clone(), order.read_on(question.axes())),
        None => Tours::of(question.problem.clone()),
    };
    let mut ending = None;
    print(|out| {
        let mut listing = Listing { tours: &mut tours, arguments, out, written: 0 };
        let end = deadline.run(&mut listing).transpose()?;
        ending = Some((end, listing.written));
        Ok(())
    })?;
    // The reader has seen enough, as `head` does.
    let Some((end, written)) = ending else { return Ok(Status::Found) };
    let (status, verdict) = match (end, tours.fault()) {
        (_, Some(fault)) => {
            let cause = CountError::Fault(fault.clone());
            (Status::Unknown, message!("listing-faulty", tours = written, cause))
        }
        (Some(End::Complete), _) if written == 0 => {
            let reason = tours.refusal().map_or(message!("listing-exhausted"), Worded::message);
            (Status::NoTour, message!("listing-none", reason))
        }
        (Some(End::Complete), _) => (Status::Found, message!("listing-complete", tours = written)),
        (Some(End::AtLimit), _) => (Status::Found, message!("listing-at-limit", tours = written)),
        (None, _) => {
            (Status::Unknown, message!("listing-stopped", tours = written, limit = deadline.name()))
        }
    };
    say(question.wording(output.from_zero).say(verdict));
    question.say_how_it_was_read();
    Ok(status)
}

struct Listing<'a> {
    tours: &'a mut Tours,
    arguments: &'a ListArguments,
    out: &'a mut dyn Write,
    written: u64,
}

impl Listing<'_> {
    fn write_some(&mut self) -> io::Result<Option<End>> {
        while Some(self.written) != self.arguments.limit {
            match self.tours.advance() {
                Poll::Ready(Some(tour)) => self.write(&tour)?,
                Poll::Ready(None) => return Ok(Some(End::Complete)),
                // The next tour may be long in coming.
                Poll::Pending => return self.out.flush().map(|()| None),
            }
            self.written += 1;
        }
        Ok(Some(End::AtLimit))
    }

    fn write(&mut self, tour: &Tour) -> io::Result<()> {
        let output = &self.arguments.output;
        let Some(format) = output.format.text() else { return Ok(()) };
        match format {
            TextFormat::Moves => return self.out.write_all(&line_of_moves(tour)?),
            TextFormat::Grid | TextFormat::Csv if self.written > 0 => self.out.write_all(b"\n")?,
            _ => self.out.write_all(output.link_base().as_bytes())?,
        }
        write_tour(self.out, tour, format, output.from_zero)
    }
}

/// The move list on one line, without the heading that a board with holes gives it.
fn line_of_moves(tour: &Tour) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    write_tour(&mut text, tour, TextFormat::Moves, false)?;
    let headings = usize::from(tour.problem().board().holes().len() > 0);
    let lines: Vec<_> = text.trim_ascii_end().split(|&byte| byte == b'\n').skip(headings).collect();
    let mut line = lines.join(&b' ');
    line.push(b'\n');
    Ok(line)
}

impl Work for Listing<'_> {
    type Result = io::Result<End>;

    fn slice(&mut self) -> Option<Self::Result> {
        self.write_some().transpose()
    }

    /// A bar would get in among tours that go to the same terminal.
    fn status(&self) -> Option<WorkStatus> {
        let is_shown = self.arguments.output.format != Format::None && io::stdout().is_terminal();
        let activity = message!("listing-so-far", tours = self.written);
        (!is_shown).then(|| WorkStatus::new(activity, Some(self.tours.fraction() as f32)))
    }
}
