//! Goes on working at a tour's turns or crossings.

use std::fmt;

use super::anneal::Annealer;
use super::design::Design;
use super::schedule::Schedule;
use super::showcase::Showcase;
use super::stylist::{SHORT_GAP, rework};
use super::weave::{parts, weave_in_view};
use crate::effort::{Effort, Meter, SLICE, Stream};
use crate::model::{Score, Tour, TourError};
use crate::random::Random;
use crate::solver::frame::{Frame, FramedCover};

/// The whole work is this many times what the solver spends on the style.
const ROUNDS: Effort = 24;

/// Looks for tours of the same question with fewer turns or crossings, a slice at a time.
///
/// Its work is counted and not timed, so a tour always leads to the same better tours.
///
/// ```
/// use std::time::Duration;
///
/// use knights_tour::{Answer, Board, Score, Improver, Problem, Style, solve};
///
/// let problem = Problem::from(Board::new("8x8".parse()?)).with_style(Style::FewCrossings);
/// let Answer::Tour(tour) = solve(&problem, Duration::from_secs(10)) else { panic!() };
/// let before = Score::of(&tour).unwrap();
/// let mut improver = Improver::new(tour).unwrap();
/// while !improver.is_finished() {
///     if improver.advance().is_some() {
///         println!("{}", improver.score());
///     }
/// }
/// assert!(improver.score().count() <= before.count());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Improver {
    best: Tour,
    score: Score,
    /// `None` once the effort is spent.
    work: Option<Stream<Result<Tour, TourError>>>,
    effort: Effort,
}

impl Improver {
    /// Prepares to improve `tour`, unless its style has no [`Score`] or it has only a few squares.
    pub fn new(tour: Tour) -> Option<Self> {
        let (score, frame) = (Score::of(&tour)?, Frame::of(&tour)?);
        let (design, first) = (Design::of(tour.problem()), tour.clone());
        let work = Stream::new(|finds, meter| {
            let showcase = Showcase::new(first, Some(score), Box::new(move |it| finds.push(it)));
            improve(frame, design, showcase, meter)
        });
        Some(Self { best: tour, score, work: Some(work), effort: ROUNDS * design.effort })
    }

    /// Does one slice of work, and gives the best tour if that has just got better.
    pub fn advance(&mut self) -> Option<&Tour> {
        let work = self.work.as_mut()?;
        work.advance_by(SLICE);
        let found = std::iter::from_fn(|| work.take()).last();
        self.work.take_if(|work| work.result().is_some() || work.effort() >= self.effort);
        debug_assert!(!matches!(found, Some(Err(_))), "annealing made a wrong tour: {found:?}");
        self.best = found?.ok()?;
        self.score = Score::of(&self.best)?;
        Some(&self.best)
    }

    /// The best tour so far.
    pub fn best(&self) -> &Tour {
        &self.best
    }

    /// The score of the best tour so far. It is the best found, and may not be the least possible.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How much of the work is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.work.as_ref().map_or(1.0, |work| work.effort() as f32 / self.effort as f32)
    }

    /// Whether all the work is done: under a minute's worth, and less on small boards.
    pub fn is_finished(&self) -> bool {
        self.work.is_none()
    }
}

impl fmt::Debug for Improver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Improver").field("score", &self.score).finish_non_exhaustive()
    }
}

/// Takes turns at warming the best tour and at beginning afresh, for as long as it is let.
async fn improve(frame: Frame, design: Design, mut showcase: Showcase, meter: Meter) {
    let mix = |seed: u64, &index| seed.wrapping_mul(31) ^ u64::from(index);
    let mut random = Random::new(showcase.best.path().iter().fold(0, mix));
    showcase.is_shown = true;
    let schedule = Schedule::new(design.measure);
    // The first warming is mild and brief, so that the easy gains come at once.
    let (mut coolest, mut effort) = (0.6, design.effort / 2);
    loop {
        let held = frame.holding(showcase.best.path(), |gap| gap.is_tight(SHORT_GAP));
        let Some(mut cover) = FramedCover::new(&held, &meter).await else { return };
        cover.add_tour(showcase.best.path(), &meter).await;
        let mut annealer =
            Annealer::new(cover, design.measure, Random::new(random.next()), &meter).await;
        for part in parts(coolest) {
            annealer.cool(&schedule, part, effort, &meter).await;
            showcase.glimpse(&annealer, &held, &meter).await;
        }
        let warmed = match annealer.finish(&held, &meter).await {
            None => rework(&frame, &showcase.best, &meter).await,
            path => path,
        };
        let longer = Design { effort: 3 * design.effort, percent_kept: 0, ..design };
        showcase.offer(warmed, &meter);
        let fresh = weave_in_view(&held, longer, random.next(), Some(&mut showcase), &meter).await;
        showcase.offer(fresh, &meter);
        (coolest, effort) = (0.0, 2 * design.effort);
    }
}
