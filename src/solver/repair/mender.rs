//! Turns a whole cover into a tour by random changes. It is quick where there are many tours,
//! but its failure proves nothing.

use crate::effort::Effort;
use crate::solver::cover::Cover;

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
