//! `Display` for what can be said: English, chess names, and steps from 1.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::Wording;
use crate::model::{Message, Worded};

/// Gives types that are `Worded` their `Display`.
macro_rules! display_in_english {
    ($($type:ty),* $(,)?) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(&$crate::words::Wording::default().say(self))
            }
        }
    )*};
}
pub(crate) use display_in_english;

display_in_english!(Message);

/// A message can be the cause of a refusal.
impl std::error::Error for Message {}

/// The English of a label, which has no arguments, kept for as long as the program runs.
pub(crate) fn english_name(label: impl Worded) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let name = Wording::default().say(label);
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let name = names.get(&*name).copied().unwrap_or_else(|| name.leak());
    names.insert(name);
    name
}
