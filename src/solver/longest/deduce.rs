//! What every path in a net has in common, and the bound that follows.

use super::blocks::heaviest_chain;
use super::flow::Linker;
use super::goal::Ends;
use super::net::Edges;
use crate::solver::grid::Cell;

impl Linker {
    /// The most squares that a path can have. It leaves the net with as many links as can be, and
    /// every required cell full.
    pub async fn bound(&mut self, ends: Ends) -> u32 {
        let Some(by_blocks) = self.deduce() else { return 0 };
        let links = self.link_all().await;
        for cell in 0..self.net.len() {
            while self.net.is_required(cell) && self.net.has_room(cell) {
                if self.feed(cell).is_none() {
                    return 0;
                }
            }
        }
        // A path has a link beyond each end, so one more link than squares.
        ends.within(links.saturating_sub(u32::from(ends != Ends::Loop)).min(by_blocks))
    }

    /// Rules out what no path can use. It gives a bound by the blocks, or `None` if there is no path.
    fn deduce(&mut self) -> Option<u32> {
        self.propagate().then_some(())?;
        let Some(chain) = heaviest_chain(&self.net, &self.meter) else { return Some(u32::MAX) };
        if chain.is_the_only_one {
            for square in chain.outside(&self.net) {
                self.net.exclude(square);
            }
        }
        (chain.has_all_required && self.propagate()).then_some(chain.squares)
    }

    /// Applies [`Self::tighten`] until nothing changes.
    fn propagate(&mut self) -> bool {
        let mut waiting = Vec::new();
        for cell in 0..self.net.len() {
            waiting.push(cell);
            while let Some(cell) = waiting.pop() {
                if self.net.is_present(cell) && !self.tighten(cell, &mut waiting) {
                    return false;
                }
            }
        }
        self.meter.add(self.net.len());
        true
    }

    /// A cell on the path has just the links it needs. Cells that this changes join `waiting`.
    fn tighten(&mut self, cell: Cell, waiting: &mut Vec<Cell>) -> bool {
        let net = &mut self.net;
        let (need, fixed) = (net.need(cell), net.edges(cell, Edges::Fixed).count());
        let exits = net.edges(cell, Edges::All).take(need + 1).count();
        if fixed > 0 {
            net.set_required(cell, true);
        }
        if exits < need {
            if net.is_required(cell) {
                return false;
            }
            waiting.extend(net.edges(cell, Edges::All).map(|(_, to)| to));
            net.exclude(cell);
        } else if fixed < exits && (fixed == need || exits == need && net.is_required(cell)) {
            for (edge, to) in net.edges(cell, Edges::NotFixed).collect::<Vec<_>>() {
                if fixed == need {
                    net.ban(edge);
                } else if !net.fix(edge) {
                    return false;
                }
                // An end has an edge to half the squares, so it is looked at only in its turn.
                waiting.extend((!net.is_end(to) || fixed < need).then_some(to));
            }
        }
        true
    }
}
