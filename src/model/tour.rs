//! A tour, legal by construction.

use std::fmt;

use super::{
    Board, Index, Message, Parts, Pin, Problem, Size, Square, Step, Symmetry, Worded, message,
};

/// A path that has been checked against the whole of its question.
#[derive(Clone, PartialEq, Eq)]
pub struct Tour {
    problem: Problem,
    path: Vec<Index>,
}

/// Why a path does not answer a question. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TourError {
    /// The path has the first number of steps, and the board the second number of squares.
    Length(usize, u32),
    /// This step is off the board, on a hole or on a square already visited.
    NotFree(usize),
    /// This step is not a knight's move from the one before.
    NotALeap(usize),
    /// The start, the end or a pin is missed.
    Missed(Pin),
    /// The question asks for a closed tour.
    NotClosed,
    /// The question asks for a symmetry.
    NotSymmetric,
}

impl Worded for TourError {
    fn message(&self) -> Message {
        match self.clone() {
            Self::Length(steps, squares) => message!("tour-length", steps, squares),
            Self::NotFree(step) => message!("tour-not-free", step = Step(step as u32)),
            Self::NotALeap(step) => message!("tour-not-a-leap", step = Step(step as u32)),
            Self::Missed(pin) => {
                message!("tour-missed", step = Step(pin.step()), square = pin.square())
            }
            Self::NotClosed => message!("tour-not-closed"),
            Self::NotSymmetric => message!("tour-not-symmetric"),
        }
    }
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
        let first = problem.size().square(path[0]);
        let Parts { start, closed, symmetry, board: _, end: _, pins: _, style: _, variant: _ } =
            problem.parts();
        if let Some(start) = start.filter(|&start| start != first) {
            return Err(TourError::Missed(Pin::new(1, start)));
        }
        let problem = problem.with_start(first).map_err(|_| TourError::NotFree(1))?;
        let tour = Self { problem, path };
        let is_missed = |pin: &Pin| tour.square_at(pin.step()) != Some(pin.square());
        if let Some(pin) = tour.problem.required_steps().find(is_missed) {
            return Err(TourError::Missed(pin));
        }
        if closed && !tour.is_closed() {
            return Err(TourError::NotClosed);
        }
        if symmetry.is_some_and(|symmetry| !has_symmetry(&tour, symmetry)) {
            return Err(TourError::NotSymmetric);
        }
        Ok(tour)
    }

    /// The question that this tour answers, with its start chosen.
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
    let mut taken = vec![0u64; size.area() as usize / 64 + 1];
    // The bits past the last square count as taken.
    taken[size.area() as usize / 64] = u64::MAX << (size.area() % 64);
    for &hole in board.hole_indices() {
        taken[hole as usize / 64] |= 1 << (hole % 64);
    }
    // Multiplying by this divides by the width, exactly while index times width is below 2^40.
    let (width, reciprocal) = (size.width(), (1u64 << 40).div_ceil(size.width().into()));
    // The first square is checked as if it were reached from a leap away.
    let (row, column) = size.row_and_column(path.first().copied().unwrap_or(0));
    let (mut step, mut previous) = (0, (row.wrapping_add(1), column + 2));
    for &index in path {
        step += 1;
        let bit = 1 << (index % 64);
        match taken.get_mut(index as usize / 64) {
            Some(word) if *word & bit == 0 => *word |= bit,
            _ => return Err(TourError::NotFree(step)),
        }
        let row = ((u64::from(index) * reciprocal) >> 40) as u32;
        let column = index - row * width;
        let product = row.wrapping_sub(previous.0).wrapping_mul(column.wrapping_sub(previous.1));
        // Only 2 and -2 become 0 or 4.
        if product.wrapping_add(2) & !4 != 0 {
            return Err(TourError::NotALeap(step));
        }
        previous = (row, column);
    }
    Ok(())
}

/// Whether a motion of the board leaves a tour's lines where they were.
///
/// It does just if it takes the squares in order to the same squares in order, forwards or
/// backwards, and for a closed tour from any of them. That is quicker to test than the diagram.
fn has_symmetry(tour: &Tour, symmetry: Symmetry) -> bool {
    let (path, Some(image)) = (tour.path(), symmetry.mapping(tour.size())) else { return false };
    let first_image = image(path[0]);
    let Some(step) = path.iter().position(|&index| index == first_image) else { return false };
    let matches = |(&index, &other): (&Index, &Index)| image(index) == other;
    let (before, after) = path.split_at(step);
    let slides =
        path.iter().zip(after).all(matches) && path[after.len()..].iter().zip(before).all(matches);
    let reverses = |part: &[Index]| part.iter().zip(part.iter().rev()).all(matches);
    slides || reverses(&path[..=step]) && reverses(&path[step + 1..])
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
    fn only_leaps_pass_at_the_far_end_of_the_largest_boards() {
        for (width, height) in [(10_000, 2_500), (9_999, 2_500), (2_501, 9_996), (3, 10_000)] {
            let board = Board::new(Size::new(width, height).unwrap());
            let (size, last) = (board.size(), width * height - 1);
            for from in [last, last - width + 1] {
                let rows = (0..4).map(|row| from - row * width);
                for to in rows.flat_map(|middle| middle - 3..=middle + 3).filter(|&to| to != from) {
                    let is_legal = to <= last && size.is_leap(from, to);
                    assert_eq!(check_path(&board, &[from, to]).is_ok(), is_legal, "{size} {to}");
                }
            }
        }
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
