//! A language, and its way with numbers.

use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;

/// The two small letters of its tag. The default is English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Language([u8; 2]);

impl Default for Language {
    fn default() -> Self {
        Self(*b"en")
    }
}

impl Language {
    /// From `pt`, or `pt-BR`. There may be no catalogue for it.
    pub fn with_tag(tag: &str) -> Option<Self> {
        let letters: [u8; 2] = tag.split(['-', '_']).next()?.as_bytes().try_into().ok()?;
        let is_tag = letters.iter().all(u8::is_ascii_alphabetic);
        is_tag.then(|| Self(letters.map(|letter| letter.to_ascii_lowercase())))
    }

    pub fn tag(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// Those whose catalogues are compiled in.
    pub fn built_in() -> impl Iterator<Item = Self> {
        super::built_in::CATALOGUES.iter().filter_map(|(tag, _)| Self::with_tag(tag))
    }

    /// Takes the text of its catalogue.
    pub fn learn(self, source: String) {
        Catalogue::keep(self, source);
    }

    /// The text of its catalogue.
    pub fn source(self) -> &'static str {
        Catalogue::of(self).source()
    }

    /// What sets off the thousands, and what stands before a fraction.
    pub(super) fn separators(self) -> (char, char) {
        Catalogue::of(self).separators
    }

    /// Writes digits, with perhaps a sign and a point, as this language does.
    pub fn number(self, digits: &str) -> String {
        let (thousands, point) = self.separators();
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
