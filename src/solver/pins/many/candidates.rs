//! For each step, the squares that it could be on.

use std::ops::RangeInclusive;

use crate::effort::Meter;
use crate::solver::cover::{Bits, Graph, OUT};
use crate::solver::grid::Cell;
use crate::solver::pins::assignment::PinnedCell;

/// Past any of these the lists would be too long to weigh in good time.
const MOST_SQUARES: usize = 40_000;
const LONGEST_GAP: usize = 128;
const MOST_CANDIDATES: usize = 2_500_000;

pub struct Candidates {
    /// The cells of each step.
    pub cells: Vec<Vec<u32>>,
    /// The steps from the start or a pin to the next pin or the end.
    pub gaps: Vec<RangeInclusive<usize>>,
}

impl Candidates {
    /// The gaps between the pins, if they are all short enough.
    pub fn gaps(graph: &Graph, pins: &[PinnedCell]) -> Option<Vec<RangeInclusive<usize>>> {
        let pinned = pins.iter().map(|pin| pin.step as usize);
        let (firsts, lasts) =
            ([0].into_iter().chain(pinned.clone()), pinned.chain([graph.count - 1]));
        let gaps: Vec<_> = firsts.zip(lasts).map(|(first, last)| first..=last).collect();
        let are_short = gaps.iter().all(|gap| gap.end() - gap.start() <= LONGEST_GAP);
        (!pins.is_empty() && graph.count <= MOST_SQUARES && are_short).then_some(gaps)
    }

    /// The length of the gap that a step is in, on average.
    pub fn typical_gap(&self) -> usize {
        let squared: usize = self.gaps.iter().map(|gap| (gap.end() - gap.start()).pow(2)).sum();
        squared / self.cells.len()
    }

    pub fn are_gaps_long(&self) -> bool {
        self.typical_gap() > 20
    }

    /// The squares that a knight could reach in time and leave in time, unless there are too many.
    pub async fn new(graph: &Graph, pins: &[PinnedCell], meter: &Meter) -> Option<Self> {
        let gaps = Self::gaps(graph, pins)?;
        // For each cell, the latest step that has listed it.
        let mut listed = vec![0; graph.len()];
        let pinned = pins.iter().map(|pin| pin.cell).chain([graph.start]);
        pinned.for_each(|cell| listed[cell] = usize::MAX);
        let (mut cells, mut count) = (vec![vec![graph.start as u32]], 0);
        for step in 1..graph.count {
            let pin = pins.get(pins.partition_point(|pin| (pin.step as usize) < step));
            let is_in_time = |cell: Cell| match pin {
                Some(pin) => {
                    let moves = graph.square(cell).fewest_moves(graph.square(pin.cell));
                    step as u32 + moves <= pin.step
                }
                None => step + 1 < graph.count || graph.exits(cell) & 1 << OUT != 0,
            };
            let mut next: Vec<u32> = Vec::new();
            for from in cells[step - 1].iter().map(|&from| from as Cell) {
                for to in Bits(graph.leaps(from)).map(|leap| graph.land(from, leap)) {
                    if listed[to] < step {
                        listed[to] = step;
                        next.extend(is_in_time(to).then_some(to as u32));
                    }
                }
            }
            next.extend(pin.filter(|pin| pin.step as usize == step).map(|pin| pin.cell as u32));
            next.sort_unstable();
            count += next.len();
            if count > MOST_CANDIDATES {
                return None;
            }
            meter.spend(4 * cells[step - 1].len() + 1).await;
            cells.push(next);
        }
        Some(Self { cells, gaps })
    }
}
