//! A symmetric tour that finishes one half or quarter of the board at a time, each as a spiral.

use super::digits::{Reader, Writer};
use super::{opening, symmetric};
use crate::model::{Board, Index, LEAPS, Problem, Size, Symmetry, Tour};
use crate::solver::variant_pole;

/// A rectangle of the board, less the squares whose image comes earlier in it.
#[derive(Clone, Copy)]
struct Region {
    whole: Size,
    symmetry: Symmetry,
    top: u32,
    left: u32,
    size: Size,
}

impl Region {
    /// From its top left square to its bottom right.
    fn between(whole: Size, symmetry: Symmetry, corners: [Index; 2]) -> Option<Self> {
        let [(top, left), (bottom, right)] = corners.map(|it| whole.row_and_column(it));
        let size = Size::new(right.checked_sub(left)? + 1, bottom.checked_sub(top)? + 1).ok()?;
        symmetry.fits(whole).then_some(Self { whole, symmetry, top, left, size })
    }

    /// Those that the solver may fill.
    fn usual(whole: Size, symmetry: Symmetry) -> impl Iterator<Item = Self> {
        let (bottom, right) = (whole.height() - 1, whole.width() - 1);
        let corners = match symmetry {
            Symmetry::QuarterTurn => vec![[(0, 0), (bottom.saturating_sub(1) / 2, right / 2)]],
            _ => vec![
                [(0, 0), (bottom, right / 2)],
                [(0, right.div_ceil(2)), (bottom, right)],
                [(0, 0), (bottom / 2, right)],
                [(bottom.div_ceil(2), 0), (bottom, right)],
            ],
        };
        corners.into_iter().filter_map(move |corners| {
            Self::between(whole, symmetry, corners.map(|(row, column)| whole.index_at(row, column)))
        })
    }

    /// A square's index within the rectangle, if it is there.
    fn inward(self, index: Index) -> Option<Index> {
        let (row, column) = self.whole.row_and_column(index);
        let (row, column) = (row.wrapping_sub(self.top), column.wrapping_sub(self.left));
        (row < self.size.height() && column < self.size.width())
            .then(|| self.size.index_at(row, column))
    }

    fn outward(self, index: Index) -> Index {
        let (row, column) = self.size.row_and_column(index);
        self.whole.index_at(row + self.top, column + self.left)
    }

    fn contains(self, index: Index) -> bool {
        let is_earlier = |image| image < index && self.inward(image).is_some();
        self.inward(index).is_some()
            && !self.symmetry.image(self.whole, index).is_some_and(is_earlier)
    }

    /// The question of a path through it, between two of its own indices.
    fn question(self, board: &Board, [first, last]: [Index; 2]) -> Option<Problem> {
        let mut holes: Vec<Index> =
            (0..self.size.area()).filter(|&index| !self.contains(self.outward(index))).collect();
        holes.extend(board.hole_indices().iter().filter_map(|&hole| self.inward(hole)));
        let board = Board::from_indices(self.size, holes).ok()?;
        let question = Problem::new(board, self.size.square(first)).ok()?;
        question.with_end(Some(self.size.square(last))).ok()
    }

    /// The place in the tour at which it enters the region, if it does so just once.
    fn entry(self, tour: &Tour) -> Option<usize> {
        let path = tour.path();
        let mut was_inside = tour.is_closed() && self.contains(path[path.len() - 1]);
        let mut entries = (0..path.len()).filter(|&place| {
            let is_inside = self.contains(path[place]);
            !std::mem::replace(&mut was_inside, is_inside) && is_inside
        });
        entries.next().filter(|_| entries.next().is_none())
    }
}

/// The first code that has at most `short` digits, or else the shortest.
pub fn encode(tour: &Tour, short: usize) -> Option<Writer> {
    let regions = Region::usual(tour.size(), tour.problem().symmetry()?);
    let mut codes = Vec::new();
    for (region, entry) in regions.filter_map(|region| Some((region, region.entry(tour)?))) {
        for is_backwards in [false, true] {
            match encode_in(tour, region, entry, is_backwards) {
                Some(code) if code.len() <= short => return Some(code),
                code => codes.extend(code),
            }
        }
    }
    codes.into_iter().min_by_key(Writer::len)
}

fn encode_in(tour: &Tour, region: Region, entry: usize, is_backwards: bool) -> Option<Writer> {
    let (problem, path, whole) = (tour.problem(), tour.path(), tour.size());
    let onward = path[entry..].iter().chain(if tour.is_closed() { &path[..entry] } else { &[] });
    let mut part: Vec<Index> = onward.copied().take_while(|&it| region.contains(it)).collect();
    // The squares before and after the part, unless the tour ends there.
    let mut beyond = [entry + path.len() - 1, entry + path.len() + part.len()].map(|place| {
        (tour.is_closed() || place / path.len() == 1).then(|| path[place % path.len()])
    });
    if is_backwards {
        part.reverse();
        beyond.reverse();
    }
    let moves = opening_moves(problem, &part);
    let ends = [part[0], part[part.len() - 1]];

    let mut code = Writer::default();
    code.digit(whole.leap_between(path[0], *path.get(1)?)?);
    for corner in [0, region.size.area() - 1] {
        code.number(region.outward(corner), whole);
    }
    for (end, beyond) in ends.into_iter().zip(beyond) {
        code.number(region.inward(end)?, region.size);
        code.digit(beyond.is_some().into());
        if let Some(beyond) = beyond {
            code.digit(whole.leap_between(end, beyond)?);
        }
    }
    for square in &mut part {
        *square = region.inward(*square)?;
    }
    let question = region.question(problem.board(), [part[0], part[part.len() - 1]])?;
    // If the tour goes on to an image of the region at both ends, those images are all of it.
    let is_image = |index| region.symmetry.images(whole, index).any(|it| region.contains(it));
    let is_whole = part.len() == question.board().square_count() as usize
        && beyond.into_iter().flatten().all(is_image);
    let question = is_whole.then(|| question.with_variant(problem.variant()))?;
    let with_opening =
        |moves| opening::encode(&question, &part, variant_pole(&question), moves, code.clone());
    [Some(0), moves].into_iter().flatten().filter_map(with_opening).min_by_key(Writer::len)
}

/// How many moves the part makes up to the last image of a pin or of the start, if there are pins.
fn opening_moves(problem: &Problem, part: &[Index]) -> Option<usize> {
    let (size, symmetry) = (problem.size(), problem.symmetry()?);
    problem.pins().first()?;
    let squares = problem.pins().iter().map(|pin| pin.square()).chain([problem.start()]);
    let images = |index| symmetry.images(size, index).chain([index]);
    let mut pinned: Vec<Index> = squares.map(|it| size.index(it)).flat_map(images).collect();
    pinned.sort_unstable();
    part[..part.len() - 1].iter().rposition(|square| pinned.binary_search(square).is_ok())
}

/// The path is not yet checked.
pub fn decode(problem: &Problem, mut code: Reader) -> Option<Vec<Index>> {
    let (whole, first_leap) = (problem.size(), code.digit()?);
    let corners = [code.number(whole)?, code.number(whole)?];
    let region = Region::between(whole, problem.symmetry()?, corners)?;
    let mut end = || {
        let end = code.number(region.size)?;
        let beyond = match code.digit()? {
            0 => None,
            1 => Some(whole.land(region.outward(end), LEAPS[usize::from(code.digit()?)])?),
            _ => return None,
        };
        Some((end, beyond))
    };
    let ((first, before), (last, after)) = (end()?, end()?);
    let part = opening::decode(&region.question(problem.board(), [first, last])?, code)?;
    let part = part.into_iter().map(|index| region.outward(index));
    symmetric::unfold(problem, before.into_iter().chain(part).chain(after).collect(), first_leap)
}
