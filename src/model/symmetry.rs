//! The turns and reflections of a board.

use super::{Index, Leap, Message, Size, Worded, message};

/// A motion of the board that leaves a tour's lines where they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Symmetry {
    /// Turning by 90 degrees.
    QuarterTurn,
    /// Turning by 180 degrees.
    HalfTurn,
    /// Exchanging left and right.
    LeftRight,
    /// Exchanging top and bottom.
    TopBottom,
    /// Reflecting in the diagonal from the top left.
    FallingDiagonal,
    /// Reflecting in the diagonal from the bottom left.
    RisingDiagonal,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 6] = [
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
    ];

    /// Whether it swaps rows with columns, then flips the rows, then flips the columns.
    pub(crate) fn motion(self) -> (bool, bool, bool) {
        match self {
            Self::QuarterTurn => (true, false, true),
            Self::HalfTurn => (false, true, true),
            Self::LeftRight => (false, false, true),
            Self::TopBottom => (false, true, false),
            Self::FallingDiagonal => (true, false, false),
            Self::RisingDiagonal => (true, true, true),
        }
    }

    /// The word for it in links and on the command line, such as `half-turn`.
    pub fn name(self) -> &'static str {
        match self {
            Self::QuarterTurn => "quarter-turn",
            Self::HalfTurn => "half-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::FallingDiagonal => "falling-diagonal",
            Self::RisingDiagonal => "rising-diagonal",
        }
    }

    /// How many copies of one part make up the whole: 4 for a quarter turn, and otherwise 2.
    pub(crate) fn copies(self) -> u32 {
        if self == Self::QuarterTurn { 4 } else { 2 }
    }

    /// Whether the motion takes the rectangle to itself.
    pub(crate) fn fits(self, size: Size) -> bool {
        !self.motion().0 || size.width() == size.height()
    }

    /// The row and column that the motion takes these to, on a rectangle that it fits.
    #[inline(always)]
    pub(crate) fn moved(self, size: Size, row: u32, column: u32) -> (u32, u32) {
        let (swaps, flips_rows, flips_columns) = self.motion();
        let (row, column) = if swaps { (column, row) } else { (row, column) };
        let flipped = |flips, place, side: u32| if flips { side - 1 - place } else { place };
        (flipped(flips_rows, row, size.height()), flipped(flips_columns, column, size.width()))
    }

    /// The square that the motion takes this one to, unless it does not fit the rectangle.
    #[inline]
    pub(crate) fn image(self, size: Size, index: Index) -> Option<Index> {
        let (row, column) = size.row_and_column(index);
        self.fits(size).then(|| {
            let (row, column) = self.moved(size, row, column);
            size.index_at(row, column)
        })
    }

    /// The same as [`Self::image`], prepared for millions of squares.
    pub(crate) fn mapping(self, size: Size) -> Option<impl Fn(Index) -> Index + Copy> {
        let (origin, width) = (self.image(size, 0)?, size.width());
        let step = |index| self.image(size, index % size.area()).map(|it| it.wrapping_sub(origin));
        let (down, across) = (step(width)?, step(1)?);
        // Multiplying by this divides by the width, exactly while index times width is below 2^40.
        let reciprocal = (1u64 << 40).div_ceil(width.into());
        Some(move |index: Index| {
            let row = ((u64::from(index) * reciprocal) >> 40) as u32;
            let column = index - row * width;
            origin.wrapping_add(row.wrapping_mul(down)).wrapping_add(column.wrapping_mul(across))
        })
    }

    /// The other squares that repeating the motion takes this one to.
    pub(crate) fn images(self, size: Size, index: Index) -> impl Iterator<Item = Index> {
        std::iter::successors(self.image(size, index), move |&it| self.image(size, it))
            .take_while(move |&image| image != index)
    }

    /// The number of the leap that the motion makes of this one.
    pub(crate) fn leap_image(self, Leap { rows, columns }: Leap) -> usize {
        let (swaps, flips_rows, flips_columns) = self.motion();
        let (rows, columns) = if swaps { (columns, rows) } else { (rows, columns) };
        let flipped = |flips, length: i32| if flips { -length } else { length };
        let image =
            Leap { rows: flipped(flips_rows, rows), columns: flipped(flips_columns, columns) };
        image.number().map_or(0, usize::from)
    }
}

impl Worded for Symmetry {
    fn message(&self) -> Message {
        match self {
            Self::QuarterTurn => message!("name-quarter-turn"),
            Self::HalfTurn => message!("name-half-turn"),
            Self::LeftRight => message!("name-left-right"),
            Self::TopBottom => message!("name-top-bottom"),
            Self::FallingDiagonal => message!("name-falling-diagonal"),
            Self::RisingDiagonal => message!("name-rising-diagonal"),
        }
    }
}
