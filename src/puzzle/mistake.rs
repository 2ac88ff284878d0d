//! Numbers that are not in the solution, and what shows that they are wrong.

use super::position::{Gap, Position, Visit};
use crate::model::Index;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mistake {
    pub wrong: Visit,
    /// What it spoils, if that can be seen already.
    pub snag: Option<Snag>,
    /// How many other numbers are wrong.
    pub others: usize,
}

/// Something on the board that no tour can get past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Snag {
    /// A free square with fewer than two exits.
    DeadEnd(Index),
    /// A gap that no route crosses.
    NoRoute(Gap),
}

/// Picks one of the wrong numbers: the first that causes a snag by itself, or else the first.
pub(super) fn find(position: &Position, wrong: &[Visit]) -> Option<Mistake> {
    let others = wrong.len().checked_sub(1)?;
    let mut sound = position.clone();
    wrong.iter().for_each(|visit| sound.erase(visit.square));
    let on_the_board = snags(position);
    let evident = wrong.iter().find_map(|&wrong| {
        let caused = snags(&sound.clone().with([wrong])?);
        let snag = caused.into_iter().find(|snag| on_the_board.contains(snag))?;
        Some(Mistake { wrong, snag: Some(snag), others })
    });
    evident.or(Some(Mistake { wrong: wrong[0], snag: None, others }))
}

/// The plainest first.
fn snags(position: &Position) -> Vec<Snag> {
    let dead_ends = position.free().iter().filter(|&square| position.exits(square).len() < 2);
    let mut blocked: Vec<Gap> =
        position.gaps().filter(|&gap| position.reach(gap)[0].is_empty()).collect();
    blocked.sort_by_key(|gap| gap.moves());
    dead_ends.map(Snag::DeadEnd).chain(blocked.into_iter().map(Snag::NoRoute)).collect()
}
