//! Which part of the board is on the screen, and how large.

use super::Window;
use crate::model::{Index, Size};

/// Pixels on the screen or squares on the board, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The middle of a square, in squares.
    pub fn middle_of(size: Size, index: Index) -> Self {
        let (row, column) = size.row_and_column(index);
        Self::new(f64::from(column) + 0.5, f64::from(row) + 0.5)
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }
}

/// The board seen through a frame. It cannot leave the frame or shrink inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    size: Size,
    /// In pixels.
    frame: Point,
    /// Pixels a square.
    scale: f64,
    /// The point of the board in the middle of the frame.
    focus: Point,
}

impl Viewport {
    /// Tiny boards do not fill the frame with a few huge squares. A chessboard always does.
    const LARGEST_FIT: f64 = 130.0;
    const LARGEST_SCALE: f64 = 200.0;
    /// Enough to tap a square and read its number.
    const READABLE_SCALE: f64 = 44.0;

    /// The whole board, unless it would be a hairline: a long strip opens close up at `near`.
    pub fn opening(size: Size, frame: Point, near: Index) -> Self {
        let frame = Point::new(frame.x.max(1.0), frame.y.max(1.0));
        let mut viewport = Self { size, frame, scale: 0.0, focus: Point::middle_of(size, near) };
        let (fit, short_side) = (viewport.fit_scale(), size.width().min(size.height()));
        if fit < 8.0 && fit * f64::from(short_side) < 48.0 {
            viewport.scale = Self::READABLE_SCALE.min(frame.x.min(frame.y) / f64::from(short_side));
        }
        viewport.settled()
    }

    fn sides(&self) -> Point {
        Point::new(self.size.width().into(), self.size.height().into())
    }

    fn fit_scale(&self) -> f64 {
        let sides = self.sides();
        let largest = Self::LARGEST_FIT.max(self.frame.x.min(self.frame.y) / 8.0);
        (self.frame.x / sides.x).min(self.frame.y / sides.y).min(largest)
    }

    fn settled(mut self) -> Self {
        self.scale = self.scale.min(Self::LARGEST_SCALE).max(self.fit_scale());
        let within = |focus: f64, frame: f64, side: f64| {
            let half = (frame / self.scale).min(side) / 2.0;
            focus.max(half).min(side - half)
        };
        let (focus, frame, sides) = (self.focus, self.frame, self.sides());
        self.focus =
            Point::new(within(focus.x, frame.x, sides.x), within(focus.y, frame.y, sides.y));
        self
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn frame(&self) -> Point {
        self.frame
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub fn is_fitted(&self) -> bool {
        self.scale <= self.fit_scale()
    }

    pub fn fitted(self) -> Self {
        Self { scale: 0.0, ..self }.settled()
    }

    pub fn reframed(self, frame: Point) -> Self {
        let scale = if self.is_fitted() { 0.0 } else { self.scale };
        Self { frame: Point::new(frame.x.max(1.0), frame.y.max(1.0)), scale, ..self }.settled()
    }

    /// Zooms so that the board under the pixel `anchor` stays there.
    pub fn zoomed(self, factor: f64, anchor: Point) -> Self {
        let held = self.on_board(anchor);
        let zoomed = Self { scale: self.scale * factor, ..self }.settled();
        let now = zoomed.on_screen(held);
        zoomed.panned(Point::new(anchor.x - now.x, anchor.y - now.y))
    }

    /// Drags the board by so many pixels.
    pub fn panned(self, by: Point) -> Self {
        let Self { focus, scale, .. } = self;
        self.centred_on(Point::new(focus.x - by.x / scale, focus.y - by.y / scale))
    }

    pub fn centred_on(self, focus: Point) -> Self {
        Self { focus, ..self }.settled()
    }

    /// Centres a point, and comes close enough to read it if squares are small.
    pub fn close_to(self, focus: Point) -> Self {
        // Each digit of the longest number needs about nine pixels.
        let readable = f64::from(9 * (self.size.area().ilog10() + 1)).max(Self::READABLE_SCALE);
        let scale = if self.scale < readable * 0.7 { readable } else { self.scale };
        Self { scale, focus, ..self }.settled()
    }

    /// Pans as little as brings a point into view, with a square to spare.
    pub fn revealing(self, point: Point) -> Self {
        let near = |focus: f64, point: f64, frame: f64| {
            let reach = (frame / self.scale / 2.0 - 1.5).max(0.0);
            focus.max(point - reach).min(point + reach)
        };
        let Self { focus, frame, .. } = self;
        self.centred_on(Point::new(
            near(focus.x, point.x, frame.x),
            near(focus.y, point.y, frame.y),
        ))
    }

    pub fn on_screen(&self, point: Point) -> Point {
        let Self { focus, frame, scale, .. } = *self;
        let along = |point: f64, focus: f64, frame: f64| (point - focus) * scale + frame / 2.0;
        Point::new(along(point.x, focus.x, frame.x), along(point.y, focus.y, frame.y))
    }

    fn on_board(&self, pixel: Point) -> Point {
        let Self { focus, frame, scale, .. } = *self;
        let along = |pixel: f64, focus: f64, frame: f64| (pixel - frame / 2.0) / scale + focus;
        Point::new(along(pixel.x, focus.x, frame.x), along(pixel.y, focus.y, frame.y))
    }

    /// The square under a pixel. A board too thin to hit takes near misses too.
    pub fn square_at(&self, pixel: Point) -> Option<Index> {
        const SMALLEST_TARGET: f64 = 24.0;
        let along = |at: f64, side: f64| {
            let slack = (SMALLEST_TARGET / self.scale - side).max(0.0) / 2.0;
            (at >= -slack && at < side + slack).then(|| at.min(side - 1.0) as u32)
        };
        let (point, sides) = (self.on_board(pixel), self.sides());
        Some(self.size.index_at(along(point.y, sides.y)?, along(point.x, sides.x)?))
    }

    /// The top left and bottom right corners of what is in view of the board, in squares.
    pub fn visible(&self) -> (Point, Point) {
        let sides = self.sides();
        let corner = |pixel| {
            let Point { x, y } = self.on_board(pixel);
            Point::new(x.max(0.0).min(sides.x), y.max(0.0).min(sides.y))
        };
        (corner(Point::default()), corner(self.frame))
    }

    /// The squares at least partly in view.
    pub fn window(&self) -> Window {
        let (from, to) = self.visible();
        let span = |from: f64, to: f64| from as u32..to.ceil() as u32;
        Window { size: self.size, rows: span(from.y, to.y), columns: span(from.x, to.x) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: Point = Point::new(800.0, 600.0);

    fn opening(width: u32, height: u32) -> Viewport {
        Viewport::opening(Size::new(width, height).unwrap(), FRAME, 0)
    }

    #[test]
    fn a_board_opens_whole_and_centred() {
        let viewport = opening(8, 8);
        assert_eq!(viewport.window(), Window::whole(Size::CHESSBOARD));
        assert_eq!(viewport.square_at(Point::new(101.0, 1.0)), Some(0));
        assert_eq!(viewport.square_at(Point::new(699.0, 599.0)), Some(63));
        assert_eq!(viewport.square_at(Point::new(99.0, 1.0)), None);
    }

    #[test]
    fn zooming_keeps_the_square_under_the_pointer() {
        let pointer = Point::new(433.3, 217.7);
        let viewport = opening(5000, 5000);
        let zoomed = viewport.zoomed(300.0, pointer);
        assert_eq!(zoomed.square_at(pointer), viewport.square_at(pointer));
        assert!(zoomed.window().area() < 500);
        assert_eq!(zoomed.zoomed(0.0001, pointer), viewport);
    }

    #[test]
    fn the_board_cannot_be_dragged_out_of_the_frame() {
        let far = opening(100, 100).zoomed(10.0, FRAME).panned(Point::new(1e9, 1e9));
        assert_eq!(far.square_at(Point::new(1.0, 1.0)), Some(0));
    }

    #[test]
    fn coming_close_makes_even_the_longest_number_readable() {
        let scale = |side| opening(side, side).close_to(Point::new(3.0, 3.0)).scale();
        assert_eq!([scale(8), scale(30), scale(5000)], [75.0, 44.0, 72.0]);
    }

    #[test]
    fn a_long_strip_opens_readable_and_can_still_be_hit_when_fitted() {
        let strip = opening(3, 1000);
        assert_eq!(strip.window().rows, 0..14);
        assert_eq!(strip.fitted().square_at(Point::new(408.0, 0.1)), Some(2));
    }
}
