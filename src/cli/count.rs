//! `knights-tour count`.

use std::time::Duration;

use crate::{CountError, Counter, PublishedCount};
use clap::Args;

use crate::cli::output::{print, say};
use crate::cli::question::{Question, QuestionArguments, required_size};
use crate::cli::work::{Deadline, TimeArguments, time_limit_of};
use crate::cli::{Outcome, Status};
use crate::model::message;

/// Enough for 7x7 on a slow machine. A board that is out of reach does not wait for it.
const TIME_LIMIT: Duration = Duration::from_secs(120);

const EXAMPLES: &str = "\
Every numbering counts as a tour. With --closed, a loop counts once, whatever its start and direction.

Examples:
  knights-tour count 5 --start c3
  knights-tour count 3x100 --closed
  knights-tour count 8 --closed --symmetry half-turn";

#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("size", required_size))]
#[command(mut_arg("time_limit", time_limit_of("120")))]
pub struct CountArguments {
    #[command(flatten)]
    question: QuestionArguments,
    #[command(flatten)]
    time: TimeArguments,
}

pub fn run(arguments: &CountArguments) -> Outcome<Status> {
    let mut deadline = Deadline::start(&arguments.time, TIME_LIMIT);
    let question = Question::read(&arguments.question, &mut deadline)?;
    let wording = question.wording(false);
    let unknown = |verdict: String| {
        say(verdict);
        PublishedCount::of(&question.problem).iter().for_each(|count| say(wording.say(count)));
        Status::Unknown
    };
    let status = match deadline.run(&mut Counter::of(question.problem.clone())) {
        Some(Ok(count)) => print(|out| writeln!(out, "{count}")).map(|()| Status::Found)?,
        // The question is sound, and the answer as unknown as when the time runs out.
        Some(Err(error @ (CountError::TooLarge | CountError::Fault(_)))) => {
            unknown(wording.say(message!("count-unknown", cause = error)))
        }
        Some(Err(error)) => return Err(error.into()),
        None => unknown(wording.say(deadline.verdict())),
    };
    question.say_how_it_was_read();
    Ok(status)
}
