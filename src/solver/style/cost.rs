//! Keeps count of a cover's turns or crossings, and prices each change.

use crate::model::{LEAPS, crossers};
use crate::solver::frame::{Edge, FramedCover, leaps};

/// Every knight's move is crossed by nine others.
const CROSSERS: usize = 9;

/// What annealing makes small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) enum Measure {
    Nothing,
    Turns,
    Crossings,
}

#[derive(Clone)]
pub(super) struct Cost {
    pub measure: Measure,
    pub total: i32,
    /// For each set of links, what a cell with them costs.
    of_links: [i8; 256],
    /// For each leap that could be a link, how many links cross it. Empty unless they count.
    crossed: Box<[u8]>,
    /// For each leap, its place in `crossed`, and those of its crossers, from four times its cell.
    places: [isize; 8],
    crossers: [[isize; CROSSERS]; 8],
}

/// Whether a cell with these links is a turn.
#[inline(always)]
pub(super) fn turns(links: u8) -> bool {
    links.count_ones() == 2 && links != links.rotate_left(4)
}

impl Cost {
    pub fn new(measure: Measure, cover: &FramedCover) -> Self {
        let stride = cover.grid.stride() as i32;
        // A move is kept at the end from which it is one of the first four leaps.
        let place = |rows: i32, columns: i32, leap: usize| {
            let far = LEAPS[leap].rows * stride + LEAPS[leap].columns;
            4 * (rows * stride + columns + if leap < 4 { 0 } else { far }) as isize
                + (leap % 4) as isize
        };
        let mut cost = Self {
            measure,
            total: 0,
            of_links: std::array::from_fn(|links| {
                i8::from(measure == Measure::Turns && turns(links as u8))
            }),
            crossed: Box::default(),
            places: std::array::from_fn(|leap| place(0, 0, leap)),
            crossers: LEAPS.map(|leap| {
                let crossers = crossers(leap);
                std::array::from_fn(|at| place(crossers[at].0, crossers[at].1, crossers[at].2))
            }),
        };
        cost.total = cover.links.iter().map(|&links| cost.of_cell(links)).sum();
        if measure == Measure::Crossings {
            cost.crossed = vec![0; 4 * cover.links.len()].into();
            for cell in cover.cells() {
                for leap in leaps(cover.links[cell] & 0x0f) {
                    cost.cross((cell, leap), 1);
                }
            }
        }
        cost
    }

    #[inline(always)]
    pub fn of_cell(&self, links: u8) -> i32 {
        self.of_links[usize::from(links)] as i32
    }

    #[inline(always)]
    fn crossings(&self, (cell, leap): Edge) -> i32 {
        let place = (4 * cell).wrapping_add_signed(self.places[leap & 7]);
        if place < self.crossed.len() { self.crossed[place].into() } else { 0 }
    }

    /// What toggling a leap changes at its own cell.
    #[inline(always)]
    fn at_end(&self, cover: &FramedCover, (cell, leap): Edge) -> i32 {
        self.of_cell(cover.links[cell] ^ 1 << leap) - self.of_cell(cover.links[cell])
    }

    /// The price of adding a link, less what it changes at its far end.
    #[inline(always)]
    pub fn of_adding(&self, cover: &FramedCover, link: Edge) -> i32 {
        self.at_end(cover, link) + self.crossings(link)
    }

    /// The price of removing a link, less what it changes at its far end.
    #[inline(always)]
    pub fn of_removing(&self, cover: &FramedCover, link: Edge) -> i32 {
        self.at_end(cover, link) - self.crossings(link)
    }

    #[inline(always)]
    fn cross(&mut self, (cell, leap): Edge, sign: i8) {
        self.total += i32::from(sign) * self.crossings((cell, leap));
        let (crossed, crossers) = (&mut *self.crossed, &self.crossers[leap & 7]);
        // The page's build does not unroll loops.
        macro_rules! count {
            ($($crosser:literal)*) => {$(
                let place = (4 * cell).wrapping_add_signed(crossers[$crosser]);
                crossed[place] = crossed[place].wrapping_add_signed(sign);
            )*};
        }
        count!(0 1 2 3 4 5 6 7 8);
    }

    /// Adds or removes a link and its images.
    #[inline(always)]
    pub fn toggle(&mut self, cover: &mut FramedCover, mut link: Edge) {
        let sign = if cover.has(link) { -1 } else { 1 };
        for _ in 0..cover.copies {
            if self.crossed.is_empty() {
                self.total += self.at_end(cover, link) + self.at_end(cover, cover.reversed(link));
            } else {
                self.cross(link, sign);
            }
            cover.toggle_alone(link);
            link = cover.edge_image(link);
        }
    }
}
