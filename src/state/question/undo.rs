//! Earlier questions, each with a `T` that brings back its answer.

use std::collections::VecDeque;

use crate::model::{Board, Index, Problem};

const MOST_UNDOS: usize = 200;

pub(crate) struct UndoStack<T>(VecDeque<Earlier<T>>);

struct Earlier<T> {
    question: Problem,
    /// If set, `question` is kept without its holes, which are those of the next entry with these
    /// squares toggled. So an edit costs memory for what it changed, however many holes there are.
    toggled: Option<Vec<Index>>,
    answer: T,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> UndoStack<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, question: Problem, answer: T) {
        if let Some(last) = self.0.back_mut().filter(|last| last.question.size() == question.size())
        {
            let holes = last.question.board().hole_indices();
            last.toggled = Some(toggled(holes, question.board().hole_indices()));
            last.question = last.question.clone().with_board(Board::new(question.size()));
        }
        if self.0.len() == MOST_UNDOS {
            self.0.pop_front();
        }
        self.0.push_back(Earlier { question, toggled: None, answer });
    }

    pub fn pop(&mut self) -> Option<(Problem, T)> {
        let Earlier { question, answer, .. } = self.0.pop_back()?;
        if let Some(last) = self.0.back_mut()
            && let Some(squares) = last.toggled.take()
        {
            let holes = toggled(question.board().hole_indices(), &squares);
            let board = Board::from_indices(question.size(), holes).expect("it was a board before");
            last.question = last.question.clone().with_board(board);
        }
        Some((question, answer))
    }
}

/// The squares that are in just one of two sorted lists.
fn toggled(one: &[Index], other: &[Index]) -> Vec<Index> {
    let (mut squares, mut other) = (Vec::new(), other.iter().copied().peekable());
    for &square in one {
        squares.extend(std::iter::from_fn(|| other.next_if(|&next| next < square)));
        if other.next_if_eq(&square).is_none() {
            squares.push(square);
        }
    }
    squares.extend(other);
    squares
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Shape, Size};

    #[test]
    fn small_edits_of_a_large_shape_are_kept_small_and_come_back_whole() {
        let diamond = Shape::Diamond.problem(Size::new(200, 200).unwrap());
        let dug = |hole| {
            let board = diamond.board().clone().with_holes([diamond.size().square(hole)]);
            diamond.clone().with_board(board.unwrap())
        };
        let mut questions: Vec<Problem> = (20_090..20_110).map(dug).collect();
        questions.insert(0, Board::new(Size::CHESSBOARD).into());
        let mut stack = UndoStack::default();
        questions.iter().for_each(|question| stack.push(question.clone(), ()));
        for earlier in stack.0.iter().rev().skip(1) {
            let toggled = earlier.toggled.as_ref().map_or(0, Vec::len);
            assert!(toggled + earlier.question.board().holes().len() <= 2);
        }
        while let Some(question) = questions.pop() {
            assert_eq!(stack.pop(), Some((question, ())));
        }
    }
}
