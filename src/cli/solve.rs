//! `knights-tour solve`.

use std::time::Duration;

use crate::{Answer, Problem, Solver, Style, TourError};
use clap::Args;

use crate::cli::output::{Format, OutputArguments, describe, print, print_tour, say};
use crate::cli::question::{Question, QuestionArguments};
use crate::cli::style::{StyleArguments, Styling, improve};
use crate::cli::textbook::{MethodArguments, Textbook};
use crate::cli::work::{Deadline, TimeArguments, time_limit_of};
use crate::cli::{Outcome, Status, longest};
use crate::format::JsonObject;
use crate::model::{Message, message};
use crate::solver::Longest;

const TIME_LIMIT: Duration = Duration::from_secs(Style::USUAL_SECONDS as u64);
const TIME_LIMIT_TO_IMPROVE: Duration = Duration::from_secs(120);

const EXAMPLES: &str = "\
Examples:
  knights-tour solve 8 --start e4 --closed
  knights-tour solve 9x7 --start a1 --end i7 --format moves
  knights-tour solve 8 --holes c3,c4 --pins 11:e4
  knights-tour solve 4 --longest
  knights-tour solve 50 --symmetry quarter-turn --style star --format svg > star.svg
  knights-tour solve 1000 --format link --base https://example.org/tour/
  knights-tour solve 8 --method backtracking --from-zero";

#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("time_limit", time_limit_of("10, and more for a style on a large board")))]
pub struct SolveArguments {
    #[command(flatten)]
    question: QuestionArguments,
    #[command(flatten)]
    style: StyleArguments,
    /// Pick another tour for the same question
    #[arg(long, value_name = "N", default_value_t = 0)]
    variant: u32,
    /// Where there is no tour, write the longest path, or with --closed the longest loop
    #[arg(long, conflicts_with = "method")]
    longest: bool,
    #[command(flatten)]
    method: MethodArguments,
    #[command(flatten)]
    time: TimeArguments,
    #[command(flatten)]
    output: OutputArguments,
}

/// An answer, with what else there is to say of it.
struct Solution {
    answer: Answer,
    /// Why the solver's own tour was rejected, if it was.
    fault: Option<TourError>,
    /// The tour lacks the style that was asked for.
    is_plain: bool,
    remark: Option<Message>,
}

pub fn run(arguments: &SolveArguments) -> Outcome<Status> {
    let (style, output) = (&arguments.style, &arguments.output);
    let time_limit = if style.keep_improving { TIME_LIMIT_TO_IMPROVE } else { TIME_LIMIT };
    let mut deadline = Deadline::start(&arguments.time, time_limit);
    let question = Question::read(&arguments.question, &mut deadline)?;
    let textbook = Textbook::new(&question.problem, &arguments.method, question.axes())?;
    style.check(textbook.is_some())?;
    let (board, wording) = (question.problem.board(), question.wording(output.from_zero));
    if let Some(textbook) = textbook {
        let status = textbook.run(output, wording, &deadline)?;
        if style.style != Style::default() && matches!(status, Status::Found) {
            say(wording.say(message!("search-no-style")));
        }
        question.say_how_it_was_read();
        return Ok(status);
    }
    deadline.extend_default(&arguments.time, style.style.extra_seconds(board.size()));
    let Solution { answer, fault, is_plain, remark } =
        by_solver(question.problem.clone().with_variant(arguments.variant), style, &deadline);
    let mut shortfall = None;
    if let Answer::None(reason) = &answer
        && arguments.longest
    {
        let problem = question.problem.clone().with_variant(arguments.variant);
        shortfall = Some(match longest::find(&problem, reason.clone(), &deadline)? {
            Longest::Path(path) => {
                longest::print(&path, output, wording)?;
                say(wording.say(message!("solve-no-tour", reason)));
                say(wording.say(path));
                question.say_how_it_was_read();
                return Ok(Status::Found);
            }
            Longest::None(_) => message!("longest-no-path", closed = problem.is_closed()),
            _ => message!("longest-not-found"),
        });
    }
    match (&answer, output.format) {
        (_, Format::Json) => {
            print(|out| JsonObject::of_answer(out, board, &answer, wording)?.close())?
        }
        (Answer::Tour(tour), _) => print_tour(tour, is_plain, output, wording)?,
        _ => {}
    }
    let (status, verdict) = match (&answer, fault) {
        (Answer::Tour(tour), _) => (Status::Found, wording.say(describe(tour))),
        (Answer::None(reason), _) => {
            (Status::NoTour, wording.say(message!("solve-no-tour", reason)))
        }
        (_, Some(fault)) => (Status::Unknown, wording.say(message!("solve-bug", fault))),
        _ => (Status::Unknown, wording.say(deadline.verdict())),
    };
    say(verdict);
    shortfall.iter().chain(&remark).for_each(|it| say(wording.say(it)));
    question.say_how_it_was_read();
    Ok(status)
}

fn by_solver(problem: Problem, style: &StyleArguments, deadline: &Deadline) -> Solution {
    let mut solver = Solver::new(problem.with_style(style.style));
    let answer = deadline.run(&mut solver);
    let styling = Styling { has_style: solver.has_style(), was_stopped: answer.is_none() };
    let answer = answer.or_else(|| solver.tour_in_hand().cloned().map(Answer::Tour));
    let Some(Answer::Tour(tour)) = answer else {
        let (answer, fault) = (answer.unwrap_or(Answer::Unknown), solver.fault().cloned());
        return Solution { answer, fault, is_plain: false, remark: None };
    };
    let should_improve = style.keep_improving && styling.has_style && !styling.was_stopped;
    let (tour, styling) = if should_improve { improve(tour, deadline) } else { (tour, styling) };
    let remark = styling.remark(&tour, deadline);
    Solution { answer: Answer::Tour(tour), fault: None, is_plain: !styling.has_style, remark }
}
