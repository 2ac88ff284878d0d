//! The board as a graph, folded by a symmetry if there is one.

use crate::model::{Board, Index, Square, Symmetry};

/// The quotient graph: a vertex is a square together with its images, and an edge a move together
/// with its images. With no symmetry they are plain squares and moves.
pub(super) struct Graph {
    /// In the reading order of their squares.
    pub vertices: Vec<Vertex>,
}

pub(super) struct Vertex {
    /// The first of its squares in reading order.
    pub square: Square,
    /// Where the symmetry takes that square.
    pub image: Square,
    /// Two of these may lead to the same vertex.
    pub edges: Vec<FoldedMove>,
}

#[derive(Clone, Copy)]
pub(super) struct FoldedMove {
    pub to: usize,
    /// Whether the move lands on the far vertex's square moved an odd number of times.
    pub is_odd: bool,
}

impl Graph {
    /// `None` if the board itself lacks the symmetry.
    pub fn of(board: &Board, symmetry: Option<Symmetry>) -> Option<Self> {
        let size = board.size();
        let image_of = |index| match symmetry {
            Some(symmetry) => symmetry.image(size, index).filter(|&image| !board.is_hole(image)),
            None => Some(index),
        };
        let mut holes = board.hole_indices().iter().peekable();
        let indices: Vec<Index> =
            (0..size.area()).filter(|index| holes.next_if_eq(&index).is_none()).collect();
        let place = |index| indices.binary_search(&index).ok();

        // For each square, the edge that a move to it becomes.
        let mut arrivals: Vec<Option<FoldedMove>> = vec![None; indices.len()];
        let mut vertices = Vec::new();
        for &first in &indices {
            let (mut index, mut is_odd) = (first, false);
            while arrivals[place(index)?].is_none() {
                arrivals[place(index)?] = Some(FoldedMove { to: vertices.len(), is_odd });
                (index, is_odd) = (image_of(index)?, !is_odd);
            }
            if arrivals[place(first)?]?.to == vertices.len() {
                let (square, image) = (size.square(first), size.square(image_of(first)?));
                vertices.push(Vertex { square, image, edges: Vec::new() });
            }
        }
        for (number, vertex) in vertices.iter_mut().enumerate() {
            let edges =
                size.neighbours(size.index(vertex.square)).filter_map(|to| arrivals[place(to)?]);
            // The moves from a fixed square come in pairs, each the image of the other.
            let is_new = |edge: &FoldedMove| !(vertex.is_fixed() && edge.is_odd);
            vertex.edges = edges.filter(|edge| edge.to != number).filter(is_new).collect();
        }
        Some(Self { vertices })
    }

    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.vertices[vertex].edges.iter().map(|edge| edge.to)
    }

    /// The vertices' numbers, a column at a time.
    pub fn by_columns(&self) -> Vec<usize> {
        let mut numbers: Vec<usize> = (0..self.vertices.len()).collect();
        numbers.sort_by_key(|&number| {
            let Vertex { square, image, .. } = self.vertices[number];
            square.file().min(image.file())
        });
        numbers
    }
}

impl Vertex {
    /// Whether the symmetry leaves the square where it is.
    pub fn is_fixed(&self) -> bool {
        self.square == self.image
    }

    /// Whether one move joins the square to its image.
    pub fn meets_its_image(&self) -> bool {
        self.square.is_leap_from(self.image)
    }
}
