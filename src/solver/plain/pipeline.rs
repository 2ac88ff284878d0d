//! The stages of finishing one position: prove, walk, mend the walk's tail, then search in full.

use super::path_search::find_path;
use crate::effort::{Activity, Effort, Meter, Task};
use crate::model::{Index, Pin, Problem, Reason, Square};
use crate::solver::cover::{Cover, Graph};
use crate::solver::pins::{PinnedCell, are_early, opening};
use crate::solver::position::{Ending, Position};
use crate::solver::proof;
use crate::solver::repair::splice;
use crate::solver::walk::{Draft, is_pole_enough, variant_pole};

/// How many squares before its first jump a walk is first taken back.
const FIRST_MARGIN: usize = 24;

/// The effort that each square gets in a try that may fail: a tail, or a guess about the pins.
const PATIENCE: Effort = 200;

/// How many ways through early pins are tried before the whole board is searched.
const OPENINGS: u64 = 8;
const QUICK_OPENINGS: u64 = 2;

/// A whole tour's squares, or the proof that the position has no tour.
pub type Finding = Result<Vec<Index>, Reason>;

/// What makes one tour of a question differ from another. The default keeps to the plain walk.
#[derive(Clone, Copy, Default)]
pub struct Variation {
    seed: u64,
    pole: Option<Square>,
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
    fn shuffles(self, squares: usize) -> usize {
        2 * squares.min(self.shuffled)
    }
}

/// Runs the stages until one of them settles the position.
pub async fn finish(position: &Position, variation: Variation, meter: &Meter) -> Finding {
    meter.report(Activity::Checking);
    let Position { problem, moves } = position;
    meter.spend(8 + moves.len() + problem.pins().len()).await;
    meter.spend(problem.board().holes().len() / 16).await;
    if let Some(reason) = proof::by_counting(position) {
        return Err(reason);
    }
    if position.inner_pins().is_empty() {
        finish_unpinned(&position.without_pins(true), variation, meter).await
    } else {
        finish_pinned(position, variation, meter).await
    }
}

async fn finish_unpinned(position: &Position, variation: Variation, meter: &Meter) -> Finding {
    match walk_and_mend(position, variation, meter).await {
        Ok(tour) => Ok(tour),
        Err(draft) => search_in_full(position, draft.path, variation, meter).await,
    }
}

/// The walk as a tour, if it is one or its tail can be mended.
async fn walk_and_mend(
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

/// Tries what is nearly as quick as having no pins, before the search that can meet any.
async fn finish_pinned(position: &Position, variation: Variation, meter: &Meter) -> Finding {
    let Position { problem, moves } = position;
    for seed in (0..OPENINGS).filter(|_| are_early(position)) {
        let Some(moves) = opening(position, variation.pole, seed, meter).await else { continue };
        let guess = Position { moves, ..position.without_pins(true) };
        // Another opening costs less than mending the whole board after this one.
        let tour = match proof::by_counting(&guess) {
            Some(_) => None,
            None if seed < QUICK_OPENINGS && problem.board().holes().len() == 0 => {
                walk_and_mend(&guess, variation, meter).await.ok()
            }
            None => try_unpinned(&guess, variation, meter).await,
        };
        if let Some(tour) = tour {
            return Ok(tour);
        }
    }
    let meets = |path: &[Index], pin: &Pin| {
        problem.size().square(path[pin.step() as usize - 1]) == pin.square()
    };
    let draft = match try_unpinned(&position.without_pins(false), variation, meter).await {
        Some(tour) if problem.pins().iter().all(|pin| meets(&tour, pin)) => return Ok(tour),
        Some(tour) => tour,
        None => Draft::walk(problem, moves, variation.pole, meter).await.path,
    };
    search_in_full(position, draft, variation, meter).await
}

/// A tour for a guess, if one is soon found.
async fn try_unpinned(guess: &Position, variation: Variation, meter: &Meter) -> Option<Vec<Index>> {
    let mut task =
        Task::new(|meter| async move { finish_unpinned(guess, variation, &meter).await });
    meter.run(&mut task, PATIENCE * Effort::from(guess.steps())).await?.ok()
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
            find_path(&mut cover, &[], variation.shuffles(tail.len())).await
        };
        // A failure here is only a failure of the walk so far.
        let found = meter.run(&mut Task::new(search), PATIENCE * tail.len() as Effort).await;
        if let Some(Ok(tail)) = found {
            draft.path[steps].copy_from_slice(&tail);
            return true;
        }
        margin *= 3;
    }
}

/// `draft` is every square, the moves made first, in an order to start from.
async fn search_in_full(
    position: &Position,
    draft: Vec<Index>,
    variation: Variation,
    meter: &Meter,
) -> Finding {
    meter.report(Activity::Mending);
    let (size, behind) = (position.size(), &position.moves[..position.moves.len() - 1]);
    let rest = &draft[behind.len()..];
    let graph = Graph::new(size, rest, position.ending(), meter).await;
    if let Some(reason) = proof::by_dead_ends(position, &graph, meter).await {
        return Err(reason);
    }
    let pins = position.inner_pins().iter().map(|pin| PinnedCell {
        step: pin.step() - position.moves.len() as u32,
        cell: graph.cell(size.index(pin.square())),
    });
    let (pins, shuffles): (Vec<_>, _) = (pins.collect(), variation.shuffles(rest.len()));
    let mut cover = Cover::new(graph, rest, variation.seed, meter).await;
    drop(draft);
    match find_path(&mut cover, &pins, shuffles).await {
        Ok(mut path) => {
            path.reserve_exact(behind.len());
            path.splice(..0, behind.iter().copied());
            Ok(path)
        }
        Err(obstacle) => Err(proof::explain(position, &mut cover, obstacle).await),
    }
}
