//! "Keep improving": working on a styled tour for a better score.

use super::reporter::Clock;
use crate::model::Tour;
use crate::solver::Improver;

/// Each tour that is shown is sent whole and linked, so a larger board is shown less often.
const MILLISECONDS_A_SQUARE: f64 = 0.004;
const FEWEST_MILLISECONDS: f64 = 400.0;

/// Gives the best tour found. `show` is given better ones on the way.
pub(super) fn improve<C: Clock>(
    tour: Tour,
    clock: &mut C,
    show: fn(&mut C, &Tour),
) -> Result<Tour, String> {
    let interval = FEWEST_MILLISECONDS.max(MILLISECONDS_A_SQUARE * f64::from(tour.size().area()));
    let mut improver =
        Improver::new(tour).ok_or("the conditions leave no room to improve this tour")?;
    let (mut is_unshown, mut last_shown) = (false, 0.0);
    while !improver.is_finished() {
        is_unshown |= improver.advance().is_some();
        if is_unshown && clock.elapsed() >= last_shown + interval {
            show(clock, improver.best());
            (is_unshown, last_shown) = (false, clock.elapsed());
        }
        clock.report("Improving".into(), Some(improver.fraction()));
    }
    Ok(improver.best().clone())
}
