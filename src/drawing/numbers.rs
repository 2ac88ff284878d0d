//! How large the move numbers are, and the plates under them.

use std::fmt::Write;

/// One size for every number on a board, so that the longest fits its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NumberStyle {
    /// In board units.
    pub font_size: i32,
    digits: i32,
}

impl NumberStyle {
    pub fn up_to(largest: u32) -> Self {
        let digits = largest.max(1).ilog10() as i32 + 1;
        Self { font_size: if digits < 3 { 30 } else { 36.min(138 / digits) }, digits }
    }

    /// How far below the middle of a square the text's baseline lies.
    pub fn baseline(self) -> i32 {
        self.font_size * 36 / 100
    }

    /// The stroke width that turns [`Self::add_plate`]'s lines into discs or pills.
    pub fn plate_width(self) -> i32 {
        if self.digits < 3 { 54 } else { self.font_size * 14 / 10 }
    }

    pub fn add_plate(self, data: &mut String, (x, y): (i32, i32)) {
        let text_width = self.digits * self.font_size * 6 / 10;
        let half = (text_width + 12 - self.plate_width()).max(0) / 2;
        let _ = write!(data, "M{} {y}h{}", x - half, 2 * half);
    }
}
