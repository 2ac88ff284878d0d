//! A picture as a `tikzpicture`, to `\input` in a paper.

use std::io::{self, Write};

use super::sheet::{Sheet, title};
use crate::drawing::element::Hundredths;
use crate::drawing::figure::baseline;
use crate::drawing::{
    Colour, Detail, Figure, Layer, Outline, Scene, Segment, Shape, Spot, UNIT, Window,
};

/// In points: the width of the text on a usual page, and the largest square.
const WIDEST: f64 = 340.0;
const TALLEST: f64 = 540.0;
const LARGEST_SQUARE: f64 = 28.0;
/// A strip runs off the page rather than be a hairline. TeX's lengths end at 16,383 points.
const SMALLEST_SQUARE: f64 = 1.5;
/// Print is sharp, so it can be read as well as a screen with so many pixels to a point.
const PIXELS_A_POINT: f64 = 2.4;

pub(super) fn write(out: &mut dyn Write, sheet: &Sheet, scene: &Scene) -> io::Result<()> {
    let (width, height) = sheet.extent();
    let fit = (WIDEST / f64::from(width)).min(TALLEST / f64::from(height)) * f64::from(UNIT);
    let square = fit.clamp(SMALLEST_SQUARE, LARGEST_SQUARE);
    // The paper is the background, unless the picture is a dark one.
    let is_transparent = sheet.picture.transparent || !scene.appearance.dark;
    let detail = Detail { is_transparent, ..sheet.detail(scene, square * PIXELS_A_POINT) };

    writeln!(out, "% {}. It needs \\usepackage{{tikz}}.", title(scene))?;
    write!(out, "\\begin{{tikzpicture}}[x={square:.3}pt, y=-{square:.3}pt, even odd rule, ")?;
    writeln!(out, "line cap=round, line join=round,")?;
    writeln!(
        out,
        "  every node/.style={{anchor=base, inner sep=0pt, font=\\fontsize{{10}}{{10}}\\sffamily}}]"
    )?;
    let mut writer = Writer { out, point: square / f64::from(UNIT), colours: Vec::new() };
    sheet.backdrop(&detail).iter().try_for_each(|figure| writer.figure(figure, 1.0))?;
    for layer in Layer::ALL {
        let mut figures = layer.figures(scene, &detail, &Window::whole(sheet.size()));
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
            Shape::Outline(ref outline) => self.outline(&options, outline),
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

    fn outline(&mut self, options: &str, outline: &Outline) -> io::Result<()> {
        write!(self.out, "\\path[{options}]")?;
        for (count, &segment) in outline.0.iter().enumerate() {
            // TeX reads a line at a time, into a buffer of limited size.
            self.out.write_all(if count % 6 == 5 { b"\n  " } else { b" " })?;
            match segment {
                Segment::Move(to) => write!(self.out, "{}", coordinate(to))?,
                Segment::Line(to) => write!(self.out, "-- {}", coordinate(to))?,
                Segment::Curve(one, two, to) => {
                    let [one, two, to] = [one, two, to].map(coordinate);
                    write!(self.out, ".. controls {one} and {two} .. {to}")?;
                }
                Segment::Close => write!(self.out, "-- cycle")?,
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

/// In squares.
fn coordinate((x, y): Spot) -> String {
    format!("({},{})", Hundredths(x), Hundredths(y))
}
