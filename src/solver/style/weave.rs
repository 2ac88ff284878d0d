//! Makes a tour in a frame: pattern, cover, anneal, join, steer.

use std::ops::Range;

use super::anneal::Annealer;
use super::completion::Completion;
use super::design::Design;
use super::pattern::Anchor;
use super::schedule::Schedule;
use super::showcase::Showcase;
use super::winding::{central_link, copies_join_up};
use crate::effort::{Activity, Effort, Meter};
use crate::model::Index;
use crate::random::Random;
use crate::solver::frame::{Frame, FramedCover};

/// How often a cover is twisted before it is given up.
const MOST_TWISTS: u32 = 12;
/// How many covers are tried, and the least effort that one is worth.
const MOST_TRIALS: Effort = 12;
const LEAST_TRIAL: Effort = 200_000;
const PARTS: u8 = 20;

/// A tour in the frame, from its start. A failure proves nothing.
pub(in crate::solver) async fn weave(
    frame: &Frame,
    design: Design,
    seed: u64,
    meter: &Meter,
) -> Option<Vec<Index>> {
    weave_in_view(frame, design, seed, None, meter).await
}

/// The same, with glimpses of the work on the way.
pub(super) async fn weave_in_view(
    frame: &Frame,
    design: Design,
    seed: u64,
    mut showcase: Option<&mut Showcase>,
    meter: &Meter,
) -> Option<Vec<Index>> {
    let (mut random, schedule) = (Random::new(seed), Schedule::new(design.measure));
    let report = |spent: Effort| {
        let done = spent as f32 / design.effort.max(1) as f32;
        meter.report_fraction(Activity::Smoothing, done.min(1.0));
    };
    meter.report(Activity::LayingPattern);

    // Covers differ in how their links wind round the board, which worms seldom change, and some
    // windings cost far more than others. So several are annealed briefly, and the best goes on.
    let (for_trials, mut best, mut spent) = (2 * design.effort / 5, None::<Annealer>, 0);
    let for_one = (for_trials / MOST_TRIALS).max(for_trials.min(LEAST_TRIAL));
    while best.is_none() || spent + for_one <= for_trials {
        let before = meter.spent();
        let Some(mut annealer) = trial(frame, design, &mut random, meter).await else { break };
        report(spent);
        annealer.cool(&schedule, 0.0..1.0, for_one, meter).await;
        spent += meter.spent() - before;
        if let Some(showcase) = &mut showcase {
            showcase.glimpse(&annealer, frame, meter).await;
        }
        best = best.into_iter().chain([annealer]).min_by_key(Annealer::promise);
    }
    let mut annealer = best?;
    let rest = design.effort.saturating_sub(spent).max(design.effort / 5);
    for (done, part) in (0..).zip(parts(0.0)) {
        report(spent + rest * done / Effort::from(PARTS));
        annealer.cool(&schedule, part, rest, meter).await;
        if let Some(showcase) = &mut showcase {
            showcase.glimpse(&annealer, frame, meter).await;
        }
    }
    meter.report(Activity::JoiningLoops);
    annealer.finish(frame, meter).await
}

/// The parts of a schedule from `first` on, between which a glimpse may be taken.
pub(super) fn parts(first: f32) -> impl Iterator<Item = Range<f32>> {
    let boundary = move |part: u8| first + (1.0 - first) * f32::from(part) / f32::from(PARTS);
    (0..PARTS).map(move |part| boundary(part)..boundary(part + 1))
}

async fn trial(
    frame: &Frame,
    design: Design,
    random: &mut Random,
    meter: &Meter,
) -> Option<Annealer> {
    let mut cover = FramedCover::new(frame, meter).await?;
    design.pattern.lay(&mut cover, random, meter).await;
    let pattern = cover.links.clone();
    complete(&mut cover, frame, random, meter).await?;
    let anchor = Anchor::new(pattern, design.percent_kept, &cover);
    let mut annealer =
        Annealer::new(cover, design.measure, Random::new(random.next()), meter).await;
    annealer.anchor = Some(anchor);
    Some(annealer)
}

/// Gives every cell its links, in a way whose copies can join up.
async fn complete(
    cover: &mut FramedCover,
    frame: &Frame,
    random: &mut Random,
    meter: &Meter,
) -> Option<()> {
    let has_free_end = !frame.closed && frame.end.is_none();
    let mut completion = Completion::new(cover, has_free_end.into());
    meter.spend(cover.links.len()).await;
    for _ in 0..MOST_TWISTS {
        if !completion.run(cover, random, meter).await {
            return None;
        }
        if cover.path_end.is_some() || copies_join_up(cover) {
            let free_end = cover.cells().find(|&cell| cover.lacks(cell));
            if let Some(end) = free_end {
                cover.wanted[end] = 1;
            }
            return Some(());
        }
        let link = central_link(cover, random)?;
        completion.twist(cover, link);
        meter.spend(4 * cover.links.len()).await;
    }
    None
}
