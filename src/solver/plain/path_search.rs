//! Finds a path through a set of squares, or the proof that there is none.

use crate::effort::{Activity, Effort, Meter, Task};
use crate::solver::cover::{Cover, Region};
use crate::solver::exact::{self, AnySteps};
use crate::solver::grid::Cell;
use crate::solver::proof::Obstacle;
use crate::solver::repair::join_up;

/// The effort that each square gets from the mending before anything slower is tried.
const QUICK_MENDING: Effort = 24;

/// The exact search of more squares than this could run out of memory.
pub const MOST_SQUARES_SEARCHED: usize = 4_200_000;

/// The search along a strip gets this many times the effort of each other method.
const STRIP_SHARE: Effort = 4;

/// How much effort a method gets in one turn.
const TURN: Effort = 2_000;

/// The cells of a path. It stays near the cover, after `shuffles` changes.
pub async fn find_path(cover: &mut Cover, shuffles: usize) -> Result<Vec<u32>, Obstacle> {
    let meter = cover.meter.clone();
    make_whole(cover, shuffles).await?;
    if join_up(cover, meter.spent() + QUICK_MENDING * cover.graph.count as Effort).await {
        return Ok(cover.path().await);
    }
    propagate(cover).await?;
    let mut race = Race::default();
    if cover.graph.count <= MOST_SQUARES_SEARCHED {
        let mut cover = cover.clone();
        race.enter(1, |meter| async move {
            cover.meter = meter;
            Some(exact::search(cover, AnySteps).await)
        });
    }
    if exact::is_strip(&cover.graph) {
        let mut cover = cover.clone();
        race.enter(STRIP_SHARE, |meter| {
            cover.meter = meter;
            exact::search_strip(cover)
        });
    }
    let mended = &mut *cover;
    race.enter(1, |meter| async move {
        mended.meter = meter;
        join_up(mended, Effort::MAX).await;
        Some(Ok(mended.path().await))
    });
    let cells = race.run(&meter).await;
    cover.meter = meter;
    cells
}

pub async fn make_whole(cover: &mut Cover, shuffles: usize) -> Result<(), Obstacle> {
    cover.meter.report(Activity::Mending);
    if !cover.repair().await {
        return Err(Obstacle::HallViolation);
    }
    cover.shuffle(shuffles).await;
    Ok(())
}

pub async fn propagate(cover: &mut Cover) -> Result<(), Obstacle> {
    if !cover.propagate().await {
        let (stuck, mut region) =
            (cover.stuck().iter().map(|&cell| cell as Cell), Region::default());
        stuck.filter(|&cell| cover.graph.contains(cell)).for_each(|cell| region.add(cell));
        return Err(Obstacle::Exhausted(region));
    }
    cover.graph.cut_off(&cover.meter).await.map_or(Ok(()), |region| Err(Obstacle::CutOff(region)))
}

/// The cells of a path, or the proof that there is none. A method that gives up has neither.
type Outcome = Option<Result<Vec<u32>, Region>>;

/// Methods that take turns, each with its share of the effort. One of them must never give up.
#[derive(Default)]
pub struct Race<'a>(Vec<(Effort, Task<'a, Outcome>)>);

impl<'a> Race<'a> {
    pub fn enter<F>(&mut self, share: Effort, method: impl FnOnce(Meter) -> F)
    where
        F: Future<Output = Outcome> + Send + Sync + 'a,
    {
        self.0.push((share, Task::new(method)));
    }

    pub async fn run(self, meter: &Meter) -> Result<Vec<u32>, Obstacle> {
        meter.report(Activity::Searching);
        let Self(mut methods) = self;
        loop {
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
}
