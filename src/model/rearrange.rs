//! The same tour backwards, turned, mirrored, or begun elsewhere.

use super::{Board, Index, Parts, Pin, Problem, Size, Square, Symmetry, Tour, worded};

worded! {
    /// A change that every tour allows.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub(crate) enum Rearrangement {
        Reverse = "rearrange-reverse",
        Turn = "rearrange-turn",
        Mirror = "rearrange-mirror",
    }
}

impl Rearrangement {
    pub const ALL: [Self; 3] = [Self::Reverse, Self::Turn, Self::Mirror];

    pub fn apply(self, tour: &Tour) -> Tour {
        match self {
            Self::Reverse => tour.reversed(),
            Self::Turn => tour.turned(),
            Self::Mirror => tour.mirrored(),
        }
    }
}

impl Tour {
    /// The same squares from the last to the first.
    pub fn reversed(&self) -> Self {
        let steps = self.path().len() as u32;
        let path = self.path().iter().rev().copied().collect();
        self.remade(self.problem().board().clone(), path, |step| steps + 1 - step, |it| it)
    }

    /// The tour and its board, turned clockwise by a quarter.
    pub fn turned(&self) -> Self {
        let (width, height) = (self.size().width(), self.size().height());
        let size = Size::new(height, width).unwrap_or(self.size());
        let symmetry = |symmetry| match symmetry {
            Symmetry::LeftRight => Symmetry::TopBottom,
            Symmetry::TopBottom => Symmetry::LeftRight,
            other => mirrored(other),
        };
        self.moved(size, |row, column| (column, height - 1 - row), symmetry)
    }

    /// The tour and its board, with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let size = self.size();
        self.moved(size, |row, column| (row, size.width() - 1 - column), mirrored)
    }

    /// The same loop, numbered from another of its squares. `None` if the tour is not closed, or
    /// does not visit that square.
    ///
    /// ```
    /// use knights_tour::{Answer, Board, Problem, solve};
    ///
    /// let question = Problem::from(Board::new("6x5".parse()?)).with_closed(true);
    /// let Answer::Tour(tour) = solve(&question, std::time::Duration::MAX) else { panic!() };
    /// let renumbered = tour.begun_at("c3".parse()?).unwrap();
    /// assert_eq!(renumbered.square_at(1), Some("c3".parse()?));
    /// assert_eq!(renumbered.turned().size().to_string(), "5x6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn begun_at(&self, square: Square) -> Option<Self> {
        let skipped = self.squares().position(|it| it == square).filter(|_| self.is_closed())?;
        let (before, after) = self.path().split_at(skipped);
        let step = |step: u32| (step - 1 + after.len() as u32) % self.path().len() as u32 + 1;
        Some(self.remade(self.problem().board().clone(), [after, before].concat(), step, |it| it))
    }

    fn moved(
        &self,
        size: Size,
        motion: impl Fn(u32, u32) -> (u32, u32),
        symmetry: fn(Symmetry) -> Symmetry,
    ) -> Self {
        let image = |&index: &Index| {
            let (row, column) = self.size().row_and_column(index);
            let (row, column) = motion(row, column);
            size.index_at(row, column)
        };
        let holes = self.problem().board().hole_indices().iter().map(image).collect();
        let board = Board::from_indices(size, holes).unwrap_or_else(|_| Board::new(size));
        self.remade(board, self.path().iter().map(image).collect(), |step| step, symmetry)
    }

    /// The question follows the path. `step` says what each of the old steps has become.
    fn remade(
        &self,
        board: Board,
        path: Vec<Index>,
        step: impl Fn(u32) -> u32,
        moved: fn(Symmetry) -> Symmetry,
    ) -> Self {
        let Parts { end, closed, pins, symmetry, style, board: _, start: _, variant: _ } =
            self.problem().parts();
        let size = board.size();
        let square = |step: u32| size.square(path[step as usize - 1]);
        let pins = pins.iter().map(|pin| Pin::new(step(pin.step()), square(step(pin.step()))));
        let problem = Problem::new(board, square(1))
            .and_then(|problem| problem.with_end(end.map(|_| square(path.len() as u32))))
            .and_then(|problem| problem.with_pins(pins))
            .map(|it| it.with_closed(closed).with_symmetry(symmetry.map(moved)).with_style(style));
        let tour = problem.ok().and_then(|problem| Self::from_indices(problem, path).ok());
        tour.expect("a tour that is moved or renumbered is still one")
    }
}

/// A turn or a mirror exchanges the diagonals.
fn mirrored(symmetry: Symmetry) -> Symmetry {
    match symmetry {
        Symmetry::FallingDiagonal => Symmetry::RisingDiagonal,
        Symmetry::RisingDiagonal => Symmetry::FallingDiagonal,
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tour(size: &str, holes: &str, squares: &str, pin: &str, symmetry: Option<Symmetry>) -> Tour {
        let board = Board::new(size.parse().unwrap());
        let problem = Problem::from(board.with_holes(Square::parse_list(holes).unwrap()).unwrap());
        let problem = problem.with_pins([pin.parse().unwrap()]).unwrap().with_symmetry(symmetry);
        Tour::new(problem, Square::parse_list(squares).unwrap()).unwrap()
    }

    fn open() -> Tour {
        tour("4x3", "d1", "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2", "2:c2", None)
    }

    fn outline(tour: &Tour) -> String {
        let (problem, first) = (tour.problem(), tour.square_at(1).unwrap());
        let hole = problem.board().holes().next().unwrap();
        format!("{} from {first}, hole {hole}, pin {}", tour.size(), problem.pins()[0])
    }

    #[test]
    fn the_holes_and_the_pins_go_with_the_tour() {
        assert_eq!(outline(&open().reversed()), "4x3 from b2, hole d1, pin 10:c2");
        assert_eq!(outline(&open().turned()), "3x4 from c4, hole a1, pin 2:b2");
        assert_eq!(outline(&open().mirrored()), "4x3 from d3, hole a1, pin 2:b2");
        assert_eq!(open().turned().turned().turned().turned(), open());
    }

    #[test]
    fn only_a_loop_begins_elsewhere() {
        let ring = tour("3x3", "b2", "a3 c2 a1 b3 c1 a2 c3 b1", "2:c2", Some(Symmetry::LeftRight));
        let begun = ring.begun_at("c1".parse().unwrap()).unwrap();
        assert_eq!(outline(&begun), "3x3 from c1, hole b2, pin 6:c2");
        assert_eq!(begun.turned().problem().symmetry(), Some(Symmetry::TopBottom));
        assert_eq!(ring.begun_at("b2".parse().unwrap()), None);
        assert_eq!(open().begun_at("a1".parse().unwrap()), None);
    }
}
