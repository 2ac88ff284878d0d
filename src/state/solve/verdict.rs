//! The status line of the Solve tab. It follows from the question, the path and its origin alone.

use super::answer::{AnswerState, Interim, Shown};
use super::origin::Recipe;
use super::{Solve, SolveAction, fixes, reviewed};
use crate::model::{Message, Score, Step, Worded, message};
use crate::solver::{DeadEnd, Suggestion};
use crate::state::question::wording::board_asked_for;
use crate::state::verdict::{Offer, StatusKind, VerdictCard};

pub(super) type SolveVerdict = VerdictCard<SolveAction>;

impl Solve {
    pub fn verdict(&self) -> SolveVerdict {
        match &self.answer {
            AnswerState::Unasked => self.working(),
            AnswerState::Working(progress) => {
                VerdictCard { progress: progress.clone(), ..self.working() }
            }
            AnswerState::Cancelled => self.unknown(message!("verdict-cancelled")),
            AnswerState::Failed => self.unknown(message!("verdict-failed")),
            AnswerState::OutOfTime => {
                self.unknown(message!("verdict-timed-out", seconds = self.seconds))
            }
            AnswerState::Refused(cause) => {
                let afresh = message!("verdict-solve-instead", size = self.question.size());
                VerdictCard::new(StatusKind::Invalid, message!("verdict-bad-link"), cause.clone())
                    .offering(afresh, SolveAction::Ask(self.question.clone()))
            }
            AnswerState::None(reason, suggestions) => {
                let (closed, board) = (self.question.is_closed(), board_asked_for(&self.question));
                let headline = message!("verdict-none", closed, board);
                let fix = |suggestion: &Suggestion| Offer {
                    label: fixes::label(suggestion),
                    action: SolveAction::Ask(suggestion.problem.clone()),
                };
                self.with_longest(VerdictCard {
                    fixes: suggestions.iter().map(fix).collect(),
                    ..VerdictCard::new(StatusKind::None, headline, reason.message())
                })
            }
            AnswerState::Path(shown) => {
                let verdict = match &shown.review {
                    _ if shown.is_tour => self.toured(shown),
                    Some(review) if shown.has_faults() => reviewed::faulty(shown, review),
                    _ => unfinished(shown),
                };
                match (&shown.review, &self.origin.recipe) {
                    (Some(review), Recipe::Text(text, _)) => reviewed::read(verdict, text, review),
                    _ => verdict,
                }
            }
        }
    }

    fn toured(&self, shown: &Shown) -> SolveVerdict {
        let (size, path) = (shown.problem.size(), shown.path.squares());
        let (first, last) = (path[0], path[path.len() - 1]);
        let (closed, start) = (size.is_leap(first, last), size.square(first));
        let score = shown.score.filter(|_| !self.origin.is_plain);
        let detail = [
            Some(message!("verdict-checked", squares = path.len(), end = size.square(last))),
            shown.exhibit.as_ref().map(|exhibit| exhibit.caption()),
            score.map(scored),
        ];
        let headline = message!("verdict-tour", closed, size, start);
        let detail = Message::sentences(detail.into_iter().flatten());
        let verdict = VerdictCard::new(StatusKind::Tour, headline, detail)
            .noting_if(self.origin.is_plain, message!("verdict-plain"))
            .offering_if(score.is_some(), message!("improve-begin"), SolveAction::Improve(true));
        match &self.improving {
            Some(improving) => VerdictCard { progress: Some(improving.status.clone()), ..verdict }
                .offering(message!("improve-stop"), SolveAction::Improve(false)),
            None if self.is_at_last_step() => {
                verdict.offering(message!("verdict-take-over-start"), SolveAction::TakeOver)
            }
            None => verdict.offering(message!("verdict-take-over"), SolveAction::TakeOver),
        }
    }

    fn working(&self) -> SolveVerdict {
        let headline = match &self.origin.recipe {
            Recipe::Code(..) => message!("verdict-opening"),
            Recipe::Text(text, _) => reviewed::reading(text),
            _ => message!("verdict-solving", size = self.question.size()),
        };
        let detail = match &self.interim {
            Some(Interim::Draft { shown, is_plain }) => {
                let score = shown.score.filter(|_| !is_plain).map(scored);
                Message::sentences([message!("verdict-draft")].into_iter().chain(score))
            }
            _ => Message::nothing(),
        };
        VerdictCard::new(StatusKind::Working, headline, detail)
            .offering(message!("verdict-cancel"), SolveAction::Cancel)
    }

    fn unknown(&self, cause: Message) -> SolveVerdict {
        let (headline, detail, again) = match &self.origin.recipe {
            Recipe::Code(..) => (
                message!("verdict-not-opened"),
                message!("verdict-link-kept"),
                message!("verdict-open-again"),
            ),
            Recipe::Text(text, _) => (
                message!("verdict-not-read"),
                message!("verdict-text-kept", name = text.title()),
                message!("verdict-read-again"),
            ),
            _ => {
                let (closed, board) = (self.question.is_closed(), board_asked_for(&self.question));
                let detail = Message::sentences([cause, message!("verdict-maybe", closed, board)]);
                (message!("verdict-unknown"), detail, message!("verdict-keep-trying"))
            }
        };
        VerdictCard::new(StatusKind::Unknown, headline, detail)
            .offering(again, SolveAction::KeepTrying)
    }
}

fn scored(score: Score) -> Message {
    match score {
        Score::Turns(count) => message!("verdict-turns", count),
        Score::Crossings(count) => message!("verdict-crossings", count),
    }
}

fn unfinished(shown: &Shown) -> SolveVerdict {
    let (steps, squares) = (shown.path.len(), shown.problem.board().square_count());
    let visited = message!("verdict-visited", steps, squares);
    let Some(DeadEnd { reason, last_good_step, .. }) = &shown.dead_end else {
        let headline = message!("verdict-unfinished");
        return going_on(VerdictCard::new(StatusKind::Partial, headline, visited), shown);
    };
    let hope = last_good_step.map(|step| message!("verdict-last-good", step = Step(step)));
    let detail = Message::sentences([visited, reason.message()].into_iter().chain(hope));
    let mut verdict = VerdictCard::new(StatusKind::Partial, message!("verdict-dead-end"), detail);
    if let Some(steps) = *last_good_step {
        let finish = SolveAction::Finish { steps, closed: shown.problem.is_closed() };
        verdict = verdict.offering(message!("verdict-finish-from", step = Step(steps)), finish);
    }
    verdict.offering(message!("verdict-continue"), SolveAction::TakeOver)
}

/// Offers the ways to go on from the legal part of a path.
pub(super) fn going_on(verdict: SolveVerdict, shown: &Shown) -> SolveVerdict {
    let closed = shown.problem.is_closed();
    verdict
        .offering(
            message!("verdict-finish", closed),
            SolveAction::Finish { steps: u32::MAX, closed },
        )
        .offering(message!("verdict-continue"), SolveAction::TakeOver)
}
