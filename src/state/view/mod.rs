//! How the board and the page are shown, whichever tab is open.

mod camera;
mod languages;
mod settings;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::effect::{Effect, History};
use super::outbox::Outbox;
use super::playback::Speed;
use super::storage::StorageKey;
use crate::drawing::{Appearance, Look};
use crate::format::ViewKeys;
use crate::model::{Axes, Naming, Size};
use crate::words::{Language, Wording};
pub(crate) use camera::{Camera, CameraMove};
pub(crate) use languages::Languages;
pub(crate) use settings::{Settings, Switch};

/// A part of the Solve tab that unfolds.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
pub(crate) enum Section {
    Conditions,
    Facts,
    Check,
    Gallery,
    Rearrange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Help,
    Share,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Device {
    pub is_dark: bool,
    pub reduces_motion: bool,
    pub has_touch: bool,
    pub can_share: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ViewAction {
    Set(Switch, bool),
    FromZero(bool),
    Axes(Axes),
    Look(Option<Look>),
    Language(Language),
    TourSpeed(Speed),
    SearchSpeed(Speed),
    Unfold(Section, bool),
    Dialog(Option<Dialog>),
    Present(bool),
}

/// What someone's link asked for. It goes before the settings, and leaves them alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Overrides {
    from_zero: bool,
    look: Option<Look>,
    axes: Option<Axes>,
    language: Option<Language>,
}

pub(crate) struct View {
    pub camera: Camera,
    pub settings: Settings,
    pub device: Device,
    pub languages: Languages,
    pub unfolded: EnumSet<Section>,
    pub dialog: Option<Dialog>,
    pub is_presenting: bool,
    linked: Overrides,
    is_embedded: bool,
}

impl View {
    pub fn new(size: Size) -> Self {
        Self {
            camera: Camera::new(size),
            settings: Settings::default(),
            device: Device::default(),
            languages: Languages::default(),
            unfolded: EnumSet::empty(),
            dialog: None,
            is_presenting: false,
            linked: Overrides::default(),
            is_embedded: false,
        }
    }

    pub fn appearance(&self) -> Appearance {
        Appearance {
            look: self.linked.look.or(self.settings.look),
            wording: Wording {
                from_zero: self.linked.from_zero || self.settings.from_zero,
                naming: Naming {
                    axes: self.linked.axes.unwrap_or(self.settings.axes),
                    from_one: false,
                },
                language: self.languages.spoken,
                ..Wording::default()
            },
            numbers: self.settings.is_on(Switch::Numbers),
            path: self.settings.is_on(Switch::Path),
            dark: self.device.is_dark,
        }
    }

    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    /// Whether only the board, its caption and playback are shown.
    pub fn is_bare(&self) -> bool {
        self.is_embedded() || self.is_presenting
    }

    pub(super) fn linked_language(&self) -> Option<Language> {
        self.linked.language
    }

    pub(super) fn follow_language(&mut self, out: &mut Outbox) {
        let chosen = self.settings.language.as_deref().and_then(Language::with_tag);
        self.languages.follow([self.linked.language, chosen], out);
    }

    pub(super) fn overrides(&self) -> Overrides {
        self.linked
    }

    /// `remembered` goes before the keys, which in the page's own links hold the settings too.
    pub(super) fn follow_link(&mut self, keys: ViewKeys, remembered: Option<Overrides>) {
        let ViewKeys { from_zero, look, axes, language, .. } = keys;
        self.linked = remembered.unwrap_or(Overrides { from_zero, look, axes, language });
        self.is_embedded = keys.embed;
    }

    pub(super) fn act(&mut self, action: ViewAction, out: &mut Outbox) {
        let (before, settings) = (self.settings.clone(), &mut self.settings);
        match action {
            ViewAction::Set(switch, is_on) => settings.set(switch, is_on),
            ViewAction::FromZero(is_on) => {
                (settings.from_zero, self.linked.from_zero) = (is_on, false);
                out.record(History::Replace);
            }
            ViewAction::Axes(axes) => {
                (settings.axes, self.linked.axes) = (axes, None);
                out.record(History::Replace);
            }
            ViewAction::Look(look) => {
                (settings.look, self.linked.look) = (look, None);
                out.record(History::Replace);
            }
            ViewAction::Language(language) => {
                (settings.language, self.linked.language) = (Some(language.tag().into()), None);
                self.languages.try_again();
                out.record(History::Replace);
            }
            ViewAction::TourSpeed(speed) => settings.tour_speed = speed,
            ViewAction::SearchSpeed(speed) => settings.search_speed = speed,
            ViewAction::Unfold(section, true) => self.unfolded |= section,
            ViewAction::Unfold(section, false) => self.unfolded -= section,
            ViewAction::Dialog(dialog) => self.dialog = dialog,
            ViewAction::Present(is_on) => {
                (self.is_presenting, self.dialog) = (is_on, self.dialog.filter(|_| !is_on));
                out.push(Effect::FullScreen(is_on));
            }
        }
        if self.settings != before {
            out.push(Effect::Store(StorageKey::Settings, self.settings.text()));
        }
    }
}
