//! Picks the tour that a variant number stands for.
//!
//! On a board small enough to have few tours, the numbers are dealt like cards to the moves that
//! lead to a tour, and a move drops out when it has as many numbers as tours. The chosen move deals
//! its own numbers on in the same way. So neighbouring numbers part at the first step that offers a
//! choice, and no two get the same tour until the tours run out.

use std::task::Poll;

use super::pinned::finish;
use super::pipeline::{Finding, Variation};
use crate::effort::{Activity, Effort, Meter, Task};
use crate::model::{Index, Problem};
use crate::solver::enumerate::{Enumerator, Finish};
use crate::solver::position::Position;

/// Larger boards have so many tours that a seed is enough.
pub const MOST_SQUARES: u32 = 150;

/// A move that takes more effort than this to settle is not offered.
const EFFORT_FOR_A_MOVE: Effort = 1_000_000;

/// No further step is looked at after this much effort, counting aside.
const EFFORT_FOR_MOVES: Effort = 20_000_000;

/// Counting the moves' tours may take this much, and then each is taken to have enough.
const EFFORT_FOR_COUNTING: Effort = 2_000_000;

/// What each variant before this one adds to that, and how many of them do.
const EFFORT_FOR_A_TOUR: Effort = 500;
const MOST_TOURS_COUNTED: u32 = 50_000;

/// The question's own variant, from [`Problem::start`].
pub async fn tour_from_start(problem: Problem, meter: &Meter) -> Finding {
    let position = Position::at_start(problem);
    if position.steps() > MOST_SQUARES {
        return finish(&position, Variation::of(&position.problem), meter).await;
    }
    let first = finish(&position, Variation::default(), meter).await?;
    Ok(pick(&position.problem, first, meter).await)
}

/// `tour` is variant 0.
async fn pick(problem: &Problem, mut tour: Vec<Index>, meter: &Meter) -> Vec<Index> {
    let mut number = problem.variant();
    let counted = Effort::from(number.min(MOST_TOURS_COUNTED));
    let (mut for_moves, mut for_counting) =
        (EFFORT_FOR_MOVES, EFFORT_FOR_COUNTING + EFFORT_FOR_A_TOUR * counted);
    for settled in 1..tour.len() {
        if number == 0 || for_moves == 0 {
            break;
        }
        let before = meter.spent();
        let mut tours = branches(problem, tour, settled, meter).await;
        let after = meter.spent();
        meter.report(Activity::ChoosingAnother);
        let (branch, share) =
            deal(problem, &tours, settled + 1, number, after + for_counting, meter).await;
        for_moves = for_moves.saturating_sub(after - before);
        for_counting = for_counting.saturating_sub(meter.spent() - after);
        (tour, number) = (tours.swap_remove(branch), share);
    }
    tour
}

/// `tour`, and a tour for each other move that can follow its first `settled` steps.
async fn branches(
    problem: &Problem,
    tour: Vec<Index>,
    settled: usize,
    meter: &Meter,
) -> Vec<Vec<Index>> {
    let (made, mut tours) = (tour[..=settled].to_vec(), vec![tour]);
    for next in problem.board().neighbours(made[settled - 1]).filter(|next| !made.contains(next)) {
        let position = Position::after(problem.clone(), [&made[..settled], &[next]].concat());
        let variation = Variation::seeded((settled as u64) << 32 | u64::from(next));
        let mut task = Task::new(|meter| async move { finish(&position, variation, &meter).await });
        tours.extend(meter.run(&mut task, EFFORT_FOR_A_MOVE).await.and_then(Result::ok));
    }
    tours
}

/// Which of the branches gets `number`, and how many numbers it was dealt before.
async fn deal(
    problem: &Problem,
    tours: &[Vec<Index>],
    settled: usize,
    mut number: u32,
    limit: Effort,
    meter: &Meter,
) -> (usize, u32) {
    'deal: loop {
        let mut hands: Vec<(usize, Option<Enumerator>)> =
            tours.iter().map(|tour| other_tours(problem, tour, settled)).enumerate().collect();
        let (mut round, mut left) = (0, number);
        loop {
            let count = hands.len() as u32;
            if count == 0 {
                number %= number - left;
                continue 'deal;
            }
            // With only one branch there is nothing to count: it gets every number.
            if left < count || tours.len() == 1 || meter.spent() >= limit {
                return (hands[(left % count) as usize].0, round + left / count);
            }
            (round, left) = (round + 1, left - count);
            for place in (0..hands.len()).rev() {
                if is_exhausted(&mut hands[place].1, limit, meter).await {
                    hands.remove(place);
                }
            }
        }
    }
}

/// The tours other than `tour` that share its first `settled` steps.
fn other_tours(problem: &Problem, tour: &[Index], settled: usize) -> Option<Enumerator> {
    let plain = problem.clone().with_symmetry(None);
    let mut tours = Enumerator::new(&plain, Finish::of(&plain), tour.to_vec())?.after(settled);
    // The first is `tour` itself, a step for each square.
    tours.advance(&mut (tour.len() as u32)).is_ready().then_some(tours)
}

/// Moves on to the next tour, and says whether it has found that there is none. When the effort
/// reaches `limit` it stops looking.
async fn is_exhausted(tours: &mut Option<Enumerator>, limit: Effort, meter: &Meter) -> bool {
    const STEPS: u32 = 1_000;
    let Some(tours) = tours else { return true };
    while meter.spent() < limit {
        let mut left = STEPS;
        let found = tours.advance(&mut left);
        meter.spend(2 * (STEPS - left) as usize).await;
        if let Poll::Ready(tour) = found {
            return tour.is_none();
        }
    }
    false
}
