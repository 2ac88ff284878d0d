//! Joins the path and the loops of a whole cover into fewer pieces.

use super::{Bits, Cover, Direction, Directions, OUT};
use crate::effort::{Effort, batches};
use crate::solver::grid::Cell;

/// Which piece of a cover each square is in.
pub struct Pieces {
    /// For each cell, the piece it was first found in, or 0 if it is no square.
    label: Vec<u32>,
    /// A union-find forest over the labels.
    parent: Vec<u32>,
    size: Vec<u32>,
    pub count: usize,
    /// The label that had the most squares. Joins start from the others.
    largest: u32,
}

impl Pieces {
    async fn of(cover: &Cover) -> Self {
        let mut label = vec![0; cover.graph.len()];
        let (mut size, mut largest) = (vec![0], 0);
        let (mut first, mut unlabelled, mut searched) = (cover.graph.start, cover.graph.count, 0);
        loop {
            let (piece, mut squares) = (size.len(), 0);
            cover
                .trace(first, |cell| {
                    label[cell] = piece as u32;
                    squares += 1;
                })
                .await;
            size.push(squares);
            if squares > size[largest] {
                largest = piece;
            }
            unlabelled -= squares as usize;
            if unlabelled == 0 {
                break;
            }
            while label[searched] != 0 || !cover.graph.contains(searched) {
                searched += 1;
            }
            first = searched;
        }
        let parent = (0..size.len() as u32).collect();
        Self { label, parent, count: size.len() - 1, size, largest: largest as u32 }
    }

    fn root(&self, mut label: u32) -> usize {
        while self.parent[label as usize] != label {
            label = self.parent[label as usize];
        }
        label as usize
    }

    fn piece(&self, cell: Cell) -> usize {
        self.root(self.label[cell])
    }

    fn unite(&mut self, one: usize, other: usize) {
        let (small, large) =
            if self.size[one] < self.size[other] { (one, other) } else { (other, one) };
        self.parent[small] = large as u32;
        self.size[large] += self.size[small];
        self.count -= 1;
    }

    /// How many squares the piece of a cell has.
    pub fn size_at(&self, cell: Cell) -> u32 {
        self.size[self.piece(cell)]
    }

    /// The leaps from a cell to other pieces. The largest piece is taken to have none.
    pub fn directions_out(&self, cover: &Cover, cell: Cell) -> Directions {
        let label = self.label[cell];
        if label == 0 || label == self.largest || self.root(label) == self.root(self.largest) {
            return 0;
        }
        cover.meter.add(2);
        let (piece, mut directions) = (self.piece(cell), 0);
        for direction in Bits(cover.graph.leaps(cell) & !cover.links[cell]) {
            directions |= Directions::from(self.piece(cover.graph.land(cell, direction)) != piece)
                << direction;
        }
        directions
    }
}

impl Cover {
    /// Joins pieces wherever a link of one lies beside a link of another.
    pub async fn join(&mut self) -> Pieces {
        let mut pieces = Pieces::of(self).await;
        for batch in batches(self.graph.len()) {
            if pieces.count == 1 {
                break;
            }
            self.meter.spend(batch.len() / 4).await;
            batch.for_each(|cell| self.join_at(cell, &mut pieces));
        }
        pieces
    }

    fn join_at(&mut self, cell: Cell, pieces: &mut Pieces) {
        if let Some(leap) =
            Bits(pieces.directions_out(self, cell)).find(|&leap| self.swap(cell, leap))
        {
            pieces.unite(pieces.piece(cell), pieces.piece(self.graph.land(cell, leap)));
        }
    }

    /// Links `here` along `direction`, if it and the square there can each give up a link to squares
    /// that can then be linked to one another.
    pub(super) fn swap(&mut self, here: Cell, direction: Direction) -> bool {
        let there = self.graph.land(here, direction);
        for near in Bits(self.links[here] & !self.fixed[here] & !(1 << OUT)) {
            for far in Bits(self.links[there] & !self.fixed[there]) {
                let beside = self.graph.land(here, near);
                if let Some(across) =
                    self.graph.direction_between(beside, self.graph.land(there, far))
                {
                    self.toggle_link(here, near);
                    self.toggle_link(there, far);
                    self.toggle_link(here, direction);
                    self.toggle_link(beside, across);
                    return true;
                }
            }
        }
        false
    }

    /// Forces one random link out of each piece but the largest, while the effort is below `limit`.
    pub async fn perturb(&mut self, pieces: &Pieces, limit: Effort) {
        // For each piece: how many of its squares have a way out, and the one chosen so far.
        let mut chosen = vec![(0, 0); pieces.size.len()];
        for batch in batches(self.graph.len()) {
            self.meter.spend(batch.len() / 4).await;
            for cell in batch {
                if pieces.directions_out(self, cell) != 0 {
                    let (candidates, choice) = &mut chosen[pieces.piece(cell)];
                    *candidates += 1;
                    if self.random.below(*candidates) == 0 {
                        *choice = cell;
                    }
                }
            }
        }
        for (_, cell) in chosen {
            if self.meter.spent() < limit
                && let Some(direction) = self.pick(pieces.directions_out(self, cell))
            {
                self.force_without_short_loops(cell, direction).await;
            }
        }
    }
}
