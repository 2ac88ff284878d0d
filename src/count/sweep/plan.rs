//! The stages of a sweep, made one at a time.

use super::degree_bound::DegreeBound;
use super::frontier::{SLOTS, Slot};
use super::order::Order;
use super::transition::{Move, Transition};
use crate::count::family::Figure;
use crate::count::graph::Graph;

pub(super) struct Plan<'a> {
    graph: &'a Graph,
    order: &'a Order,
    figure: &'a Figure,
    swept: usize,
    is_swept: Vec<bool>,
    slot_of: Vec<Option<Slot>>,
    square_in: [Option<usize>; SLOTS],
}

impl<'a> Plan<'a> {
    pub fn new(graph: &'a Graph, order: &'a Order, figure: &'a Figure) -> Self {
        let count = graph.vertices.len();
        let (is_swept, slot_of) = (vec![false; count], vec![None; count]);
        Self { graph, order, figure, swept: 0, is_swept, slot_of, square_in: [None; SLOTS] }
    }

    /// Which ends of the path a square may be, a bit for each.
    fn ends(&self, square: usize) -> u8 {
        match self.figure {
            Figure::Path(ends) => ends[square],
            Figure::Cycle | Figure::OddCycle => 0,
        }
    }

    /// The square's slot: the lowest free one, if it is new to the frontier.
    fn admit(&mut self, square: usize) -> Slot {
        *self.slot_of[square].get_or_insert_with(|| {
            let free = self.square_in.iter().position(Option::is_none);
            let slot = free.expect("the order was chosen to fit the slots");
            self.square_in[slot] = Some(square);
            slot as Slot
        })
    }

    fn unswept_neighbours(&self, square: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbours(square).filter(|&to| !self.is_swept[to])
    }

    /// Watches the frontier and the squares a move beyond it.
    fn bound(&self) -> DegreeBound {
        let mut near = Vec::new();
        for &member in self.square_in.iter().flatten() {
            for square in self.unswept_neighbours(member).chain([member]) {
                if !near.contains(&square) {
                    near.push(square);
                }
            }
        }
        let mut bound = DegreeBound::default();
        for square in near {
            let slots: Vec<_> =
                self.unswept_neighbours(square).map(|to| self.slot_of[to]).collect();
            bound.watch(self.slot_of[square], self.ends(square), &slots);
        }
        bound
    }
}

impl Iterator for Plan<'_> {
    type Item = Transition;

    fn next(&mut self) -> Option<Transition> {
        let square = *self.order.squares.get(self.swept)?;
        let slot = self.admit(square);
        let wants_odd = matches!(self.figure, Figure::OddCycle);
        let mut moves = Vec::new();
        for edge in &self.graph.vertices[square].edges {
            if !self.is_swept[edge.to] {
                moves.push(Move { slot: self.admit(edge.to), is_odd: edge.is_odd && wants_odd });
            }
        }
        self.swept += 1;
        self.is_swept[square] = true;
        self.square_in[usize::from(slot)] = None;
        let reached = self.swept + self.square_in.iter().flatten().count();
        Some(Transition {
            slot,
            ends: self.ends(square),
            moves,
            bound: self.bound(),
            reaches_all: reached == self.order.squares.len(),
            closed: !matches!(self.figure, Figure::Path(_)),
            wants_odd,
        })
    }
}
