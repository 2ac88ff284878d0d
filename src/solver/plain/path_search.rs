//! Finds a path through a set of squares, or the proof that there is none.

use crate::effort::{Activity, Effort, Task};
use crate::model::Index;
use crate::solver::cover::{Cover, Region};
use crate::solver::exact;
use crate::solver::grid::Cell;
use crate::solver::pins::{PinnedCell, are_many, believe};
use crate::solver::proof::Obstacle;
use crate::solver::repair::{join_up, mend};

/// The effort that each square gets from the mending before anything slower is tried.
const QUICK_MENDING: Effort = 24;

/// The exact search of more squares than this could run out of memory.
const MOST_SQUARES_SEARCHED: usize = 4_200_000;

/// The method that suits the question gets this many times the effort of each other.
const FAVOURED_SHARE: Effort = 4;

/// With at most this many steps to a pin, belief propagation suits. With more, the mending does.
const STEPS_A_PIN: usize = 32;

/// How much effort a method gets in one turn.
const TURN: Effort = 2_000;

/// The squares of a path that meets the pins. It stays near the cover, after `shuffles` changes.
pub async fn find_path(
    cover: &mut Cover,
    pins: &[PinnedCell],
    shuffles: usize,
) -> Result<Vec<Index>, Obstacle> {
    let meter = cover.meter.clone();
    meter.report(Activity::Mending);
    if !cover.repair().await {
        return Err(Obstacle::HallViolation);
    }
    cover.shuffle(shuffles).await;
    let limit = meter.spent() + QUICK_MENDING * cover.graph.count as Effort;
    let mut path = if pins.is_empty() && join_up(cover, limit).await {
        cover.path().await
    } else {
        propagate(cover).await?;
        meter.report(Activity::Searching);
        let cells = race(cover, pins).await;
        cover.meter = meter.clone();
        cells?
    };
    let to_square = |cell: &mut u32| *cell = cover.graph.index(*cell as Cell);
    meter.pass(path.len(), |batch| path[batch].iter_mut().for_each(to_square)).await;
    Ok(path)
}

async fn propagate(cover: &mut Cover) -> Result<(), Obstacle> {
    if !cover.propagate().await {
        let (stuck, mut region) =
            (cover.stuck().iter().map(|&cell| cell as Cell), Region::default());
        stuck.filter(|&cell| cover.graph.contains(cell)).for_each(|cell| region.add(cell));
        return Err(Obstacle::Exhausted(region));
    }
    cover.graph.cut_off(&cover.meter).await.map_or(Ok(()), |region| Err(Obstacle::CutOff(region)))
}

/// A way to the cells of a path, or to the proof that there is none. It may give up.
type Method<'a> = Task<'a, Option<Result<Vec<u32>, Region>>>;

/// Gives the methods their shares of effort in turns. Only the exact search can say that there is no path.
async fn race(cover: &mut Cover, pins: &[PinnedCell]) -> Result<Vec<u32>, Obstacle> {
    let mut methods: Vec<(Effort, Method)> = Vec::new();
    let meter = cover.meter.clone();
    let (belief_share, mending_share) = match pins.len() {
        0 => (1, 1),
        count if cover.graph.count <= STEPS_A_PIN * count => (FAVOURED_SHARE, 1),
        _ => (1, FAVOURED_SHARE),
    };
    if cover.graph.count <= MOST_SQUARES_SEARCHED {
        let mut cover = cover.clone();
        methods.push((
            1,
            Task::new(|meter| async move {
                cover.meter = meter;
                Some(exact::search(cover, pins).await)
            }),
        ));
    }
    if are_many(&cover.graph, pins) {
        let (graph, seed) = (cover.graph.clone(), cover.random.next());
        let task =
            Task::new(|meter| async move { believe(&graph, pins, seed, &meter).await.map(Ok) });
        methods.push((belief_share, task));
    }
    methods.push((
        mending_share,
        Task::new(|meter| async move {
            cover.meter = meter;
            Some(Ok(mend(cover, pins).await))
        }),
    ));
    loop {
        // The mending never gives up, so one is always left.
        let next = (0..methods.len())
            .min_by_key(|&place| methods[place].1.effort() / methods[place].0)
            .unwrap_or(0);
        match meter.run(&mut methods[next].1, TURN).await {
            Some(Some(result)) => return result.map_err(Obstacle::Exhausted),
            Some(None) => drop(methods.remove(next)),
            None => {}
        }
    }
}
