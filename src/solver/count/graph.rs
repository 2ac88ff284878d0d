//! The board as a graph, and the order in which to sweep it.

use super::frontier::SLOTS;
use crate::model::{Board, Index, Square};

/// Trying a greedy order from every square is cubic, so only small boards get it.
const MOST_SQUARES_TO_PLAN: usize = 80;

/// Squares are numbered in reading order, holes left out.
pub(super) struct Graph {
    pub squares: Vec<Square>,
    pub neighbours: Vec<Vec<usize>>,
}

impl Graph {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let mut holes = board.hole_indices().iter().peekable();
        let indices: Vec<Index> =
            (0..size.area()).filter(|index| holes.next_if_eq(&index).is_none()).collect();
        let neighbours = |&from| {
            size.neighbours(from).filter_map(|to| indices.binary_search(&to).ok()).collect()
        };
        Self {
            squares: indices.iter().map(|&index| size.square(index)).collect(),
            neighbours: indices.iter().map(neighbours).collect(),
        }
    }

    /// The cheapest order found, unless each needs more slots than there are.
    pub fn sweep_order(&self) -> Option<Vec<usize>> {
        let count = self.squares.len();
        let firsts = 0..if count <= MOST_SQUARES_TO_PLAN { count } else { 0 };
        let straight = [(0..count).collect(), self.by_columns()];
        let orders = straight.into_iter().chain(firsts.map(|first| self.greedy_order(first)));
        let costed = orders.filter_map(|order| Some((self.cost(&order)?, order)));
        costed.min_by_key(|(cost, _)| *cost).map(|(_, order)| order)
    }

    fn by_columns(&self) -> Vec<usize> {
        let mut columns: Vec<Vec<usize>> = Vec::new();
        for (number, square) in self.squares.iter().enumerate() {
            let file = usize::from(square.file());
            columns.resize(columns.len().max(file + 1), Vec::new());
            columns[file].push(number);
        }
        columns.concat()
    }

    /// Always sweeps the square that widens the frontier least.
    fn greedy_order(&self, first: usize) -> Vec<usize> {
        let mut is_reached = vec![false; self.squares.len()];
        let mut waiting: Vec<usize> = (0..self.squares.len()).collect();
        let (mut order, mut next) = (Vec::new(), Some(first));
        while let Some(square) = next {
            order.push(square);
            waiting.retain(|&other| other != square);
            is_reached[square] = true;
            self.neighbours[square].iter().for_each(|&to| is_reached[to] = true);
            next = waiting.iter().copied().min_by_key(|&other| {
                let fresh = self.neighbours[other].iter().filter(|&&to| !is_reached[to]).count();
                fresh + usize::from(!is_reached[other])
            });
        }
        order
    }

    /// Estimates the states of the whole sweep: each slot in use about triples them.
    fn cost(&self, order: &[usize]) -> Option<u64> {
        let mut is_reached = vec![false; self.squares.len()];
        let (mut slots, mut cost) = (0, 0);
        for square in order {
            for &reached in self.neighbours[*square].iter().chain([square]) {
                slots += u32::from(!std::mem::replace(&mut is_reached[reached], true));
            }
            if slots as usize > SLOTS {
                return None;
            }
            slots -= 1;
            cost += 3u64.pow(slots);
        }
        Some(cost)
    }
}
