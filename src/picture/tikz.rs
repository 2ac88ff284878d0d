//! A picture as a `tikzpicture`, to `\input` in a paper.

use std::io::{self, Write};

use super::layout::{Layout, layers, title};
use crate::drawing::element::Hundredths;
use crate::drawing::figure::baseline;
use crate::drawing::{Colour, Detail, Figure, Look, Scene, Segment, Shape, Spot, UNIT, Window};
use crate::model::message;

/// In points: the width of the text on a usual page, and the largest square.
const WIDEST: f64 = 340.0;
const TALLEST: f64 = 540.0;
const LARGEST_SQUARE: f64 = 28.0;
/// A strip runs off the page rather than be a hairline. TeX's lengths end at 16,383 points.
const SMALLEST_SQUARE: f64 = 1.5;
/// Print is sharp, so it can be read as well as a screen with so many pixels to a point.
const PIXELS_A_POINT: f64 = 2.4;
const POINTS_A_MILLIMETRE: f64 = 72.27 / 25.4;
/// TeX holds a path in memory whole, and takes longer over it than over its pieces.
const MOST_SQUARES_UNBROKEN: u32 = 2_500;
const MOST_SEGMENTS_A_PATH: usize = 1_000;

pub(super) fn write(out: &mut dyn Write, layout: &Layout, scene: &Scene) -> io::Result<()> {
    let (width, height) = layout.extent();
    let fit = (WIDEST / f64::from(width)).min(TALLEST / f64::from(height)) * f64::from(UNIT);
    let square = match layout.millimetres() {
        Some((across, _)) => across * POINTS_A_MILLIMETRE * f64::from(UNIT) / f64::from(width),
        None => fit.clamp(SMALLEST_SQUARE, LARGEST_SQUARE),
    };
    // The paper is the background, unless another was chosen.
    let design = layout.picture.design;
    let is_transparent = design.transparent || !design.dark && design.background.is_none();
    let detail = layout.detail(scene, square * PIXELS_A_POINT);
    let is_unbroken = detail.look == Look::Ink && layout.size().area() <= MOST_SQUARES_UNBROKEN;
    let layers = layers(scene, &detail);
    let detail = Detail { is_transparent, is_unbroken, ..detail };

    let comment = message!("picture-tikz-comment", title = title(scene));
    writeln!(out, "% {}", scene.appearance.wording.say(comment))?;
    write!(out, "\\begin{{tikzpicture}}[x={square:.3}pt, y=-{square:.3}pt, even odd rule, ")?;
    writeln!(out, "line cap=round, line join=round,")?;
    writeln!(
        out,
        "  every node/.style={{anchor=base, inner sep=0pt, font=\\fontsize{{10}}{{10}}\\sffamily}}]"
    )?;
    if design.millimetres.is_some() {
        let (from, to) =
            ((-layout.margin, -layout.margin), (width - layout.margin, height - layout.margin));
        writeln!(out, "\\useasboundingbox {} rectangle {};", coordinate(from), coordinate(to))?;
    }
    let mut writer = Writer { out, point: square / f64::from(UNIT), colours: Vec::new() };
    layout.backdrop(&detail).iter().try_for_each(|figure| writer.figure(figure, 1.0))?;
    for layer in layers {
        let mut figures = layer.figures(scene, &detail, &Window::whole(layout.size()));
        figures.try_for_each(|figure| writer.figure(&figure, 1.0))?;
    }
    writeln!(out, "\\end{{tikzpicture}}")
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    /// Points a board unit.
    point: f64,
    /// Those defined so far.
    colours: Vec<Colour>,
}

impl Writer<'_> {
    /// TikZ scales only coordinates, so `zoom` carries a group's scale to pens and text.
    fn figure(&mut self, figure: &Figure, zoom: f64) -> io::Result<()> {
        let point = self.point * zoom;
        let points = |units: i32| format!("{:.3}pt", f64::from(units) * point);
        let mut options = Vec::new();
        if let Some(fill) = figure.fill {
            let is_text = matches!(figure.shape, Shape::Text { .. });
            options.push(self.colour(if is_text { "text" } else { "fill" }, fill)?);
        }
        if let Some(pen) = figure.pen {
            options.push(self.colour("draw", pen.colour)?);
            options.push(format!("line width={}", points(pen.width)));
            if let Some((dash, gap)) = pen.dashes {
                options.push(format!("dash pattern=on {} off {}", points(dash), points(gap)));
            }
        }
        let options = options.join(", ");
        match figure.shape {
            // These are a small shape on each of many squares, and none overlaps another.
            Shape::Outline(ref outline) if matches!(figure.class, "grade" | "sign" | "holes") => {
                pieces(&outline.0).try_for_each(|piece| self.outline(&options, piece))
            }
            Shape::Outline(ref outline) => self.outline(&options, &outline.0),
            Shape::RoundedBox { centre, reach, radius } if reach == (radius, radius) => {
                let (centre, radius) = (coordinate(centre), Hundredths(radius));
                writeln!(self.out, "\\path[{options}] {centre} circle[radius={radius}];")
            }
            Shape::RoundedBox { centre: (x, y), reach: (across, down), radius } => {
                let [from, to] = [(x - across, y - down), (x + across, y + down)].map(coordinate);
                let radius = points(radius);
                writeln!(
                    self.out,
                    "\\path[{options}, rounded corners={radius}] {from} rectangle {to};"
                )
            }
            Shape::Text { centre: (x, y), size, bold, ref words } => {
                let (at, scale) =
                    (coordinate((x, y + baseline(size))), f64::from(size) * point / 10.0);
                let series = if bold { "\\bfseries " } else { "" };
                writeln!(
                    self.out,
                    "\\node[{options}, scale={scale:.3}] at {at} {{{series}{words}}};"
                )
            }
            Shape::Group { centre, percent, ref figures } => {
                let (shift, scale) = (coordinate(centre), Hundredths(percent));
                writeln!(self.out, "\\begin{{scope}}[shift={{{shift}}}, scale={scale}]")?;
                // A colour defined inside the scope ends with it.
                let defined = self.colours.len();
                let zoom = zoom * f64::from(percent) / 100.0;
                figures.iter().try_for_each(|figure| self.figure(figure, zoom))?;
                self.colours.truncate(defined);
                writeln!(self.out, "\\end{{scope}}")
            }
        }
    }

    fn outline(&mut self, options: &str, mut segments: &[Segment]) -> io::Result<()> {
        use Segment::{Close, Curve, Line, Move};
        write!(self.out, "\\path[{options}]")?;
        for count in 0.. {
            let Some((&segment, rest)) = segments.split_first() else { break };
            segments = rest;
            // TeX reads a line at a time, into a buffer of limited size.
            self.out.write_all(if count % 6 == 5 { b"\n  " } else { b" " })?;
            match (segment, rest) {
                // TeX keeps a rectangle in a fifth of the memory that its four sides take.
                (Move(from), [Line(one), Line(to), Line(other), Close, rest @ ..])
                    if (*one, *other) == ((to.0, from.1), (from.0, to.1)) =>
                {
                    write!(self.out, "{} rectangle {}", coordinate(from), coordinate(*to))?;
                    segments = rest;
                }
                (Move(to), _) => write!(self.out, "{}", coordinate(to))?,
                (Line(to), _) => write!(self.out, "-- {}", coordinate(to))?,
                (Curve(one, two, to), _) => {
                    let [one, two, to] = [one, two, to].map(coordinate);
                    write!(self.out, ".. controls {one} and {two} .. {to}")?;
                }
                (Close, _) => write!(self.out, "-- cycle")?,
            }
        }
        writeln!(self.out, ";")
    }

    /// The option that gives `key` a colour, which is defined first if it is new.
    fn colour(&mut self, key: &str, colour: Colour) -> io::Result<String> {
        let hex = colour.to_string()[1..].to_ascii_uppercase();
        if !self.colours.contains(&colour) {
            self.colours.push(colour);
            writeln!(self.out, "\\definecolor{{tour{hex}}}{{HTML}}{{{hex}}}")?;
        }
        Ok(match colour.opacity() {
            100 => format!("{key}=tour{hex}"),
            percent => format!("{key}=tour{hex}, {key} opacity={}", Hundredths(percent as i32)),
        })
    }
}

/// Cuts a long outline where the pen is lifted.
fn pieces(segments: &[Segment]) -> impl Iterator<Item = &[Segment]> {
    let mut length = 0;
    segments.chunk_by(move |_, next| {
        let goes_on = length < MOST_SEGMENTS_A_PATH || !matches!(next, Segment::Move(_));
        length = if goes_on { length + 1 } else { 0 };
        goes_on
    })
}

/// In squares.
fn coordinate((x, y): Spot) -> String {
    format!("({},{})", Hundredths(x), Hundredths(y))
}
