//! Finds a path through a set of squares, or the proof that there is none.

use super::cover::{Cover, Effort, Graph};
use super::exact::{Exact, Verdict};
use super::grid::Cell;
use super::mend::Mender;
use super::pins::Stop;
use crate::model::Index;

/// How often the cover is mended before anything slower is tried.
const QUICK_ROUNDS: u32 = 4;

/// The exact search of more squares than this could run out of memory.
const MOST_SQUARES_SEARCHED: usize = 4_200_000;

const MOST_SHUFFLES: usize = 2_000;

/// Why there is no path.
pub(super) enum Obstacle {
    /// The squares cannot all have two links: see [`Cover::stuck`].
    Starved,
    /// The links that every cover must have cut these cells off.
    CutOff(Vec<Cell>),
    /// Every possibility was tried. They failed at these cells.
    Exhausted(Vec<Cell>),
}

/// Mending and the exact search, given equal effort in turns.
pub(super) struct Hunt {
    mender: Mender,
    exact: Option<Exact>,
    pins: Vec<Stop>,
    stage: Stage,
    shuffles: usize,
}

#[derive(Clone, Copy)]
enum Stage {
    Linking,
    /// The number of quick rounds left.
    Mending(u32),
    Narrowing,
    Racing,
}

impl Hunt {
    /// `draft` is the graph's squares in an order to start from. Seed 0 stays close to it.
    pub fn new(graph: Graph, draft: &[Index], pins: Vec<Stop>, seed: u64) -> Self {
        let shuffles = if seed == 0 { 0 } else { graph.len().min(MOST_SHUFFLES) };
        let mender = Mender::new(Cover::new(graph, draft, seed));
        Self { mender, exact: None, pins, stage: Stage::Linking, shuffles }
    }

    pub fn cover(&self) -> &Cover {
        &self.mender.cover
    }

    pub fn effort(&self) -> Effort {
        self.mender.cover.effort + self.exact.as_ref().map_or(0, |exact| exact.cover.effort)
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.stage, Stage::Racing)
    }

    /// Works for a few passes over the squares at most.
    pub fn advance(&mut self) -> Option<Result<Vec<Index>, Obstacle>> {
        let cells = match self.stage {
            Stage::Linking => return self.link().map(Err),
            Stage::Narrowing => return self.narrow().map(Err),
            Stage::Mending(0) => {
                self.stage = Stage::Narrowing;
                return None;
            }
            Stage::Mending(rounds) => {
                self.stage = Stage::Mending(rounds - 1);
                self.mender.advance(&[])?
            }
            Stage::Racing => match &mut self.exact {
                Some(exact) if exact.cover.effort <= self.mender.cover.effort => {
                    match exact.advance()? {
                        Verdict::Tour => exact.cover.path(),
                        Verdict::Exhausted(cells) => return Some(Err(Obstacle::Exhausted(cells))),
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
            return Some(Obstacle::Starved);
        }
        cover.shuffle(self.shuffles);
        self.stage = Stage::Mending(if self.pins.is_empty() { QUICK_ROUNDS } else { 0 });
        None
    }

    fn narrow(&mut self) -> Option<Obstacle> {
        let cover = &mut self.mender.cover;
        if !cover.narrow() {
            let stuck = cover.stuck().iter().map(|&cell| cell as Cell);
            let squares = stuck.filter(|&cell| cover.graph.contains(cell));
            return Some(Obstacle::Exhausted(squares.collect()));
        }
        if let Some(cells) = cover.graph.cut_off() {
            return Some(Obstacle::CutOff(cells));
        }
        if cover.graph.count <= MOST_SQUARES_SEARCHED {
            self.exact = Some(Exact::new(cover.clone(), &self.pins));
        }
        self.stage = Stage::Racing;
        None
    }
}
