//! Writing what is on the board as a file, or a preview of one.

use std::io::Write;

use serde::{Deserialize, Serialize};

use crate::format::{TextFormat, write_longest_json, write_path, write_tour};
use crate::model::{Index, Message, Problem, Reason, Tour, Worded, message};
use crate::picture::{Picture, PictureExport, PictureFormat, write_search_gif};
use crate::textbook::{Method, MoveOrder, Search};
use crate::words::Wording;

const PREVIEW_BYTES: usize = 4_000;
/// A preview is animated up to this many squares.
const MOST_SQUARES_IN_MOVING_PREVIEW: u32 = 1_024;

/// A file to write. Its path travels beside it.
#[derive(Serialize, Deserialize)]
pub(crate) enum Export {
    Text {
        format: TextKind,
        problem: Problem,
        from_zero: bool,
    },
    LongestJson {
        problem: Problem,
        reason: Reason,
        at_most: u32,
        wording: Wording,
    },
    Picture(PictureExport, Picture),
    /// A GIF of the `steps` steps that a search makes after its first `from`.
    Search {
        picture: Picture,
        width: Option<u32>,
        problem: Problem,
        method: Method,
        order: MoveOrder,
        stops_at_dead_end: bool,
        from: u64,
        steps: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TextKind {
    Grid,
    Moves,
    Csv,
    Json,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Preview {
    /// The beginning of it.
    Text(String),
    Image {
        format: PictureFormat,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
}

impl Export {
    /// `progress` is told how much is done, and of how much.
    pub(super) fn write(
        self,
        path: Vec<Index>,
        out: &mut dyn Write,
        progress: &mut dyn FnMut(u32, u32),
    ) -> Result<(), Message> {
        match self {
            Self::Text { format, problem, from_zero } => {
                let format = match format {
                    TextKind::Grid => TextFormat::Grid,
                    TextKind::Moves => TextFormat::Moves,
                    TextKind::Csv => TextFormat::Csv,
                    TextKind::Json => TextFormat::Json,
                };
                let written = if path.len() == problem.board().square_count() as usize {
                    let tour = Tour::from_indices(problem, path).map_err(|it| it.message())?;
                    write_tour(out, &tour, format, from_zero)
                } else {
                    write_path(out, problem.board(), &path, format, from_zero)
                };
                written.map_err(|_| message!("export-no-room"))
            }
            Self::LongestJson { problem, reason, at_most, wording } => {
                write_longest_json(out, problem.board(), &path, (&reason, at_most), wording)
                    .map_err(|_| message!("export-no-room"))
            }
            Self::Picture(export, picture) => {
                export.write(out, &picture, &path, progress).map_err(|it| it.message())
            }
            Self::Search {
                picture,
                width,
                problem,
                method,
                order,
                stops_at_dead_end,
                from,
                steps,
            } => {
                let mut search = Search::with_order(problem, method, order);
                search.step_forward(from);
                let steps = if stops_at_dead_end { search.steps_to_dead_end(steps) } else { steps };
                write_search_gif(out, &picture, search, steps, width, progress)
                    .map_err(|it| it.message())
            }
        }
    }

    pub(super) fn preview(self, path: Vec<Index>) -> Result<Preview, Message> {
        let (export, picture) = match self {
            Self::Text { .. } | Self::LongestJson { .. } => {
                return self.beginning(path).map(Preview::Text);
            }
            Self::Picture(PictureExport { format, .. }, picture)
                if matches!(format, PictureFormat::AnimatedSvg | PictureFormat::Gif)
                    && picture.board.size().area() <= MOST_SQUARES_IN_MOVING_PREVIEW =>
            {
                (PictureFormat::AnimatedSvg.into(), picture)
            }
            Self::Picture(_, picture) | Self::Search { picture, .. } => {
                (PictureExport::preview(&picture), picture)
            }
        };
        let mut bytes = Vec::new();
        Self::Picture(export, picture).write(path, &mut bytes, &mut |_, _| {})?;
        Ok(Preview::Image { format: export.format, bytes })
    }

    fn beginning(self, path: Vec<Index>) -> Result<String, Message> {
        let mut bytes = [0; PREVIEW_BYTES];
        let mut room = &mut bytes[..];
        // Running out of room is what stops the writer.
        let written = self.write(path, &mut room, &mut |_, _| {});
        let length = PREVIEW_BYTES - room.len();
        let text = String::from_utf8_lossy(&bytes[..length]);
        if length == PREVIEW_BYTES {
            Ok(format!("{text}…"))
        } else {
            written.map(|()| text.into())
        }
    }
}
