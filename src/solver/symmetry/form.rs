//! The few ways in which a motion can keep a tour, and why a board may allow none of them.
//!
//! A motion that keeps a loop either slides it along itself or reverses it. A motion that keeps an
//! open path can only reverse it.

use super::statement::{Asymmetry, the};
use crate::effort::Meter;
use crate::model::{Board, Index, Message, Problem, Reason, ReasonKind, Size, Symmetry, Worded};

/// Tours of up to this many squares escape these arguments, and are simply all tried.
pub(super) const MOST_SQUARES_TRIED: u32 = 4;

/// A part of a tour that the motion leaves in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pivot {
    Square(Index),
    /// A move whose ends change places.
    Move(Index, Index),
}

impl Pivot {
    pub fn squares(self) -> [Index; 2] {
        match self {
            Self::Square(square) => [square; 2],
            Self::Move(from, to) => [from, to],
        }
    }
}

/// Which way each quarter of a loop is turned from the one before. Only pins can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turning {
    Either,
    Clockwise,
    Anticlockwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// A loop that slides along by a half or a quarter of its length.
    SlidLoop(Turning),
    ReversedLoop(Pivot, Pivot),
    /// An open path whose ends change places.
    ReversedPath(Pivot),
}

impl Form {
    pub fn is_closed(self) -> bool {
        !matches!(self, Self::ReversedPath(_))
    }

    pub fn pivots(self) -> Vec<Pivot> {
        match self {
            Self::SlidLoop(_) => Vec::new(),
            Self::ReversedLoop(one, other) => vec![one, other],
            Self::ReversedPath(middle) => vec![middle],
        }
    }
}

/// The forms that a question's tours could have.
#[derive(Default)]
pub(super) struct Forms {
    /// Loops come first.
    pub possible: Vec<Form>,
    /// The sentences that rule out every closed tour or every open one, if some do.
    pub argument: Vec<Message>,
}

impl Forms {
    /// Fails if the board or the ends leave no form.
    pub async fn of(problem: &Problem, symmetry: Symmetry, meter: &Meter) -> Result<Self, Reason> {
        let board = problem.board();
        check_board(board, symmetry, meter).await?;
        if board.square_count() <= MOST_SQUARES_TRIED {
            return Ok(Self::default());
        }
        let motion = Motion::new(board, symmetry);
        let paths = if problem.is_closed() { Ok(Vec::new()) } else { motion.paths(problem) };
        let (mut possible, mut argument) = (Vec::new(), Vec::new());
        for forms in [motion.loops(problem), paths] {
            match forms {
                Ok(forms) => possible.extend(forms),
                Err(why_not) => argument.extend(why_not.iter().map(Worded::message)),
            }
        }
        if possible.is_empty() {
            let marked = motion.fixed.iter().map(|&index| board.size().square(index));
            argument.extend(motion.advice().map(|advice| advice.message()));
            return Err(
                Reason::new(ReasonKind::Symmetry, Message::sentences(argument)).marking(marked)
            );
        }
        Ok(Self { possible, argument })
    }
}

async fn check_board(board: &Board, symmetry: Symmetry, meter: &Meter) -> Result<(), Reason> {
    let (size, motion, holes) = (board.size(), the(symmetry), board.hole_indices());
    if !symmetry.fits(size) {
        return Err(Reason::new(ReasonKind::Symmetry, Asymmetry::NotSquare { motion, size }));
    }
    for batch in holes.chunks(1024) {
        let pairs = batch.iter().filter_map(|&hole| Some((hole, symmetry.image(size, hole)?)));
        if let Some((hole, image)) = pairs.into_iter().find(|&(_, image)| !board.is_hole(image)) {
            let (hole, image) = (size.square(hole), size.square(image));
            let proof = Asymmetry::Holes { motion, hole, image };
            return Err(Reason::new(ReasonKind::Symmetry, proof).marking([image]));
        }
        meter.spend(4 * batch.len()).await;
    }
    Ok(())
}

/// What a motion does to a board that it keeps.
struct Motion<'a> {
    board: &'a Board,
    symmetry: Symmetry,
    /// The squares that stay in place.
    fixed: Vec<Index>,
    /// The moves from a square to its image. A half turn may have two, through the centre, and a
    /// mirror has none.
    centre_moves: Vec<Pivot>,
}

impl<'a> Motion<'a> {
    fn new(board: &'a Board, symmetry: Symmetry) -> Self {
        let size = board.size();
        let image = |index| symmetry.image(size, index).filter(|_| !board.is_hole(index));
        let suspects = near_the_axes(size);
        let fixed = suspects.iter().copied().filter(|&it| image(it) == Some(it)).collect();
        let centre_move = |&from: &Index| {
            let is_central = |&to: &Index| from < to && size.is_leap(from, to);
            image(from).filter(is_central).map(|to| Pivot::Move(from, to))
        };
        let centre_moves = suspects.iter().filter_map(centre_move).collect();
        Self { board, symmetry, fixed, centre_moves }
    }

    fn loops(&self, problem: &Problem) -> Result<Vec<Form>, Vec<Asymmetry>> {
        let (motion, squares) = (the(self.symmetry), self.board.square_count());
        if squares % 2 == 1 {
            return Err(vec![Asymmetry::OddLoop { squares }]);
        }
        let why_not_slid = self.why_not_slid();
        if self.symmetry == Symmetry::QuarterTurn {
            let has_pins = problem.pins().iter().any(|pin| (2..squares).contains(&pin.step()));
            let turnings: &[Turning] = match has_pins {
                true => &[Turning::Clockwise, Turning::Anticlockwise],
                false => &[Turning::Either],
            };
            return why_not_slid
                .map_or(Ok(turnings.iter().copied().map(Form::SlidLoop).collect()), |it| {
                    Err(vec![Asymmetry::MustSlide, it])
                });
        }
        let reversed = match self.pivots()[..] {
            [one, other] => Some(Form::ReversedLoop(one, other)),
            _ => None,
        };
        match (why_not_slid, reversed) {
            (None, _) => {
                Ok([Form::SlidLoop(Turning::Either)].into_iter().chain(reversed).collect())
            }
            (_, Some(reversed)) => Ok(vec![reversed]),
            (Some(why_not), None) => Err(vec![
                Asymmetry::MustSlideOrReverse { motion },
                why_not,
                Asymmetry::ReversedLoop { stays: self.what_stays().message() },
            ]),
        }
    }

    fn why_not_slid(&self) -> Option<Asymmetry> {
        let (motion, size) = (the(self.symmetry), self.board.size());
        if let Some(&fixed) = self.fixed.first() {
            return Some(Asymmetry::SlideFixes { motion, square: size.square(fixed) });
        }
        let corner_image = self.symmetry.image(size, 0).unwrap_or(0);
        let changes_colour = size.square(0).is_dark() != size.square(corner_image).is_dark();
        let moves = self.board.square_count() / self.symmetry.copies();
        match (moves % 2 == 1, changes_colour) {
            (false, true) => Some(Asymmetry::EvenSlide { motion, moves }),
            (true, false) => Some(Asymmetry::OddSlide { motion, moves }),
            _ => None,
        }
    }

    fn paths(&self, problem: &Problem) -> Result<Vec<Form>, Vec<Asymmetry>> {
        let (motion, size) = (the(self.symmetry), self.board.size());
        if self.symmetry == Symmetry::QuarterTurn {
            return Err(vec![Asymmetry::OpenQuarterTurn]);
        }
        let middles = self.pivots();
        if middles.is_empty() || self.fixed.len() > 1 {
            let stays = self.what_stays().message();
            return Err(vec![Asymmetry::ReversedPath { motion, stays }]);
        }
        let image =
            |square| self.symmetry.image(size, size.index(square)).map(|it| size.square(it));
        let ends = [problem.chosen_start(), problem.end()];
        if let Some(end) = ends.into_iter().flatten().find(|&end| image(end) == Some(end)) {
            return Err(vec![Asymmetry::EndStays { motion, end }]);
        }
        if let [Some(start), Some(end)] = ends
            && let Some(image) = image(start).filter(|&image| image != end)
        {
            return Err(vec![Asymmetry::WrongEnd { motion, start, image, end }]);
        }
        Ok(middles.into_iter().map(Form::ReversedPath).collect())
    }

    fn pivots(&self) -> Vec<Pivot> {
        let squares = self.fixed.iter().map(|&square| Pivot::Square(square));
        squares.chain(self.centre_moves.iter().copied()).collect()
    }

    fn what_stays(&self) -> Asymmetry {
        let motion = the(self.symmetry);
        match (self.fixed.len(), self.centre_moves.len()) {
            (0, 0) => Asymmetry::LeavesNothing { motion },
            (0, moves) => Asymmetry::LeavesMoves { motion, moves },
            (squares, _) => Asymmetry::LeavesSquares { motion, squares },
        }
    }

    /// What the argument means for whole rectangles.
    fn advice(&self) -> Option<Asymmetry> {
        match self.symmetry {
            _ if self.board.holes().len() > 0 => None,
            Symmetry::QuarterTurn => Some(Asymmetry::QuarterTurnSides),
            Symmetry::LeftRight => Some(Asymmetry::LeftRightSides),
            Symmetry::TopBottom => Some(Asymmetry::TopBottomSides),
            _ => None,
        }
    }
}

/// The squares on the diagonals and the middle lines, or beside the centre, in reading order.
fn near_the_axes(size: Size) -> Vec<Index> {
    let (width, height) = (size.width(), size.height());
    let mut squares = Vec::new();
    for row in 0..height {
        if row.abs_diff(height / 2) <= 1 {
            squares.extend((0..width).map(|column| size.index_at(row, column)));
        } else {
            let columns = [row, width / 2, (width - 1).wrapping_sub(row)].into_iter();
            squares.extend(columns.filter(|&it| it < width).map(|it| size.index_at(row, it)));
        }
    }
    squares.sort_unstable();
    squares.dedup();
    squares
}
