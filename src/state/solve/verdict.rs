//! What the status line says in the Solve tab.

use super::answer::{Answer, Origin, Shown};
use super::{Solve, SolveAction, fixes};
use crate::jobs::{DeadEnd, Fault, Review};
use crate::model::words::{counted, grouped};
use crate::solver::Suggestion;
use crate::state::question::wording::tour_asked_for;
use crate::state::verdict::{Offer, StatusKind, Verdict};

type SolveVerdict = Verdict<SolveAction>;

impl Solve {
    pub fn verdict(&self, from_zero: bool) -> SolveVerdict {
        match &self.answer {
            Answer::Unasked => self.working(),
            Answer::Working(progress) => Verdict { progress: progress.clone(), ..self.working() },
            Answer::Cancelled => self.unknown("You stopped the search."),
            Answer::Failed => self.unknown("The solver did not finish."),
            Answer::OutOfTime => {
                self.unknown(&format!("The search reached its limit of {} seconds.", self.seconds))
            }
            Answer::None(reason, suggestions) => {
                let headline = format!("No {}", tour_asked_for(&self.question));
                let fix = |suggestion: &Suggestion| Offer {
                    label: fixes::label(suggestion, from_zero).into(),
                    action: SolveAction::Ask(suggestion.problem.clone()),
                };
                Verdict {
                    fixes: suggestions.iter().map(fix).collect(),
                    ..Verdict::new(StatusKind::None, headline, reason.numbered(from_zero))
                }
            }
            Answer::Path(shown) => {
                let verdict = match &shown.review {
                    _ if shown.is_tour => self.styled(tour(shown, from_zero), shown).offering_if(
                        self.improving.is_none(),
                        "Take over from here",
                        SolveAction::TakeOver,
                    ),
                    Some(review) if shown.has_faults() => faulty(shown, review),
                    _ => unfinished(shown, from_zero),
                };
                match (&shown.review, &self.origin) {
                    (Some(review), Origin::Text(text, _)) => read(verdict, &text.name, review),
                    _ => verdict,
                }
            }
        }
    }

    /// Adds how well the style came out.
    fn styled(&self, mut verdict: SolveVerdict, shown: &Shown) -> SolveVerdict {
        let Some(score) = shown.score.as_ref().filter(|_| !shown.is_plain) else {
            return verdict.noting_if(
                shown.is_plain,
                "There was no room for the style, so this is a plain tour.",
            );
        };
        verdict.detail = crate::model::Message::sentences([
            verdict.detail,
            format!("It has {score}, the best found.").into(),
        ]);
        verdict.progress.clone_from(&self.improving);
        let verdict = verdict.offering("Keep improving", SolveAction::Improve(true));
        verdict.offering_if(self.improving.is_some(), "Stop", SolveAction::Improve(false))
    }

    fn working(&self) -> SolveVerdict {
        let headline = match &self.origin {
            Origin::Code(..) => "Opening the link…".into(),
            Origin::Text(text, _) => format!("Reading {}…", text.name),
            _ => format!("Solving {}…", self.question.size()),
        };
        Verdict::new(StatusKind::Working, headline, "").offering("Cancel", SolveAction::Cancel)
    }

    fn unknown(&self, cause: &str) -> SolveVerdict {
        let (headline, detail, again) = match &self.origin {
            Origin::Code(..) => ("Not opened", "The link still holds its tour.".into(), "Open it"),
            Origin::Text(text, _) => ("Not read", format!("{} is kept.", text.title()), "Read it"),
            _ => {
                let detail =
                    format!("{cause} There may still be a {}.", tour_asked_for(&self.question));
                ("Not known yet", detail, "Keep trying")
            }
        };
        Verdict::new(StatusKind::Unknown, headline, detail).offering(again, SolveAction::KeepTrying)
    }
}

fn all_squares(shown: &Shown) -> String {
    counted(shown.problem.board().square_count(), "square")
}

fn tour(shown: &Shown, from_zero: bool) -> SolveVerdict {
    let (size, squares) = (shown.problem.size(), shown.path.squares());
    let (first, last) = (squares[0], squares[squares.len() - 1]);
    let kind = if size.is_leap(first, last) { "Closed" } else { "Open" };
    let headline = format!("{kind} tour of {size} from {}", size.square(first));
    let mut detail = format!("{}, checked. It ends on {}.", all_squares(shown), size.square(last));
    if let Some(exhibit) = &shown.exhibit {
        detail += &format!(
            " {}",
            crate::words::Wording { from_zero, ..Default::default() }.say(exhibit.caption())
        );
    }
    Verdict::new(StatusKind::Tour, headline, detail)
}

fn unfinished(shown: &Shown, from_zero: bool) -> SolveVerdict {
    let visited = format!("{} of {} are visited.", grouped(shown.path.len()), all_squares(shown));
    let Some(DeadEnd { reason, last_good_step }) = &shown.dead_end else {
        return going_on(
            Verdict::new(StatusKind::Partial, "Legal so far, but unfinished", visited),
            shown,
        );
    };
    let detail = format!("{visited} {}", reason.numbered(from_zero));
    let mut verdict = Verdict::new(StatusKind::Partial, "Legal so far, but a dead end", detail);
    if let Some(steps) = *last_good_step {
        let number = grouped(steps - u32::from(from_zero));
        verdict.detail = crate::model::Message::sentences([
            verdict.detail,
            format!("It could still be finished from step {number}.").into(),
        ]);
        let finish = SolveAction::Finish { steps, closed: shown.problem.is_closed() };
        verdict = verdict.offering(format!("Finish from step {number}"), finish);
    }
    verdict.offering("Continue in Play", SolveAction::TakeOver)
}

fn faulty(shown: &Shown, review: &Review) -> SolveVerdict {
    let mut detail = format!("It has {}.", counted(review.fault_count, "fault"));
    if review.faults.len() < review.fault_count as usize {
        detail += &format!(" The first {} are listed.", review.faults.len());
    }
    let fault = |(number, fault): (usize, &Fault)| Offer {
        label: fault.text.clone().into(),
        action: SolveAction::ShowFault(number),
    };
    let faults = review.faults.iter().enumerate().map(fault).collect();
    let verdict = Verdict { faults, ..Verdict::new(StatusKind::Invalid, "Not a tour", detail) };
    if review.legal_steps == 0 {
        return verdict;
    }
    going_on(verdict, shown).noting_if(true, "The link and the buttons take the legal part.")
}

fn going_on(verdict: SolveVerdict, shown: &Shown) -> SolveVerdict {
    let (finish, closed) =
        (|closed| SolveAction::Finish { steps: u32::MAX, closed }, shown.problem.is_closed());
    let label = if closed { "Finish as a closed tour" } else { "Finish with the solver" };
    verdict.offering(label, finish(closed)).offering("Continue in Play", SolveAction::TakeOver)
}

/// Says which text the verdict is about, and how that was read.
fn read(mut verdict: SolveVerdict, name: &str, review: &Review) -> SolveVerdict {
    verdict.detail = crate::model::Message::sentences([
        verdict.detail,
        format!("Read {name} as: {}.", review.reading).into(),
    ]);
    verdict.notes.splice(..0, review.notes.iter().cloned().map(Into::into));
    let offer = |(label, options)| Offer {
        label: String::into(label),
        action: SolveAction::Reread(options),
    };
    verdict.offers.splice(..0, review.alternatives.iter().cloned().map(offer));
    verdict
}
