//! Hands what is on the board to the sharing dialog and to the printer.

use super::State;
use crate::drawing::Scene;
use crate::model::{Message, Worded, message};
use crate::state::effect::{Effect, History};
use crate::state::event::Mode;
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;
use crate::state::share::{LinkChoices, Share, ShareAction, SharedLink, Sheet, Stretch, Subject};
use crate::state::view::Dialog;

/// More would leave no room for the board.
const MOST_PRINTED_FAULTS: usize = 10;

impl State {
    pub(super) fn share(&mut self, action: ShareAction) -> Handled {
        if action == ShareAction::Print {
            self.out.push(Effect::Print(self.sheets()));
        }
        self.with_subject(|share, subject, out| share.act(action, subject, out))
    }

    /// Refuses to pass on an address that could not be opened.
    pub(super) fn require_something_to_share(&self) -> Handled {
        match self.solve.refusal().filter(|_| self.mode == Mode::Solve) {
            Some(_) => Err(message!("address-nothing-to-share").into()),
            None => Ok(()),
        }
    }

    pub(super) fn copy_link(&mut self) -> Handled {
        self.require_something_to_share()?;
        self.address.copy_is_due = true;
        self.out.record(History::Replace);
        if self.awaits_link() {
            self.solve.request_link(&mut self.out)?;
            self.out.push(Effect::PromiseCopy);
            self.out.notices.confirm(message!("link-being-made"));
        }
        Ok(())
    }

    pub(super) fn copy_finished_link(&mut self) {
        let (link, language) =
            (self.link_to_board(self.address.names_step), self.wording().language);
        let has_faults = self.scene_to(u32::MAX).may_have_faults;
        let shared = SharedLink::new(link, has_faults, LinkChoices::default(), language);
        let text = format!("{}{}", self.out.site, shared.link);
        self.out.push(Effect::Copy { confirmation: shared.confirmation(text.len()), text });
    }

    pub(super) fn refresh_preview(&mut self) {
        if self.view.dialog == Some(Dialog::Share) {
            self.with_subject(Share::show);
        } else {
            self.share.hide(&mut self.out);
        }
    }

    /// The step that a link could open on.
    pub fn shared_step(&self) -> Option<u64> {
        self.link_to_board(true).view.step
    }

    /// What is printed: a puzzle's own sheets, or else the verdict over each board.
    pub fn sheets(&self) -> Vec<Sheet> {
        if self.mode == Mode::Play
            && let Some(sheets) = self.play.sheets(self.appearance())
        {
            return sheets;
        }
        let verdict = self.verdict();
        let mut sheet = Sheet::new(verdict.headline, verdict.detail);
        let count = verdict.faults.len().saturating_sub(MOST_PRINTED_FAULTS);
        let faults = verdict.faults.into_iter().take(MOST_PRINTED_FAULTS);
        sheet.paragraphs.extend(faults.map(|fault| fault.label));
        sheet.paragraphs.extend((count > 0).then(|| message!("sheet-more-faults", count)));
        if self.mode != Mode::Watch {
            return vec![sheet.with(Message::nothing(), &self.still_scene())];
        }
        let panes = self.watch.methods().zip(0..self.pane_count());
        vec![
            panes.fold(sheet, |sheet, (method, pane)| {
                sheet.with(method.message(), &self.scene(pane))
            }),
        ]
    }

    fn with_subject<T>(&mut self, act: impl FnOnce(&mut Share, &Subject, &mut Outbox) -> T) -> T {
        let (mut share, mut out) = (std::mem::take(&mut self.share), std::mem::take(&mut self.out));
        let is_watching = self.mode == Mode::Watch;
        let subject = Subject {
            problem: match self.mode {
                Mode::Solve => self.solve.shown().map_or(self.question(), |shown| &shown.problem),
                Mode::Watch => self.watch.searched(),
                Mode::Play => self.question(),
            },
            shown: self.still_scene(),
            whole: self.scene_to(u32::MAX),
            link: (!self.is_linking()).then(|| self.link_to_board(true)),
            site: out.site.clone(),
            title: self.title(),
            longest: self.solve.longest_bound().filter(|_| self.mode == Mode::Solve),
            search: is_watching.then(|| Stretch {
                watching: self.watch.watching,
                from: self.watch.steps_to_go_on_from(),
            }),
        };
        let result = act(&mut share, &subject, &mut out);
        (self.share, self.out) = (share, out);
        result
    }

    fn still_scene(&self) -> Scene<'_> {
        self.scene_to(self.solve.player.paused_step().unwrap_or(u32::MAX))
    }

    /// The scene, with the Solve tab's path as far as `step`.
    fn scene_to(&self, step: u32) -> Scene<'_> {
        match self.mode {
            Mode::Solve => Scene { appearance: self.appearance(), ..self.solve.scene_to(step) },
            Mode::Watch | Mode::Play => self.scene(0),
        }
    }
}
