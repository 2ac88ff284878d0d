//! Finding long paths. Nothing here proves anything.

use super::blocks::heaviest_chain;
use super::flow::Linker;
use super::net::Edges;
use super::search::Budget;
use crate::model::Index;
use crate::solver::grid::Cell;

/// Rounds of forcing links between pieces that may pass with no gain.
const PATIENCE: u32 = 5;

impl Linker {
    /// Makes a path from the links that the net has, and lengthens it until it has `enough`
    /// squares, has not grown in `tries` tries, or the budget is spent.
    pub async fn climb(&mut self, enough: u32, tries: u32, budget: &Budget) -> Vec<Index> {
        let mut path = Vec::new();
        // The heaviest chain of blocks is likely to be the best, but not certain.
        let chain = heaviest_chain(&self.net, &self.meter).filter(|_| tries % 3 != 2);
        for square in chain.map(|chain| chain.outside(&self.net)).unwrap_or_default() {
            self.net.bench(square);
        }
        self.link_all().await;
        self.make_one_piece(&mut path, budget).await;
        let mut failures = 0;
        while (path.len() as u32) < enough && failures < tries && !budget.is_spent() {
            let before = path.len();
            self.lay(&path);
            let wanted = self.shake();
            self.make_one_piece(&mut path, budget).await;
            wanted.into_iter().for_each(|square| self.net.set_required(square, false));
            failures = if path.len() > before { 0 } else { failures + 1 };
        }
        path
    }

    /// Links a path and nothing else.
    fn lay(&mut self, path: &[Index]) {
        self.net.readmit();
        self.net.clear_links();
        let [Some(first), Some(last)] = [path.first(), path.last()].map(|it| self.net.cell(*it?))
        else {
            return;
        };
        let [mut before, after] = self.net.ends().unwrap_or([last, first]);
        for cell in
            path.iter().map(|&index| self.net.cell(index).unwrap_or(first)).collect::<Vec<_>>()
        {
            self.net.link(before, cell);
            before = cell;
        }
        self.net.link(last, after);
        self.meter.add(2 * self.net.len());
    }

    /// Requires a square that the path misses, and perhaps benches one near it.
    fn shake(&mut self) -> Option<Cell> {
        let is_missed = |&cell: &Cell| self.net.is_present(cell) && self.net.link_count(cell) == 0;
        let missed: Vec<Cell> =
            self.net.squares().filter(is_missed).filter(|&it| !self.net.is_required(it)).collect();
        let wanted = *missed.get(self.random.below(missed.len() as u32) as usize)?;
        self.net.set_required(wanted, true);
        let mut near = wanted;
        for _ in 0..self.random.below(8).saturating_sub(3) {
            let around: Vec<Cell> = self
                .net
                .edges(near, Edges::All)
                .map(|(_, to)| to)
                .filter(|&to| !self.net.is_end(to))
                .collect();
            near = around
                .get(self.random.below(around.len() as u32) as usize)
                .copied()
                .unwrap_or(near);
        }
        if !self.net.is_required(near) {
            self.net.bench(near);
        }
        Some(wanted)
    }

    /// Settles the net and joins its pieces. The main one replaces `path` unless it is shorter.
    async fn make_one_piece(&mut self, path: &mut Vec<Index>, budget: &Budget) {
        let (mut longest, mut idle) = (0, 0);
        let mut is_settled = self.settle().await;
        while is_settled && let Some(pieces) = self.join().await {
            let length = pieces.main.squares;
            if length as usize >= path.len() {
                self.trace(pieces.main, path);
            }
            (longest, idle) = (longest.max(length), if length > longest { 0 } else { idle + 1 });
            let doors: Vec<_> = pieces.loops.iter().filter_map(|piece| piece.door).collect();
            let linked = length + pieces.loops.iter().map(|piece| piece.squares).sum::<u32>();
            if doors.is_empty()
                || (linked as usize) < path.len()
                || idle > PATIENCE
                || budget.is_cut_short()
            {
                return;
            }
            for &door in &doors {
                self.net.fix(door);
            }
            is_settled = self.settle().await;
            doors.iter().for_each(|&door| self.net.loosen(door));
        }
    }
}
