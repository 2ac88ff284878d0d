//! A tour too large for lines: each pixel shows one square, coloured by its step and shaded by the
//! direction of its move.

use super::image::Image;
use super::shades::Shades;
use crate::drawing::layers::hole_runs;
use crate::drawing::{Detail, Scene, Window};
use crate::model::{Index, PathView};

/// A pixel for each of these rows and columns, which ascend and may skip or repeat. So the cost
/// follows the pixels, and not the board. Squares not yet visited are clear.
pub(crate) fn mosaic(scene: &Scene, detail: &Detail, rows: &[u32], columns: &[u32]) -> Image {
    let mut image = Image::new(columns.len() as u32, rows.len() as u32, Image::CLEAR);
    if scene.appearance.path && !scene.path.squares.is_empty() {
        let (shades, mut sources) = (Shades::new(detail, false), vec![0; columns.len()]);
        for (&row, line) in rows.iter().zip(image.pixels.chunks_mut(columns.len().max(1))) {
            paint_row(scene, &shades, row, columns, line, &mut sources);
        }
    }
    if !detail.is_transparent {
        paint_holes(&mut image, scene, detail, rows, columns);
    }
    image
}

/// Each table is read in a short loop of its own, in which the waits for memory overlap.
fn paint_row(
    scene: &Scene,
    shades: &Shades,
    row: u32,
    columns: &[u32],
    line: &mut [u32],
    sources: &mut [Index],
) {
    let (size, PathView { squares, steps }) = (scene.board.size(), scene.path);
    let (start, width, shown) = (size.index_at(row, 0), size.width(), squares.len() as u32);
    for at in 0..columns.len() {
        line[at] = steps[(start + columns[at]) as usize];
    }
    for at in 0..columns.len() {
        let before = line[at].wrapping_sub(2);
        sources[at] = squares[if before < shown { before as usize } else { 0 }];
    }
    for at in 0..columns.len() {
        let position = line[at];
        line[at] = if position.wrapping_sub(1) < shown {
            // How far apart a move's ends are in the table tells its direction.
            let gap = (start + columns[at]).abs_diff(sources[at]);
            let is_steep = gap > width + 2;
            shades.of(position, is_steep, gap > if is_steep { 2 * width } else { width })
        } else {
            Image::CLEAR
        };
    }
}

/// Fills the pixels that show holes, with an outline where they meet those that do not.
pub(super) fn paint_holes(
    image: &mut Image,
    scene: &Scene,
    detail: &Detail,
    rows: &[u32],
    columns: &[u32],
) {
    let (Some(&first), Some(&last)) = (columns.first(), columns.last()) else { return };
    if scene.board.hole_indices().is_empty() {
        return;
    }
    let window = Window { size: scene.board.size(), rows: 0..0, columns: first..last + 1 };
    let (hole, edge) = (detail.palette.hole.pixel(), detail.palette.label.pixel());
    let width = columns.len();
    let mut runs = Vec::new();
    for (line, &row) in rows.iter().enumerate() {
        for run in hole_runs(scene.board, &window, row) {
            let pixel = |column| line * width + columns.partition_point(|&it| it < column);
            let run = pixel(run.start)..pixel(run.end);
            image.pixels[run.clone()].fill(hole);
            runs.push(run);
        }
    }
    let pixels = &mut image.pixels;
    for run in runs.into_iter().filter(|run| !run.is_empty()) {
        for at in run.clone() {
            let is_square = |at: usize| pixels.get(at).is_some_and(|&it| it != hole && it != edge);
            let ends_run =
                at == run.start && at % width > 0 || at + 1 == run.end && run.end % width > 0;
            if ends_run || is_square(at.wrapping_sub(width)) || is_square(at + width) {
                pixels[at] = edge;
            }
        }
    }
}
