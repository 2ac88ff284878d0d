//! Rules out the leaps that no gap between pins has the time to take.

use super::assignment::{Distances, Gap, Move, StepAssignment, Tip};
use crate::effort::{BATCH, Effort, batches};
use crate::solver::cover::{Bits, Cover, Directions, OUT, OUTSIDE, has_end_colour};
use crate::solver::grid::Cell;

/// A survey stops measuring gaps after this much effort, and the search goes on without.
const PATIENCE: Effort = 4_000_000;

pub struct Survey {
    ahead: Distances,
    behind: Distances,
    /// For each cell, the ways out of it that some gap can take.
    usable: Vec<Directions>,
    /// For each cell, the one gap that can pass it, or [`NO_GAP`] or [`SEVERAL`].
    owner: Vec<u32>,
    /// Where the gaps can be entered. If there is one gap at most, any tour will fit it.
    pub tips: Vec<Tip>,
    pub gaps: usize,
}

const NO_GAP: u32 = u32::MAX;
const SEVERAL: u32 = u32::MAX - 1;

impl Survey {
    pub async fn new(cover: &Cover) -> Self {
        let (ahead, behind) = (Distances::new(cover).await, Distances::new(cover).await);
        let (usable, owner) = (vec![0; cover.graph.len()], vec![0; cover.graph.len()]);
        Self { ahead, behind, usable, owner, tips: Vec::new(), gaps: 0 }
    }

    /// Bans leaps and makes forced moves. Fails if the gaps cannot all be filled.
    pub async fn run(&mut self, cover: &mut Cover, table: &mut StepAssignment) -> bool {
        let (gaps, limit) = (table.gaps(&cover.meter).await, cover.meter.spent() + PATIENCE);
        self.tips.clear();
        self.gaps = gaps.len();
        for cells in batches(cover.graph.len()) {
            cover.meter.spend(cells.len() / 4).await;
            self.usable[cells.clone()].fill(0);
            self.owner[cells].fill(NO_GAP);
        }
        let mut measured_all = true;
        for (number, &gap) in (0..).zip(&gaps) {
            cover.meter.spend(1).await;
            measured_all &= cover.meter.spent() < limit;
            if !measured_all {
                self.add_tips(cover, table, gap, u32::MAX);
            } else if !self.measure(cover, table, gap, number).await {
                return false;
            }
        }
        (!measured_all
            || self.has_room(cover, table, &gaps).await && self.ban_unusable(cover, table).await)
            && self.make_forced_moves(cover, table)
    }

    fn add_tips(&mut self, cover: &Cover, table: &StepAssignment, gap: Gap, within: u32) {
        let ends = [
            (gap.from.cell, gap.from.step + 1, &self.behind),
            (gap.to.cell, gap.to.step - 1, &self.ahead),
        ];
        for (cell, step, far) in ends {
            if cell != OUTSIDE {
                let directions = table.directions_within(cover, cell, far, within);
                self.usable[cell] |= directions;
                self.tips.push(Tip { cell, directions, step, moves: gap.moves() });
            }
        }
    }

    /// Notes the squares and directions that a gap can use, and says whether there are enough.
    async fn measure(
        &mut self,
        cover: &mut Cover,
        table: &StepAssignment,
        gap: Gap,
        number: u32,
    ) -> bool {
        let moves = gap.moves();
        self.ahead.measure(cover, table, gap.from.cell, moves - 1).await;
        self.behind.measure(cover, table, gap.to.cell, moves - 1).await;
        self.add_tips(cover, table, gap, moves - 1);
        let mut squares = 0;
        for cells in self.ahead.reached()[1..].chunks(BATCH) {
            cover.meter.spend(cells.len()).await;
            for cell in cells.iter().map(|&cell| cell as Cell) {
                let left = moves - self.ahead.to(cell);
                if self.behind.to(cell) > left {
                    continue;
                }
                squares += 1;
                self.owner[cell] = if self.owner[cell] == NO_GAP { number } else { SEVERAL };
                for direction in Bits(cover.graph.exits(cell) & !self.usable[cell]) {
                    let is_in_time = self.behind.to(cover.graph.land(cell, direction)) < left;
                    self.usable[cell] |= Directions::from(is_in_time) << direction;
                }
            }
        }
        squares >= moves - 1
    }

    /// Whether every gap can take in all the squares that no other gap can reach.
    async fn has_room(&self, cover: &Cover, table: &StepAssignment, gaps: &[Gap]) -> bool {
        let mut room: Vec<u32> = gaps.iter().map(|gap| gap.moves() - 1).collect();
        let mut has_room = |cell: Cell| match self.owner[cell] {
            SEVERAL => true,
            NO_GAP => table.is_placed(cell),
            number => {
                let room = &mut room[number as usize];
                room.checked_sub(1).map(|left| *room = left).is_some()
            }
        };
        cover.graph.find_map(&cover.meter, |cell| (!has_room(cell)).then_some(())).await.is_none()
    }

    async fn ban_unusable(&self, cover: &mut Cover, table: &StepAssignment) -> bool {
        for batch in batches(cover.graph.len()) {
            cover.meter.spend(batch.len() / 4).await;
            for cell in batch.filter(|&cell| has_end_colour(cell)) {
                for direction in Bits(cover.graph.exits(cell) & !self.usable[cell]) {
                    let to = cover.graph.land(cell, direction);
                    let is_usable = direction != OUT && self.usable[to] & 1 << (direction ^ 4) != 0;
                    if !is_usable && !table.are_neighbours(cell, to) && !cover.ban(cell, direction)
                    {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Follows each tip that has one way to go, for as long as it has.
    fn make_forced_moves(&self, cover: &mut Cover, table: &mut StepAssignment) -> bool {
        for &Tip { cell, directions, step, .. } in &self.tips {
            let (mut from, mut directions, mut step) = (cell, directions, step);
            while directions.count_ones() <= 1 && table.is_open(step) {
                let direction = directions.trailing_zeros() as usize;
                if directions == 0 || !table.make(cover, Move { from, direction, step }) {
                    return false;
                }
                from = cover.graph.land(from, direction);
                directions = cover.graph.leaps(from) & !(1 << (direction ^ 4));
                step = if table.is_open(step + 1) { step + 1 } else { step - 1 };
            }
        }
        true
    }
}
