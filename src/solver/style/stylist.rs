//! Chooses how to make a tour in a style, given a plain tour of the same question.

use super::anneal::Annealer;
use super::design::{Design, MOST_EFFORT};
use super::schedule::Schedule;
use super::showcase::{Show, Showcase};
use super::steer::Steering;
use super::weave::{weave, weave_in_view};
use super::worm::Worm;
use crate::effort::{Activity, Effort, Meter};
use crate::model::{Index, Problem, Score, Style, Tour};
use crate::random::Random;
use crate::solver::frame::{Frame, FramedCover};
use crate::solver::proof;

/// On larger boards a quick sketch would take about as long as the tour itself.
const LARGEST_SKETCHED: u32 = 100_000;
/// On larger boards, changing a tour bit by bit would not make it look any different.
const LARGEST_REWORKED_WITH_PINS: usize = 10_000;
/// A look suffers if more than one move in so many is kept from the plain tour.
const ROOM: usize = 8;
/// On larger boards, steering takes long to fail.
const MOST_STEPS_STEERED_TIGHT: u32 = 2_500;
/// A gap between pins that has at most this many moves keeps them.
pub(super) const SHORT_GAP: u32 = 6;

/// The work on one tour's style.
pub(in crate::solver) struct Stylist {
    frame: Frame,
    showcase: Showcase,
}

impl Stylist {
    /// `None` if the plain tour is all that is asked for. `show` is given each better tour.
    pub fn new(plain: &Tour, show: Show) -> Option<Self> {
        let frame = (plain.problem().style() != Style::Spiral).then(|| Frame::of(plain))??;
        let score = is_sketched(plain.problem()).then(|| Score::of(plain)).flatten();
        Some(Self { frame, showcase: Showcase::new(plain.clone(), score, show) })
    }

    /// Makes a quick sketch to have in hand, and then the tour itself. It shows nothing if the
    /// question leaves no room for the style.
    pub async fn run(self, meter: &Meter) {
        let Self { frame, mut showcase } = self;
        let problem = showcase.best.problem().clone();
        let (design, seed) = (Design::of(&problem), u64::from(problem.variant()) << 8);
        let quick = Design { effort: 0, ..design };
        let first = if is_sketched(&problem) { quick } else { design };
        let mut found = None;
        for (attempt, frame) in (0..).zip(frames(&showcase.best, &frame)) {
            if let Some(path) = weave(&frame, first, seed | attempt, meter).await {
                found = Some((path, frame));
                break;
            }
        }
        let Some((sketch, mut frame)) = found else {
            return showcase.offer(rework(&frame, &showcase.best, meter).await, meter);
        };
        frame.end = frame.end.or(sketch.last().copied().filter(|_| !frame.closed));
        showcase.offer(Some(sketch), meter);
        if first.effort < design.effort {
            let path = weave_in_view(&frame, design, seed | 0xff, Some(&mut showcase), meter).await;
            showcase.offer(path, meter);
        }
    }
}

fn is_sketched(problem: &Problem) -> bool {
    problem.size().area() <= LARGEST_SKETCHED
}

/// The frames to try, the best for a style first. The plain tour's end may be anywhere, and an end
/// inside the board leaves a scar from there to the edge. Each later frame keeps more of its moves.
fn frames(tour: &Tour, plain: &Frame) -> Vec<Frame> {
    let (problem, steps) = (tour.problem(), tour.path().len() as u32);
    let reach = problem.size().width() + problem.size().height();
    let is_end_free =
        problem.required_steps().all(|pin| pin.step() == 1 || pin.step() + reach < steps);
    let holding = |frame: &Frame, short| frame.holding(tour.path(), |gap| gap.is_tight(short));
    let mut frames = Vec::new();
    if is_end_free && !plain.closed && plain.symmetry.is_none() {
        let open = Frame { end: None, ..plain.clone() };
        let open = holding(&open, SHORT_GAP);
        let whole = Problem::from(problem.board().clone()).with_closed(true);
        if steps.is_multiple_of(2)
            && (plain.board.holes().len() > 0 || proof::refute(&whole).is_none())
        {
            frames.push(Frame { closed: true, ..open.clone() });
        }
        frames.push(open);
    }
    let mut shorts = vec![SHORT_GAP; 2];
    if let Some(longest) = plain.gaps().map(|gap| gap.moves).max() {
        shorts.extend([SHORT_GAP, steps / 16, steps / 16, longest - 1]);
    }
    frames.extend(shorts.into_iter().map(|short| holding(plain, short)));
    // Where tight gaps would take much of the board, steering is first asked to cross them too.
    let is_roomy = |frame: &Frame| ROOM * frame.held.len() <= steps as usize;
    if steps <= MOST_STEPS_STEERED_TIGHT && !frames.first().is_some_and(is_roomy) {
        let loose = plain.holding(tour.path(), |gap| gap.moves <= SHORT_GAP);
        frames.splice(..0, vec![loose; 3]);
    }
    let least_room = if problem.style() == Style::Star { ROOM / 2 } else { 2 };
    frames.retain(|frame| least_room * frame.held.len() <= steps as usize);
    frames
}

/// The last resort, on cramped boards: changes the plain tour bit by bit. That makes no star.
pub(super) async fn rework(frame: &Frame, plain: &Tour, meter: &Meter) -> Option<Vec<Index>> {
    let (problem, path) = (plain.problem(), plain.path());
    let has_pins = !frame.pins.is_empty();
    if problem.style() == Style::Star || has_pins && path.len() > LARGEST_REWORKED_WITH_PINS {
        return None;
    }
    let (mut cover, measure) = (FramedCover::new(frame, meter).await?, Design::of(problem).measure);
    cover.add_tour(path, meter).await;
    let random = Random::new(problem.variant().into());
    let effort = (10_000 * path.len() as Effort).min(MOST_EFFORT);
    meter.report(Activity::Smoothing);
    if has_pins {
        let steering = Steering::new(Worm::new(cover, measure), frame, random, meter).await;
        return Some(steering.smooth(effort, meter).await);
    }
    let mut annealer = Annealer::new(cover, measure, random, meter).await;
    annealer.cool(&Schedule::new(measure).unbroken(), 0.0..1.0, effort, meter).await;
    annealer.finish(frame, meter).await
}
