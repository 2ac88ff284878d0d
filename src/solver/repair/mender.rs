//! Turns a whole cover into a tour by random changes. It is quick where there are many tours,
//! but its failure proves nothing.

use crate::effort::Effort;
use crate::solver::cover::Cover;
use crate::solver::pins::{PinnedCell, Reshaper, route_short_gaps};

/// Joins the cover's pieces until it is a tour or the effort has reached `limit`, and says which.
pub async fn join_up(cover: &mut Cover, limit: Effort) -> bool {
    while cover.meter.spent() < limit {
        let pieces = cover.join().await;
        if pieces.count == 1 {
            return true;
        }
        cover.perturb(&pieces, cover.meter.spent() + 4 * cover.graph.count as Effort + 1000).await;
    }
    false
}

/// The cells of a tour that meets the pins. If there is none, it goes on for ever.
pub async fn mend(cover: &mut Cover, pins: &[PinnedCell]) -> Vec<u32> {
    if pins.is_empty() {
        join_up(cover, Effort::MAX).await;
        return cover.path().await;
    }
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
