//! The first links of a cover, which decide its look.

use super::tangle::tangle;
use crate::effort::Meter;
use crate::model::{LEAPS, Size};
use crate::random::Random;
use crate::solver::frame::{Edge, FramedCover, leaps};

/// Where the centres of successive stars lie: how many fifths of the board down and to the right.
const CENTRES: [(i64, i64); 9] =
    [(0, 0), (-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0), (0, -1), (1, 1)];

/// A symmetry fixes the centre, so successive stars are twisted instead.
const TWISTS: [(i64, i64); 5] = [(1, 0), (3, 2), (2, -1), (2, 1), (3, -2)];

/// A rule that gives each square the line that it should lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) enum Pattern {
    Tangle,
    /// Every line along the leap of this number.
    Parallel(usize),
    /// Every line at one angle to the radius from a centre.
    Radial {
        /// In fifths of the board from its middle.
        centre: (i64, i64),
        /// The line's direction: how far along the radius, and how far across it.
        twist: (i64, i64),
    },
}

impl Pattern {
    pub const RINGS: Self = Self::Radial { centre: (0, 0), twist: (0, 1) };

    pub fn star(variant: u32, is_symmetric: bool) -> Self {
        let (centre, twist) =
            if is_symmetric { (0, variant as usize) } else { (variant as usize, 0) };
        Self::Radial {
            centre: CENTRES[centre % CENTRES.len()],
            twist: TWISTS[twist % TWISTS.len()],
        }
    }

    /// The first variant's lines cross the board's longer way, which makes them fewer.
    pub fn parallel(variant: u32, size: Size) -> Self {
        let leaps = if size.width() >= size.height() { [1, 3, 2, 0] } else { [0, 2, 3, 1] };
        Self::Parallel(leaps[variant as usize % 4])
    }

    /// Links each square along its line wherever the neighbour there agrees.
    pub(super) async fn lay(self, cover: &mut FramedCover, random: &mut Random, meter: &Meter) {
        if self == Self::Tangle {
            return tangle(cover, random, meter).await;
        }
        let lines = self.lines(cover, meter).await;
        let mut link_up = |cell: usize| {
            for leap in leaps(lines[cell] & cover.addable(cell)) {
                if lines[cover.grid.land(cell, leap)] == lines[cell] {
                    cover.add((cell, leap));
                }
            }
        };
        meter.pass(lines.len(), |cells| cells.for_each(&mut link_up)).await;
    }

    /// For each cell, the two leaps along its line.
    async fn lines(self, cover: &FramedCover, meter: &Meter) -> Box<[u8]> {
        let (height, width) = (cover.grid.size.height(), cover.grid.size.width());

        let mut lines: Box<[u8]> = vec![0; cover.links.len()].into();
        // A symmetry copies from the top left quarter first, which keeps the seams short.
        for (rows, columns) in [(height.div_ceil(2), width.div_ceil(2)), (height, width)] {
            for row in 0..rows {
                for column in 0..columns {
                    let cell = cover.grid.cell_at(row, column);
                    if lines[cell] != 0 {
                        continue;
                    }
                    let leap = self.leap(cover.grid.size, row, column);
                    let mut link = (cell, leap);
                    for _ in 0..cover.copies {
                        lines[link.0] = 1 << link.1 | 1 << (link.1 ^ 4);
                        link = cover.edge_image(link);
                    }
                }
                meter.spend(columns as usize).await;
            }
        }
        lines
    }

    fn leap(self, size: Size, row: u32, column: u32) -> usize {
        match self {
            Self::Tangle => 0,
            Self::Parallel(leap) => leap,
            Self::Radial { centre, twist: (along, across) } => {
                let tenths = |place: u32, side: u32, fifths: i64| {
                    10 * i64::from(place) + 5 - (5 + 2 * fifths) * i64::from(side)
                };
                let down = tenths(row, size.height(), centre.0);
                let right = tenths(column, size.width(), centre.1);
                let (down, right) = (along * down + across * right, along * right - across * down);
                let agreement = |&leap: &usize| {
                    (i64::from(LEAPS[leap].rows) * down + i64::from(LEAPS[leap].columns) * right)
                        .abs()
                };
                (0..4).max_by_key(agreement).unwrap_or(0)
            }
        }
    }
}

/// Keeps annealing from melting a pattern. On a small board every variant would end up the same.
#[derive(Clone)]
pub(super) struct Anchor {
    /// The links that the pattern laid.
    pattern: Box<[u8]>,
    /// How many more of them may go.
    spare: i64,
}

impl Anchor {
    /// Asks for a share of the pattern, or for as much as the cover has left.
    pub fn new(pattern: Box<[u8]>, percent: u32, cover: &FramedCover) -> Self {
        let (mut laid, mut left) = (0, 0);
        for (pattern, links) in pattern.iter().zip(&cover.links) {
            laid += i64::from(pattern.count_ones());
            left += i64::from((pattern & links).count_ones());
        }
        Self {
            pattern,
            spare: (left - laid * i64::from(percent) / 100).max(0) / (2 * cover.copies as i64),
        }
    }

    /// Counts changes that the cover has made, unless they take too much of the pattern.
    pub fn admit(&mut self, cover: &FramedCover, changes: &[Edge]) -> bool {
        let of_pattern =
            changes.iter().filter(|&&(cell, leap)| self.pattern[cell] >> leap & 1 == 1);
        let gain: i64 = of_pattern.map(|&link| if cover.has(link) { 1 } else { -1 }).sum();
        let is_admitted = self.spare + gain >= 0;
        if is_admitted {
            self.spare += gain;
        }
        is_admitted
    }
}
