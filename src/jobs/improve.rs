//! "Keep improving": working on a styled tour for a better score.

use super::drafts::Drafts;
use super::reporter::JobClock;
use crate::effort::Activity;
use crate::model::{Message, Tour, Worded, message};
use crate::solver::Improver;

/// `show` is given better tours on the way, and the best one last.
pub(super) fn improve<C: JobClock>(
    tour: Tour,
    clock: &mut C,
    show: fn(&mut C, &Tour),
) -> Result<(), Message> {
    let mut drafts = Drafts::default();
    drafts.is_new(&tour);
    let mut improver = Improver::new(tour).ok_or_else(|| message!("improve-no-room"))?;
    while !improver.is_finished() {
        improver.advance();
        if drafts.is_due(improver.best(), clock.elapsed()) {
            show(clock, improver.best());
        }
        clock.report(Activity::Improving.message(), Some(improver.fraction()));
    }
    if drafts.is_new(improver.best()) {
        show(clock, improver.best());
    }
    Ok(())
}
