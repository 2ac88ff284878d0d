//! What is said of the searches: the status line, and where each went wrong.

use super::foresight::Doom;
use super::{Entrant, MOST_WATCHED_SQUARES, Recording, Run, Watch, WatchAction};
use crate::model::{Message, Step, Worded, message};
use crate::state::question::wording::tour_asked_for;
use crate::state::verdict::{StatusKind, VerdictCard};
use crate::textbook::turning_point;

impl Watch {
    pub fn verdict(&self) -> VerdictCard<WatchAction> {
        self.progress().noting_if(self.question.symmetry().is_some(), message!("watch-no-symmetry"))
    }

    fn progress(&self) -> VerdictCard<WatchAction> {
        let recordings = || self.contest.recordings();
        if self.contest.entrants.is_empty() {
            let detail = message!("watch-limit", most = MOST_WATCHED_SQUARES);
            return VerdictCard::new(StatusKind::Unknown, message!("watch-too-large"), detail);
        }
        let results = || recordings().filter_map(result);
        let then = |more| Message::sentences(results().chain([more]));
        let tour = tour_asked_for(&self.searched);
        let wanted = message!("watch-wanted", tour = tour.clone());
        let none = |detail| {
            VerdictCard::new(
                StatusKind::None,
                message!("watch-none", tour = tour.clone()),
                then(detail),
            )
        };
        let (kind, headline) = match self.run {
            _ if recordings().any(|it| it.search.has_tour()) => {
                let detail = Message::sentences(results());
                return VerdictCard::new(StatusKind::Tour, message!("watch-found"), detail)
                    .offering(message!("watch-open-in-solve"), WatchAction::OpenInSolve);
            }
            _ if let Some(it) = recordings().find(|it| it.search.is_exhausted()) => {
                return none(message!("watch-exhausted", placements = it.search.placements()));
            }
            _ if let Some(reason) = &self.impossible => {
                return none(Message::sentences([reason.message(), message!("watch-still-run")]));
            }
            Run::CatchingUp(_) => (StatusKind::Working, message!("watch-catching-up")),
            Run::AtSpeed | Run::ToEnd => (StatusKind::Working, message!("watch-searching")),
            _ if self.contest.still_running() == 0 => {
                (StatusKind::Partial, message!("watch-stuck"))
            }
            _ if self.steps() > 0 => (StatusKind::Partial, message!("watch-paused")),
            _ => (StatusKind::Partial, message!("watch-ready")),
        };
        VerdictCard::new(kind, headline, then(wanted))
    }

    /// Where a search went wrong, why, and what that has cost.
    pub fn story_of(&self, entrant: &Entrant, doom: &Doom) -> Message {
        let path = entrant.recording.search.path();
        let turn = turning_point(self.searched.size(), path, doom.last_good_step);
        // The status has the reason already if the question itself is refused.
        let reason = self.impossible.is_none().then(|| doom.reason.message());
        let sentences = [Some(turn), reason, Some(message!("doom-spent", spent = doom.spent))];
        Message::sentences(sentences.into_iter().flatten())
    }
}

impl Worded for Doom<'_> {
    fn message(&self) -> Message {
        match self.last_good_step {
            0 => message!("doom-from-start"),
            step => message!("doom-since", step = Step(step + 1)),
        }
    }
}

/// How a search has ended, if with a tour or at a dead end.
fn result(recording: &Recording) -> Option<Message> {
    let (search, method) = (&recording.search, recording.search.method());
    if search.has_tour() {
        let (placements, backtracks) = (search.placements(), search.backtracks());
        return Some(message!("watch-result", method, placements, backtracks));
    }
    let (problem, visited) = (search.problem(), search.path().len());
    let (square, squares) = (problem.size().square(search.head()), problem.board().square_count());
    let moves = visited - 1;
    recording
        .has_given_up()
        .then(|| message!("watch-gave-up", method, square, moves, visited, squares))
}
