//! The stages of finishing a position without pins: prove, walk, mend the walk's tail, then search in full.

use super::path_search::find_path;
use crate::effort::{Activity, Effort, Meter, Task};
use crate::model::{Index, Problem, Reason, Square};
use crate::solver::cover::{Cover, Graph};
use crate::solver::position::{Ending, Position};
use crate::solver::proof::{self, Obstacle};
use crate::solver::repair::splice;
use crate::solver::walk::{Draft, is_pole_enough, variant_pole};

/// How many squares before its first jump a walk is first taken back.
const FIRST_MARGIN: usize = 24;

/// The effort that each square gets in a try that may fail: a tail, or a guess about the pins.
pub const PATIENCE: Effort = 200;

/// A whole tour's squares, or the proof that the position has no tour.
pub type Finding = Result<Vec<Index>, Reason>;

/// What makes one tour of a question differ from another. The default keeps to the plain walk.
#[derive(Clone, Copy, Default)]
pub struct Variation {
    pub seed: u64,
    pub pole: Option<Square>,
    /// How many of the walk's last squares are changed at random.
    shuffled: usize,
}

impl Variation {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, pole: None, shuffled: 700 }
    }

    pub fn of(problem: &Problem) -> Self {
        match (problem.variant().into(), variant_pole(problem)) {
            (0, _) => Self::default(),
            (seed, None) => Self::seeded(seed),
            (seed, pole) => {
                Self { seed, pole, shuffled: if is_pole_enough(problem) { 0 } else { 100 } }
            }
        }
    }

    /// How many random links are forced into a cover of this many squares.
    pub fn shuffles(self, squares: usize) -> usize {
        2 * squares.min(self.shuffled)
    }
}

/// The proofs by counting, on which the other stages rely.
pub async fn check(position: &Position, meter: &Meter) -> Result<(), Reason> {
    meter.report(Activity::Checking);
    let Position { problem, moves } = position;
    meter.spend(8 + moves.len() + problem.pins().len()).await;
    meter.spend(problem.board().holes().len() / 16).await;
    proof::by_counting(position).map_or(Ok(()), Err)
}

/// For a position that has passed [`check`], and has no pins.
pub async fn finish_unpinned(position: &Position, variation: Variation, meter: &Meter) -> Finding {
    let draft = match walk_and_mend(position, variation, meter).await {
        Ok(tour) => return Ok(tour),
        Err(draft) => draft.path,
    };
    let mut cover = cover_of_rest(position, draft, variation, meter).await?;
    let shuffles = variation.shuffles(cover.graph.count);
    let cells = find_path(&mut cover, shuffles).await;
    conclude(position, cover, cells).await
}

/// The walk as a tour, if it is one or its tail can be mended.
pub async fn walk_and_mend(
    position: &Position,
    variation: Variation,
    meter: &Meter,
) -> Result<Vec<Index>, Draft> {
    let Position { problem, moves } = position;
    if moves.len() == position.steps() as usize {
        return Ok(moves.clone());
    }
    let mut draft = Draft::walk(problem, moves, variation.pole, meter).await;
    splice(&mut draft, position.size(), moves.len(), meter).await;
    let is_done = variation.shuffled == 0 && is_tour(position, &draft);
    if is_done || mend_tail(position, &mut draft, variation, meter).await {
        Ok(draft.path)
    } else {
        Err(draft)
    }
}

fn is_tour(position: &Position, Draft { path, outward, jumps }: &Draft) -> bool {
    let (size, last) = (position.size(), path[path.len() - 1]);
    let ends_well = match position.ending() {
        Ending::Anywhere => true,
        Ending::At(end) => last == end,
        Ending::Beside(start) => size.is_leap(last, start),
    };
    let meets_home = path.get(*outward).is_none_or(|&home| size.is_leap(path[outward - 1], home));
    jumps.is_empty() && meets_home && ends_well
}

/// Makes the draft a tour by changing only its last part, and says whether it could.
///
/// It reopens the walk from a margin before the first jump, with the way home as far out, and three
/// times as much after each failure. That keeps the time, the memory and the link short.
async fn mend_tail(
    position: &Position,
    draft: &mut Draft,
    variation: Variation,
    meter: &Meter,
) -> bool {
    let (made, total, unbroken) = (position.moves.len(), draft.path.len(), draft.unbroken());
    let mut margin =
        (FIRST_MARGIN + 12 * (draft.outward - unbroken).isqrt()).max(variation.shuffled);
    loop {
        let first = unbroken.saturating_sub(margin);
        let reopened = draft.outward - first;
        if first < made || 3 * reopened > total - made {
            return false;
        }
        let steps = first..total.min(draft.outward + 1 + reopened.isqrt() / 2);
        let tail = &draft.path[steps.clone()];
        let ending =
            if steps.end < total { Ending::At(tail[tail.len() - 1]) } else { position.ending() };
        let search = |meter| async move {
            let graph = Graph::new(position.size(), tail, ending, &meter).await;
            let mut cover = Cover::new(graph, tail, variation.seed, &meter).await;
            let cells = find_path(&mut cover, variation.shuffles(tail.len())).await.ok()?;
            Some(cover.graph.indices(cells, &meter).await)
        };
        // A failure here is only a failure of the walk so far.
        let found = meter.run(&mut Task::new(search), PATIENCE * tail.len() as Effort).await;
        if let Some(Some(tail)) = found {
            draft.path[steps].copy_from_slice(&tail);
            return true;
        }
        margin *= 3;
    }
}

/// A cover from the knight on. `draft` is every square, the moves made first, in an order to start
/// from.
pub async fn cover_of_rest(
    position: &Position,
    draft: Vec<Index>,
    variation: Variation,
    meter: &Meter,
) -> Result<Cover, Reason> {
    meter.report(Activity::Mending);
    let rest = &draft[position.moves.len() - 1..];
    let graph = Graph::new(position.size(), rest, position.ending(), meter).await;
    match proof::by_dead_ends(position, &graph, meter).await {
        Some(reason) => Err(reason),
        None => Ok(Cover::new(graph, rest, variation.seed, meter).await),
    }
}

/// The whole tour or the reason, from what a search of [`cover_of_rest`] has found.
pub async fn conclude(
    position: &Position,
    mut cover: Cover,
    cells: Result<Vec<u32>, Obstacle>,
) -> Finding {
    match cells {
        Ok(cells) => {
            let mut path = cover.graph.indices(cells, &cover.meter).await;
            let behind = &position.moves[..position.moves.len() - 1];
            path.reserve_exact(behind.len());
            path.splice(..0, behind.iter().copied());
            Ok(path)
        }
        Err(obstacle) => Err(proof::explain(position, &mut cover, obstacle).await),
    }
}
