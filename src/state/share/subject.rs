//! What there is to share, whichever tab is open.

use crate::drawing::Scene;
use crate::format::Link;
use crate::model::Problem;
use crate::picture::escaped;
use crate::state::notices::Refusal;
use crate::textbook::Method;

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
}

/// Where a GIF of a search begins.
pub(crate) struct Stretch {
    pub method: Method,
    pub from: u64,
}

impl Subject<'_> {
    /// Changes whenever anything that is shared does.
    pub(super) fn identity(&self) -> String {
        let link = self.link.as_ref().map(Link::to_string).unwrap_or_default();
        format!("{link} {} {:?}", self.shown.path.squares.len(), self.shown.appearance)
    }

    pub(super) fn address(&self, keeps_step: bool) -> Result<String, Refusal> {
        Ok(format!("{}{}", self.site, self.link(keeps_step)?))
    }

    pub(super) fn embed_code(&self, keeps_step: bool) -> Result<String, Refusal> {
        let mut link = self.link(keeps_step)?;
        link.view.embed = true;
        let (address, title) = (escaped(&format!("{}{link}", self.site)), escaped(&self.title));
        Ok(format!(
            r#"<iframe src="{address}" title="{title}" width="560" height="640" style="border: 0; max-width: 100%" loading="lazy"></iframe>"#
        ))
    }

    fn link(&self, keeps_step: bool) -> Result<Link, Refusal> {
        let mut link = self.link.clone().ok_or("The link is still being made.")?;
        link.view.step = link.view.step.filter(|_| keeps_step);
        Ok(link)
    }
}
