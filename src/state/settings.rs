//! Switches, unfolded sections and what the device prefers.

use super::{Handled, History, State, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Numbers,
    Path,
    FromZero,
    OnwardCounts,
    Coach,
    KeyList,
}

/// A part of the side panel that unfolds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Tools,
    View,
    Facts,
    Export,
    Count,
    Check,
    Gallery,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Device {
    pub is_dark: bool,
    pub reduces_motion: bool,
    pub can_share: bool,
}

/// Two sets, a bit for each member.
pub(crate) struct Settings {
    on: u8,
    open: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { on: 1 << Setting::Numbers as u8 | 1 << Setting::Path as u8, open: 0 }
    }
}

impl Settings {
    pub fn is_on(&self, setting: Setting) -> bool {
        self.on >> setting as u8 & 1 == 1
    }

    pub fn is_open(&self, section: Section) -> bool {
        self.open >> section as u8 & 1 == 1
    }

    /// The number shown for a step counted from 1.
    pub fn number(&self, step: u32) -> u32 {
        step.saturating_sub(self.is_on(Setting::FromZero).into())
    }

    pub(super) fn set(&mut self, setting: Setting, is_on: bool) {
        self.on = self.on & !(1 << setting as u8) | u8::from(is_on) << setting as u8;
    }
}

impl State {
    pub(super) fn toggle(&mut self, setting: Setting) -> Handled {
        self.settings.set(setting, !self.settings.is_on(setting));
        match setting {
            Setting::FromZero => {
                self.outbox.record(History::Replace);
                self.forget_facts();
                return self.request_facts();
            }
            Setting::Coach => return self.coach_position(),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn unfold(&mut self, section: Section, is_open: bool) -> Handled {
        let open = &mut self.settings.open;
        *open = *open & !(1 << section as u8) | u8::from(is_open) << section as u8;
        match section {
            // A tool that is out of sight must not take the clicks.
            Section::Tools if !is_open => self.editor.tool = Tool::Start,
            Section::Facts => return self.request_facts(),
            _ => {}
        }
        Ok(())
    }
}
