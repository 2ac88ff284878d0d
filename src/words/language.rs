//! The languages that there is a catalogue for.

use serde::{Deserialize, Serialize};

/// A place in [`LANGUAGES`]. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Language(pub(super) u8);

pub(super) struct Entry {
    pub tag: &'static str,
    /// What sets off the thousands, and what stands before a fraction.
    pub separators: (char, char),
    pub catalogue: &'static str,
}

pub(super) static LANGUAGES: [Entry; 1] =
    [Entry { tag: "en", separators: (',', '.'), catalogue: ENGLISH }];

const ENGLISH: &str = concat!(
    include_str!("../../locales/en/common.ftl"),
    include_str!("../../locales/en/solver.ftl"),
    include_str!("../../locales/en/count.ftl"),
    include_str!("../../locales/en/solve.ftl"),
    include_str!("../../locales/en/share.ftl"),
    include_str!("../../locales/en/watch.ftl"),
    include_str!("../../locales/en/play.ftl"),
    include_str!("../../locales/en/check.ftl"),
    include_str!("../../locales/en/longest.ftl"),
    include_str!("../../locales/en/page.ftl"),
);

impl Language {
    pub fn with_tag(tag: &str) -> Option<Self> {
        LANGUAGES.iter().position(|entry| entry.tag == tag).map(|place| Self(place as u8))
    }

    pub(super) fn entry(self) -> &'static Entry {
        &LANGUAGES[usize::from(self.0)]
    }

    /// Writes digits, with perhaps a sign and a point, as this language does.
    pub fn number(self, digits: &str) -> String {
        let (thousands, point) = self.entry().separators;
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let unsigned = whole.trim_start_matches('-');
        let mut text = String::from(if unsigned.len() < whole.len() { "−" } else { "" });
        for (position, digit) in unsigned.chars().enumerate() {
            if position > 0 && (unsigned.len() - position).is_multiple_of(3) {
                text.push(thousands);
            }
            text.push(digit);
        }
        if !fraction.is_empty() {
            text.push(point);
        }
        text + fraction
    }
}
