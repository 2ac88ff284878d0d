//! Finished English where a [`Message`] belongs. This file goes with its last user.

use super::{Message, message};

impl From<String> for Message {
    fn from(text: String) -> Self {
        message!("verbatim", text = text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
