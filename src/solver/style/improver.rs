//! Goes on working at a tour's turns or crossings.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::anneal::Annealer;
use super::cover::Cover;
use super::design::{Design, LARGEST_AREA};
use super::frame::Frame;
use super::schedule::Schedule;

use super::weave::anneal;
use crate::effort::{Effort, Meter, Task};
use crate::model::{Index, Score, Tour};
use crate::random::Random;

/// A slice ends once it has taken this much effort: some milliseconds.
const SLICE: Effort = 400_000;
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
    work: Option<Task<'static, ()>>,
    effort: Effort,
    /// Where the work leaves each better path.
    found: Arc<Mutex<Option<Vec<Index>>>>,
}

impl Improver {
    /// Prepares to improve `tour`, unless its style has no [`Score`], or its pins or its size leave
    /// no room for a style.
    pub fn new(tour: Tour) -> Option<Self> {
        let frame = (tour.size().area() <= LARGEST_AREA).then(|| Frame::of(&tour))??;
        let (score, design) = (Score::of(&tour)?, Design::of(tour.problem()));
        let found = Arc::<Mutex<_>>::default();
        let (path, outbox) = (tour.path().to_vec(), Arc::clone(&found));
        let publish = move |path| *outbox.lock().unwrap_or_else(PoisonError::into_inner) = path;
        let work = Task::new(|meter| improve(frame, design, path, publish, meter));
        Some(Self { best: tour, score, work: Some(work), effort: ROUNDS * design.effort, found })
    }

    /// Does one slice of work, and gives the best tour if that has just got better.
    pub fn advance(&mut self) -> Option<&Tour> {
        let effort = self.effort;
        self.work.take_if(|work| work.advance_by(SLICE).is_some() || work.effort() >= effort);
        let path = self.found.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        let tour = Tour::from_indices(self.best.problem().clone(), path);
        debug_assert!(tour.is_ok(), "annealing made a wrong tour: {tour:?}");
        let tour = tour.ok()?;
        self.score = Score::of(&tour).filter(|score| score.count() < self.score.count())?;
        self.best = tour;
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
async fn improve(
    frame: Frame,
    design: Design,
    mut best: Vec<Index>,
    publish: impl Fn(Option<Vec<Index>>),
    meter: Meter,
) {
    let seed = best.iter().fold(0, |seed: u64, &index| seed.wrapping_mul(31) ^ u64::from(index));
    let mut random = Random::new(seed);
    loop {
        let Some(mut cover) = Cover::new(&frame, &meter).await else { return };
        cover.add_tour(&best, &meter).await;
        let mut annealer =
            Annealer::new(cover, design.measure, Random::new(random.next()), &meter).await;
        let mut least = annealer.best_cost;
        let mut keep_if_better = |annealer: &Annealer| {
            if annealer.best_cost.is_some() && annealer.best_cost < least {
                least = annealer.best_cost;
                best = annealer.best(&frame).unwrap_or_default();
                meter.add(8 * best.len());
                publish(Some(best.clone()));
            }
        };
        let schedule = Schedule::new(design.measure);
        annealer.cool(&schedule, 2 * design.effort, &meter, &mut keep_if_better).await;
        annealer.join(&meter).await;
        keep_if_better(&annealer);
        drop(annealer);
        let longer = Design { effort: 3 * design.effort, percent_kept: 0, ..design };
        if let Some(fresh) = anneal(&frame, longer, random.next(), &meter).await {
            keep_if_better(&fresh);
        }
    }
}
