//! Links at random.

use super::completion::Completion;
use super::cost::Measure;
use super::worm::{Gait, Worm};
use crate::effort::Meter;
use crate::random::Random;
use crate::solver::frame::{FramedCover, leaps, pick};
use crate::solver::grid::Cell;

/// The side of a block. It is even, so that a block has as many squares of each colour.
const BLOCK: u32 = 48;
/// A smaller board is quick to complete as a whole.
const FEWEST_CELLS_IN_BLOCKS: usize = 250_000;
/// How many worms start on each square beside a wall, to hide it.
const WORMS: u32 = 10;

/// Gives most cells their links, and on a large board nearly all.
///
/// Random links leave each region short of one colour, and the longer the paths that make up for
/// that, the more rounds they take. Walls keep them short, and the time linear.
pub(super) async fn tangle(cover: &mut FramedCover, random: &mut Random, meter: &Meter) {
    if cover.links.len() < FEWEST_CELLS_IN_BLOCKS {
        return scatter(cover, random, meter).await;
    }
    let free = cover.free.clone();
    let walled = build_walls(cover, meter).await;
    scatter(cover, random, meter).await;
    // What a block with holes or an end still lacks is made up once the walls are gone.
    Completion::new(cover, 0).run(cover, random, meter).await;
    cover.free = free;
    let (mut worm, gait) = (Worm::new(cover.clone(), Measure::Nothing), Gait::new(1.0, 6));
    for cell in walled.into_iter().map(|cell| cell as Cell) {
        let steps = worm.steps;
        for _ in 0..WORMS {
            if let Some(leap) = pick(worm.cover.removable(cell), random) {
                worm.crawl((cell, leap), 0, &gait, random);
            }
        }
        meter.spend(worm.effort_since(steps)).await;
    }
    *cover = worm.cover;
}

/// A few tries at each cell, a pass at a time so that no direction is favoured.
async fn scatter(cover: &mut FramedCover, random: &mut Random, meter: &Meter) {
    let cells = cover.links.len();
    let mut try_a_leap = |cell| {
        if cover.lacks(cell) {
            cover.add((cell, random.below(8) as usize));
        }
    };
    for _ in 0..4 {
        meter.pass(cells, |cells| cells.for_each(&mut try_a_leap)).await;
    }
}

/// Bans the leaps between blocks, and gives the cells on one side of them, an orbit once.
async fn build_walls(cover: &mut FramedCover, meter: &Meter) -> Vec<u32> {
    let (grid, mut walled) = (cover.grid, Vec::new());
    let [rows, columns] = [grid.size.height(), grid.size.width()].map(bands);
    let is_near_a_wall = |bands: &[i32], at: usize| bands.get(at + 2) != bands.get(at);
    let block = |cell| {
        let (row, column) = grid.row_and_column(cell);
        (rows[row as usize], columns[column as usize])
    };
    for row in 0..rows.len() {
        let is_near = |&at: &usize| is_near_a_wall(&rows, row) || is_near_a_wall(&columns, at);
        for cell in (0..columns.len()).filter(is_near).map(|at| grid.cell_at(row as u32, at as u32))
        {
            let crosses = |&leap: &usize| block(grid.land(cell, leap)) != block(cell);
            let before = cover.free[cell];
            for leap in leaps(cover.addable(cell)).filter(crosses) {
                cover.set_free((cell, leap), false);
            }
            walled.extend((cover.free[cell] != before).then_some(cell as u32));
        }
        meter.spend(2 * columns.len()).await;
    }
    walled
}

/// For each row or column, which band of blocks it is in. They are counted from both edges, so that
/// every symmetry keeps the walls, and the middle band takes what is over.
fn bands(side: u32) -> Vec<i32> {
    let outer = (side.saturating_sub(BLOCK) / (2 * BLOCK)) as i32;
    let inward = |depth: u32| (outer - (depth / BLOCK) as i32).max(0);
    (0..side).map(|place| inward(side - 1 - place) - inward(place)).collect()
}
