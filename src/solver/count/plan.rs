//! The stages of a sweep, made one at a time.

use super::CountError;
use super::frontier::{SLOTS, Slot};
use super::graph::Graph;
use super::stage::{Member, Stage};
use crate::model::{Board, Square};

/// Ten rows of the longest side. No board this large is narrow enough to finish.
const MOST_SQUARES: u32 = 100_000;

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
        if board.square_count() > MOST_SQUARES {
            return Err(CountError::TooLarge);
        }
        let graph = Graph::of(board);
        let order = graph.sweep_order().ok_or(CountError::TooLarge)?;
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
        let mut unswept = self.graph.neighbours[square].clone();
        unswept.retain(|&to| !self.is_swept[to]);
        let neighbours = unswept.into_iter().map(|to| self.admit(to)).collect();
        self.swept += 1;
        self.is_swept[square] = true;
        self.square_in[usize::from(slot)] = None;
        let members: Vec<Member> = (0..)
            .zip(self.square_in)
            .filter_map(|(slot, at)| Some(self.member(slot, at?)))
            .collect();
        let reaches_all = self.swept + members.len() == self.order.len();
        let (ends, closed) = (self.ends[square], self.closed);
        Some(Stage { slot, ends, neighbours, members, reaches_all, closed })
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

    fn member(&self, slot: Slot, square: usize) -> Member {
        let (mut inner_neighbours, mut outer_neighbours) = (0, 0);
        for &to in self.graph.neighbours[square].iter().filter(|&&to| !self.is_swept[to]) {
            match self.slot_of[to] {
                Some(slot) => inner_neighbours |= 1 << slot,
                None => outer_neighbours += 1,
            }
        }
        Member { slot, ends: self.ends[square], inner_neighbours, outer_neighbours }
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
