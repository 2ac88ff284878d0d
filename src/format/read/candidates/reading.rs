//! One way to read part of a text: squares in the order of their steps, not yet checked.

use crate::format::pair_order::PairOrder;
use crate::format::read::ReadOptions;
use crate::format::read::remarks::{Flaw, Note, ReadAs};
use crate::format::read::spelling::Spelling;
use crate::model::{Board, Index, Message, Size, Step};

/// Takes a step, from 1, and its square.
type Visit<'a> = &'a mut dyn FnMut(u32, Index);

pub struct Reading {
    pub board: Board,
    /// Every square is inside the rectangle, but may be a hole or a repeat.
    pub path: Vec<Index>,
    /// The step of each square, from 1 and never falling. Empty if they are simply 1, 2, 3.
    pub steps: Vec<u32>,
    /// Whether the text calls the start 0.
    pub from_zero: bool,
    pub spelling: Spelling,
    /// The order of a list's pairs.
    pub order: Option<PairOrder>,
    /// What is wrong with the step after the last, if the text goes on.
    pub ending: Option<Flaw>,
    /// Whether that step is a knight's move over the edge.
    pub leaps_off: bool,
    pub description: Vec<ReadAs>,
    pub notes: Vec<Note>,
    pub alternatives: Vec<(Message, ReadOptions)>,
}

impl Reading {
    pub fn new(board: Board, path: Vec<Index>) -> Self {
        Self {
            board,
            path,
            steps: Vec::new(),
            from_zero: false,
            spelling: Spelling::Plain,
            order: None,
            ending: None,
            leaps_off: false,
            description: Vec::new(),
            notes: Vec::new(),
            alternatives: Vec::new(),
        }
    }

    /// The step after the last.
    pub fn next_step(&self) -> Step {
        Step(self.step(self.path.len() - 1).saturating_add(1))
    }

    /// Sorts squares by their steps, in linear time. `each` lists steps from 1 with their squares.
    pub fn numbered(board: Board, each: &dyn Fn(Visit)) -> Self {
        let mut count = 0;
        each(&mut |_, _| count += 1);
        let mut path = vec![Index::MAX; count];
        let mut is_simple = true;
        each(&mut |step, index| match path.get_mut(step as usize - 1) {
            Some(place) if *place == Index::MAX => *place = index,
            _ => is_simple = false,
        });
        let mut steps = Vec::new();
        if !is_simple {
            path.clear();
            steps.reserve_exact(count);
            each(&mut |step, index| {
                steps.push(step);
                path.push(index);
            });
            sort_together(&mut steps, &mut path);
        }
        Self { steps, ..Self::new(board, path) }
    }

    /// Takes up the numbers that a list gives its squares, unless its own order fits better.
    pub fn renumber(&mut self, numbers: &[u32]) {
        let from_zero = numbers.contains(&0);
        if numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1])) {
            self.from_zero |= from_zero;
            return;
        }
        let numbered = Self::numbered(self.board.clone(), &|visit| {
            for (number, &index) in numbers.iter().zip(&self.path) {
                visit(number.saturating_add(from_zero.into()), index);
            }
        });
        if numbered.leaps() >= self.leaps().max(1) {
            *self = Self { from_zero, ..numbered };
        }
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The step, from 1, of a position in the path.
    pub fn step(&self, position: usize) -> u32 {
        self.steps.get(position).copied().unwrap_or(position as u32 + 1)
    }

    /// Whether there is a step for every square, right or wrong.
    pub fn is_full(&self) -> bool {
        self.path.len() >= self.board.square_count() as usize
    }

    /// How many steps are a knight's move from the step before.
    pub fn leaps(&self) -> usize {
        let is_leap = |&to: &usize| {
            self.step(to) - self.step(to - 1) == 1
                && self.size().is_leap(self.path[to - 1], self.path[to])
        };
        (1..self.path.len()).filter(is_leap).count()
    }

    /// Offers the reading that `change` makes of the present options.
    pub fn offer(
        &mut self,
        label: Message,
        options: &ReadOptions,
        change: &dyn Fn(&mut ReadOptions),
    ) {
        let mut options = options.clone();
        change(&mut options);
        self.alternatives.push((label, options));
    }
}

/// A stable radix sort of `steps`, which takes `path` along. It needs room for one more list.
fn sort_together(steps: &mut Vec<u32>, path: &mut Vec<Index>) {
    const BITS: u32 = 8;
    let highest = steps.iter().copied().max().unwrap_or(0);
    let mut spare = vec![0; steps.len()];
    for shift in (0..u32::BITS - highest.leading_zeros()).step_by(BITS as usize) {
        let digit = |step: u32| (step >> shift) as usize % (1 << BITS);
        let mut starts = [0; (1 << BITS) + 1];
        steps.iter().for_each(|&step| starts[digit(step) + 1] += 1);
        (1..starts.len()).for_each(|digit| starts[digit] += starts[digit - 1]);
        let scatter = |steps: &[u32], values: &[u32], sorted: &mut [u32]| {
            let mut next = starts;
            for (&step, &value) in steps.iter().zip(values) {
                sorted[next[digit(step)]] = value;
                next[digit(step)] += 1;
            }
        };
        scatter(steps, path, &mut spare);
        std::mem::swap(path, &mut spare);
        scatter(steps, steps, &mut spare);
        std::mem::swap(steps, &mut spare);
    }
}
