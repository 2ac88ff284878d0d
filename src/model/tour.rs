//! A tour, legal by construction.

use std::fmt;

use super::{Board, Index, Pin, Problem, Size, Square};

/// A path that has been checked against the whole of its question.
#[derive(Clone, PartialEq, Eq)]
pub struct Tour {
    problem: Problem,
    path: Vec<Index>,
}

/// Why a path does not answer a question. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TourError {
    /// The path has the first number of steps, and the board the second number of squares.
    #[error("it has {0} steps, but the board has {1} squares")]
    Length(usize, u32),
    /// This step is off the board, on a hole or on a square already visited.
    #[error("step {0} is not on a free square")]
    NotFree(usize),
    /// This step is not a knight's move from the one before.
    #[error("step {0} is not a knight's move")]
    NotALeap(usize),
    /// The start, the end or a pin is missed.
    #[error("step {} is not on {}", .0.step(), .0.square())]
    Missed(Pin),
    /// The question asks for a closed tour.
    #[error("it is not closed")]
    NotClosed,
}

impl Tour {
    /// Checks that `squares` answer `problem`.
    pub fn new(
        problem: Problem,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, TourError> {
        let path = Self::indices(problem.size(), squares)?;
        Self::from_indices(problem, path)
    }

    /// Numbers the squares of a path, if they are all inside the rectangle.
    pub(crate) fn indices(
        size: Size,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Vec<Index>, TourError> {
        let index = |(step, square)| {
            size.contains(square).then(|| size.index(square)).ok_or(TourError::NotFree(step))
        };
        (1..).zip(squares).map(index).collect()
    }

    pub(crate) fn from_indices(problem: Problem, path: Vec<Index>) -> Result<Self, TourError> {
        let steps = problem.board().square_count();
        if path.len() != steps as usize {
            return Err(TourError::Length(path.len(), steps));
        }
        check_path(problem.board(), &path)?;
        let tour = Self { problem, path };
        let ends = [
            Some(Pin::new(1, tour.problem.start())),
            tour.problem.end().map(|end| Pin::new(steps, end)),
        ];
        let mut required = ends.into_iter().flatten().chain(tour.problem.pins().iter().copied());
        if let Some(pin) = required.find(|pin| tour.square_at(pin.step()) != Some(pin.square())) {
            return Err(TourError::Missed(pin));
        }
        if tour.problem.is_closed() && !tour.is_closed() {
            return Err(TourError::NotClosed);
        }
        Ok(tour)
    }

    /// The question that this tour answers.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The board's rectangle.
    pub fn size(&self) -> Size {
        self.problem.size()
    }

    /// The squares in the order visited.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        let size = self.size();
        self.path.iter().map(move |&index| size.square(index))
    }

    /// The square of a step counted from 1.
    pub fn square_at(&self, step: u32) -> Option<Square> {
        let index = self.path.get(step.checked_sub(1)? as usize)?;
        Some(self.size().square(*index))
    }

    /// Whether the last square is a knight's move from the first, asked for or not.
    pub fn is_closed(&self) -> bool {
        self.size().is_leap(self.path[0], self.path[self.path.len() - 1])
    }

    pub(crate) fn path(&self) -> &[Index] {
        &self.path
    }
}

/// Checks that a path of any length makes only knight's moves, to free squares.
pub(crate) fn check_path(board: &Board, path: &[Index]) -> Result<(), TourError> {
    let size = board.size();
    let mut taken = vec![0u64; size.area().div_ceil(64) as usize];
    for &hole in board.hole_indices() {
        taken[hole as usize / 64] |= 1 << (hole % 64);
    }
    let mut previous = None;
    for (step, &index) in (1..).zip(path) {
        let bit = 1 << (index % 64);
        match taken.get_mut(index as usize / 64) {
            Some(word) if index < size.area() && *word & bit == 0 => *word |= bit,
            _ => return Err(TourError::NotFree(step)),
        }
        let square = size.square(index);
        if previous.is_some_and(|previous| !square.is_leap_from(previous)) {
            return Err(TourError::NotALeap(step));
        }
        previous = Some(square);
    }
    Ok(())
}

/// Leaves out the path, which may have millions of steps.
impl fmt::Debug for Tour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Tour").field("problem", &self.problem).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOUR_4X3: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

    fn check(problem: Problem, names: &str) -> Result<Tour, TourError> {
        Tour::new(problem, Square::parse_list(names).unwrap())
    }

    fn question() -> Problem {
        Board::new(Size::new(4, 3).unwrap()).into()
    }

    #[test]
    fn each_kind_of_fault_is_caught() {
        assert!(check(question(), TOUR_4X3).is_ok());
        assert_eq!(check(question(), "a3 c2"), Err(TourError::Length(2, 12)));
        let changed = |from, to| check(question(), &TOUR_4X3.replace(from, to));
        assert_eq!(changed("d1", "d3"), Err(TourError::NotFree(12)));
        assert_eq!(changed("d1", "e1"), Err(TourError::NotFree(12)));
        assert_eq!(changed("b2 d1", "d1 b2"), Err(TourError::NotALeap(11)));
    }

    #[test]
    fn each_condition_is_checked() {
        let pin = |text: &str| text.parse::<Pin>().unwrap();
        let a1 = Square::new(0, 0);
        let fault = |problem| check(problem, TOUR_4X3).unwrap_err();
        assert_eq!(fault(question().with_start(a1).unwrap()), TourError::Missed(pin("1:a1")));
        assert_eq!(fault(question().with_end(Some(a1)).unwrap()), TourError::Missed(pin("12:a1")));
        assert_eq!(
            fault(question().with_pins([pin("5:a1")]).unwrap()),
            TourError::Missed(pin("5:a1"))
        );
        assert_eq!(fault(question().with_closed(true)), TourError::NotClosed);
    }
}
