//! The flags of pictures.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use clap::Args;

use crate::Look;
use crate::cli::choice::one_of;
use crate::cli::{Outcome, output};
use crate::drawing::{Appearance, Colour, Scene};
use crate::model::{Worded, message};
use crate::picture::{Design, Picture, PictureExport, PictureFormat};
use crate::words::Wording;

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureArguments {
    /// How to draw the tour [default: by the board's size]
    #[arg(long, ignore_case = true, value_parser = one_of(Look::ALL, Look::name))]
    look: Option<Look>,
    /// The colours of the board
    #[arg(long, ignore_case = true, default_value = "light", value_parser = ["light", "dark"])]
    theme: String,
    /// The line's colour, or its first and last, such as 1b8fc7,e8981c
    #[arg(long, alias = "colors", value_name = "HEX[,HEX]", value_parser = colours)]
    colours: Option<[Colour; 2]>,
    /// The colour behind the board, or none
    #[arg(long, value_name = "HEX|none", value_parser = background)]
    background: Option<Background>,
    /// The line's width, in percent of a square
    #[arg(long, value_name = "PERCENT", value_parser = within(Design::LINE_WIDTHS))]
    line_width: Option<u32>,
    /// The picture's width on paper
    #[arg(long, alias = "millimeters", value_name = "MM", value_parser = within(Design::MILLIMETRES))]
    millimetres: Option<u32>,
    /// The width of a png or a gif
    #[arg(long, value_name = "N")]
    pixels: Option<u32>,
}

#[derive(Clone, Copy)]
struct Background(Option<Colour>);

fn colour(text: &str) -> Result<Colour, &'static str> {
    Colour::parse(text).ok_or("write a colour in hexadecimal, like 1b8fc7 or f80")
}

fn colours(text: &str) -> Result<[Colour; 2], &'static str> {
    let (first, last) = text.split_once(',').unwrap_or((text, text));
    Ok([colour(first)?, colour(last)?])
}

fn background(text: &str) -> Result<Background, &'static str> {
    (!text.eq_ignore_ascii_case("none")).then(|| colour(text)).transpose().map(Background)
}

fn within(range: RangeInclusive<u32>) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*range.start())..=i64::from(*range.end()))
}

impl PictureArguments {
    pub fn appearance(&self, wording: Wording) -> Appearance {
        Appearance { look: self.look, wording, ..Appearance::default() }
    }

    pub fn design(&self) -> Design {
        Design {
            dark: self.theme.eq_ignore_ascii_case("dark"),
            background: self.background.and_then(|it| it.0),
            transparent: self.background.is_some_and(|it| it.0.is_none()),
            line: self.colours,
            line_width: self.line_width,
            millimetres: self.millimetres,
        }
    }

    pub fn print(&self, scene: &Scene, format: PictureFormat) -> Outcome<()> {
        if format.is_pixels() && !output::has_file() && io::stdout().is_terminal() {
            return Err(message!("output-not-for-terminal", format).into());
        }
        let export = PictureExport { format, width: self.pixels };
        let picture = Picture::of(scene).with(self.design());
        export.measure(&picture).map_err(|error| error.message())?;
        output::print(|out| Ok(export.write(out, &picture, scene.path.squares, &mut |_, _| {})?))
    }
}
