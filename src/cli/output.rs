//! Results to standard output, everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::{Look, SvgOptions, TextFormat, Tour, write_svg, write_tikz, write_tour};
use clap::{Args, ValueEnum};

use crate::cli::Outcome;
use crate::cli::choice::one_of;

#[derive(Args)]
pub struct OutputArguments {
    /// Number the start 0 instead of 1
    #[arg(long)]
    pub from_zero: bool,
    /// What to write to standard output
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Grid)]
    pub format: Format,
    /// How svg and tikz draw the tour [default: by the board's size]
    #[arg(long, ignore_case = true, value_parser = one_of(Look::ALL, Look::name))]
    pub look: Option<Look>,
    /// The page's address, to put in front of a link
    #[arg(long, value_name = "URL")]
    pub base: Option<String>,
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

/// Writes to standard output. A reader that stops early, as `head` does, is not an error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome<()> {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {error}").into())
        }
        _ => Ok(()),
    }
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
            Self::Svg | Self::Tikz | Self::None => None,
        }
    }
}

impl OutputArguments {
    pub fn picture(&self) -> SvgOptions {
        SvgOptions::default().with_from_zero(self.from_zero).with_look(self.look)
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

pub fn print_tour(tour: &Tour, arguments: &OutputArguments) -> Outcome<()> {
    let from_zero = arguments.from_zero;
    match (arguments.format, arguments.format.text()) {
        (_, Some(format)) => print_text(arguments, |out| write_tour(out, tour, format, from_zero)),
        (Format::Svg, _) => print(|out| write_svg(out, tour, arguments.picture())),
        (Format::Tikz, _) => print(|out| write_tikz(out, tour, arguments.picture())),
        _ => Ok(()),
    }
}

/// "An open tour of the 8x8 board, from a8 to h1."
pub fn describe(tour: &Tour) -> String {
    let kind = if tour.is_closed() { "A closed" } else { "An open" };
    let problem = tour.problem();
    let end = tour.square_at(problem.board().square_count()).unwrap_or(problem.start());
    format!("{kind} tour of the {} board, from {} to {end}.", tour.size(), problem.start())
}

/// A number with commas between the thousands.
pub fn grouped(number: u64) -> impl Display {
    indicatif::HumanCount(number)
}

/// "1 tour", "1,728 tours".
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}
