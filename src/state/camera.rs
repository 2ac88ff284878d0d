//! Zooming, panning, and the squares under the pointer and the keyboard.

use super::{Handled, Mode, Setting, State, Transport};
use crate::drawing::{Point, Viewport};
use crate::model::words::{grouped, whole_number};
use crate::model::{Index, ProblemError, Size};

#[derive(Clone, Debug)]
pub(crate) enum CameraMove {
    /// The room for the board, in pixels.
    Frame(Point),
    /// By a factor, about a pixel or else the middle.
    Zoom(f64, Option<Point>),
    /// By so many pixels.
    Pan(Point),
    Fit,
    ToggleFollowing,
    /// The pointer is over this pixel, or has left.
    Point(Option<Point>),
    /// Moves the keyboard's cursor by rows and columns.
    Cursor(i32, i32),
    /// A typed step or square.
    GoTo(String),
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
    milliseconds_to_rest: f64,
    has_frame: bool,
}

impl Camera {
    /// How long after a gesture the board is drawn in full detail again.
    const SETTLING: f64 = 200.0;

    pub(super) fn new(size: Size) -> Self {
        Self {
            viewport: Viewport::opening(size, Point::default(), 0),
            is_following: false,
            cursor: 0,
            pointed: None,
            milliseconds_to_rest: 0.0,
            has_frame: false,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.milliseconds_to_rest > 0.0
    }

    /// Starts afresh if the board has changed size.
    pub(super) fn show(&mut self, size: Size, start: Index) {
        if size != self.viewport.size() {
            let viewport = Viewport::opening(size, self.viewport.frame(), start);
            *self = Self { viewport, cursor: start, has_frame: self.has_frame, ..Self::new(size) };
        }
    }

    pub(super) fn settle(&mut self, milliseconds: f64) {
        self.milliseconds_to_rest -= milliseconds;
    }

    pub(super) fn reveal(&mut self, index: Index) {
        self.viewport = self.viewport.revealing(Point::middle_of(self.viewport.size(), index));
    }

    fn move_to(&mut self, viewport: Viewport) {
        if viewport != self.viewport {
            (self.viewport, self.milliseconds_to_rest) = (viewport, Self::SETTLING);
        }
    }

    fn go_to(&mut self, index: Index) {
        self.viewport = self.viewport.close_to(Point::middle_of(self.viewport.size(), index));
        (self.cursor, self.pointed, self.is_following) = (index, Some(index), false);
    }
}

impl State {
    pub(super) fn move_camera(&mut self, movement: CameraMove) -> Handled {
        let knight = self.knight();
        let camera = &mut self.camera;
        let (viewport, size) = (camera.viewport, camera.viewport.size());
        match movement {
            CameraMove::Frame(frame) if camera.has_frame => {
                camera.viewport = viewport.reframed(frame);
            }
            CameraMove::Frame(frame) => {
                camera.viewport = Viewport::opening(size, frame, camera.cursor);
                camera.has_frame = true;
            }
            CameraMove::Zoom(factor, anchor) => {
                let middle = Point::default().towards(viewport.frame(), 0.5);
                camera.move_to(viewport.zoomed(factor, anchor.unwrap_or(middle)));
            }
            CameraMove::Pan(by) => {
                camera.is_following = false;
                camera.move_to(viewport.panned(by));
            }
            CameraMove::Fit => (camera.viewport, camera.is_following) = (viewport.fitted(), false),
            CameraMove::ToggleFollowing => {
                camera.is_following = !camera.is_following;
                if let (true, Some(knight)) = (camera.is_following, knight) {
                    camera.viewport = viewport.close_to(knight);
                }
            }
            CameraMove::Point(pixel) => {
                camera.pointed = pixel.and_then(|at| viewport.square_at(at))
            }
            CameraMove::Cursor(down, across) => {
                let (row, column) = size.row_and_column(camera.cursor);
                camera.cursor = size.index_at(
                    row.saturating_add_signed(down).min(size.height() - 1),
                    column.saturating_add_signed(across).min(size.width() - 1),
                );
                (camera.pointed, camera.is_following) = (Some(camera.cursor), false);
                camera.reveal(camera.cursor);
            }
            CameraMove::GoTo(text) => return self.go_to(&text),
        }
        Ok(())
    }

    pub(super) fn follow_knight(&mut self) {
        if let Some(knight) = self.knight() {
            self.camera.move_to(self.camera.viewport.centred_on(knight));
        }
    }

    fn knight(&self) -> Option<Point> {
        self.scene(0).knight
    }

    fn go_to(&mut self, text: &str) -> Handled {
        let (size, from_zero) = (self.problem().size(), self.settings.is_on(Setting::FromZero));
        let trail = self.shown().map_or(self.scene(0).trail, |shown| shown.trail.view());
        // "1,000" is a row and a column, so a step is bare digits.
        let (index, step) = if let Some(number) = whole_number(text) {
            let step = u32::try_from(number.saturating_add(from_zero.into())).unwrap_or(0);
            let Some(&index) = trail.squares.get(step.wrapping_sub(1) as usize) else {
                let last = grouped(self.settings.number(trail.squares.len() as u32));
                return Err(format!("There is no such step: the last so far is {last}.").into());
            };
            (index, Some(step))
        } else {
            let square = size.parse_square(text)?;
            if !size.contains(square) {
                return Err(ProblemError::OffBoard { role: "square", square, size }.into());
            }
            (size.index(square), trail.step_on(size.index(square)))
        };
        self.camera.go_to(index);
        self.notices.announcement = self.scene(0).name_of(index);
        self.outbox.push(super::Effect::RevealBoard);
        match step {
            Some(step) if self.mode == Mode::Solve => self.transport(Transport::Seek(step)),
            _ => Ok(()),
        }
    }
}
