//! The stages of finishing one position: prove, walk, mend the walk's tail, then hunt in full.

use std::mem;
use std::ops::Range;

use super::cover::{Effort, Graph};
use super::hunt::Hunt;
use super::pins::Stop;
use super::position::{Ending, Position};
use super::proof;
use super::walk::{Draft, Walk};
use crate::model::{Index, Reason};

/// How many squares the walk takes in one go.
const WALK_SLICE: usize = 500_000;

/// How many squares before its first jump a walk is first taken back.
const FIRST_MARGIN: usize = 24;

/// The same for a variant, which has to look different.
const VARIANT_MARGIN: usize = 700;

/// The effort that each square of a tail gets before a longer tail is tried.
const TAIL_PATIENCE: Effort = 200;

pub(super) struct Attempt {
    pub position: Position,
    /// 0 stays as close to the walk as it can.
    seed: u64,
    stage: Stage,
    pub effort: Effort,
}

enum Stage {
    Proving,
    Walking(Walk),
    /// The walk goes wrong near its end, if at all, so mending a little of it is usually enough.
    Tail {
        draft: Draft,
        margin: usize,
        steps: Range<usize>,
        hunt: Box<Hunt>,
    },
    Whole(Box<Hunt>),
}

/// A whole tour's squares, or the proof that the position has no tour.
pub(super) type Outcome = Result<Vec<Index>, Reason>;

impl Attempt {
    pub fn new(position: Position, seed: u64) -> Self {
        Self { position, seed, stage: Stage::Proving, effort: 0 }
    }

    /// What is being done, and how much of it is over if that is known.
    pub fn progress(&self) -> (&'static str, Option<f32>) {
        match &self.stage {
            Stage::Proving => ("Checking the question", None),
            Stage::Walking(walk) => ("Walking the board", Some(walk.fraction())),
            Stage::Whole(hunt) if hunt.is_searching() => ("Searching", None),
            Stage::Tail { .. } | Stage::Whole(_) => ("Mending the walk", None),
        }
    }

    /// Works for a few passes over the board at most. After an outcome it starts again.
    pub fn advance(&mut self) -> Option<Outcome> {
        match mem::replace(&mut self.stage, Stage::Proving) {
            Stage::Proving => {
                if let Some(reason) = proof::by_counting(&self.position) {
                    return Some(Err(reason));
                }
                let Position { problem, moves } = &self.position;
                if moves.len() == self.position.steps() as usize {
                    return Some(Ok(moves.clone()));
                }
                self.stage = Stage::Walking(Walk::new(problem, moves));
            }
            Stage::Walking(mut walk) => {
                self.effort += WALK_SLICE.min(self.position.steps() as usize) as Effort;
                if walk.advance(WALK_SLICE) {
                    return self.review(walk.into_draft());
                }
                self.stage = Stage::Walking(walk);
            }
            Stage::Tail { mut draft, margin, steps, mut hunt } => match self.hunt(&mut hunt) {
                Some(Ok(tail)) => {
                    draft.path[steps].copy_from_slice(&tail);
                    return Some(Ok(draft.path));
                }
                None if hunt.effort() < TAIL_PATIENCE * steps.len() as Effort => {
                    self.stage = Stage::Tail { draft, margin, steps, hunt };
                }
                // A failure here is only a failure of the walk so far.
                _ => {
                    drop(hunt);
                    return self.take_back(draft, 3 * margin);
                }
            },
            Stage::Whole(mut hunt) => match self.hunt(&mut hunt) {
                Some(Ok(mut path)) => {
                    let moves = &self.position.moves;
                    path.reserve_exact(moves.len() - 1);
                    path.extend_from_slice(&moves[..moves.len() - 1]);
                    path.rotate_right(moves.len() - 1);
                    return Some(Ok(path));
                }
                Some(Err(obstacle)) => {
                    return Some(Err(proof::explain(&self.position, hunt.cover(), obstacle)));
                }
                None => self.stage = Stage::Whole(hunt),
            },
        }
        None
    }

    fn hunt(&mut self, hunt: &mut Hunt) -> Option<Result<Vec<Index>, super::hunt::Obstacle>> {
        let before = hunt.effort();
        let result = hunt.advance();
        self.effort += 1 + hunt.effort() - before;
        result
    }

    /// Accepts a walk that happens to be a tour, and otherwise starts to mend it.
    fn review(&mut self, mut draft: Draft) -> Option<Outcome> {
        draft.splice(self.position.size(), self.position.moves.len());
        let (Draft { path, outward, .. }, unbroken) = (&draft, draft.unbroken());
        let (size, last) = (self.position.size(), path[path.len() - 1]);
        let ends_well = match self.position.ending() {
            Ending::Anywhere => true,
            Ending::At(end) => last == end,
            Ending::Beside(start) => size.is_leap(last, start),
        };
        let meets_home =
            path.get(*outward).is_none_or(|&home| size.is_leap(path[outward - 1], home));
        if !self.position.pins_ahead().is_empty() {
            self.hunt_in_full(draft)
        } else if self.seed != 0 {
            self.take_back(draft, VARIANT_MARGIN)
        } else if unbroken == *outward && meets_home && ends_well {
            Some(Ok(draft.path))
        } else {
            let rings = 12 * (outward - unbroken).isqrt();
            self.take_back(draft, FIRST_MARGIN + rings)
        }
    }

    /// Reopens the walk from `margin` squares before its first jump, with the way home as far out.
    fn take_back(&mut self, draft: Draft, margin: usize) -> Option<Outcome> {
        let (first, total) = (draft.unbroken().saturating_sub(margin), draft.path.len());
        let (made, reopened) = (self.position.moves.len(), draft.outward - first);
        if first < made || 3 * reopened > total - made {
            return self.hunt_in_full(draft);
        }
        let steps = first..total.min(draft.outward + 1 + reopened.isqrt() / 2);
        let tail = &draft.path[steps.clone()];
        let ending = if steps.end < total {
            Ending::At(tail[tail.len() - 1])
        } else {
            self.position.ending()
        };
        let graph = Graph::new(self.position.size(), tail, ending);
        self.effort += graph.len() as Effort;
        let hunt = Box::new(Hunt::new(graph, tail, Vec::new(), self.seed));
        self.stage = Stage::Tail { draft, margin, steps, hunt };
        None
    }

    fn hunt_in_full(&mut self, draft: Draft) -> Option<Outcome> {
        let (position, made) = (&self.position, self.position.moves.len());
        let (size, rest) = (position.size(), &draft.path[made - 1..]);
        let graph = Graph::new(size, rest, position.ending());
        self.effort += 4 * graph.len() as Effort;
        if let Some(reason) = proof::by_exits(position, &graph) {
            return Some(Err(reason));
        }
        let pins = position.pins_ahead().iter().filter(|pin| pin.step() < position.steps());
        let pins = pins.map(|pin| Stop {
            step: pin.step() - made as u32,
            cell: graph.cell(size.index(pin.square())),
        });
        let pins = pins.collect();
        self.stage = Stage::Whole(Box::new(Hunt::new(graph, rest, pins, self.seed)));
        None
    }
}
