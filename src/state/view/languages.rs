//! Which language the page speaks: the link's, or else the user's choice, or else the browser's.

use crate::state::effect::Effect;
use crate::state::outbox::Outbox;
use crate::words::Language;

#[derive(Default)]
pub(crate) struct Languages {
    /// Those that the site has, each with its own name for itself.
    pub offered: Vec<(Language, String)>,
    /// The browser's favourite among them.
    browser: Language,
    /// The one whose catalogue is here. The page speaks it until another has come.
    pub spoken: Language,
    /// The last one wanted, which is not fetched again if that fails.
    wanted: Option<Language>,
}

impl Languages {
    pub fn new(offered: Vec<(Language, String)>, browser: Language, spoken: Language) -> Self {
        Self { offered, browser, spoken, wanted: None }
    }

    pub(super) fn follow(&mut self, wishes: [Option<Language>; 2], out: &mut Outbox) {
        let is_offered = |wish: &Language| self.offered.iter().any(|(it, _)| it == wish);
        let wanted = wishes.into_iter().flatten().find(is_offered).unwrap_or(self.browser);
        if self.wanted.replace(wanted) != Some(wanted) && wanted != self.spoken {
            out.push(Effect::Learn(wanted));
        }
    }

    pub(super) fn try_again(&mut self) {
        self.wanted = None;
    }

    pub fn receive(&mut self, language: Language) {
        if self.wanted == Some(language) {
            self.spoken = language;
        }
    }
}
