//! Chooses how to make a tour in a style, given a plain tour of the same question.

use super::anneal::Annealer;

use super::cover::Cover;
use super::design::{Design, LARGEST_AREA, MOST_EFFORT};
use super::frame::Frame;

use super::schedule::Schedule;
use super::weave::weave;
use crate::effort::{Activity, Effort, Meter, Task};
use crate::model::{Index, Problem, Score, Style, Tour};
use crate::random::Random;
use crate::solver::proof;

/// On larger boards a quick sketch would take about as long as the tour itself.
const LARGEST_POLISHED: u32 = 100_000;

/// A tour in the style of the question, unless none was found.
pub(in crate::solver) type Styling = Task<'static, Option<Vec<Index>>>;

/// Begins a tour in the style, unless the question leaves no room for one. If [`polish`] is to
/// follow, it is only a quick one, to have in hand.
pub(in crate::solver) fn sketch(plain: &Tour) -> Option<Styling> {
    let problem = plain.problem().clone();
    if problem.style() == Style::Spiral || problem.size().area() > LARGEST_AREA {
        return None;
    }
    let (frame, path) = (Frame::of(plain)?, plain.path().to_vec());
    Some(Task::new(|meter| async move {
        let mut design = Design::of(&problem);
        if is_polished(&problem) {
            design.effort = 0;
        }
        for (seed, frame) in (0..).zip(frames(&problem, &frame)) {
            let seed = u64::from(problem.variant()) << 8 | seed;
            if let Some(path) = weave(&frame, design, seed, &meter).await {
                return Some(path);
            }
        }
        rework(&frame, &path, &problem, &meter).await
    }))
}

/// A better tour than the sketch, for the styles that have a score.
pub(in crate::solver) fn polish(sketch: &Tour) -> Option<Styling> {
    let problem = sketch.problem();
    let frame = Frame::of(sketch).filter(|_| is_polished(problem))?;
    let (design, seed) = (Design::of(problem), u64::from(problem.variant()) << 8 | 0xff);
    Some(Task::new(|meter| async move { weave(&frame, design, seed, &meter).await }))
}

/// The newer of two tours of one question, unless the older has the lower score.
pub(in crate::solver) fn better(newer: Tour, older: Tour) -> Tour {
    let score = |tour| Score::of(tour).map(Score::count);
    if is_polished(newer.problem()) && score(&older) < score(&newer) { older } else { newer }
}

fn is_polished(problem: &Problem) -> bool {
    matches!(problem.style(), Style::FewTurns | Style::FewCrossings)
        && problem.size().area() <= LARGEST_POLISHED
}

/// The frames to try, the best for a style first. The plain tour's end may be anywhere, and an end
/// inside the board leaves a scar from there to the edge.
fn frames(problem: &Problem, plain: &Frame) -> Vec<Frame> {
    let steps = problem.board().square_count();
    let is_end_free = problem.required_steps().all(|pin| pin.step() < steps);
    let mut frames = Vec::new();
    if is_end_free && !plain.closed && plain.symmetry.is_none() {
        let whole = Problem::from(problem.board().clone()).with_closed(true);
        if steps.is_multiple_of(2)
            && (plain.board.holes().len() > 0 || proof::refute(&whole).is_none())
        {
            frames.push(Frame { closed: true, end: None, ..plain.clone() });
        }
        frames.push(Frame { end: None, ..plain.clone() });
    }
    frames.extend([plain.clone(), plain.clone()]);
    frames
}

/// The last resort, on cramped boards: changes the plain tour bit by bit. That makes no star.
async fn rework(
    frame: &Frame,
    plain: &[Index],
    problem: &Problem,
    meter: &Meter,
) -> Option<Vec<Index>> {
    if problem.style() == Style::Star {
        return None;
    }
    let (mut cover, measure) = (Cover::new(frame, meter).await?, Design::of(problem).measure);
    cover.add_tour(plain, meter).await;
    let random = Random::new(problem.variant().into());
    let mut annealer = Annealer::new(cover, measure, random, meter).await;
    let effort = (3_000 * plain.len() as Effort).min(MOST_EFFORT);
    meter.report(Activity::Smoothing);
    annealer.cool(&Schedule::new(measure).unbroken(), effort, meter, |_| {}).await;
    annealer.best(frame)
}
