//! The searches that between them find every tour from one start.

use std::task::Poll;

use super::backtrack::Backtrack;
use super::links::Finish;
use crate::model::{Index, Problem, Symmetry, Tour};

pub(super) struct FromStart {
    question: Problem,
    guide: Option<Tour>,
    /// One for each search still to come, the next last.
    finishes: Vec<Finish>,
    search: Option<Backtrack>,
}

impl FromStart {
    pub fn new(question: Problem, guide: Option<Tour>) -> Self {
        let mut finishes = finishes(&question);
        // The first search must be for the kind of tour that the guide is.
        if guide.as_ref().is_some_and(Tour::is_closed) {
            finishes.reverse();
        }
        Self { question, guide, finishes, search: None }
    }

    /// Looks for the next path over every square, spending from `steps`.
    pub fn advance(&mut self, steps: &mut u32) -> Poll<Option<Vec<Index>>> {
        if let Some(search) = &mut self.search {
            match search.advance(steps) {
                Poll::Ready(None) => self.search = None,
                found => return found,
            }
        }
        let Some(finish) = self.finishes.pop() else { return Poll::Ready(None) };
        // Setting up takes passes over the board, so it ends the slice.
        self.search = Backtrack::new(&self.question, finish, self.guide.take());
        Poll::Pending
    }

    pub fn fraction(&self) -> f64 {
        self.search.as_ref().map_or(0.0, Backtrack::fraction)
    }
}

/// Where the tours from a start may stop. If there are two kinds, the loops come first.
fn finishes(question: &Problem) -> Vec<Finish> {
    let (board, size) = (question.board(), question.size());
    let start = size.index(question.start());
    match question.symmetry() {
        // Two squares a move apart are a closed tour by its definition, though one move is no loop.
        _ if board.square_count() <= 2 => vec![Finish::Anywhere],
        _ if question.is_closed() => vec![Finish::Loop],
        None => vec![question.end().map_or(Finish::Anywhere, |end| Finish::At(size.index(end)))],
        // A symmetry can only reverse an open path, and ends that are a move apart make a loop.
        Some(symmetry) => {
            let is_loose = |&end: &Index| {
                symmetry != Symmetry::QuarterTurn && end != start && !size.is_leap(start, end)
            };
            let open = symmetry.image(size, start).filter(is_loose).map(Finish::At);
            [Finish::Loop].into_iter().chain(open).collect()
        }
    }
}
