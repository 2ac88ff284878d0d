//! Links between squares, at most two a square, that always have the frame's symmetry.
//!
//! It forbids no link that a tour in the frame could have, so a search of it is a proof.

use super::Frame;
use crate::effort::Meter;
use crate::model::{Index, LEAPS, Leaps};
use crate::random::Random;
use crate::solver::grid::{Cell, Grid};

/// A knight's move without direction: one of its ends, and the number of the leap from there.
pub(in crate::solver) type Edge = (Cell, usize);

/// The numbers of the leaps in a set of them.
#[inline(always)]
pub(in crate::solver) fn leaps(set: u8) -> impl Iterator<Item = usize> {
    Leaps(set).map(|leap| usize::from(leap % 8))
}

/// One of a set of leaps, at random.
pub(in crate::solver) fn pick(set: u8, random: &mut Random) -> Option<usize> {
    leaps(set).nth(random.below(set.count_ones()) as usize)
}

/// A cover is complete when no cell lacks a link. It is then some loops, and a path if it has ends.
///
/// A cell and its images under the symmetry are an *orbit*, and always change together.
///
/// The page is built for size, where indexing a `Vec` is a call. So hot tables are boxed slices.
#[derive(Clone)]
pub(in crate::solver) struct FramedCover {
    pub grid: Grid,
    /// For each cell, the set of leaps that are links.
    pub links: Box<[u8]>,
    /// For each cell, the set of leaps that may be linked or unlinked.
    pub free: Box<[u8]>,
    /// How many links each cell should have.
    pub wanted: Box<[u8]>,
    /// How many cells an orbit has, off the axis and the centre: 1, 2 or 4.
    pub copies: usize,
    /// Where the path through the orbits begins, unless they all lie on loops.
    pub path_end: Option<Cell>,
    /// Empty without a symmetry.
    cell_images: Box<[u32]>,
    leap_images: [usize; 8],
}

impl FramedCover {
    /// A cover with only the moves that the frame requires, unless those clash.
    pub async fn new(frame: &Frame, meter: &Meter) -> Option<Self> {
        let grid = Grid::new(frame.board.size());
        let mut cover = Self {
            grid,
            links: vec![0; grid.len()].into(),
            free: vec![0; grid.len()].into(),
            wanted: vec![0; grid.len()].into(),
            copies: 1,
            path_end: None,
            cell_images: Box::default(),
            leap_images: std::array::from_fn(|leap| leap),
        };
        cover.lay_out(frame, meter).await;
        for (from, to) in frame.required_moves() {
            let link = cover.edge_between(from, to)?;
            let is_central = |&pair: &(Index, Index)| pair == (from, to) || pair == (to, from);
            let is_in_one_orbit = cover.orbit(link.0) == cover.orbit(cover.reversed(link).0);
            if is_in_one_orbit && !frame.centre_moves.iter().any(is_central) {
                return None;
            }
            cover.require(link)?;
        }
        let centre = frame.centre_moves.first().map(|&(from, _)| grid.cell(from));
        let is_fixed = |&cell: &Cell| cover.copies > 1 && cover.image(cell) == cell;
        cover.path_end = match frame.closed {
            true => centre.or_else(|| cover.cells().find(is_fixed)),
            false => Some(grid.cell(frame.start())),
        };
        Some(cover)
    }

    async fn lay_out(&mut self, frame: &Frame, meter: &Meter) {
        let (grid, size) = (self.grid, frame.board.size());
        for row in 0..size.height() {
            self.wanted[grid.cell_at(row, 0)..][..size.width() as usize].fill(2);
        }
        for &hole in frame.board.hole_indices() {
            self.wanted[grid.cell(hole)] = 0;
        }
        for end in [Some(frame.start()), frame.end].into_iter().flatten().filter(|_| !frame.closed)
        {
            self.wanted[grid.cell(end)] = 1;
        }
        if let Some(symmetry) = frame.symmetry {
            self.copies = symmetry.copies() as usize;
            self.leap_images = LEAPS.map(|leap| symmetry.leap_image(leap));
            self.cell_images = vec![0; grid.len()].into();
            for row in 0..size.height() {
                for column in 0..size.width() {
                    let image = symmetry.moved(size, row, column);
                    self.cell_images[grid.cell_at(row, column)] =
                        grid.cell_at(image.0, image.1) as u32;
                }
                meter.spend(size.width() as usize).await;
            }
        }
        meter.pass(grid.len(), |cells| cells.for_each(|cell| self.free_leaps(cell))).await;
    }

    /// Frees the leaps from a cell to the squares of other orbits. A link within an orbit would
    /// close a short loop with its images, or else is the frame's to require.
    fn free_leaps(&mut self, cell: Cell) {
        let image = self.image(cell);
        for leap in 0..if self.wanted[cell] > 0 { 8 } else { 0 } {
            let other = self.grid.land(cell, leap);
            let is_free = self.wanted[other] > 0 && other != image && self.image(other) != cell;
            self.free[cell] |= u8::from(is_free) << leap;
        }
    }

    /// Lets a link and its images change, or keeps them as they are.
    pub fn set_free(&mut self, mut link: Edge, is_free: bool) {
        for _ in 0..self.copies {
            for (cell, leap) in [link, self.reversed(link)] {
                self.free[cell] = self.free[cell] & !(1 << leap) | u8::from(is_free) << leap;
            }
            link = self.edge_image(link);
        }
    }

    /// Links for good, unless a cell would then have too many links.
    fn require(&mut self, mut link: Edge) -> Option<()> {
        self.set_free(link, false);
        for _ in 0..self.copies {
            for (cell, leap) in [link, self.reversed(link)] {
                self.links[cell] |= 1 << leap;
                (self.links[cell].count_ones() <= self.wanted[cell].into()).then_some(())?;
            }
            link = self.edge_image(link);
        }
        Some(())
    }

    pub fn edge_between(&self, from: Index, to: Index) -> Option<Edge> {
        Some((self.grid.cell(from), self.grid.size.leap_between(from, to)?.into()))
    }

    #[inline(always)]
    pub fn reversed(&self, (cell, leap): Edge) -> Edge {
        (self.grid.land(cell, leap), leap ^ 4)
    }

    #[inline(always)]
    pub fn image(&self, cell: Cell) -> Cell {
        if self.copies == 1 { cell } else { self.cell_images[cell] as Cell }
    }

    #[inline(always)]
    pub fn edge_image(&self, (cell, leap): Edge) -> Edge {
        (self.image(cell), self.leap_images[leap & 7])
    }

    /// The cell that stands for this one's orbit.
    #[inline(always)]
    pub fn orbit(&self, cell: Cell) -> Cell {
        let least = cell.min(self.image(cell));
        if self.copies < 4 {
            return least;
        }
        let opposite = self.image(self.image(cell));
        least.min(opposite).min(self.image(opposite))
    }

    /// The link that stands for this one and its images, whichever end they are seen from.
    #[inline(always)]
    pub fn representative(&self, mut link: Edge) -> Edge {
        let mut least = self.downward(link);
        for _ in 1..self.copies {
            link = self.edge_image(link);
            let image = self.downward(link);
            if 8 * image.0 + image.1 < 8 * least.0 + least.1 {
                least = image;
            }
        }
        least
    }

    /// A link as seen from its upper end.
    #[inline(always)]
    fn downward(&self, link: Edge) -> Edge {
        if self.grid.land(link.0, link.1) > link.0 { link } else { self.reversed(link) }
    }

    /// The cells that are squares of the board.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.wanted.len()).filter(|&cell| self.wanted[cell] > 0)
    }

    #[inline(always)]
    pub fn has(&self, (cell, leap): Edge) -> bool {
        self.links[cell] >> leap & 1 == 1
    }

    /// Whether a cell has fewer links than it should.
    #[inline(always)]
    pub fn lacks(&self, cell: Cell) -> bool {
        let links = self.links[cell];
        u8::from(links != 0) + u8::from(links & links.wrapping_sub(1) != 0) < self.wanted[cell]
    }

    /// The leaps from a cell that could become links.
    #[inline(always)]
    pub fn addable(&self, cell: Cell) -> u8 {
        self.free[cell] & !self.links[cell]
    }

    /// The links of a cell that could be given up.
    #[inline(always)]
    pub fn removable(&self, cell: Cell) -> u8 {
        self.free[cell] & self.links[cell]
    }

    /// Adds or removes one link, and not its images.
    #[inline(always)]
    pub fn toggle_alone(&mut self, (cell, leap): Edge) {
        self.links[cell] ^= 1 << leap;
        self.links[self.grid.land(cell, leap)] ^= 1 << (leap ^ 4);
    }

    /// Adds or removes a free link and its images.
    pub fn toggle(&mut self, mut link: Edge) {
        for _ in 0..self.copies {
            self.toggle_alone(link);
            link = self.edge_image(link);
        }
    }

    /// Adds a link if it is free and both its ends have room.
    pub fn add(&mut self, (cell, leap): Edge) -> bool {
        let fits = self.addable(cell) >> leap & 1 == 1
            && self.lacks(cell)
            && self.lacks(self.grid.land(cell, leap));
        if fits {
            self.toggle((cell, leap));
        }
        fits
    }

    /// Adds the moves of a tour that fits the frame.
    pub async fn add_tour(&mut self, path: &[Index], meter: &Meter) {
        let mut add_move = |step: usize| {
            if let Some(link) = self.edge_between(path[step], path[(step + 1) % path.len()]) {
                self.add(link);
            }
        };
        meter.pass(path.len(), |steps| steps.for_each(&mut add_move)).await;
    }

    /// The squares in order, for `links` that make one tour in the frame.
    pub fn path(&self, links: &[u8], frame: &Frame) -> Vec<Index> {
        let size = self.grid.size;
        let steps = LEAPS.map(|leap| leap.rows * size.width() as i32 + leap.columns);
        let (mut index, mut cell) = (frame.start(), self.grid.cell(frame.start()));
        let leap_to = |to: Index| self.edge_between(index, to).map_or(0, |(_, leap)| 1 << leap);
        let mut behind: u8 = match (frame.moves.get(1), frame.end) {
            (Some(&second), _) => !leap_to(second),
            (None, Some(end)) if frame.closed => leap_to(end),
            _ => 0,
        };
        let mut path = Vec::with_capacity(frame.board.square_count() as usize);
        for _ in 0..frame.board.square_count() {
            path.push(index);
            let Some(leap) = leaps(links[cell] & !behind).next() else { break };
            (index, cell) = (index.wrapping_add_signed(steps[leap]), self.grid.land(cell, leap));
            behind = 1 << (leap ^ 4);
        }
        path
    }
}
