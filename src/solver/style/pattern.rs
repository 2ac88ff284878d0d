//! The first links of a cover, which decide its look.

use super::cover::{Cover, Link, leaps};
use crate::model::LEAPS;
use crate::random::Random;

/// How successive stars are twisted from the radius, as (along it, across it).
const TWISTS: [(i64, i64); 6] = [(1, 0), (2, 1), (4, -1), (1, 1), (2, -1), (3, 1)];

/// A rule that gives each square the line that it should lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) enum Pattern {
    Tangle,
    /// Every line along the leap of this number.
    Parallel(usize),
    /// Every line at one angle to the radius, given as (along it, across it).
    Radial(i64, i64),
}

impl Pattern {
    pub const RINGS: Self = Self::Radial(0, 1);

    pub fn star(variant: u32) -> Self {
        let (along, across) = TWISTS[variant as usize % TWISTS.len()];
        Self::Radial(along, across)
    }

    pub fn parallel(variant: u32) -> Self {
        Self::Parallel([1, 3, 2, 0][variant as usize % 4])
    }

    /// Links each square along its line wherever the neighbour there agrees.
    pub(super) fn lay(self, cover: &mut Cover, random: &mut Random) {
        if self == Self::Tangle {
            return tangle(cover, random);
        }
        let lines = self.lines(cover);
        for (cell, &line) in lines.iter().enumerate() {
            for leap in leaps(line & cover.addable(cell)) {
                if lines[cover.grid.land(cell, leap)] == line {
                    cover.add((cell, leap));
                }
            }
        }
    }

    /// For each cell, the two leaps along its line.
    fn lines(self, cover: &Cover) -> Vec<u8> {
        let (height, width) = (cover.grid.size.height(), cover.grid.size.width());
        let mut lines = vec![0; cover.links.len()];
        // A symmetry copies from the top left quarter first, which keeps the seams short.
        for (rows, columns) in [(height.div_ceil(2), width.div_ceil(2)), (height, width)] {
            for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |it| (row, it))) {
                let cell = cover.grid.cell_at(row, column);
                if lines[cell] == 0 {
                    let from_centre = |place, side| 2 * i64::from(place) + 1 - i64::from(side);
                    let leap = self.leap(from_centre(row, height), from_centre(column, width));
                    let mut link = (cell, leap);
                    for _ in 0..cover.copies {
                        lines[link.0] = 0x11 << (link.1 & 3);
                        link = cover.link_image(link);
                    }
                }
            }
        }
        lines
    }

    fn leap(self, down: i64, right: i64) -> usize {
        match self {
            Self::Tangle => 0,
            Self::Parallel(leap) => leap,
            Self::Radial(along, across) => {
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
pub(super) struct Anchor {
    /// The links that the pattern laid.
    pattern: Vec<u8>,
    /// How many more of them may go.
    spare: i64,
}

impl Anchor {
    /// Asks for two thirds of the pattern, or for as much as the cover has left.
    pub fn new(pattern: Vec<u8>, cover: &Cover) -> Self {
        let (mut laid, mut left) = (0, 0);
        for (pattern, links) in pattern.iter().zip(&cover.links) {
            laid += i64::from(pattern.count_ones());
            left += i64::from((pattern & links).count_ones());
        }
        Self { pattern, spare: (left - 2 * laid / 3).max(0) / (2 * cover.copies as i64) }
    }

    /// Counts changes that the cover has made, unless they take too much of the pattern.
    pub fn admit(&mut self, cover: &Cover, changes: &[Link]) -> bool {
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

/// A few tries at each cell, a pass at a time so that no direction is favoured.
fn tangle(cover: &mut Cover, random: &mut Random) {
    for _ in 0..4 {
        for cell in 0..cover.links.len() {
            if cover.lacks(cell) {
                cover.add((cell, random.below(8) as usize));
            }
        }
    }
}
