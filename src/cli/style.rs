//! `--style` and `--keep-improving`.

use crate::{Improver, Score, Style, Tour};
use clap::Args;

use crate::cli::Outcome;
use crate::cli::choice::one_of;
use crate::cli::work::Deadline;
use crate::effort::{Work, WorkStatus};

#[derive(Args)]
pub struct StyleArguments {
    /// How the tour should look, where the conditions leave room
    #[arg(long, ignore_case = true, default_value = Style::default().name())]
    #[arg(value_parser = one_of(Style::ALL, Style::name))]
    pub style: Style,
    /// Work longer for fewer turns or crossings; the time limit is then 120 unless given
    #[arg(long)]
    pub keep_improving: bool,
}

impl StyleArguments {
    /// Refuses flags that would do nothing.
    pub fn check(&self, is_textbook: bool) -> Outcome<()> {
        if self.keep_improving && !matches!(self.style, Style::FewTurns | Style::FewCrossings) {
            Err("--keep-improving needs --style few-turns or --style few-crossings".into())
        } else if self.keep_improving && is_textbook {
            Err("--keep-improving needs --method auto".into())
        } else {
            Ok(())
        }
    }
}

/// How far the work on a tour's style got.
#[derive(Clone, Copy)]
pub struct Styling {
    pub has_style: bool,
    pub was_stopped: bool,
}

/// The best tour that the work or the time allows.
pub fn improve(tour: Tour, deadline: &Deadline) -> (Tour, Styling) {
    let Some(mut improver) = Improver::new(tour.clone()) else {
        return (tour, Styling { has_style: true, was_stopped: false });
    };
    let was_stopped = deadline.run(&mut improver).is_none();
    (improver.best().clone(), Styling { has_style: true, was_stopped })
}

impl Styling {
    /// What the verdict should add about the style, if anything.
    pub fn remark(self, tour: &Tour, deadline: &Deadline) -> Option<String> {
        let (style, limit) = (tour.problem().style().name(), deadline.name());
        match (self.has_style, self.was_stopped) {
            (false, false) => Some(format!(
                "It is a plain tour: the conditions left no room for the style {style}."
            )),
            (false, true) => {
                Some(format!("It is a plain tour: {limit} came before the style {style}."))
            }
            (true, false) => {
                Score::of(tour).map(|score| format!("It has {score}, the best found."))
            }
            (true, true) => Score::of(tour)
                .map(|score| format!("It has {score}, the best found within {limit}.")),
        }
    }
}

impl Work for Improver {
    type Result = ();

    fn slice(&mut self) -> Option<()> {
        self.advance();
        self.is_finished().then_some(())
    }

    fn status(&self) -> Option<WorkStatus> {
        Some(WorkStatus {
            activity: format!("Best found: {}", self.score()).into(),
            fraction: Some(self.fraction()),
        })
    }
}
