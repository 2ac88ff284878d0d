//! What was on the board, to come back to.

use super::solving::Outcome;
use super::work::Lane;
use super::{Handled, Mode, State};
use crate::model::Problem;

#[derive(Clone)]
pub(super) struct Snapshot {
    question: Problem,
    /// Solving the question again would not bring back a linked, pasted or historical path.
    path: Option<Outcome>,
}

impl State {
    pub(super) fn snapshot(&self) -> Snapshot {
        let question = self.editor.question.clone();
        let path = match (&self.solving.outcome, self.solving.code()) {
            _ if !self.solving.answers(&question) => None,
            (path @ Outcome::Path(shown), code) if shown.review.is_some() || code.is_none() => {
                Some(path.clone())
            }
            // A code is a few bytes, where its tour may be two hundred million.
            (_, code) => code.cloned().map(Outcome::Decoding),
        };
        Snapshot { question, path }
    }

    pub(super) fn restore(&mut self, Snapshot { question, path }: Snapshot) -> Handled {
        let Some(path) = path.filter(|_| self.mode == Mode::Solve) else {
            return self.pose(question);
        };
        self.notices.notes.clear();
        self.set_question(question);
        if let Outcome::Decoding(code) = path {
            return self.decode(code);
        }
        self.outbox.stop(Lane::Answer);
        self.set_outcome(path);
        self.request_facts()
    }
}
