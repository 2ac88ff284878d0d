//! The reason that follows from an obstacle.

use super::exits::{about_region, by_exits};
use super::hall::hall_violation;
use super::{Obstacle, Proof};
use crate::model::{Reason, ReasonKind};
use crate::solver::cover::{Cover, Mark};
use crate::solver::position::Position;

/// The reason, from what a search through the whole position ran into.
pub async fn explain(position: &Position, cover: &mut Cover, obstacle: Obstacle) -> Reason {
    // The plainer reasons are looked for only now, so that questions with a tour do not pay for them.
    cover.undo(Mark::default());
    let graph = &cover.graph;
    if let Some(plainer) = by_exits(position, graph, &cover.meter).await {
        return plainer;
    }
    match obstacle {
        Obstacle::HallViolation => hall_violation(position, cover).await,
        Obstacle::CutOff(region) => {
            let proof = |squares| Proof::CutOffByForce { squares };
            about_region(ReasonKind::CutOff, graph, &region, proof)
        }
        Obstacle::Exhausted(mut region) => {
            let ahead = position.pins_ahead();
            if region.count == 0 {
                let pinned =
                    ahead.iter().map(|pin| graph.cell(position.size().index(pin.square())));
                [graph.start].into_iter().chain(pinned).for_each(|cell| region.add(cell));
            }
            let pins = !ahead.is_empty();
            let tried = match position.is_at_start() {
                true => Proof::Exhausted { pins },
                false => Proof::ExhaustedFrom { square: position.knight().square(), pins },
            };
            let trouble = |squares| Proof::Trouble { squares };
            about_region(ReasonKind::Exhausted, graph, &region, trouble).after(tried)
        }
    }
}
