//! `Display` for what can be said: English, chess names, and steps from 1.

use crate::model::Message;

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
