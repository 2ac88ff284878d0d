//! The knight's eight moves.

/// A knight's move. Rows count from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leap {
    pub rows: i32,
    pub columns: i32,
}

const fn leap(rows: i32, columns: i32) -> Leap {
    Leap { rows, columns }
}

/// The textbook order, which links and backtracking both fix. Leap `i ^ 4` undoes leap `i`.
pub(crate) const LEAPS: [Leap; 8] = [
    leap(2, 1),
    leap(1, 2),
    leap(-1, 2),
    leap(-2, 1),
    leap(-2, -1),
    leap(-1, -2),
    leap(1, -2),
    leap(2, -1),
];

impl Leap {
    /// Its place in [`LEAPS`], if a knight moves so.
    #[inline]
    pub fn number(self) -> Option<u8> {
        const BY_OFFSET: [[Option<u8>; 5]; 5] = {
            let mut table = [[None; 5]; 5];
            let mut number = 0;
            while number < 8 {
                let Leap { rows, columns } = LEAPS[number];
                table[(rows + 2) as usize][(columns + 2) as usize] = Some(number as u8);
                number += 1;
            }
            table
        };
        *BY_OFFSET.get((self.rows + 2) as usize)?.get((self.columns + 2) as usize)?
    }
}

/// The number of the leap from one row and column to another, if there is one.
#[inline]
pub(crate) fn leap_between(from: (u32, u32), to: (u32, u32)) -> Option<u8> {
    leap(to.0.wrapping_sub(from.0) as i32, to.1.wrapping_sub(from.1) as i32).number()
}
