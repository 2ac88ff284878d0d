//! A tour too large for lines: each pixel shows one square, coloured by its step and shaded by the
//! direction of its move.

use super::Image;
use crate::drawing::layers::hole_runs;
use crate::drawing::{Colour, Detail, Look, Scene, Window};

/// A pixel for each of these rows and columns, which ascend and may skip or repeat. So the cost
/// follows the pixels, and not the board. Squares not yet visited are clear.
pub(crate) fn grain(scene: &Scene, detail: &Detail, rows: &[u32], columns: &[u32]) -> Image {
    let mut image = Image::new(columns.len() as u32, rows.len() as u32, Image::CLEAR);
    if scene.appearance.path && !scene.path.squares.is_empty() {
        let shades: Vec<_> = (0..=255).map(|level| shades(detail, level)).collect();
        for (&row, line) in rows.iter().zip(image.pixels.chunks_mut(columns.len().max(1))) {
            paint_row(scene, detail, &shades, row, columns, line);
        }
    }
    if !detail.is_transparent {
        paint_holes(&mut image, scene, detail, rows, columns);
    }
    image
}

fn paint_row(
    scene: &Scene,
    detail: &Detail,
    shades: &[[u32; 4]],
    row: u32,
    columns: &[u32],
    line: &mut [u32],
) {
    let (size, path) = (scene.board.size(), scene.path);
    let (start, width, shown) = (size.index_at(row, 0), size.width(), path.squares.len() as u32);
    for (pixel, &column) in line.iter_mut().zip(columns) {
        let index = start + column;
        let position = path.steps[index as usize];
        if position.wrapping_sub(1) < shown {
            // The four directions, in the order of how far apart in the table their ends are.
            let gap = index.abs_diff(path.squares[position.saturating_sub(2) as usize]);
            let direction = [width, width + 2, 2 * width].map(|it| usize::from(gap > it));
            let level = detail.colouring.level(position);
            *pixel = shades[usize::from(level)][direction[0] + direction[1] + direction[2]];
        }
    }
}

/// For the shallow rising move, the shallow falling, the steep rising and the steep falling.
fn shades(detail: &Detail, level: u8) -> [u32; 4] {
    let (colour, paper) = (detail.colour_at(level), detail.palette.paper);
    if detail.look == Look::Ink {
        return [85, 10, 60, 35].map(|percent| colour.towards(paper, percent).pixel());
    }
    // The larger the squares, the less the colours tell and the more the grain must.
    let strength = (detail.scale.sqrt() * 26.0).clamp(12.0, 32.0) as u32;
    let (light, dark) = (Colour::WHITE, Colour::SHADOW);
    [(light, 6), (dark, 4), (light, 2), (dark, 1)]
        .map(|(tone, sixths)| colour.towards(tone, strength * sixths / 6).pixel())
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
