//! The language of this run.

use std::ffi::OsString;
use std::str::FromStr;
use std::sync::OnceLock;

use crate::model::Worded;
use crate::words::{Language, Wording};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Takes `--lang` before the other flags are read, so that they are refused in that language.
pub fn choose(words: &[OsString]) {
    let words: Vec<_> = words.iter().filter_map(|word| word.to_str()).collect();
    let tag = words.iter().enumerate().find_map(|(place, &word)| match word {
        "--lang" => words.get(place + 1).copied(),
        _ => word.strip_prefix("--lang="),
    });
    LANGUAGE.get_or_init(|| tag.and_then(|tag| named(tag).ok()).unwrap_or_default());
}

pub fn named(tag: &str) -> Result<Language, String> {
    let language =
        Language::with_tag(tag).filter(|&it| Language::built_in().any(|other| other == it));
    language.ok_or_else(|| {
        let tags: Vec<String> = Language::built_in().map(|it| it.tag().into()).collect();
        format!("the languages are {}", tags.join(", "))
    })
}

/// The language asked for, with the usual numbering and axes.
pub fn wording() -> Wording {
    Wording { language: LANGUAGE.get().copied().unwrap_or_default(), ..Wording::default() }
}

/// Reads a flag's value, or says why not.
pub fn worded<T: FromStr<Err: Worded>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error| wording().say(error))
}
