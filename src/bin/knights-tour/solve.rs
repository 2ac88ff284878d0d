//! `knights-tour solve`.

use knights_tour::{Answer, Solver, refute, write_answer_json};

use crate::arguments::{Format, SolveArguments};
use crate::output::{describe, print, print_tour, say};
use crate::textbook::{self, Textbook};
use crate::work::{self, Work};
use crate::{Outcome, Status, question};

pub fn run(arguments: &SolveArguments) -> Outcome<Status> {
    let problem = question::problem(arguments)?;
    let board = problem.board().clone();
    let time_limit = arguments.time.time_limit;
    let mut effort = None;
    let answer = match textbook::method(arguments)? {
        None => work::run(&mut Solver::new(problem), time_limit),
        Some(method) => refute(&problem).map(Answer::None).or_else(|| {
            let mut search = Textbook::new(problem, method);
            let answer = work::run(&mut search, time_limit);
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
