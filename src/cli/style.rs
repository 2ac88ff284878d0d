//! `--style` and `--keep-improving`.

use crate::{Improver, Score, Style, Tour};
use clap::Args;

use crate::cli::Outcome;
use crate::cli::choice::one_of;
use crate::cli::work::Deadline;
use crate::effort::{Work, WorkStatus};
use crate::model::{Message, message};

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
            Err(message!("styling-needs-score").into())
        } else if self.keep_improving && is_textbook {
            Err(message!("styling-needs-solver").into())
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
    pub fn remark(self, tour: &Tour, deadline: &Deadline) -> Option<Message> {
        let (style, limit) = (tour.problem().style().name(), deadline.name());
        match (self.has_style, self.was_stopped) {
            (false, false) => Some(message!("styling-no-room", style)),
            (false, true) => Some(message!("styling-no-time", style, limit)),
            (true, false) => Score::of(tour).map(|score| message!("styling-score", score)),
            (true, true) => Score::of(tour).map(|score| message!("styling-stopped", score, limit)),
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
        let activity = message!("styling-so-far", score = self.score());
        Some(WorkStatus::new(activity, Some(self.fraction())))
    }
}
