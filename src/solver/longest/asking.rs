//! Choosing the squares to leave out, and asking the solver for a tour of the rest. That is the
//! quick way on a whole rectangle, and the only way that keeps a symmetry.

use super::goal::Goal;
use super::search::{Bracket, Budget, search};
use crate::effort::{Effort, Task};
use crate::model::{Index, Problem, Symmetry};
use crate::random::Random;
use crate::solver::driver::find;

/// How many sets of squares near the corners a rectangle is asked without.
const CORNER_TRIES: u32 = 24;

/// A tour, `Err(true)` if there is proven to be none, or `Err(false)` if it is not soon settled.
async fn ask(problem: Problem, budget: &Budget) -> Result<Vec<Index>, bool> {
    const TURN: Effort = 400_000;
    let turns = 3 + 60 * Effort::from(problem.size().area()) / TURN;
    let mut task = Task::new(|meter| async move { find(problem, Vec::new(), &meter).await });
    budget.meter.add(1_000);
    for _ in (0..turns).take_while(|_| !budget.is_cut_short()) {
        if let Some(finding) = budget.meter.run(&mut task, TURN).await {
            return finding.map_err(|_| true);
        }
    }
    Err(false)
}

/// A path of a whole rectangle that is as long as counting allows, if it is easily had.
pub async fn without_corners(goal: &Goal, budget: &Budget) -> Option<Bracket> {
    let size = goal.problem.size();
    let ends = goal.kinds().into_iter().max_by_key(|&ends| goal.bound(ends))?;
    let at_most = goal.bound(ends);
    if goal.problem.board().holes().len() > 0
        || size.width().min(size.height()) < 3
        || at_most + 3 < size.area()
    {
        return None;
    }
    let mut random = Random::new(0);
    for attempt in 0..CORNER_TRIES {
        let mut missed = Vec::new();
        for (is_dark, on_path) in [false, true].into_iter().zip(ends.split(at_most)) {
            let count = goal.colours[usize::from(is_dark)] - on_path;
            let mut place = |side: u32| {
                let depth = random.below((2 + attempt / 8).min(side));
                if random.below(2) == 0 { depth } else { side - 1 - depth }
            };
            let mut near: Vec<Index> =
                (0..64).map(|_| size.index_at(place(size.height()), place(size.width()))).collect();
            near.retain(|&it| {
                size.square(it).is_dark() == is_dark && !goal.squares().contains(&Some(it))
            });
            // The very corners have the fewest moves, and so are missed the least.
            if attempt % 2 == 0 {
                near.sort_by_key(|&it| size.neighbours(it).count());
            }
            near.dedup();
            missed.extend(near.into_iter().take(count as usize));
        }
        let problem =
            goal.problem.without(&missed).filter(|it| it.board().square_count() == at_most);
        if let Some(problem) = problem
            && let Ok(path) = ask(problem, budget).await
        {
            return Some(Bracket { path, at_most });
        }
    }
    None
}

/// The longest symmetric path. Squares are left out together with their images.
pub async fn symmetric(
    goal: &Goal,
    symmetry: Symmetry,
    budget: &Budget,
    effort: Effort,
) -> Bracket {
    let (board, size) = (goal.problem.board(), goal.problem.size());
    let images = board.hole_indices().iter().flat_map(|&hole| symmetry.images(size, hole));
    let even = goal.problem.without(&images.collect::<Vec<_>>()).filter(|_| symmetry.fits(size));
    let Some(problem) = even else { return Bracket::default() };
    let squares = problem.board().square_count();
    let goal = goal.on(problem);
    let mut at_most = goal.kinds().into_iter().map(|ends| goal.bound(ends)).max().unwrap_or(0);
    if goal.problem.board().holes().len() > 0 {
        at_most = search(&goal, 0, &budget.part(effort / 16)).await.at_most;
    }
    // A motion keeps at most two squares of a path or a loop in place: the middles of its halves.
    let is_still = |&it: &Index| symmetry.image(size, it) == Some(it) && !board.is_hole(it);
    let still: Vec<Index> = (0..size.area()).filter(is_still).collect();
    let at_most = at_most.min(squares - still.len().saturating_sub(2) as u32);
    let mut found = Bracket { path: Vec::new(), at_most };
    try_every_set(&goal, symmetry, &mut found, &budget.part(effort / 2)).await;
    let rest = budget.part(effort / 2);
    let mut random = Random::new(0);
    while (found.path.len() as u32) < found.at_most && !rest.is_spent() {
        let mut spare = still.clone();
        spare.retain(|&it| !goal.squares().contains(&Some(it)));
        spare.sort_by_cached_key(|_| random.next());
        spare.truncate(spare.len().saturating_sub(random.below(3) as usize));
        budget.meter.spend(size.area() as usize).await;
        if let Some(problem) = goal.problem.without(&spare) {
            whittle(problem, symmetry, &mut random, &mut found.path, &rest).await;
        }
    }
    found
}

/// Asks without each set of squares in turn, the smallest first. Refusals lower the bound.
async fn try_every_set(goal: &Goal, symmetry: Symmetry, found: &mut Bracket, budget: &Budget) {
    let (board, size) = (goal.problem.board(), goal.problem.size());
    let is_first = |&index: &Index| {
        !board.is_hole(index) && symmetry.images(size, index).all(|image| image > index)
    };
    let possible = |length| goal.kinds().into_iter().any(|ends| ends.within(length) == length);
    let mut is_proven = true;
    for length in (goal.shortest()..=found.at_most).rev() {
        let count = (board.square_count() - length) as usize;
        // Squares left out so far, and where the search for the next set goes on.
        let mut waiting = Vec::from_iter(possible(length).then_some((Vec::new(), 0)));
        while let Some((mut missed, from)) = waiting.pop() {
            if budget.is_spent() {
                return;
            }
            if missed.len() < count {
                let fits = |&it: &Index| missed.len() + symmetry.images(size, it).count() < count;
                let next = (from..size.area()).filter(is_first).find(fits);
                budget.meter.spend((next.unwrap_or(size.area()) - from) as usize / 4 + 1).await;
                if let Some(next) = next {
                    waiting.push((missed.clone(), next + 1));
                    missed.extend(symmetry.images(size, next).chain([next]));
                    waiting.push((missed, next + 1));
                }
            } else if let Some(problem) = goal.problem.without(&missed) {
                match ask(problem, budget).await {
                    Ok(path) => return found.path = path,
                    Err(is_refuted) => is_proven &= is_refuted,
                }
            }
        }
        if is_proven {
            found.at_most = length - 1;
        }
    }
    if is_proven {
        found.at_most = 0;
    }
}

/// Leaves out what a path without the symmetry misses, until the rest has a symmetric tour.
async fn whittle(
    mut problem: Problem,
    symmetry: Symmetry,
    random: &mut Random,
    best: &mut Vec<Index>,
    budget: &Budget,
) {
    let size = problem.size();
    while problem.board().square_count() as usize > best.len() && !budget.is_spent() {
        let goal = Goal::new(problem.clone(), u32::MAX);
        let path = search(&goal, random.next(), &budget.part(50_000)).await.path;
        let mut missed = problem.board().missed_by(&path);
        if missed.is_empty() {
            match ask(problem.clone(), budget).await {
                Ok(path) if path.len() as u32 >= goal.shortest() => return *best = path,
                _ => missed = path,
            }
            // The squares with the fewest moves are the likeliest to be in the way.
            missed.sort_by_cached_key(|&it| {
                problem.board().neighbours(it).count() as u32 + random.below(4)
            });
            missed.truncate(1);
        }
        // Each takes its images with it, so a share of them is enough for now.
        missed.sort_by_cached_key(|_| random.next());
        missed.truncate(missed.len().div_ceil(2 * symmetry.copies() as usize));
        let images: Vec<Index> = missed.iter().flat_map(|&it| symmetry.images(size, it)).collect();
        let Some(smaller) = problem.without(&[missed, images].concat()) else { return };
        problem = smaller;
    }
}
