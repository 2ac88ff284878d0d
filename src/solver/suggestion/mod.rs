//! The smallest changes that turn an impossible question into a possible one.

mod amendment;
mod options;
mod pins;
#[cfg(test)]
mod tests;

use super::driver::find;
use super::proof::Starts;
use crate::effort::{Effort, Meter, Task, Work, WorkStatus};
use crate::model::{Problem, Reason, Square, Tour};
pub(crate) use amendment::Amendment;
use options::{Edit, Part};

const MOST_SUGGESTIONS: usize = 3;

/// How many of its edits a part offers when one, two or more parts change together.
const EDITS_OF_A_PART: [usize; 3] = [48, 8, 2];

/// A question that has a tour, and every way in which it differs from the one asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Suggestion {
    pub changes: Vec<Amendment>,
    pub problem: Problem,
}

/// The search for up to three suggestions, the nearest first.
///
/// It takes some tens of milliseconds on a small board, and a few solves on a large one.
pub(crate) struct Suggester<'a>(Task<'a, Vec<Suggestion>>);

impl<'a> Suggester<'a> {
    /// `reason` is why `problem` has no tour.
    pub fn new(problem: &'a Problem, reason: &'a Reason) -> Self {
        Self(Task::new(|meter| async move { suggest(problem, reason, &meter).await }))
    }
}

impl Work for Suggester<'_> {
    type Result = Vec<Suggestion>;

    fn slice(&mut self) -> Option<Vec<Suggestion>> {
        self.0.advance()
    }

    /// The refusal is on show meanwhile.
    fn status(&self) -> Option<WorkStatus> {
        None
    }
}

/// Changes one part of the question if that is enough, otherwise two, and so on.
async fn suggest(problem: &Problem, reason: &Reason, meter: &Meter) -> Vec<Suggestion> {
    let mut parts = Vec::new();
    for part in Part::ALL {
        parts.push(part.edits(problem, reason));
        meter.spend(weight(problem)).await;
    }
    parts.retain(|edits| !edits.is_empty());
    let mut found: Vec<Suggestion> = Vec::new();
    for count in 1..=parts.len() {
        for set in (1..1u32 << parts.len()).filter(|set| set.count_ones() as usize == count) {
            let chosen = parts.iter().enumerate().filter(|(place, _)| set >> place & 1 == 1);
            let edits = combined(chosen.map(|(_, edits)| &edits[..]).collect());
            found.extend(first_with_a_tour(problem, &edits, meter).await);
        }
        if !found.is_empty() {
            break;
        }
    }
    found.sort_by_key(|found| found.changes.iter().filter(|change| change.is_sweeping()).count());
    found.truncate(MOST_SUGGESTIONS);
    found
}

/// The ways to take one edit of each part, the smallest first. Each part's last is always offered.
fn combined(parts: Vec<&[Edit]>) -> Vec<Edit> {
    let most = EDITS_OF_A_PART[parts.len().min(EDITS_OF_A_PART.len()) - 1];
    let mut ranked: Vec<(usize, Edit)> = vec![(0, Vec::new())];
    for edits in parts {
        let is_offered = |&(place, _): &(usize, _)| place + 1 < most || place + 1 == edits.len();
        let offered = edits.iter().enumerate().filter(is_offered);
        let pairs = ranked.iter().flat_map(|so_far| offered.clone().map(move |it| (so_far, it)));
        ranked = pairs
            .map(|((rank, changes), (place, edit))| (rank + place, [&changes[..], edit].concat()))
            .collect();
    }
    ranked.sort_by_key(|(rank, edit)| (edit.iter().filter(|it| it.is_sweeping()).count(), *rank));
    ranked.into_iter().map(|(_, edit)| edit).collect()
}

/// Tries the edits in turn. If they take too long it skips to the last, which is the likeliest.
async fn first_with_a_tour(problem: &Problem, edits: &[Edit], meter: &Meter) -> Option<Suggestion> {
    let patience = 600_000 + 24 * Effort::from(problem.size().area());
    let give_up_at = meter.spent() + 3 * patience;
    for (tried, edit) in (1..).zip(edits) {
        if meter.spent() >= give_up_at && tried < edits.len() {
            continue;
        }
        meter.spend(2 * weight(problem)).await;
        let Some(changed) = edit.iter().try_fold(problem.clone(), |it, change| change.apply(it))
        else {
            continue;
        };
        let Some(start) = start_of_a_tour(&changed, patience, meter).await else { continue };
        // The user is told which start it is.
        let named =
            |&change| if change == Amendment::AnyStart { Amendment::Start(start) } else { change };
        let changes: Vec<Amendment> = edit.iter().map(named).collect();
        let problem = changes.iter().try_fold(problem.clone(), |it, change| change.apply(it))?;
        return Some(Suggestion { changes, problem });
    }
    None
}

/// The start of a tour that answers `problem`, if one is found with this much effort.
async fn start_of_a_tour(problem: &Problem, patience: Effort, meter: &Meter) -> Option<Square> {
    let starts = Starts::new(problem);
    if starts.is_exact() && starts.allows(problem.start()) {
        return Some(problem.start());
    }
    let asked = problem.clone().with_variant(0);
    let mut task = Task::new(|meter| async move { find(asked, Vec::new(), &meter).await });
    let path = meter.run(&mut task, patience).await?.ok()?;
    Some(Tour::from_indices(problem.clone(), path).ok()?.problem().start())
}

/// The effort of copying a question or of reading it through.
fn weight(problem: &Problem) -> usize {
    100 + problem.board().holes().len() + problem.pins().len()
}
