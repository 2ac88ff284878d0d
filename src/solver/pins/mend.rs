//! Meets pins by routing the short gaps, and reshaping a tour for the long ones.

use super::assignment::PinnedCell;
use super::reshape::Reshaper;
use super::route::route_short_gaps;
use crate::effort::Effort;
use crate::solver::cover::Cover;
use crate::solver::repair::join_up;

/// The cells of a tour that meets the pins. If there is none, it goes on for ever.
pub async fn mend(cover: &mut Cover, pins: &[PinnedCell]) -> Vec<u32> {
    // What holds for every tour ends here. Later fixes are guesses about the pins.
    let proven = cover.mark();
    let mut patience = 400 * cover.graph.count as Effort;
    loop {
        cover.undo(proven);
        cover.meter.spend(pins.len()).await;
        let is_tour = route_short_gaps(cover, pins).await
            && cover.propagate().await
            && cover.graph.cut_off(&cover.meter).await.is_none()
            && join_up(cover, cover.meter.spent() + patience / 8).await;
        if is_tour {
            let limit = cover.meter.spent() + patience;
            if let Some(cells) = Reshaper::new(cover, pins).await.run(cover, pins, limit).await {
                return cells;
            }
            patience += patience / 8;
        }
    }
}
