//! Squares of one colour that need more moves than their neighbours can give: Hall's condition.

use super::Proof;
use super::exits::about_region;
use crate::model::{Reason, ReasonKind};
use crate::solver::cover::{Bits, Cover, OUT, OUTSIDE, Region, has_end_colour};
use crate::solver::grid::Cell;
use crate::solver::position::Position;

/// The reason that a cover could not be repaired.
pub async fn hall_violation(position: &Position, cover: &Cover) -> Reason {
    let graph = &cover.graph;
    let mut is_stuck = vec![false; graph.len()];
    let (stuck, meter) = (cover.stuck(), &cover.meter);
    meter
        .pass(stuck.len(), |batch| stuck[batch].iter().for_each(|&at| is_stuck[at as Cell] = true))
        .await;
    let (one, other) = (
        Shortage::new(position, cover, &is_stuck, true).await,
        Shortage::new(position, cover, &is_stuck, false).await,
    );
    let is_plainer = other.needed > other.offered && other.region.count < one.region.count;
    let Shortage { region, needed, offered } = if is_plainer { other } else { one };
    let dark = region.cells.first().is_some_and(|&cell| graph.square(cell).is_dark());
    about_region(ReasonKind::Exits, graph, &region, |squares| Proof::OneColour { squares, dark })
        .then(Proof::Shortage { needed, offered })
}

#[derive(Default)]
struct Shortage {
    region: Region,
    needed: u32,
    offered: u32,
}

impl Shortage {
    /// Counts for the stuck squares of the end's colour, or for the others of the other colour.
    async fn new(position: &Position, cover: &Cover, is_stuck: &[bool], end_colour: bool) -> Self {
        let graph = &cover.graph;
        let is_member = |cell: Cell| {
            cell != OUTSIDE && has_end_colour(cell) == end_colour && is_stuck[cell] == end_colour
        };
        let end = position.last_square().map(|end| graph.cell(position.size().index(end)));
        let (mut shortage, mut may_end) = (Self::default(), false);
        let mut count = |cell: Cell| {
            let need = graph.need(cell) - u32::from(end == Some(cell));
            if is_member(cell) {
                shortage.region.add(cell);
                shortage.needed += need;
                may_end |= end.is_none() && graph.exits(cell) & 1 << OUT != 0;
            } else {
                let members = Bits(graph.leaps(cell))
                    .filter(|&direction| is_member(graph.land(cell, direction)));
                shortage.offered += need.min(members.count() as u32);
            }
        };
        cover
            .meter
            .pass(graph.len(), |cells| cells.filter(|&at| graph.contains(at)).for_each(&mut count))
            .await;
        shortage.needed -= u32::from(may_end);
        shortage
    }
}
