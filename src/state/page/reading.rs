//! What the components read of the page as a whole, whichever tab is open.

use enumset::EnumSet;

use super::State;
use crate::drawing::{Appearance, Look, Scene};
use crate::model::{Message, Problem, message};
use crate::state::checker::CheckAction;
use crate::state::event::{Action, Mode};
use crate::state::notices::Toast;
use crate::state::question::Tool;
use crate::state::share::{ShareAction, long_link_note};
use crate::state::solve::{self, Recipe};
use crate::state::verdict::{StatusKind, VerdictCard};
use crate::state::view::Section;
use crate::words::Wording;

impl State {
    /// The question on the board: a game has its own.
    pub fn question(&self) -> &Problem {
        if self.mode == Mode::Play { self.play.rules() } else { self.solve.question() }
    }

    /// Only the Solve tab has tools.
    pub fn tool(&self) -> Tool {
        if self.mode == Mode::Solve && !self.view.is_bare() { self.tools.tool } else { Tool::Start }
    }

    /// A checked text is shown in its own numbering, and a puzzle always with its numbers.
    pub fn appearance(&self) -> Appearance {
        let mut appearance = self.view.appearance();
        appearance.wording.board = self.question().size();
        if self.mode == Mode::Play && self.play.is_puzzle() {
            return Appearance { numbers: true, look: Some(Look::Board), ..appearance };
        }
        appearance.wording.from_zero =
            self.numbering_of_text().unwrap_or(appearance.wording.from_zero);
        appearance
    }

    pub fn wording(&self) -> Wording {
        self.appearance().wording
    }

    /// Whether the user's text counts from zero, while its path is on the board.
    pub(super) fn numbering_of_text(&self) -> Option<bool> {
        self.solve.origin().from_zero.filter(|_| self.mode == Mode::Solve)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether a tour is playing or a search is running.
    pub fn is_running(&self) -> bool {
        match self.mode {
            Mode::Solve => self.solve.player.is_playing(),
            Mode::Watch => self.watch.is_running(),
            Mode::Play => false,
        }
    }

    /// Whether the state wants a tick on the next frame.
    pub fn is_animating(&self) -> bool {
        self.is_running() || self.view.camera.is_moving()
    }

    /// How many boards are on show: two in a race.
    pub fn pane_count(&self) -> usize {
        if self.mode == Mode::Watch { self.watch.contest.entrants.len().max(1) } else { 1 }
    }

    pub fn scene(&self, pane: usize) -> Scene<'_> {
        let scene = match (self.tools.painted(), self.mode) {
            (Some(board), _) => Scene::new(board),
            (_, Mode::Solve) => self.solve.scene(!self.view.device.reduces_motion),
            (_, Mode::Watch) => self.watch.scene(pane),
            (_, Mode::Play) => self.play.scene(),
        };
        Scene { appearance: self.appearance(), ..scene }
    }

    /// The last alert or confirmation, or else why a field's text is refused.
    pub fn toast(&self) -> Option<Toast> {
        let refused = self.fields.refusal(EnumSet::all()).map(|(_, it)| Toast::Alert(it.0.clone()));
        match &self.out.notices.toast {
            Some(Toast::Done(_)) | None if refused.is_some() => refused,
            toast => toast.clone(),
        }
    }

    pub fn verdict(&self) -> VerdictCard<Action> {
        if let Some((text, _)) = &self.checker.pending {
            let reading =
                VerdictCard::new(StatusKind::Working, solve::reading(text), Message::nothing());
            return reading
                .offering(message!("verdict-cancel"), Action::Check(CheckAction::Cancel));
        }
        let mut verdict = match self.mode {
            Mode::Solve => self.solve_verdict(),
            Mode::Watch => self.watch.verdict().map(Action::Watch),
            Mode::Play => self.play.verdict().map(Action::Play),
        };
        let notes = &self.out.notices.notes;
        verdict.notes.splice(..0, notes.iter().cloned());
        let verdict = verdict.offering_if(
            self.mode == Mode::Watch && !notes.is_empty(),
            message!("verdict-undo"),
            Action::Undo,
        );
        let length = self.out.site.len() + self.link().len();
        match long_link_note(length).filter(|_| !self.view.is_bare()) {
            Some(note) => verdict
                .noting_if(true, note)
                .offering(message!("link-save"), Action::Share(ShareAction::SaveLink)),
            None => verdict,
        }
    }

    /// A verdict on what the board shows must not pass for one on a later text.
    fn solve_verdict(&self) -> VerdictCard<Action> {
        let (may_swap, swap) =
            (self.checker.swappable.is_some(), Action::Check(CheckAction::SwapSymbols));
        let verdict = self.solve.verdict().map(Action::Solve).offering_if(
            may_swap,
            message!("reread-swapped"),
            swap,
        );
        let draft = &self.checker.draft;
        let Recipe::Text(text, _) = &self.solve.origin().recipe else {
            let is_box_shown = self.view.unfolded.contains(Section::Check);
            let is_unread = is_box_shown && !draft.is_empty() && !self.checker.is_draft_read;
            return verdict.noting_if(is_unread, message!("review-box-unread"));
        };
        if let Some(title) = &self.checker.refused {
            let headline = message!("review-not-read", name = title);
            return VerdictCard::new(
                StatusKind::Unknown,
                headline,
                message!("review-earlier-text"),
            );
        }
        let has_changed = !draft.is_empty() && *draft != *text.body;
        verdict.noting_if(has_changed, message!("review-box-unread"))
    }

    pub fn title(&self) -> String {
        let size = self.question().size();
        let subject = match self.mode {
            Mode::Solve if self.solve.tour().is_some() => self.solve.verdict().headline,
            Mode::Solve => message!("verbatim", text = size),
            Mode::Watch => message!("title-watching", size, start = self.watch.searched().start()),
            Mode::Play => self.play.title(),
        };
        self.wording().say(message!("title-page", subject))
    }
}
