//! `knights-tour count`.

use clap::Args;
use knights_tour::{Count, CountError, Counter, Size};

use crate::output::{print, say};
use crate::question::ShapeArguments;
use crate::work::{self, TimeArguments, Work};
use crate::{Outcome, Status, question};

#[derive(Args)]
pub struct CountArguments {
    /// Width by height, as 6 or 3x10
    #[arg(allow_negative_numbers = true, required_unless_present = "mask")]
    pub size: Option<Size>,
    /// Count only the tours from this square
    #[arg(long, value_name = "SQ")]
    pub start: Option<String>,
    /// Count closed tours, as loops with no start or direction
    #[arg(long)]
    pub closed: bool,
    #[command(flatten)]
    pub shape: ShapeArguments,
    #[command(flatten)]
    pub time: TimeArguments,
}

pub fn run(arguments: &CountArguments) -> Outcome<Status> {
    let board = question::board(arguments.size, &arguments.shape)?;
    let start = question::square(arguments.start.as_deref(), &board)?;
    let time_limit = arguments.time.time_limit;
    match work::run(&mut Counter::new(board, start, arguments.closed), time_limit) {
        Some(Ok(count)) => {
            print(|out| writeln!(out, "{count}"))?;
            return Ok(Status::Found);
        }
        // The question is sound, and the answer as unknown as when the time runs out.
        Some(Err(error @ CountError::TooLarge)) => say(format_args!("Unknown: {error}.")),
        Some(Err(error)) => return Err(error.into()),
        None => say(work::timed_out(time_limit)),
    }
    Ok(Status::Unknown)
}

impl Work for Counter {
    type Result = Result<Count, CountError>;

    fn slice(&mut self) -> Option<Self::Result> {
        self.advance()
    }

    fn status(&self) -> (String, Option<f32>) {
        ("Counting".into(), Some(self.fraction()))
    }
}
