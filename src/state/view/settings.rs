//! What the user prefers, kept on the device. docs/internals/saves.md gives the format.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::drawing::Look;
use crate::model::Axes;
use crate::state::playback::Speed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Numbers,
    Path,
    /// Whether a letter, a digit or a sign acts by itself.
    SingleKeys,
}

/// A later version may add fields: unknown ones are passed over, and missing ones get defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    numbers: bool,
    path: bool,
    single_keys: bool,
    pub(super) from_zero: bool,
    pub(super) look: Option<Look>,
    pub(super) axes: Axes,
    /// static/start.js reads this too.
    pub(super) language: Option<String>,
    pub tour_speed: Speed,
    pub search_speed: Speed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            numbers: true,
            path: true,
            single_keys: true,
            from_zero: false,
            look: None,
            axes: Axes::default(),
            language: None,
            tour_speed: Speed::Auto,
            search_speed: Speed::PerSecond(3),
        }
    }
}

impl Settings {
    /// What cannot be read takes its default.
    pub fn read(text: &str) -> Self {
        let settings = serde_json::from_str(text).ok().or_else(|| Self::readable_part(text));
        Self { version: 1, ..settings.unwrap_or_default() }
    }

    fn readable_part(text: &str) -> Option<Self> {
        let mut fields: Map<String, Value> = serde_json::from_str(text).ok()?;
        let read = |fields: Value| serde_json::from_str::<Self>(&fields.to_string()).ok();
        fields.retain(|name, value| read(json!({ name: value })).is_some());
        read(fields.into())
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Numbers => self.numbers,
            Switch::Path => self.path,
            Switch::SingleKeys => self.single_keys,
        }
    }

    pub(super) fn set(&mut self, switch: Switch, is_on: bool) {
        match switch {
            Switch::Numbers => self.numbers = is_on,
            Switch::Path => self.path = is_on,
            Switch::SingleKeys => self.single_keys = is_on,
        }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
