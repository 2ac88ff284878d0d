//! Turns a `Message` into words, given a language, a numbering and the axes.

mod built_in;
mod catalogue;
mod display;
mod language;
mod model;
mod reading;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod wording;

pub(crate) use display::{display_in_english, english_name};
pub(crate) use language::Language;
pub(crate) use wording::Wording;
