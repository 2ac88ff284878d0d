//! Finds a path through a set of squares, or the proof that there is none.

use crate::model::Index;
use crate::solver::cover::{Cover, Effort, Graph};
use crate::solver::exact::{ExactSearch, SearchEnd};
use crate::solver::grid::Cell;
use crate::solver::pins::PinnedCell;
use crate::solver::proof::Obstacle;
use crate::solver::repair::Mender;

/// How often the cover is mended before anything slower is tried.
const QUICK_ROUNDS: u32 = 4;

/// The exact search of more squares than this could run out of memory.
const MOST_SQUARES_SEARCHED: usize = 4_200_000;

const MOST_SHUFFLES: usize = 2_000;

/// Mending and the exact search, given equal effort in turns.
pub(super) struct PathSearch {
    mender: Mender,
    exact: Option<ExactSearch>,
    pins: Vec<PinnedCell>,
    phase: SearchPhase,
    shuffles: usize,
}

#[derive(Clone, Copy)]
enum SearchPhase {
    Linking,
    /// The number of quick rounds left.
    Mending(u32),
    Propagating,
    Racing,
}

impl PathSearch {
    /// `draft` is the graph's squares in an order to start from. Seed 0 stays close to it.
    pub fn new(graph: Graph, draft: &[Index], pins: Vec<PinnedCell>, seed: u64) -> Self {
        let shuffles = if seed == 0 { 0 } else { graph.len().min(MOST_SHUFFLES) };
        let mender = Mender::new(Cover::new(graph, draft, seed));
        Self { mender, exact: None, pins, phase: SearchPhase::Linking, shuffles }
    }

    pub fn cover(&self) -> &Cover {
        &self.mender.cover
    }

    pub fn effort(&self) -> Effort {
        self.mender.cover.effort + self.exact.as_ref().map_or(0, |exact| exact.cover.effort)
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.phase, SearchPhase::Racing)
    }

    /// Works for a few passes over the squares at most.
    pub fn advance(&mut self) -> Option<Result<Vec<Index>, Obstacle>> {
        let cells = match self.phase {
            SearchPhase::Linking => return self.link().map(Err),
            SearchPhase::Propagating => return self.propagate().map(Err),
            SearchPhase::Mending(0) => {
                self.phase = SearchPhase::Propagating;
                return None;
            }
            SearchPhase::Mending(rounds) => {
                self.phase = SearchPhase::Mending(rounds - 1);
                self.mender.advance(&[])?
            }
            SearchPhase::Racing => match &mut self.exact {
                Some(exact) if exact.cover.effort <= self.mender.cover.effort => {
                    match exact.advance()? {
                        SearchEnd::Tour => exact.cover.path(),
                        SearchEnd::Exhausted(cells) => {
                            return Some(Err(Obstacle::Exhausted(cells)));
                        }
                    }
                }
                _ => self.mender.advance(&self.pins)?,
            },
        };
        let graph = &self.mender.cover.graph;
        Some(Ok(cells.into_iter().map(|cell| graph.index(cell as Cell)).collect()))
    }

    fn link(&mut self) -> Option<Obstacle> {
        let cover = &mut self.mender.cover;
        if !cover.repair_until(cover.effort + 500_000)? {
            return Some(Obstacle::HallViolation);
        }
        cover.shuffle(self.shuffles);
        self.phase = SearchPhase::Mending(if self.pins.is_empty() { QUICK_ROUNDS } else { 0 });
        None
    }

    fn propagate(&mut self) -> Option<Obstacle> {
        let cover = &mut self.mender.cover;
        if !cover.propagate() {
            let stuck = cover.stuck().iter().map(|&cell| cell as Cell);
            let squares = stuck.filter(|&cell| cover.graph.contains(cell));
            return Some(Obstacle::Exhausted(squares.collect()));
        }
        if let Some(cells) = cover.graph.cut_off() {
            return Some(Obstacle::CutOff(cells));
        }
        if cover.graph.count <= MOST_SQUARES_SEARCHED {
            self.exact = Some(ExactSearch::new(cover.clone(), &self.pins));
        }
        self.phase = SearchPhase::Racing;
        None
    }
}
