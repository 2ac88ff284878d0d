//! Zooming, panning, and the squares under the pointer and the keyboard.

use crate::drawing::{Point, Viewport};
use crate::model::{Index, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CameraMove {
    /// The room for the board, in pixels.
    Frame(Point),
    /// By a factor, about a pixel or else the middle.
    Zoom(f64, Option<Point>),
    /// By so many pixels.
    Pan(Point),
    Fit,
    /// Comes near enough to the knight to show the path.
    SeeMoves,
    ToggleFollowing,
    /// The pointer is over this pixel, or has left.
    Point(Option<Point>),
    /// The pointer goes down on this pixel.
    Press(Point),
    /// Moves the keyboard's cursor by rows and columns.
    Cursor(i32, i32),
}

impl CameraMove {
    pub const CLOSER: Self = Self::Zoom(2.0, None);
    pub const FARTHER: Self = Self::Zoom(0.5, None);
}

pub(crate) struct Camera {
    pub viewport: Viewport,
    pub is_following: bool,
    pub cursor: Index,
    /// The square whose name and step are on show.
    pub pointed: Option<Index>,
    /// The square that a click means, even if the view has moved since the press.
    pub pressed: Option<Index>,
    milliseconds_to_rest: f64,
    has_frame: bool,
}

impl Camera {
    /// How long after a gesture the board is drawn in full detail again.
    const SETTLING: f64 = 200.0;
    /// With more squares in view the board is a picture, and its path is not drawn.
    const MOST_SQUARES_WITH_PATH: usize = 10_000;
    /// Pixels a square at which the moves are plain to see.
    const MOVES_SCALE: f64 = 16.0;

    pub fn new(size: Size) -> Self {
        Self {
            viewport: Viewport::opening(size, Point::default(), 0),
            is_following: false,
            cursor: 0,
            pointed: None,
            pressed: None,
            milliseconds_to_rest: 0.0,
            has_frame: false,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.milliseconds_to_rest > 0.0
    }

    /// Whether squares are too small to see the moves, or to aim at.
    pub fn is_far(&self) -> bool {
        self.viewport.window().area() > Self::MOST_SQUARES_WITH_PATH
    }

    /// Whether there is any use in zooming: the squares are small, or some are out of view.
    pub fn needs_zoom(&self) -> bool {
        self.has_frame && (self.viewport.scale() < 30.0 || !self.viewport.is_fitted())
    }

    /// Starts afresh if the board has changed size.
    pub fn show(&mut self, size: Size, start: Index) {
        if size != self.viewport.size() {
            let viewport = Viewport::opening(size, self.viewport.frame(), start);
            *self = Self { viewport, cursor: start, has_frame: self.has_frame, ..Self::new(size) };
        }
    }

    pub fn settle(&mut self, milliseconds: f64) {
        self.milliseconds_to_rest -= milliseconds;
    }

    pub fn reveal(&mut self, index: Index) {
        self.viewport = self.viewport.revealing(self.middle_of(index));
    }

    pub fn follow(&mut self, knight: Point) {
        self.move_to(self.viewport.centred_on(knight));
    }

    /// Comes near enough to read a square's number.
    pub fn go_to(&mut self, index: Index) {
        self.viewport = self.viewport.close_to(self.middle_of(index));
        (self.cursor, self.pointed, self.is_following) = (index, Some(index), false);
    }

    /// Comes near enough to see the moves, and leaves the square where it is on the screen.
    pub fn approach(&mut self, index: Index) {
        let anchor = self.viewport.on_screen(self.middle_of(index));
        self.viewport = self.viewport.zoomed(Self::MOVES_SCALE / self.viewport.scale(), anchor);
        (self.cursor, self.is_following) = (index, false);
    }

    pub fn act(&mut self, movement: CameraMove, knight: Option<Point>) {
        let (viewport, size) = (self.viewport, self.viewport.size());
        let middle = Point::default().towards(viewport.frame(), 0.5);
        match movement {
            CameraMove::Frame(frame) if self.has_frame => self.viewport = viewport.reframed(frame),
            CameraMove::Frame(frame) => {
                self.viewport = Viewport::opening(size, frame, self.cursor);
                self.has_frame = true;
            }
            CameraMove::Zoom(factor, anchor) => {
                self.move_to(viewport.zoomed(factor, anchor.unwrap_or(middle)));
            }
            CameraMove::Pan(by) => {
                self.is_following = false;
                self.move_to(viewport.panned(by));
            }
            CameraMove::Fit => (self.viewport, self.is_following) = (viewport.fitted(), false),
            CameraMove::SeeMoves => {
                let near = viewport.zoomed(Self::MOVES_SCALE / viewport.scale(), middle);
                self.viewport = near.centred_on(knight.unwrap_or(self.middle_of(self.cursor)));
            }
            CameraMove::ToggleFollowing => {
                self.is_following = !self.is_following;
                if let (true, Some(knight)) = (self.is_following, knight) {
                    self.viewport = viewport.close_to(knight);
                }
            }
            CameraMove::Point(pixel) => self.pointed = pixel.and_then(|at| viewport.square_at(at)),
            CameraMove::Press(pixel) => self.pressed = viewport.square_at(pixel),
            CameraMove::Cursor(down, across) => {
                let (row, column) = size.row_and_column(self.cursor);
                self.cursor = size.index_at(
                    row.saturating_add_signed(down).min(size.height() - 1),
                    column.saturating_add_signed(across).min(size.width() - 1),
                );
                (self.pointed, self.is_following) = (Some(self.cursor), false);
                self.reveal(self.cursor);
            }
        }
    }

    fn middle_of(&self, index: Index) -> Point {
        Point::middle_of(self.viewport.size(), index)
    }

    fn move_to(&mut self, viewport: Viewport) {
        if viewport != self.viewport {
            (self.viewport, self.milliseconds_to_rest) = (viewport, Self::SETTLING);
        }
    }
}
