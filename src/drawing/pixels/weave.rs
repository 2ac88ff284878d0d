//! The path's lines on squares of a few pixels, fast enough for every frame.

use super::canvas::{Canvas, Transform};
use super::image::{Image, blend};
use super::mosaic::paint_holes;
use super::shades::Shades;
use crate::drawing::{Colour, Detail, Figure, Outline, Scene, UNIT, Window};

/// The moves that lie wholly in the window, on a clear ground, with `side` pixels to a square.
/// Holes too small to hatch are drawn too.
///
/// With a whole number of pixels to a square, all moves in one direction are the same pixels. So
/// each direction is drawn once, and then only stamped.
pub(super) fn weave(scene: &Scene, detail: &Detail, window: &Window, side: u32) -> Image {
    let Window { size, rows, columns } = window;
    let (width, height) = (columns.len() as u32 * side, rows.len() as u32 * side);
    let mut image = Image::new(width, height, Image::CLEAR);
    if scene.appearance.path && !scene.path.squares.is_empty() {
        let stamps: Vec<_> = (0..25).map(|at| stamp(detail, side, width, at / 5, at % 5)).collect();
        let shades = Shades::new(detail, true);
        for row in rows.clone() {
            for column in columns.clone() {
                let Some((step, from)) = arrival(scene, size.index_at(row, column)) else {
                    continue;
                };
                let (from_row, from_column) = size.row_and_column(from);
                let (down, across) =
                    ((from_row + 2).wrapping_sub(row), (from_column + 2).wrapping_sub(column));
                if down < 5
                    && across < 5
                    && rows.contains(&from_row)
                    && columns.contains(&from_column)
                {
                    let corner = ((row - rows.start) * width + column - columns.start) * side;
                    let colour =
                        shades.of(step, down % 4 == 0, (down < 2) == (across < 2)) & 0xffffff;
                    press(&mut image.pixels, corner, &stamps[(down * 5 + across) as usize], colour);
                }
            }
        }
    }
    if !detail.has_patterns() && !scene.board.hole_indices().is_empty() {
        let spread =
            |first: u32, pixels| (0..pixels).map(|it| first + it / side).collect::<Vec<_>>();
        let mut ground = Image::new(width, height, Image::CLEAR);
        let (rows, columns) = (spread(rows.start, height), spread(columns.start, width));
        paint_holes(&mut ground, scene, detail, &rows, &columns);
        // Moves may leap over holes.
        for (pixel, under) in image.pixels.iter_mut().zip(ground.pixels) {
            if under != Image::CLEAR {
                *pixel = blend(under, *pixel, *pixel >> 24);
            }
        }
    }
    image
}

/// The step on a square, and the square that its move comes from.
fn arrival(scene: &Scene, index: u32) -> Option<(u32, u32)> {
    let position = scene.path.step_on(index)?;
    let squares = scene.path.squares;
    if position == 1 {
        return scene.closes.then(|| (squares.len() as u32 + 1, squares[squares.len() - 1]));
    }
    scene.is_joined(position).then(|| (scene.step(position), squares[position as usize - 2]))
}

/// A pixel of a stamp: its place from the square's corner, and its opacity in the top byte.
struct Dot(i32, u32);

/// The line from the middle of 5x5 squares to one of them. Empty unless that is a knight's move.
fn stamp(detail: &Detail, side: u32, image_width: u32, row: i32, column: i32) -> Vec<Dot> {
    let (down, across) = (row - 2, column - 2);
    if (down * across).abs() != 2 {
        return Vec::new();
    }
    let line = Figure::outline(Outline::line((0, 0), (across * UNIT, down * UNIT)));
    let mut canvas = Canvas::new(Image::new(5 * side, 5 * side, Image::CLEAR));
    let (middle, scale) = (f64::from(side) * 2.5, f64::from(side) / f64::from(UNIT));
    let transform = Transform { origin: (middle, middle), scale };
    canvas.draw(&line.stroked(Colour::BLACK, detail.line_width), transform);
    let side = side as i32;
    let dots = (0..).zip(canvas.image.pixels).filter(|&(_, pixel)| pixel >> 24 > 8);
    dots.map(|(at, pixel): (i32, u32)| {
        let (y, x) = (at / (5 * side) - 2 * side, at % (5 * side) - 2 * side);
        Dot(y * image_width as i32 + x, pixel & 0xff00_0000)
    })
    .collect()
}

/// Where lines cross, the one that covers more of the pixel wins, which needs no blending.
fn press(pixels: &mut [u32], corner: u32, stamp: &[Dot], colour: u32) {
    for &Dot(offset, opacity) in stamp {
        if let Some(pixel) = pixels.get_mut(corner.wrapping_add_signed(offset) as usize) {
            *pixel = (*pixel).max(opacity | colour);
        }
    }
}
