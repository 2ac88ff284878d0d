//! The word or the picture that the board is shaped after.

use super::outbox::Outbox;
use crate::jobs::{EngineTask, Lane, Tracing};
use crate::silhouette::Pixels;

#[derive(Clone, Debug)]
pub(crate) enum TraceAction {
    /// A word, as the browser has drawn it.
    Word(Pixels),
    Picture(Pixels),
    Rows(u32),
    Invert(bool),
}

#[derive(Default)]
pub(crate) struct Tracer {
    pixels: Option<Pixels>,
    chosen_rows: Option<u32>,
    /// Whether it is a picture, which can be inverted.
    pub is_picture: bool,
    pub is_inverted: bool,
}

impl Tracer {
    pub const ROWS: [u32; 8] = [12, 16, 20, 30, 40, 60, 100, 150];

    /// Letters are clear at 20 squares. An emoji or a picture has more in it.
    pub fn rows(&self) -> u32 {
        let is_compact =
            self.pixels.as_ref().is_some_and(|it| self.is_picture || 2 * it.width < 3 * it.height);
        self.chosen_rows.unwrap_or(if is_compact { 40 } else { 20 })
    }

    pub(super) fn act(&mut self, action: TraceAction, is_closed: bool, out: &mut Outbox) {
        let is_picture = matches!(action, TraceAction::Picture(_));
        match action {
            TraceAction::Word(pixels) | TraceAction::Picture(pixels) => {
                *self = Self { pixels: Some(pixels), is_picture, is_inverted: false, ..*self };
            }
            TraceAction::Rows(rows) => self.chosen_rows = Some(rows),
            TraceAction::Invert(is_inverted) => self.is_inverted = is_inverted,
        }
        if let Some(pixels) = self.pixels.clone() {
            let tracing =
                Tracing { pixels, rows: self.rows(), is_inverted: self.is_inverted, is_closed };
            out.start(Lane::Remake, EngineTask::Trace(tracing), Vec::new());
        }
    }
}
