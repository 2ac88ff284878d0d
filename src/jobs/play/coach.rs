//! Whether a game of free play can still be won, and how.

use serde::{Deserialize, Serialize};

use super::{Finding, PlayReply, Target};
use crate::jobs::reporter::JobClock;
use crate::model::{Answer, Index, Problem};
use crate::solver::{Solver, refute};

/// How long a player will wait for one verdict.
const PATIENCE_MILLISECONDS: f64 = 5_000.0;
/// How long one position gets, when several are to be tried.
const GLANCE_MILLISECONDS: f64 = 700.0;
const MOST_SQUARES_SURVEYED: u32 = 10_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct CoachTask {
    pub question: Problem,
    /// What wins, where there is no tour.
    pub target: Option<Target>,
    pub goal: CoachGoal,
    /// Whether to look first for a reason why no start has a tour.
    pub surveys: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum CoachGoal {
    Nothing,
    /// A plan that begins with the moves, and goes on by one of these squares if it can.
    Finish {
        preferred: Vec<Index>,
    },
    /// A plan that keeps as many of the moves as can be kept.
    Rescue,
}

impl CoachTask {
    pub(super) fn run(&self, moves: Vec<Index>, clock: &mut impl JobClock) -> Finding {
        let surveyed = if self.surveys { self.survey(clock) } else { Answer::Unknown };
        match (surveyed, &self.goal) {
            (Answer::None(reason), _) => (PlayReply::NoTour(reason), Vec::new()),
            (answer, CoachGoal::Nothing) => finding(answer),
            (_, CoachGoal::Finish { preferred }) => self
                .finish_by(&moves, preferred, clock)
                .unwrap_or_else(|| self.finish(moves, PATIENCE_MILLISECONDS, clock)),
            (_, CoachGoal::Rescue) => self.rescue(&moves, clock),
        }
    }

    /// Only a small board is worth a search.
    fn survey(&self, clock: &mut impl JobClock) -> Answer {
        let rules = self.question.clone().with_any_start();
        match refute(&rules) {
            Some(reason) => Answer::None(reason),
            None if rules.size().area() > MOST_SQUARES_SURVEYED => Answer::Unknown,
            None => clock
                .drive(&mut Solver::new(rules), self.end_of_glance(clock))
                .unwrap_or(Answer::Unknown),
        }
    }

    /// A plan that begins with `moves`. With none made yet, one from whichever start has one.
    fn finish(&self, moves: Vec<Index>, deadline: f64, clock: &mut impl JobClock) -> Finding {
        let mut solver = match self.target {
            Some(target) => return target.reach(&self.question, moves, deadline, clock),
            None if moves.is_empty() => Solver::new(self.question.clone()),
            None => Solver::finishing(self.question.clone(), moves),
        };
        finding(clock.drive(&mut solver, deadline).unwrap_or(Answer::Unknown))
    }

    /// A plan that goes on from `moves` by one of these squares, if one is soon found.
    fn finish_by(
        &self,
        moves: &[Index],
        squares: &[Index],
        clock: &mut impl JobClock,
    ) -> Option<Finding> {
        squares.iter().filter(|_| !moves.is_empty()).find_map(|&next| {
            let has_time = clock.elapsed() < PATIENCE_MILLISECONDS / 2.0;
            let moves = has_time.then(|| [moves, &[next]].concat())?;
            let found = self.finish(moves, self.end_of_glance(clock), clock);
            matches!(found.0, PlayReply::Plan).then_some(found)
        })
    }

    /// A plan that keeps the longest beginning of `moves` that is found to lead to one.
    ///
    /// A position that cannot be won has no successor that can, so halving finds it.
    fn rescue(&self, moves: &[Index], clock: &mut impl JobClock) -> Finding {
        let (mut kept, mut too_long) = (0, moves.len() + 1);
        let mut best = (PlayReply::Unknown, Vec::new());
        while kept + 1 < too_long {
            let length = kept.midpoint(too_long);
            match self.finish(moves[..length].to_vec(), self.end_of_glance(clock), clock) {
                (PlayReply::Plan, plan) => {
                    kept = plan.iter().zip(moves).take_while(|(plan, made)| plan == made).count();
                    best = (PlayReply::Plan, plan);
                }
                found if kept == 0 => (too_long, best) = (length, found),
                _ => too_long = length,
            }
        }
        best
    }

    /// Large boards get longer, since even their easy positions take a while.
    fn end_of_glance(&self, clock: &impl JobClock) -> f64 {
        clock.elapsed() + GLANCE_MILLISECONDS + f64::from(self.question.size().area()) / 2_000.0
    }
}

fn finding(answer: Answer) -> Finding {
    match answer {
        Answer::Tour(tour) => (PlayReply::Plan, tour.path().to_vec()),
        Answer::None(reason) => (PlayReply::Lost(reason), Vec::new()),
        Answer::Unknown => (PlayReply::Unknown, Vec::new()),
    }
}
