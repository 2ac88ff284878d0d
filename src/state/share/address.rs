//! A link on its way to another person, and what they will get from it.

use super::LinkChoices;
use crate::format::{Content, Link};
use crate::model::{Message, message};
use crate::state::links::{LONGEST_ADDRESS, SAFE_LENGTH};
use crate::words::Language;

pub(crate) struct SharedLink {
    pub link: Link,
    /// Whether the board shows a text with faults, of which a link holds only the legal start.
    is_cut: bool,
}

impl SharedLink {
    pub fn new(mut link: Link, has_faults: bool, choices: LinkChoices, language: Language) -> Self {
        link.view.step = link.view.step.filter(|_| choices.step);
        link.view.language = choices.language.then_some(language);
        if let Content::Puzzle { entries, .. } = &mut link.content {
            entries.retain(|_| choices.entries);
        }
        Self { is_cut: has_faults && !matches!(link.content, Content::Puzzle { .. }), link }
    }

    /// What the other person will get.
    pub fn promise(&self) -> Message {
        match &self.link.content {
            _ if self.is_cut => message!("link-gives-legal-part"),
            Content::Puzzle { entries, .. } if entries.is_empty() => message!("link-gives-puzzle"),
            Content::Puzzle { .. } => message!("link-gives-entries"),
            Content::Worksheet(sheet) if sheet.has_answers => {
                message!("worksheet-link-gives-answers")
            }
            Content::Worksheet(_) => message!("worksheet-link-gives"),
            Content::Game { .. } => message!("link-gives-game"),
            Content::Watch { .. } => message!("link-gives-search"),
            Content::Question => message!("link-gives-question"),
            _ => message!("link-gives-board"),
        }
    }

    /// Says that it was copied, and anything in which it is less than what is on the board.
    pub fn confirmation(&self, length: usize) -> Message {
        match &self.link.content {
            _ if length > LONGEST_ADDRESS => message!("link-copied-too-long", length),
            _ if self.is_cut => message!("link-copied-legal-part"),
            Content::Puzzle { entries, .. } if entries.is_empty() => message!("link-copied-blank"),
            Content::Worksheet(sheet) if sheet.has_answers => {
                message!("worksheet-link-copied-answers")
            }
            _ => message!("link-copied"),
        }
    }
}

/// What there is to say of an address of so many characters, if it is a long one.
pub(crate) fn long_link_note(length: usize) -> Option<Message> {
    if length > LONGEST_ADDRESS {
        Some(message!("link-too-long", length, most = LONGEST_ADDRESS))
    } else {
        (length > SAFE_LENGTH).then(|| message!("link-long", length))
    }
}
