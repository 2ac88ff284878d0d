//! A large tour as a picture: one pixel for a block of squares, coloured by step.

use super::outline::holes_in_row;
use super::{Colour, Palette, Window};
use crate::model::Board;
use crate::model::PathView;

pub(crate) struct Raster {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

impl Raster {
    /// The window grown to start on a whole block, so that panning does not shimmer.
    pub fn aligned(mut window: Window, stride: u32) -> Window {
        window.rows.start -= window.rows.start % stride;
        window.columns.start -= window.columns.start % stride;
        window
    }

    /// Samples every `stride`th square, so the cost follows the pixels and not the board.
    pub fn new(
        board: &Board,
        trail: PathView,
        window: Window,
        stride: u32,
        palette: &Palette,
    ) -> Self {
        let width = (window.columns.len() as u32).div_ceil(stride);
        let height = (window.rows.len() as u32).div_ceil(stride);
        let mut pixels = vec![palette.dark_square.rgba(); (width * height) as usize];

        let ramp: [_; 256] = std::array::from_fn(|i| Colour::along_tour(i as u32, 255).rgba());
        // A step times this, less its low 24 bits, is a place on the ramp.
        let per_step = u32::MAX / board.square_count();
        let shown = trail.squares.len() as u32;
        let rows = window.rows.clone().step_by(stride as usize);
        for (row, line) in rows.zip(pixels.chunks_mut(width.max(1) as usize)) {
            let span = window.row(row);
            let steps = trail.steps.get(span.start as usize..span.end as usize).unwrap_or_default();
            for (pixel, step) in line.iter_mut().zip(steps.iter().step_by(stride as usize)) {
                let before = step.wrapping_sub(1);
                if before < shown {
                    *pixel = ramp[(before.wrapping_mul(per_step) >> 24) as usize];
                }
            }
            for hole in holes_in_row(board, &window, row) {
                if (hole - span.start).is_multiple_of(stride) {
                    line[((hole - span.start) / stride) as usize] = palette.page.rgba();
                }
            }
        }
        Self { width, height, pixels }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Path;
    use crate::model::Size;

    #[test]
    fn visited_free_and_removed_squares_differ() {
        let size = Size::new(5, 1).unwrap();
        let board = Board::from_indices(size, vec![4]).unwrap();
        let trail = Path::new(&board, vec![0, 1, 2, 3]).unwrap();
        let palette = Palette::new(false);
        let raster = Raster::new(&board, trail.view().first(2), Window::whole(size), 2, palette);
        let expected = [Colour::along_tour(0, 1), palette.dark_square, palette.page];
        assert_eq!(raster.pixels, expected.map(Colour::rgba));
    }
}
