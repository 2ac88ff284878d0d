//! Finishes any position. One with pins ahead gets methods of its own.

use super::path_search::{MOST_SQUARES_SEARCHED, Race, make_whole, propagate};
use super::pipeline::{
    Finding, PATIENCE, Variation, check, conclude, cover_of_rest, finish_unpinned, walk_and_mend,
};
use crate::effort::{Effort, Meter, Task};
use crate::model::{Index, Pin};
use crate::solver::cover::{Cover, Region};
use crate::solver::exact::{self, PinnedSteps};
use crate::solver::pins::{
    LONG_SPIRAL, PinnedCell, are_early, are_many, believe, opening, reshape, trade,
};
use crate::solver::position::Position;
use crate::solver::proof::{self, Obstacle};
use crate::solver::walk::Draft;

/// How many ways through early pins are tried before the whole board is searched.
const OPENINGS: u64 = 8;
const QUICK_OPENINGS: u64 = 2;
/// Once failed openings have cost this and a visit to every square, reshaping is the quicker way.
const MOST_WASTED: Effort = 2_000_000;

/// The method that suits the question gets this many times the effort of each other.
const FAVOURED_SHARE: Effort = 4;

/// With at most this many steps to a pin, belief propagation suits. With more, reshaping does.
const STEPS_A_PIN: usize = 32;

/// On this many squares or fewer, the exact search settles the hard questions soonest.
const SMALL: usize = 64;
const SMALL_SHARE: Effort = 16;

/// From this many squares on, reshaping has this effort a square to itself before the others begin.
/// Mostly it needs less, and they take several times its memory.
const LARGE: usize = 10_000;
const HEAD_START: Effort = 100;

/// The plain tour seldom passes more pins in their order.
const MOST_PINS_TRADED: usize = 2;

/// Runs the stages until one of them settles the position.
pub async fn finish(position: &Position, variation: Variation, meter: &Meter) -> Finding {
    check(position, meter).await?;
    if position.inner_pins().is_empty() {
        finish_unpinned(&position.without_pins(true), variation, meter).await
    } else {
        finish_pinned(position, variation, meter).await
    }
}

/// Tries what is nearly as quick as having no pins, before the search that can meet any.
async fn finish_pinned(position: &Position, variation: Variation, meter: &Meter) -> Finding {
    let Position { problem, moves } = position;
    let mut wasted = 0;
    for seed in (0..OPENINGS).filter(|_| are_early(position)) {
        let before = meter.spent();
        let Some(moves) = opening(position, variation.pole, seed, meter).await else {
            wasted += meter.spent() - before;
            if wasted > MOST_WASTED + Effort::from(position.steps()) {
                break;
            }
            continue;
        };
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
    let mut cover = cover_of_rest(position, draft, variation, meter).await?;
    let pinned = |pin: &Pin| PinnedCell {
        step: pin.step() - moves.len() as u32,
        cell: cover.graph.cell(problem.size().index(pin.square())),
    };
    let pins: Vec<_> = position.inner_pins().iter().map(pinned).collect();
    let shuffles = variation.shuffles(cover.graph.count);
    let cells = find_path(&mut cover, &pins, shuffles).await;
    conclude(position, cover, cells).await
}

/// A tour for a guess, if one is soon found.
async fn try_unpinned(guess: &Position, variation: Variation, meter: &Meter) -> Option<Vec<Index>> {
    let mut task =
        Task::new(|meter| async move { finish_unpinned(guess, variation, &meter).await });
    meter.run(&mut task, PATIENCE * Effort::from(guess.steps())).await?.ok()
}

/// The cells of a path that meets the pins. Only the exact search can say that there is none.
async fn find_path(
    cover: &mut Cover,
    pins: &[PinnedCell],
    shuffles: usize,
) -> Result<Vec<u32>, Obstacle> {
    make_whole(cover, shuffles).await?;
    let count = cover.graph.count;
    if count >= LONG_SPIRAL as usize
        && pins.len() <= MOST_PINS_TRADED
        && let Some(cells) = trade(cover, pins).await
    {
        return Ok(cells);
    }
    let limit = cover.meter.spent() + HEAD_START * count as Effort;
    if count >= LARGE
        && let Some(cells) = reshape(cover, pins, limit).await
    {
        return Ok(cells);
    }
    propagate(cover).await?;
    let (meter, mut race) = (cover.meter.clone(), Race::default());
    let are_close = count <= STEPS_A_PIN * pins.len();
    let share = |suits| if suits && count > SMALL { FAVOURED_SHARE } else { 1 };
    if count <= MOST_SQUARES_SEARCHED {
        let mut cover = cover.clone();
        race.enter(if count > SMALL { 1 } else { SMALL_SHARE }, |meter| async move {
            cover.meter = meter;
            Some(match PinnedSteps::new(&mut cover, pins).await {
                Some(steps) => exact::search(cover, steps).await,
                None => Err(Region::default()),
            })
        });
    }
    if are_many(&cover.graph, pins) {
        let (graph, seed) = (cover.graph.clone(), cover.random.next());
        race.enter(share(are_close), |meter| async move {
            believe(&graph, pins, seed, &meter).await.map(Ok)
        });
    }
    let mended = &mut *cover;
    race.enter(share(!are_close), |meter| async move {
        mended.meter = meter;
        reshape(mended, pins, Effort::MAX).await.map(Ok)
    });
    let cells = race.run(&meter).await;
    cover.meter = meter;
    cells
}
