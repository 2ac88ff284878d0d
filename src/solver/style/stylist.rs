//! Chooses how to make a tour in a style, given a plain tour of the same question.

use super::anneal::Annealer;
use super::cost::Measure;
use super::cover::Cover;
use super::frame::Frame;
use super::pattern::Pattern;
use super::schedule::Schedule;
use super::weave::{Design, weave};
use crate::model::{Index, Problem, Score, Style, Tour};
use crate::random::Random;
use crate::solver::effort::{Effort, Meter, Task};
use crate::solver::proof;

/// Styles take about 35 bytes a square, and a few passes over the board that cannot pause.
pub(in crate::solver) const LARGEST_AREA: u32 = 2_250_000;

/// From this many squares, a pattern is worth keeping so that variants look different.
const LEAST_PATTERNED: Effort = 200;

/// The most effort that annealing gets: a second or two.
const MOST_EFFORT: Effort = 90_000_000;

/// A tour in the style of the question, unless none was found.
pub(in crate::solver) type Styling = Task<'static, Option<Vec<Index>>>;

/// A quick tour in the style, unless the question leaves no room for one.
pub(in crate::solver) fn sketch(plain: &Tour) -> Option<Styling> {
    let problem = plain.problem().clone();
    if problem.style() == Style::Spiral || problem.size().area() > LARGEST_AREA {
        return None;
    }
    let (frame, path) = (Frame::of(plain)?, plain.path().to_vec());
    Some(Task::new(|meter| async move {
        let design = design(&problem, is_polished(&problem));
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
    let (design, seed) = (design(problem, false), u64::from(problem.variant()) << 8 | 0xff);
    Some(Task::new(|meter| async move { weave(&frame, design, seed, &meter).await }))
}

/// The newer of two tours of one question, unless the older has the lower score.
pub(in crate::solver) fn better(newer: Tour, older: Tour) -> Tour {
    let score = |tour| Score::of(tour).map(Score::count);
    if is_polished(newer.problem()) && score(&older) < score(&newer) { older } else { newer }
}

/// On large boards a sketch would take about as long as the tour itself.
fn is_polished(problem: &Problem) -> bool {
    matches!(problem.style(), Style::FewTurns | Style::FewCrossings)
        && problem.size().area() <= 100_000
}

pub(super) fn design(problem: &Problem, is_sketch: bool) -> Design {
    let (variant, squares) = (problem.variant(), Effort::from(problem.board().square_count()));
    let (pattern, measure) = match problem.style() {
        Style::FewTurns => (Pattern::parallel(variant), Measure::Turns),
        Style::FewCrossings => (Pattern::parallel(variant), Measure::Crossings),
        Style::Star => (Pattern::star(variant, problem.symmetry().is_some()), Measure::Crossings),
        Style::Spiral | Style::Random => (Pattern::Tangle, Measure::Nothing),
    };
    let effort = match problem.style() {
        Style::Spiral | Style::Random => 0,
        _ if is_sketch => 0,
        Style::Star => (100_000 * squares.isqrt()).min(MOST_EFFORT / 2),
        // Small boards are done at once, and the whole allowance is reached near 45x45.
        _ => (1_000_000 + 23 * squares * squares).min(MOST_EFFORT),
    };
    let percent_kept = match problem.style() {
        Style::Star => 85,
        _ if squares >= LEAST_PATTERNED => 66,
        _ => 0,
    };
    Design { pattern, measure, effort, percent_kept }
}

/// The frames to try, the best for a style first. The plain tour's end may be anywhere, and an end
/// inside the board leaves a scar from there to the edge.
fn frames(problem: &Problem, plain: &Frame) -> Vec<Frame> {
    let steps = problem.board().square_count();
    let is_end_free = problem.required_steps().all(|pin| pin.step() < steps);
    let mut frames = Vec::new();
    if is_end_free && !plain.closed && plain.symmetry.is_none() {
        let whole = Problem::from(problem.board().clone()).with_closed(true);
        if steps % 2 == 0 && (plain.board.holes().len() > 0 || proof::refute(&whole).is_none()) {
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
    let (mut cover, measure) = (Cover::new(frame, meter).await?, design(problem, true).measure);
    cover.add_tour(plain, meter).await;
    let random = Random::new(problem.variant().into());
    let mut annealer = Annealer::new(cover, measure, random, meter).await;
    let effort = (3_000 * plain.len() as Effort).min(MOST_EFFORT);
    meter.report(("Smoothing the tour", None));
    annealer.cool(&Schedule::new(measure).unbroken(), effort, meter, |_| {}).await;
    annealer.best(frame)
}
