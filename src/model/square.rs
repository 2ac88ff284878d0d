//! A square by its chess name.

use std::fmt;

/// A square, named as in chess: `a1` is at the bottom left, and files go on `z`, `aa`, `ab`.
///
/// ```
/// use knights_tour::Square;
///
/// let square: Square = "AB12".parse()?;
/// assert_eq!((square.file(), square.rank()), (27, 11));
/// assert_eq!(square.to_string(), "ab12");
/// # Ok::<(), knights_tour::SquareError>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Square(u16, u16);

impl Square {
    /// The square on this file and rank, both counted from 0 at the bottom left.
    pub const fn new(file: u16, rank: u16) -> Self {
        Self(file, rank)
    }

    /// The column, from 0 at the left.
    pub const fn file(self) -> u16 {
        self.0
    }

    /// The row, from 0 at the bottom.
    pub const fn rank(self) -> u16 {
        self.1
    }

    /// Whether the square has the colour of `a1`.
    pub const fn is_dark(self) -> bool {
        (self.0 ^ self.1) & 1 == 0
    }

    /// Whether one knight's move joins the two squares.
    pub fn is_leap_from(self, other: Self) -> bool {
        u32::from(self.0.abs_diff(other.0)) * u32::from(self.1.abs_diff(other.1)) == 2
    }

    /// A move covers at most two squares along one side, and three along both together.
    fn moves_to_cover(self, other: Self) -> u32 {
        let (files, ranks) = self.apart(other);
        files.max(ranks).div_ceil(2).max((files + ranks).div_ceil(3))
    }

    /// How many files and ranks lie between the two.
    pub(crate) fn apart(self, other: Self) -> (u32, u32) {
        (self.0.abs_diff(other.0).into(), self.1.abs_diff(other.1).into())
    }

    /// The fewest moves to `other` on a board without edges or holes.
    pub(crate) fn fewest_moves(self, other: Self) -> u32 {
        match self.apart(other) {
            (1, 0) | (0, 1) => 3,
            (2, 2) => 4,
            (files, ranks) => {
                let moves = self.moves_to_cover(other);
                moves + (moves + files + ranks) % 2
            }
        }
    }

    /// False if `other` is plainly too far for this many moves.
    pub(crate) fn may_reach(self, other: Self, moves: u32) -> bool {
        if moves == 1 { self.is_leap_from(other) } else { self.moves_to_cover(other) <= moves }
    }
}

/// The letters of a file counted from 0: `a`, …, `z`, `aa`.
pub(crate) fn file_name(file: u16) -> impl fmt::Display {
    fmt::from_fn(move |out| {
        let mut letters = [0; 4];
        let mut first = letters.len();
        let mut rest = u32::from(file) + 1;
        while rest > 0 {
            first -= 1;
            letters[first] = b'a' + ((rest - 1) % 26) as u8;
            rest = (rest - 1) / 26;
        }
        out.write_str(std::str::from_utf8(&letters[first..]).map_err(|_| fmt::Error)?)
    })
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", file_name(self.0), u32::from(self.1) + 1)
    }
}
