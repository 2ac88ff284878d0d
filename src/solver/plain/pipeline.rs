//! The stages of finishing one position: prove, walk, mend the walk's tail, then search in full.

use std::mem;
use std::ops::Range;

use super::path_search::PathSearch;
use crate::model::{Index, Reason};
use crate::solver::cover::{Effort, Graph};
use crate::solver::effort::at_once;
use crate::solver::pins::PinnedCell;
use crate::solver::position::{Ending, Position};
use crate::solver::proof::{self, Obstacle};
use crate::solver::repair::splice;
use crate::solver::walk::Draft;

/// How many squares before its first jump a walk is first taken back.
const FIRST_MARGIN: usize = 24;

/// The same for a variant, which has to look different.
const VARIANT_MARGIN: usize = 700;

/// The effort that each square of a tail gets before a longer tail is tried.
const TAIL_PATIENCE: Effort = 200;

pub(super) struct Pipeline {
    pub position: Position,
    /// 0 stays as close to the walk as it can.
    seed: u64,
    stage: PipelineStage,
    pub effort: Effort,
}

enum PipelineStage {
    Proving,
    /// The walk goes wrong near its end, if at all, so mending a little of it is usually enough.
    Tail {
        draft: Draft,
        margin: usize,
        steps: Range<usize>,
        search: Box<PathSearch>,
    },
    Whole(Box<PathSearch>),
}

/// A whole tour's squares, or the proof that the position has no tour.
pub type Finding = Result<Vec<Index>, Reason>;

impl Pipeline {
    pub fn new(position: Position, seed: u64) -> Self {
        Self { position, seed, stage: PipelineStage::Proving, effort: 0 }
    }

    /// What is being done, and how much of it is over if that is known.
    pub fn progress(&self) -> (&'static str, Option<f32>) {
        match &self.stage {
            PipelineStage::Proving => ("Checking the question", None),
            PipelineStage::Whole(search) if search.is_searching() => ("Searching", None),
            PipelineStage::Tail { .. } | PipelineStage::Whole(_) => ("Mending the walk", None),
        }
    }

    /// Works for a few passes over the board at most. After an outcome it starts again.
    pub fn advance(&mut self) -> Option<Finding> {
        match mem::replace(&mut self.stage, PipelineStage::Proving) {
            PipelineStage::Proving => {
                if let Some(reason) = proof::by_counting(&self.position) {
                    return Some(Err(reason));
                }
                let Position { problem, moves } = &self.position;
                if moves.len() == self.position.steps() as usize {
                    return Some(Ok(moves.clone()));
                }
                self.effort += Effort::from(self.position.steps());
                return self
                    .review(at_once(async |meter| Draft::walk(problem, moves, None, meter).await));
            }
            PipelineStage::Tail { mut draft, margin, steps, mut search } => {
                match self.search(&mut search) {
                    Some(Ok(tail)) => {
                        draft.path[steps].copy_from_slice(&tail);
                        return Some(Ok(draft.path));
                    }
                    None if search.effort() < TAIL_PATIENCE * steps.len() as Effort => {
                        self.stage = PipelineStage::Tail { draft, margin, steps, search };
                    }
                    // A failure here is only a failure of the walk so far.
                    _ => {
                        drop(search);
                        return self.take_back(draft, 3 * margin);
                    }
                }
            }
            PipelineStage::Whole(mut search) => match self.search(&mut search) {
                Some(Ok(mut path)) => {
                    let moves = &self.position.moves;
                    path.reserve_exact(moves.len() - 1);
                    path.extend_from_slice(&moves[..moves.len() - 1]);
                    path.rotate_right(moves.len() - 1);
                    return Some(Ok(path));
                }
                Some(Err(obstacle)) => {
                    return Some(Err(proof::explain(&self.position, search.cover(), obstacle)));
                }
                None => self.stage = PipelineStage::Whole(search),
            },
        }
        None
    }

    fn search(&mut self, search: &mut PathSearch) -> Option<Result<Vec<Index>, Obstacle>> {
        let before = search.effort();
        let result = search.advance();
        self.effort += 1 + search.effort() - before;
        result
    }

    /// Accepts a walk that happens to be a tour, and otherwise starts to mend it.
    fn review(&mut self, mut draft: Draft) -> Option<Finding> {
        splice(&mut draft, self.position.size(), self.position.moves.len());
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
            self.search_in_full(draft)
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
    fn take_back(&mut self, draft: Draft, margin: usize) -> Option<Finding> {
        let (first, total) = (draft.unbroken().saturating_sub(margin), draft.path.len());
        let (made, reopened) = (self.position.moves.len(), draft.outward - first);
        if first < made || 3 * reopened > total - made {
            return self.search_in_full(draft);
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
        let search = Box::new(PathSearch::new(graph, tail, Vec::new(), self.seed));
        self.stage = PipelineStage::Tail { draft, margin, steps, search };
        None
    }

    fn search_in_full(&mut self, draft: Draft) -> Option<Finding> {
        let (position, made) = (&self.position, self.position.moves.len());
        let (size, rest) = (position.size(), &draft.path[made - 1..]);
        let graph = Graph::new(size, rest, position.ending());
        self.effort += 4 * graph.len() as Effort;
        if let Some(reason) = proof::by_exits(position, &graph) {
            return Some(Err(reason));
        }
        let pins = position.pins_ahead().iter().filter(|pin| pin.step() < position.steps());
        let pins = pins.map(|pin| PinnedCell {
            step: pin.step() - made as u32,
            cell: graph.cell(size.index(pin.square())),
        });
        let pins = pins.collect();
        self.stage = PipelineStage::Whole(Box::new(PathSearch::new(graph, rest, pins, self.seed)));
        None
    }
}
