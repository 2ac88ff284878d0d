//! `knights-tour solve`.

use knights_tour::{Answer, Solver, write_answer_json};

use crate::arguments::{Format, SolveArguments};
use crate::output::{describe, print, print_tour, say};
use crate::work::{self, Work};
use crate::{Outcome, Status, question};

pub fn run(arguments: &SolveArguments) -> Outcome<Status> {
    let problem = question::problem(arguments)?;
    let board = problem.board().clone();
    let time_limit = arguments.time.time_limit;
    let answer = work::run(&mut Solver::new(problem), time_limit).unwrap_or(Answer::Unknown);
    let (status, verdict) = match &answer {
        Answer::Tour(tour) => {
            print_tour(tour, &arguments.output)?;
            say(describe(tour));
            return Ok(Status::Found);
        }
        Answer::None(reason) => (Status::NoTour, format!("No tour. {reason}")),
        _ => (Status::Unknown, work::timed_out(time_limit)),
    };
    if arguments.output.format == Format::Json {
        print(|out| write_answer_json(out, &board, &answer))?;
    }
    say(verdict);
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
