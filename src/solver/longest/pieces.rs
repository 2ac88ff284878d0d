//! Joining the loops of a settled net, to one another and to the path.

use super::flow::Linker;
use super::net::{Edge, Edges};
use crate::model::Index;
use crate::solver::grid::Cell;

/// A loop, or the path between the ends.
#[derive(Clone, Copy)]
pub struct Piece {
    pub first: Cell,
    pub squares: u32,
    /// One of the unused edges that lead out of it, at random.
    pub door: Option<Edge>,
    pub doors: u32,
}

/// What is left when no swap of links joins two pieces.
pub struct Pieces {
    /// The piece that answers the question.
    pub main: Piece,
    pub loops: Vec<Piece>,
}

impl Linker {
    /// Joins pieces by swapping pairs of parallel links.
    pub async fn join(&mut self) -> Option<Pieces> {
        let anchor = self.net.ends().map(|ends| ends[0]).or(self.net.anchor());
        let mut pieces = self.label_pieces(anchor).await;
        let mut owners: Vec<usize> = (0..pieces.len()).collect();
        let mut count = pieces.len();
        while count > 1 {
            let joined = self.swap_links(&mut owners, &mut pieces).await;
            count = if joined == 0 { break } else { count - joined };
        }
        if count > 1 {
            self.find_doors(&mut owners, &mut pieces).await;
        }
        self.labels.fill(0);
        let whole = pieces.into_iter().enumerate().filter(|&(number, _)| owners[number] == number);
        let mut loops: Vec<Piece> = whole.map(|(_, piece)| piece).collect();
        let largest = (0..loops.len()).max_by_key(|&place| loops[place].squares)?;
        Some(Pieces { main: loops.swap_remove(if anchor.is_some() { 0 } else { largest }), loops })
    }

    /// Labels each linked cell with the number of its piece, from 1. The anchor's comes first.
    async fn label_pieces(&mut self, anchor: Option<Cell>) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for first in anchor.into_iter().chain(self.net.squares()) {
            if self.labels[first] == 0 && self.net.link_count(first) > 0 {
                let mut squares = 0;
                for cell in self.net.follow(first) {
                    self.labels[cell] = pieces.len() as u32 + 1;
                    squares += u32::from(!self.net.is_end(cell));
                }
                pieces.push(Piece { first, squares, door: None, doors: 0 });
                self.meter.spend(squares as usize).await;
            }
        }
        pieces
    }

    /// One pass over the squares. It says how many pieces it joined to others.
    async fn swap_links(&mut self, owners: &mut [usize], pieces: &mut [Piece]) -> usize {
        let (mut joined, meter, cells) = (0, self.meter.clone(), self.net.len());
        let visit = |cells: std::ops::Range<Cell>| {
            for cell in cells {
                // Every pair of pieces has a member that is not the first piece.
                while self.labels[cell] > 1
                    && let Some((edges, one, other)) = self.swap_at(cell, owners)
                {
                    edges.into_iter().for_each(|edge| self.net.toggle(edge));
                    let (keeper, gone) = (one.min(other), one.max(other));
                    owners[gone] = keeper;
                    pieces[keeper].squares += pieces[gone].squares;
                    joined += 1;
                }
            }
        };
        meter.pass(cells, visit).await;
        joined
    }

    /// Two links and two unused edges that make a ring through `cell` and another piece.
    fn swap_at(&self, cell: Cell, owners: &mut [usize]) -> Option<([Edge; 4], usize, usize)> {
        let own = self.piece_of(cell, owners)?;
        for (across, other) in self.net.edges(cell, Edges::Unused) {
            let Some(piece) = self.piece_of(other, owners).filter(|&piece| piece != own) else {
                continue;
            };
            for (link, next) in self.net.edges(cell, Edges::Loose) {
                for (other_link, other_next) in self.net.edges(other, Edges::Loose) {
                    if let Some(back) = self.net.edge_between(next, other_next) {
                        return Some(([link, other_link, across, back], own, piece));
                    }
                }
            }
        }
        None
    }

    fn piece_of(&self, cell: Cell, owners: &mut [usize]) -> Option<usize> {
        let mut piece = (self.labels[cell] as usize).checked_sub(1)?;
        while owners[piece] != piece {
            owners[piece] = owners[owners[piece]];
            piece = owners[piece];
        }
        Some(piece)
    }

    async fn find_doors(&mut self, owners: &mut [usize], pieces: &mut [Piece]) {
        let is_open = self.net.ends().is_some();
        for cell in self.net.squares() {
            let Some(own) = self.piece_of(cell, owners).filter(|&own| own != 0 || !is_open) else {
                continue;
            };
            for (edge, to) in self.net.edges(cell, Edges::Unused) {
                if self.piece_of(to, owners) != Some(own) {
                    pieces[own].doors += 1;
                    if self.random.below(pieces[own].doors) == 0 {
                        pieces[own].door = Some(edge);
                    }
                }
            }
        }
        self.meter.spend(self.net.len() / 2).await;
    }

    /// Writes a piece's squares over `path`.
    pub fn trace(&self, piece: Piece, path: &mut Vec<Index>) {
        path.clear();
        path.reserve_exact(piece.squares as usize);
        let squares = self.net.follow(piece.first).filter(|&cell| !self.net.is_end(cell));
        path.extend(squares.map(|square| self.net.index(square)));
        self.meter.add(path.len());
    }
}
