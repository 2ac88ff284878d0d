//! Taking the tour away as a file or on the clipboard.

use super::work::{Lane, Task, copy_of};
use super::{Effect, Handled, Setting, State};
use crate::model::words::grouped;
use crate::picture::SvgOptions;
use crate::picture::svg::MOST_NUMBERED_SQUARES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum FileKind {
    Svg,
    AnimatedSvg,
    Png,
    Grid,
    Moves,
    Csv,
    Json,
    /// The link itself, for when it is too long to send.
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Download,
    Copy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Export(pub FileKind, pub Delivery);

/// The clipboard holds its text in one piece, where a download streams.
const MOST_COPIED_SQUARES: u32 = 1_000_000;

impl FileKind {
    /// The end of the file's name, and its media type.
    pub fn suffix_and_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Svg => (".svg", "image/svg+xml"),
            Self::AnimatedSvg => ("-animated.svg", "image/svg+xml"),
            Self::Png => (".png", "image/png"),
            Self::Grid => ("-grid.txt", "text/plain"),
            Self::Moves => ("-moves.txt", "text/plain"),
            Self::Csv => (".csv", "text/csv"),
            Self::Json => (".json", "application/json"),
            Self::Link => ("-link.txt", "text/plain"),
        }
    }
}

impl State {
    /// Whether a PNG is the far view, coloured by step, and not the SVG picture.
    pub fn exports_far_view(&self) -> bool {
        self.problem().size().area() > MOST_NUMBERED_SQUARES
    }

    pub(super) fn export(&mut self, export @ Export(kind, delivery): Export) -> Handled {
        let problem = self.problem().clone();
        let size = problem.size();
        let name = format!("knights-tour-{size}-{}{}", problem.start(), kind.suffix_and_type().0);
        let needs_no_job =
            kind == FileKind::Link || kind == FileKind::Png && self.exports_far_view();
        if !needs_no_job {
            let limit = match (kind, delivery) {
                (FileKind::AnimatedSvg, _) => Some(("animate", MOST_NUMBERED_SQUARES)),
                (_, Delivery::Copy) => Some(("copy", MOST_COPIED_SQUARES)),
                _ => None,
            };
            if let Some((verb, most)) = limit.filter(|&(_, most)| size.area() > most) {
                let (squares, most) = (grouped(size.area()), grouped(most));
                return Err(format!(
                    "A {size} tour has {squares} squares, too many to {verb}: the limit is \
                     {most}. Any still picture or text can be downloaded."
                )
                .into());
            }
            let shown = self.shown_tour().ok_or("There is no tour to export yet.")?;
            let (path, options) = (copy_of(shown.trail.squares())?, self.picture_options(kind));
            self.outbox.start(Lane::Export, Task::Export(kind, options), &problem, path);
        }
        self.emit(Effect::Deliver(export, name))
    }

    fn picture_options(&self, kind: FileKind) -> SvgOptions {
        SvgOptions {
            from_zero: self.settings.is_on(Setting::FromZero),
            hide_numbers: !self.settings.is_on(Setting::Numbers),
            hide_path: !self.settings.is_on(Setting::Path),
            dark: self.device.is_dark,
            animated: kind == FileKind::AnimatedSvg,
            look: None,
        }
    }
}
