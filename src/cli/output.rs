//! Results to standard output or a file, everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::OnceLock;

use clap::{Args, ValueEnum};

use crate::cli::Outcome;
use crate::cli::destination::Destination;
use crate::cli::language;
pub use crate::cli::language::wording;
use crate::cli::picture::PictureArguments;
use crate::drawing::Scene;
use crate::format::{Content, Link, TourCode, ViewKeys};
use crate::model::{Axes, Message, message};
use crate::picture::{PictureFormat, tour_scene};
use crate::words::{Language, Wording};
use crate::{TextFormat, Tour, write_tour};

static FILE: OnceLock<Destination> = OnceLock::new();

/// The flags that every command has.
#[derive(Args)]
pub struct CommonArguments {
    /// Write the result to this file; its extension chooses the format, if --format does not
    #[arg(long, short, global = true, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,
    /// The language of sentences and sheets
    #[arg(long, global = true, default_value = "en", help_heading = "Output")]
    #[arg(value_parser = language::named)]
    lang: Language,
}

impl CommonArguments {
    /// Holds for the rest of the run.
    pub fn apply(&self) {
        if let Some(path) = self.output.clone().filter(|path| path.as_os_str() != "-") {
            FILE.get_or_init(|| Destination::new(path));
        }
    }
}

pub fn has_file() -> bool {
    FILE.get().is_some()
}

#[derive(Args)]
pub struct OutputArguments {
    /// Number the start 0 instead of 1
    #[arg(long)]
    pub from_zero: bool,
    /// What to write
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Grid)]
    pub format: Format,
    /// The page's address, to put in front of a link
    #[arg(long, value_name = "URL")]
    pub base: Option<String>,
    #[command(flatten)]
    pub picture: PictureArguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Step numbers, top row first, with # for a hole
    Grid,
    /// Square names in the order visited
    Moves,
    /// The grid, comma-separated
    Csv,
    /// A standalone picture
    Svg,
    /// A picture for LaTeX
    Tikz,
    /// A picture in pixels
    Png,
    /// A looping animation
    Gif,
    /// A link to the page, from # on
    Link,
    /// One object, for every answer
    Json,
    /// Nothing: only the exit status
    None,
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn say(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Writes a result. A reader that stops early, as `head` does, is not an error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome<()> {
    let sink: Box<dyn Write> = match FILE.get() {
        Some(file) => Box::new(file),
        None => Box::new(io::stdout().lock()),
    };
    let mut out = io::BufWriter::with_capacity(1 << 16, sink);
    let cause = match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => error.to_string(),
        _ => return Ok(()),
    };
    Err(match FILE.get() {
        Some(file) => message!("output-file-failed", file = file.path.display().to_string(), cause),
        None => message!("output-failed", cause),
    }
    .into())
}

impl Format {
    /// The library's name for this format, if it is one of the text formats.
    pub fn text(self) -> Option<TextFormat> {
        match self {
            Self::Grid => Some(TextFormat::Grid),
            Self::Moves => Some(TextFormat::Moves),
            Self::Csv => Some(TextFormat::Csv),
            Self::Json => Some(TextFormat::Json),
            Self::Link => Some(TextFormat::Link),
            Self::Svg | Self::Tikz | Self::Png | Self::Gif | Self::None => None,
        }
    }

    pub fn picture(self) -> Option<PictureFormat> {
        match self {
            Self::Svg => Some(PictureFormat::Svg),
            Self::Tikz => Some(PictureFormat::Tikz),
            Self::Png => Some(PictureFormat::Png),
            Self::Gif => Some(PictureFormat::Gif),
            _ => None,
        }
    }
}

impl OutputArguments {
    /// Prints nothing unless the format is a picture.
    pub fn print_scene(&self, scene: &Scene) -> Outcome<()> {
        self.format.picture().map_or(Ok(()), |format| self.picture.print(scene, format))
    }

    /// What goes in front of the result: the page's address for a link, and otherwise nothing.
    pub fn link_base(&self) -> &str {
        let base = self.base.as_deref().filter(|_| self.format == Format::Link);
        // An address copied from the page still has the last tour's link on it.
        base.and_then(|base| base.split('#').next()).unwrap_or("")
    }
}

/// Prints one of the text formats, with the base address in front of a link.
pub fn print_text(
    arguments: &OutputArguments,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Outcome<()> {
    print(|out| out.write_all(arguments.link_base().as_bytes()).and_then(|()| write(out)))
}

/// `is_plain` says that the tour lacks its question's style.
pub fn print_tour(
    tour: &Tour,
    is_plain: bool,
    arguments: &OutputArguments,
    wording: Wording,
) -> Outcome<()> {
    let from_zero = wording.from_zero;
    match arguments.format.text() {
        Some(TextFormat::Link) => {
            let mut link = Link::new(tour.problem().clone(), Content::Tour(TourCode::encode(tour)));
            let axes = Some(wording.naming.axes).filter(|&axes| axes != Axes::default());
            link.view = ViewKeys { from_zero, axes, plain: is_plain, ..link.view };
            print_text(arguments, |out| writeln!(out, "{link}"))
        }
        Some(format) => print_text(arguments, |out| write_tour(out, tour, format, from_zero)),
        None => arguments.print_scene(&tour_scene(tour, arguments.picture.appearance(wording))),
    }
}

/// "An open tour of the 8x8 board, from a8 to h1."
pub fn describe(tour: &Tour) -> Message {
    let (problem, size) = (tour.problem(), tour.size());
    let start = problem.start();
    let end = tour.square_at(problem.board().square_count()).unwrap_or(start);
    message!("solve-tour", closed = tour.is_closed(), size, start, end).on(size)
}
