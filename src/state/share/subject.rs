//! What there is to share, whichever tab is open.

use super::{LinkChoices, SharedLink, long_link_note};
use crate::drawing::Scene;
use crate::format::{Content, Link, Watching};
use crate::model::{Problem, Reason, message};
use crate::picture::{escaped, puzzle_scene};
use crate::state::links::LONGEST_ADDRESS;
use crate::state::notices::Refusal;

pub(crate) struct Subject<'a> {
    pub problem: &'a Problem,
    /// As it stands on the board. A tour that is playing counts as whole.
    pub shown: Scene<'a>,
    /// With every step, for an animation or a text.
    pub whole: Scene<'a>,
    /// With the step, if there is one. `None` while it is being made.
    pub link: Option<Link>,
    pub site: String,
    pub title: String,
    pub search: Option<Stretch>,
    /// If the path is a longest one: why there is no tour, and the bound on its length.
    pub longest: Option<(&'a Reason, u32)>,
}

/// Where a GIF of a search begins.
pub(crate) struct Stretch {
    pub watching: Watching,
    pub from: u64,
}

impl Subject<'_> {
    /// Changes whenever anything that is shared does.
    pub(super) fn identity(&self) -> String {
        let link = self.link.as_ref().map(Link::to_string).unwrap_or_default();
        format!("{link} {} {:?}", self.shown.path.squares.len(), self.shown.appearance)
    }

    pub(super) fn shared_link(&self, choices: LinkChoices) -> Result<SharedLink, Refusal> {
        let link = self.link.clone().ok_or(message!("link-not-made-yet"))?;
        let language = self.shown.appearance.wording.language;
        Ok(SharedLink::new(link, self.whole.may_have_faults, choices, language))
    }

    pub(super) fn address(&self, choices: LinkChoices) -> Result<String, Refusal> {
        Ok(format!("{}{}", self.site, self.shared_link(choices)?.link))
    }

    pub(super) fn embed_code(&self, choices: LinkChoices) -> Result<String, Refusal> {
        let mut link = self.shared_link(choices)?.link;
        link.view.embed = true;
        // The boards of a race stand one above the other in a narrow frame.
        let is_race = matches!(link.content, Content::Watch(it) if it.rival.is_some());
        let height = if is_race { 760 } else { 640 };
        let address = escaped(&openable(format!("{}{link}", self.site))?);
        let title = escaped(&self.title);
        Ok(format!(
            r#"<iframe src="{address}" title="{title}" width="560" height="{height}" style="border: 0; max-width: 100%" loading="lazy"></iframe>"#
        ))
    }

    /// The puzzle on the board with only its clues, if there is one.
    pub(super) fn blank_puzzle(&self) -> Option<Scene<'_>> {
        let link = self.link.as_ref().filter(|it| matches!(it.content, Content::Puzzle { .. }))?;
        Some(puzzle_scene(&link.problem, self.shown.appearance))
    }
}

/// The address, unless browsers would refuse it.
pub(super) fn openable(address: String) -> Result<String, Refusal> {
    match long_link_note(address.len()) {
        Some(note) if address.len() > LONGEST_ADDRESS => Err(note.into()),
        _ => Ok(address),
    }
}
