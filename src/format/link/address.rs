//! Finding a link's keys in whatever a browser or a chat app has made of it.

use percent_encoding::percent_decode;

use super::error::{LONG_NUMBER, LinkError, NUMBER, refusal};
use crate::model::whole_number;

const KEYS: &[&str] = &[
    "size",
    "tour",
    "moves",
    "mode",
    "method",
    "ties",
    "seed",
    "race",
    "race-ties",
    "race-seed",
    "order",
    "until",
    "code",
    "lesson",
    "start",
    "end",
    "closed",
    "holes",
    "mask",
    "pins",
    "variant",
    "symmetry",
    "style",
    "level",
    "date",
    "worksheet",
    "per-page",
    "answers",
    "zero",
    "look",
    "step",
    "map",
    "embed",
    "axes",
    "lang",
    "plain",
];

/// Anyone may append these to a link that has them already, so the last value counts.
const VIEW_KEYS: &[&str] =
    &["zero", "look", "step", "map", "code", "embed", "axes", "lang", "plain"];
/// Other sites use these too, and by themselves they mean nothing.
const COMMON_KEYS: [&str; 7] = ["level", "date", "per-page", "answers", "order", "until", "code"];

/// A link that has passed through several apps may have been encoded by each.
const MOST_ENCODINGS: usize = 3;

/// Undoes percent-encoding, and reads `+` as a space.
pub(super) fn decoded(address: &str) -> String {
    let mut bytes = address.as_bytes().to_vec();
    for _ in 0..MOST_ENCODINGS {
        if bytes.contains(&b'%') {
            bytes = percent_decode(&bytes).collect();
        }
    }
    bytes.iter_mut().filter(|byte| **byte == b'+').for_each(|byte| *byte = b' ');
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The known keys of a link.
pub(super) struct Fields<'a> {
    values: [Option<&'a str>; KEYS.len()],
    /// A key that is given twice, with different values.
    pub repeated: Option<&'static str>,
}

impl<'a> Fields<'a> {
    /// The keys of the fragment if it has any, or else those of the query.
    pub fn find(address: &'a str) -> Option<Self> {
        // Browsers put a text to scroll to after this mark.
        let address = address.split_once(":~:").map_or(address, |(before, _)| before);
        let mut parts = address.split('#');
        let query = parts.next();
        parts.chain(query).find_map(Self::of)
    }

    fn of(part: &'a str) -> Option<Self> {
        let mut fields = Self { values: [None; KEYS.len()], repeated: None };
        let mut has_value = false;
        for field in part.split(['&', '?']) {
            let field = field.trim_start_matches("amp;");
            let (key, value) = field.split_once('=').map_or((field, None), |(k, v)| (k, Some(v)));
            let key = key.trim_matches(is_punctuation);
            if let Some(place) = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) {
                has_value |= value.is_some() && !COMMON_KEYS.contains(&KEYS[place]);
                let value = without_trailing_punctuation(value.unwrap_or(""));
                if VIEW_KEYS.contains(&KEYS[place]) {
                    fields.values[place] = Some(value);
                } else if *fields.values[place].get_or_insert(value) != value {
                    fields.repeated = Some(KEYS[place]);
                }
            }
        }
        has_value.then_some(fields)
    }

    /// These keys, and those of `others` that are not among them.
    pub fn or(&self, others: Option<Self>) -> Self {
        let other = |place: usize| others.as_ref()?.values[place];
        let values = std::array::from_fn(|place| self.values[place].or(other(place)));
        Self { values, repeated: self.repeated }
    }

    /// The value of a key that is there. It is empty for `key` or `key=`.
    pub fn raw(&self, key: &str) -> Option<&'a str> {
        self.values[KEYS.iter().position(|known| *known == key)?]
    }

    /// The value of a key, unless it is absent or empty.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.raw(key).filter(|value| !value.is_empty())
    }

    /// Which of `names` the value is, in either case.
    pub fn choice(
        &self,
        key: &'static str,
        names: &[&'static str],
        expected: &'static str,
    ) -> Result<Option<&'static str>, LinkError> {
        let name =
            |value: &str| names.iter().copied().find(|name| name.eq_ignore_ascii_case(value));
        self.get(key)
            .map(|value| name(value).ok_or_else(|| refusal(key, value, expected)))
            .transpose()
    }

    /// The one of `all` that the value names.
    pub fn named<T: Copy>(
        &self,
        key: &'static str,
        all: &[T],
        name: fn(T) -> &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, LinkError> {
        let find = |value: &str| {
            let found = all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(value));
            found.ok_or_else(|| refusal(key, value, expected))
        };
        self.get(key).map(find).transpose()
    }

    pub fn count(&self, key: &'static str) -> Result<Option<u64>, LinkError> {
        let read = |value| whole_number(value).ok_or_else(|| refusal(key, value, LONG_NUMBER));
        self.get(key).map(read).transpose()
    }

    /// False if the key is absent.
    pub fn flag(&self, key: &'static str) -> Result<bool, LinkError> {
        let names = ["1", "true", "yes", "0", "false", "no"];
        match self.choice(key, &names, "1, 0")? {
            None if self.raw(key).is_some() => Err(refusal(key, "", "1, 0")),
            name => Ok(matches!(name, Some("1" | "true" | "yes"))),
        }
    }

    /// Zero if the key is absent.
    pub fn number(&self, key: &'static str) -> Result<u32, LinkError> {
        let value = self.get(key).unwrap_or("0");
        let number = whole_number(value).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| refusal(key, value, NUMBER))
    }
}

/// No key or value ends in anything but an ASCII letter or digit.
fn is_punctuation(character: char) -> bool {
    !character.is_ascii_alphanumeric()
}

/// A value that is nothing but punctuation stays, to be quoted in its refusal.
fn without_trailing_punctuation(value: &str) -> &str {
    match value.trim_end_matches(is_punctuation) {
        "" => value.trim(),
        trimmed => trimmed.trim(),
    }
}
