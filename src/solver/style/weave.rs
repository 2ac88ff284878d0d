//! Makes a tour in a frame: pattern, cover, anneal, join.

use super::anneal::Annealer;
use super::completion::Completion;
use super::cost::Measure;
use super::cover::{Cover, Link, leaps, pick};
use super::frame::Frame;
use super::pattern::{Anchor, Pattern};
use super::schedule::Schedule;
use crate::model::Index;
use crate::random::Random;
use crate::solver::effort::{Effort, Meter};
use crate::solver::grid::Cell;

/// How often a cover is twisted before it is given up.
const MOST_TWISTS: u32 = 12;

/// How a tour is to be made.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Design {
    pub pattern: Pattern,
    pub measure: Measure,
    /// How long to anneal.
    pub effort: Effort,
    /// Whether annealing must leave most of the pattern, even where another would cost less.
    pub keeps_pattern: bool,
}

impl Design {
    /// For when any tour will do. The first attempt looks like a spiral, and the rest join better.
    pub fn any(attempt: u32) -> Self {
        let (pattern, measure) = match attempt {
            0 => (Pattern::RINGS, Measure::Turns),
            _ => (Pattern::Tangle, Measure::Nothing),
        };
        Self { pattern, measure, effort: 0, keeps_pattern: false }
    }

    /// How many covers to anneal briefly before going on with the best. Covers differ in how their
    /// links wind round the board, which worms seldom change, and some windings cost far more.
    fn trials(self, frame: &Frame) -> u64 {
        (self.effort / (200_000 + 30 * Effort::from(frame.board.size().area()))).clamp(1, 12)
    }
}

/// A tour in the frame, from its start. A failure proves nothing.
pub(in crate::solver) async fn weave(
    frame: &Frame,
    design: Design,
    seed: u64,
    meter: &Meter,
) -> Option<Vec<Index>> {
    anneal(frame, design, seed, meter).await?.best(frame)
}

/// The same, as the annealer that holds it.
pub(super) async fn anneal(
    frame: &Frame,
    design: Design,
    seed: u64,
    meter: &Meter,
) -> Option<Annealer> {
    let mut random = Random::new(seed);
    let (began, trials) = (meter.spent(), design.trials(frame));
    let report = |_: &Annealer| {
        let done = (meter.spent() - began) as f32 / design.effort as f32;
        meter.report(("Smoothing the tour", Some(done.min(1.0))));
    };
    meter.report(("Laying the pattern", None));
    let mut best: Option<Annealer> = None;
    let share = 2 * design.effort / 5;
    for _ in 0..trials {
        let Some(cover) = patterned(frame, design.pattern, &mut random, meter).await else { break };
        let anchor = design.keeps_pattern.then(|| cover.links.clone());
        let Some(cover) = completed(cover, frame, &mut random, meter).await else { break };
        let mut annealer =
            Annealer::new(cover, design.measure, Random::new(random.next()), meter).await;
        annealer.anchor = anchor.map(|pattern| Anchor::new(pattern, annealer.cover()));
        annealer.cool(&Schedule::new(design.measure), share / trials, meter, report).await;
        if best.as_ref().is_none_or(|best| annealer.promise() < best.promise()) {
            best = Some(annealer);
        }
    }
    let mut annealer = best?;
    annealer.cool(&Schedule::new(design.measure), design.effort - share, meter, report).await;
    annealer.anchor = None;
    meter.report(("Joining the loops", None));
    annealer.join(meter).await;
    Some(annealer)
}

async fn patterned(
    frame: &Frame,
    pattern: Pattern,
    random: &mut Random,
    meter: &Meter,
) -> Option<Cover> {
    meter.spend(frame.board.size().area() as usize).await;
    let mut cover = Cover::new(frame)?;
    meter.spend(cover.links.len()).await;
    pattern.lay(&mut cover, random);
    meter.spend(2 * cover.links.len()).await;
    Some(cover)
}

async fn completed(
    mut cover: Cover,
    frame: &Frame,
    random: &mut Random,
    meter: &Meter,
) -> Option<Cover> {
    let has_free_end = !frame.closed && frame.end.is_none();
    let mut completion = Completion::new(&cover, has_free_end.into());
    for _ in 0..MOST_TWISTS {
        if !completion.run(&mut cover, random, meter).await {
            return None;
        }
        if cover.path_end.is_some() || copies_join_up(&cover) {
            let end = cover.cells().find(|&cell| cover.lacks(cell));
            end.inspect(|&end| cover.wanted[end] = 1);
            return Some(cover);
        }
        let link = central_link(&cover, random)?;
        completion.twist(&mut cover, link);
        meter.spend(4 * cover.links.len()).await;
    }
    None
}

/// Whether one loop through the orbits would be one loop of squares, and not two or four.
///
/// A cell is some number of motions from the cell that stands for its orbit. Along the loop that
/// number must change by an odd amount in all. The sum is the same for any cover that worms reach.
fn copies_join_up(cover: &Cover) -> bool {
    let is_odd = |cell: Cell| {
        cover.orbit(cell) != cell && cover.orbit(cell) != cover.image(cover.image(cell))
    };
    let changes = |cell: Cell| {
        let linked = leaps(cover.links[cell] & 0x0f).map(|leap| cover.grid.land(cell, leap));
        linked.filter(|&other| is_odd(other) != is_odd(cell)).count()
    };
    cover.copies == 1 || cover.cells().map(changes).sum::<usize>() / cover.copies % 2 == 1
}

/// A link whose cell is among the nearest to its own image.
fn central_link(cover: &Cover, random: &mut Random) -> Option<Link> {
    let cell = cover.cells().filter(|&cell| cover.removable(cell) != 0).min_by_key(|&cell| {
        let (here, there) =
            (cover.grid.row_and_column(cell), cover.grid.row_and_column(cover.image(cell)));
        here.0.abs_diff(there.0) + here.1.abs_diff(there.1) + random.below(8)
    })?;
    Some((cell, pick(cover.removable(cell), random)?))
}
