//! A whole walk, with the places where it broke.

use super::walker::Walk;
use crate::effort::{Activity, Meter, batches};
use crate::model::{Index, Problem, Square};

/// How many jumps a draft lists. A walk with this many is not spliced.
pub const MOST_JUMPS: usize = 16;

/// Every square once, in an order that is a tour but for some jumps.
pub struct Draft {
    pub path: Vec<Index>,
    /// How many squares come before the way home.
    pub outward: usize,
    /// How many squares come before each of the first jumps, the one to the way home aside.
    pub jumps: Vec<usize>,
}

impl Draft {
    /// `moves`, and then the reference walk from where they end.
    pub async fn walk(
        problem: &Problem,
        moves: &[Index],
        pole: Option<Square>,
        meter: &Meter,
    ) -> Self {
        let mut walk = Walk::new(problem, moves, pole, meter).await;
        let (made, outward) = (moves.len(), moves.len() + walk.left);
        let (mut path, mut jumps) = (vec![0; outward + walk.home.len()], Vec::new());
        path[..made].copy_from_slice(moves);
        path[outward..].copy_from_slice(&walk.home);
        for batch in batches(walk.left) {
            meter.report_fraction(Activity::Walking, batch.start as f32 / outward as f32);
            walk.extend(&mut path[..made + batch.end], made + batch.start, |place| {
                meter.add(16);
                jumps.extend((jumps.len() < MOST_JUMPS).then_some(place));
            });
            meter.spend(batch.len()).await;
        }
        Self { path, outward, jumps }
    }

    /// How many squares come before the first jump, or `outward` if there is none.
    pub fn unbroken(&self) -> usize {
        self.jumps.first().copied().unwrap_or(self.outward)
    }
}
