//! Joining the separate parts of a shape, such as the letters of a word, by the shortest bridges.

use std::collections::VecDeque;

use super::stencil::Stencil;

/// A part with fewer cells is dust, and not worth a bridge.
const SMALLEST_PART: usize = 4;

/// Each cell's part, named by a cell of it.
pub type Parts = Vec<Option<usize>>;

fn beside(stencil: &Stencil, cell: usize) -> impl Iterator<Item = usize> + use<> {
    let (width, length) = (stencil.width as usize, stencil.cells.len());
    let across = [
        (!cell.is_multiple_of(width)).then(|| cell - 1),
        (cell % width + 1 < width).then_some(cell + 1),
    ];
    across
        .into_iter()
        .chain([cell.checked_sub(width), Some(cell + width)])
        .flatten()
        .filter(move |&it| it < length)
}

/// Finds the parts whose cells share sides, and wipes out the smallest.
pub fn parts_without_specks(stencil: &mut Stencil) -> Parts {
    let mut parts = vec![None; stencil.cells.len()];
    for first in 0..parts.len() {
        if !stencil.cells[first] || parts[first].is_some() {
            continue;
        }
        parts[first] = Some(first);
        let (mut part, mut next) = (vec![first], 0);
        while let Some(&from) = part.get(next) {
            let is_new = |&to: &usize| stencil.cells[to] && parts[to].replace(first).is_none();
            part.extend(beside(stencil, from).filter(is_new));
            next += 1;
        }
        if part.len() < SMALLEST_PART {
            part.into_iter().for_each(|cell| (stencil.cells[cell], parts[cell]) = (false, None));
        }
    }
    parts
}

/// Every part spreads at the same pace. Where two first meet, a bridge leads back to each.
pub fn join(stencil: &mut Stencil, mut parts: Parts) {
    let mut came_from: Vec<usize> = (0..parts.len()).collect();
    let mut owners = came_from.clone();
    // From the bottom up, so that of equal bridges the lowest wins, as in joined handwriting.
    let mut waiting: VecDeque<usize> =
        (0..parts.len()).rev().filter(|&it| parts[it].is_some()).collect();
    while let Some(from) = waiting.pop_front() {
        for to in beside(stencil, from) {
            let Some((one, other)) = parts[from].zip(parts[to]) else {
                (parts[to], came_from[to]) = (parts[from], from);
                waiting.push_back(to);
                continue;
            };
            let (one, other) = (owner(&mut owners, one), owner(&mut owners, other));
            if one != other {
                owners[one] = other;
                let back = |end| {
                    std::iter::successors(Some(end), |&at| {
                        (came_from[at] != at).then(|| came_from[at])
                    })
                };
                let span = back(from).chain(back(to)).filter(|&at| came_from[at] != at);
                span.for_each(|cell| pave(stencil, cell));
            }
        }
    }
}

fn owner(owners: &mut [usize], mut part: usize) -> usize {
    while owners[part] != part {
        owners[part] = owners[owners[part]];
        part = owners[part];
    }
    part
}

/// A bridge is three squares wide, so that the line can cross it and come back.
fn pave(stencil: &mut Stencil, cell: usize) {
    let (width, height) = (stencil.width as usize, stencil.height as usize);
    let three = |place: usize, side: usize| {
        let first = place.saturating_sub(1).min(side.saturating_sub(3));
        first..side.min(first + 3)
    };
    three(cell / width, height).for_each(|row| stencil.cells[row * width + cell % width] = true);
    three(cell % width, width)
        .for_each(|column| stencil.cells[cell / width * width + column] = true);
}
