//! A board with some of its squares numbered, in any order.

use super::squares::Squares;
use crate::model::{Board, Index, Pin, Size};

/// A numbered square. Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub step: u32,
    pub square: Index,
}

impl Visit {
    pub fn of(pin: Pin, size: Size) -> Self {
        Self { step: pin.step(), square: size.index(pin.square()) }
    }

    pub fn pin(self, size: Size) -> Pin {
        Pin::new(self.step, size.square(self.square))
    }
}

/// Which way the numbers run from a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forwards,
    Backwards,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Forwards, Self::Backwards];

    pub fn reversed(self) -> Self {
        match self {
            Self::Forwards => Self::Backwards,
            Self::Backwards => Self::Forwards,
        }
    }
}

/// A numbered square, and a side of it on which the next number is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LooseEnd {
    pub from: Visit,
    pub direction: Direction,
}

impl LooseEnd {
    /// The step that is missing.
    pub fn step(self) -> u32 {
        match self.direction {
            Direction::Forwards => self.from.step + 1,
            Direction::Backwards => self.from.step - 1,
        }
    }
}

/// Two numbers with nothing but missing steps between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    pub from: Visit,
    pub to: Visit,
}

impl Gap {
    pub fn moves(self) -> u32 {
        self.to.step - self.from.step
    }

    pub fn ends(self) -> [LooseEnd; 2] {
        [
            LooseEnd { from: self.from, direction: Direction::Forwards },
            LooseEnd { from: self.to, direction: Direction::Backwards },
        ]
    }

    /// Where the gap leads from one of its ends.
    pub fn beyond(self, end: LooseEnd) -> Visit {
        if end.from == self.from { self.to } else { self.from }
    }

    /// The place of one of the missing steps among them, from 0.
    pub fn place_of(self, step: u32) -> usize {
        (step - self.from.step - 1) as usize
    }
}

/// No square has two numbers, no number has two squares, and consecutive numbers are a knight's
/// move apart. So a position with no free square is a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    size: Size,
    /// For each square, those a knight's move away that are not holes.
    leaps: Vec<Squares>,
    free: Squares,
    /// By square.
    steps: Vec<Option<u32>>,
    /// By step, from step 1.
    squares: Vec<Option<Index>>,
}

impl Position {
    /// The board with no numbers, unless it is too large.
    pub fn empty(board: &Board) -> Option<Self> {
        let (size, area) = (board.size(), board.size().area());
        (area <= Squares::LARGEST_AREA).then(|| Self {
            size,
            leaps: (0..area).map(|square| board.neighbours(square).collect()).collect(),
            free: (0..area).filter(|&square| !board.is_hole(square)).collect(),
            steps: vec![None; area as usize],
            squares: vec![None; board.square_count() as usize],
        })
    }

    /// This position with more numbers, if all can be written.
    pub fn with(mut self, visits: impl IntoIterator<Item = Visit>) -> Option<Self> {
        visits.into_iter().all(|visit| self.write(visit)).then_some(self)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn last_step(&self) -> u32 {
        self.squares.len() as u32
    }

    pub fn free(&self) -> Squares {
        self.free
    }

    pub fn is_full(&self) -> bool {
        self.free.is_empty()
    }

    pub fn leaps(&self, from: Index) -> Squares {
        self.leaps[from as usize]
    }

    pub fn visit_on(&self, square: Index) -> Option<Visit> {
        Some(Visit { step: (*self.steps.get(square as usize)?)?, square })
    }

    pub fn visit_at(&self, step: u32) -> Option<Visit> {
        Some(Visit { step, square: (*self.squares.get(step.checked_sub(1)? as usize)?)? })
    }

    /// The numbered squares, by step.
    pub fn visits(&self) -> impl Iterator<Item = Visit> {
        (1..=self.last_step()).filter_map(|step| self.visit_at(step))
    }

    /// The free squares that are a knight's move from the numbers on both sides of a missing step,
    /// as far as those are written.
    pub fn squares_for(&self, step: u32) -> Squares {
        if !self.is_missing(step) {
            return Squares::default();
        }
        let beside = [step - 1, step + 1].into_iter().filter_map(|step| self.visit_at(step));
        beside.fold(self.free, |squares, visit| squares & self.leaps(visit.square))
    }

    /// Writes a number if that breaks no rule, and says whether it did.
    pub fn write(&mut self, Visit { step, square }: Visit) -> bool {
        let fits = self.squares_for(step).contains(square);
        if fits {
            self.free = self.free.without(square);
            self.steps[square as usize] = Some(step);
            self.squares[step as usize - 1] = Some(square);
        }
        fits
    }

    pub fn erase(&mut self, square: Index) {
        if let Some(Visit { step, .. }) = self.visit_on(square) {
            self.free = self.free | Squares::one(square);
            self.steps[square as usize] = None;
            self.squares[step as usize - 1] = None;
        }
    }

    /// The sides on which a numbered square is not yet joined, forwards first.
    pub fn loose_ends(&self, from: Visit) -> impl Iterator<Item = LooseEnd> {
        let ends = Direction::BOTH.into_iter().map(move |direction| LooseEnd { from, direction });
        ends.filter(|end| self.is_missing(end.step()))
    }

    pub fn gaps(&self) -> impl Iterator<Item = Gap> {
        let pairs = self.visits().zip(self.visits().skip(1));
        pairs.map(|(from, to)| Gap { from, to }).filter(|gap| gap.moves() > 1)
    }

    /// The squares by which the knight could still enter or leave a free square: the free ones, and
    /// the numbers with a loose end.
    pub fn exits(&self, square: Index) -> Squares {
        let is_open = |&exit: &Index| {
            self.visit_on(exit).is_none_or(|visit| self.loose_ends(visit).next().is_some())
        };
        self.leaps(square).iter().filter(is_open).collect()
    }

    /// For each missing step of a gap, the squares that the knight can reach from one end, over
    /// free squares, in time to go on to the other.
    pub fn reach(&self, gap: Gap) -> Vec<Squares> {
        let onward = |from: Squares| {
            from.iter().fold(Squares::default(), |all, square| all | self.leaps(square)) & self.free
        };
        let mut reach = vec![Squares::default(); gap.moves() as usize - 1];
        let mut front = Squares::one(gap.from.square);
        for squares in &mut reach {
            front = onward(front);
            *squares = front;
        }
        let mut front = Squares::one(gap.to.square);
        for squares in reach.iter_mut().rev() {
            front = onward(front) & *squares;
            *squares = front;
        }
        reach
    }

    fn is_missing(&self, step: u32) -> bool {
        (1..=self.last_step()).contains(&step) && self.visit_at(step).is_none()
    }
}
