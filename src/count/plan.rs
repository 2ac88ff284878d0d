//! The stages of a sweep, made one at a time.

use super::CountError;
use super::frontier::{SLOTS, Slot};
use super::graph::Graph;
use super::order::sweep_order;
use super::stage::Stage;
use super::supply::Supply;
use crate::model::{Board, Square};

pub(super) struct Plan {
    graph: Graph,
    order: Vec<usize>,
    swept: usize,
    /// For each square, which ends of the tour it may be.
    ends: Vec<u8>,
    closed: bool,
    is_swept: Vec<bool>,
    slot_of: Vec<Option<Slot>>,
    square_in: [Option<usize>; SLOTS],
}

impl Plan {
    pub fn new(board: &Board, start: Option<Square>, closed: bool) -> Result<Self, CountError> {
        let graph = Graph::of(board);
        let order = sweep_order(&graph).ok_or(CountError::TooLarge)?;
        let count = order.len();
        Ok(Self {
            ends: if closed { vec![0; count] } else { possible_ends(&graph.squares, start) },
            graph,
            order,
            swept: 0,
            closed,
            is_swept: vec![false; count],
            slot_of: vec![None; count],
            square_in: [None; SLOTS],
        })
    }

    /// How many stages have been handed out, and how many there are.
    pub fn position(&self) -> (usize, usize) {
        (self.swept, self.order.len())
    }

    pub fn next_stage(&mut self) -> Option<Stage> {
        let square = *self.order.get(self.swept)?;
        let slot = self.admit(square);
        let unswept: Vec<usize> = self.unswept_neighbours(square).collect();
        let neighbours = unswept.into_iter().map(|to| self.admit(to)).collect();
        self.swept += 1;
        self.is_swept[square] = true;
        self.square_in[usize::from(slot)] = None;
        let reaches_all = self.swept + self.square_in.iter().flatten().count() == self.order.len();
        let (ends, closed) = (self.ends[square], self.closed);
        Some(Stage { slot, ends, neighbours, supply: self.supply(), reaches_all, closed })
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
        self.graph.neighbours[square].iter().copied().filter(|&to| !self.is_swept[to])
    }

    /// Watches the frontier and the squares a move beyond it.
    fn supply(&self) -> Supply {
        let mut near = Vec::new();
        for &member in self.square_in.iter().flatten() {
            for square in self.unswept_neighbours(member).chain([member]) {
                if !near.contains(&square) {
                    near.push(square);
                }
            }
        }
        let mut supply = Supply::default();
        for square in near {
            let slots: Vec<_> =
                self.unswept_neighbours(square).map(|to| self.slot_of[to]).collect();
            supply.watch(self.slot_of[square], self.ends[square], &slots);
        }
        supply
    }
}

/// Colours alternate, so the ends of a tour are one of each colour, or both of the commoner.
fn possible_ends(squares: &[Square], start: Option<Square>) -> Vec<u8> {
    let dark = squares.iter().filter(|square| square.is_dark()).count();
    let light = squares.len() - dark;
    let first_is_dark =
        if dark == light { start.is_none_or(Square::is_dark) } else { dark > light };
    let last_is_dark = first_is_dark != (dark == light);
    let ends = |&square: &Square| {
        let first = square.is_dark() == first_is_dark && start.is_none_or(|start| start == square);
        let last = square.is_dark() == last_is_dark && start != Some(square);
        u8::from(first) | u8::from(last) << 1
    };
    squares.iter().map(ends).collect()
}
