//! A tour's moves as lines on the board, without their order.

use super::Symmetry;
use crate::model::{LEAPS, Leap, Size, Tour};

/// Moves that cross have ends at most this many squares apart.
const MARGIN: i32 = 3;
/// The leaps that go down the board, as bits. Every line is one of these from its upper end.
const DOWNWARD: [usize; 4] = [0, 1, 6, 7];

/// For each square, a bit for each of [`LEAPS`] that the tour draws from it.
pub(super) struct Diagram {
    size: Size,
    lines: Vec<u8>,
}

impl Diagram {
    /// The diagram of a closed tour has the closing move too.
    pub fn of(tour: &Tour) -> Self {
        let size = tour.size();
        let padded = |side| side as usize + 2 * MARGIN as usize;
        let mut diagram =
            Self { size, lines: vec![0; padded(size.width()) * padded(size.height())] };
        let path = tour.path();
        let place = |index| {
            let (row, column) = size.row_and_column(index);
            (row as i32, column as i32)
        };
        let mut from = place(path[if tour.is_closed() { path.len() - 1 } else { 0 }]);
        for &index in path {
            let to = place(index);
            let offset = Leap { rows: to.0 - from.0, columns: to.1 - from.1 };
            if let Some(leap) = offset.number() {
                let (tail, head) = (diagram.cell(from), diagram.cell(to));
                diagram.lines[tail] |= 1 << leap;
                diagram.lines[head] |= 1 << (leap ^ 4);
            }
            from = to;
        }
        if path.len() == 1 {
            // A lone square has no lines. A star stands for it, which is as symmetric as a dot.
            let cell = diagram.cell(from);
            diagram.lines[cell] = u8::MAX;
        }
        diagram
    }

    fn stride(&self) -> i32 {
        self.size.width() as i32 + 2 * MARGIN
    }

    fn cell(&self, (row, column): (i32, i32)) -> usize {
        ((row + MARGIN) * self.stride() + column + MARGIN) as usize
    }

    /// Pairs of lines that cross. Three through one point are three pairs.
    pub fn crossings(&self) -> u64 {
        let mut twice = 0;
        for leap in DOWNWARD {
            let offset = |(row, column, other)| ((row * self.stride() + column) as isize, other);
            let crossers: Vec<_> = crossers(LEAPS[leap]).into_iter().map(offset).collect();
            for (cell, lines) in self.lines.iter().enumerate() {
                if lines >> leap & 1 == 1 {
                    for &(offset, other) in &crossers {
                        twice +=
                            u64::from(self.lines[cell.wrapping_add_signed(offset)] >> other & 1);
                    }
                }
            }
        }
        twice / 2
    }

    /// For each cosine of the angle between two lines at a square, in fifths from -5 to 5, how
    /// many squares have it.
    pub fn corners(&self) -> [u32; 11] {
        let mut corners = [0; 11];
        for lines in self.lines.iter().filter(|lines| lines.count_ones() == 2) {
            let (one, other) =
                (LEAPS[lines.trailing_zeros() as usize], LEAPS[lines.ilog2() as usize]);
            corners[(one.rows * other.rows + one.columns * other.columns + 5) as usize] += 1;
        }
        corners
    }

    /// Whether the motion takes every line onto a line.
    pub fn has(&self, symmetry: Symmetry) -> bool {
        let leap_images = LEAPS.map(|leap| symmetry.leap_image(leap));
        let images: [u8; 256] = std::array::from_fn(|lines| {
            (0..8).filter(|leap| lines >> leap & 1 == 1).map(|leap| 1 << leap_images[leap]).sum()
        });
        let lines = |(row, column)| self.lines[self.cell((row as i32, column as i32))];
        let agrees = |row, column| {
            let image = symmetry.moved(self.size, row, column);
            images[usize::from(lines((row, column)))] == lines(image)
        };
        symmetry.fits(self.size)
            && (0..self.size.height()).all(|row| (0..self.size.width()).all(|it| agrees(row, it)))
    }
}

/// The nine lines that cross a leap: the rows and columns to the upper end, and the leap from there.
pub(crate) fn crossers(leap: Leap) -> Vec<(i32, i32, usize)> {
    let side = |line: Leap, rows: i32, columns: i32| line.rows * columns - line.columns * rows;
    let mut crossers = Vec::new();
    for row in -MARGIN..=MARGIN {
        for column in -MARGIN..=MARGIN {
            for number in DOWNWARD {
                let other = LEAPS[number];
                let far_end = side(leap, row + other.rows, column + other.columns);
                let landing = side(other, leap.rows - row, leap.columns - column);
                if side(leap, row, column) * far_end < 0 && side(other, -row, -column) * landing < 0
                {
                    crossers.push((row, column, number));
                }
            }
        }
    }
    crossers
}
