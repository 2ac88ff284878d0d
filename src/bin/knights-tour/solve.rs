//! `knights-tour solve`.

use std::time::Instant;

use clap::Args;
use knights_tour::{Answer, Solver, Style, refute, write_answer_json};

use crate::choice::one_of;
use crate::output::{Format, OutputArguments, describe, print, print_tour, say};
use crate::question::QuestionArguments;
use crate::textbook::{self, MethodArguments, Textbook};
use crate::work::{self, TimeArguments, Work};
use crate::{Outcome, Status, question};

const EXAMPLES: &str = "\
Examples:
  knights-tour solve 8 --start e4 --closed
  knights-tour solve 9x7 --start a1 --end i7 --format moves
  knights-tour solve 8 --holes c3,c4 --pins 11:e4
  knights-tour solve 1000 --format link --base https://example.org/tour/
  knights-tour solve 8 --method backtracking --from-zero";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveArguments {
    #[command(flatten)]
    question: QuestionArguments,
    /// How the tour should look, where the conditions leave room
    #[arg(long, ignore_case = true, default_value = Style::default().name())]
    #[arg(value_parser = one_of(Style::ALL, Style::name))]
    style: Style,
    /// Pick another tour for the same question
    #[arg(long, value_name = "N", default_value_t = 0)]
    variant: u32,
    #[command(flatten)]
    method: MethodArguments,
    #[command(flatten)]
    time: TimeArguments,
    #[command(flatten)]
    output: OutputArguments,
}

pub fn run(arguments: &SolveArguments) -> Outcome<Status> {
    let problem = question::problem(&arguments.question)?;
    let problem = problem.with_style(arguments.style).with_variant(arguments.variant);
    let board = problem.board().clone();
    let time_limit = arguments.time.time_limit;
    let mut effort = None;
    let answer = match textbook::method(&arguments.method)? {
        None => work::run(&mut Solver::new(problem), time_limit),
        Some(method) => refute(&problem).map(Answer::None).or_else(|| {
            let began = Instant::now();
            // A textbook method needs a definite start, so the solver finds one that has a tour.
            let problem = match problem.chosen_start() {
                Some(_) => problem,
                None => match work::run(&mut Solver::new(problem.clone()), time_limit)? {
                    Answer::Tour(tour) => problem.with_start(tour.problem().start()).ok()?,
                    other => return Some(other),
                },
            };
            let mut search = Textbook::new(problem, method);
            let answer = work::run(&mut search, time_limit.saturating_sub(began.elapsed()));
            effort = Some(search.effort());
            answer
        }),
    };
    let answer = answer.unwrap_or(Answer::Unknown);
    match &answer {
        Answer::Tour(tour) => print_tour(tour, &arguments.output)?,
        _ if arguments.output.format == Format::Json => {
            print(|out| write_answer_json(out, &board, &answer))?;
        }
        _ => {}
    }
    let (status, verdict) = match &answer {
        Answer::Tour(tour) => (Status::Found, describe(tour)),
        Answer::None(reason) => (Status::NoTour, format!("No tour. {reason}")),
        _ => (Status::Unknown, work::timed_out(time_limit)),
    };
    say(verdict);
    if let Some(effort) = effort {
        say(format_args!("The search made {effort}."));
    }
    Ok(status)
}

impl Work for Solver {
    type Result = Answer;

    fn slice(&mut self) -> Option<Answer> {
        self.advance()
    }

    fn status(&self) -> (String, Option<f32>) {
        let progress = self.progress();
        (progress.activity().into(), progress.fraction())
    }
}
