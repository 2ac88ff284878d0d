//! A figure as an SVG element, for the page and for files alike.

use std::fmt::{self, Display};

use super::figure::baseline;
use super::{Colour, Figure, Outline, Segment, Shape};

/// What the elements leave to the `<svg>` around them.
pub(crate) const INHERITED: [(&str, &str); 5] = [
    ("fill", "none"),
    ("fill-rule", "evenodd"),
    ("stroke-linecap", "round"),
    ("stroke-linejoin", "round"),
    ("text-anchor", "middle"),
];

/// A tag and its attributes. A text's words and a group's figures go inside it.
pub(crate) struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
}

impl Element {
    pub fn of(figure: &Figure) -> Self {
        let mut element = Self { tag: "g", attributes: Vec::new() };
        if !figure.class.is_empty() {
            element.set("class", &figure.class);
        }
        if let Some(fill) = figure.fill {
            element.set_colour("fill", "fill-opacity", fill);
        }
        if let Some(pen) = figure.pen {
            element.set_colour("stroke", "stroke-opacity", pen.colour);
            element.set("stroke-width", &pen.width);
            if let Some((dash, gap)) = pen.dashes {
                element.set("stroke-dasharray", &format_args!("{dash} {gap}"));
            }
        }
        element.set_shape(&figure.shape);
        element
    }

    fn set_shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Outline(ref outline) => {
                self.tag = "path";
                self.set("d", outline);
            }
            Shape::RoundedBox { centre: (x, y), reach, radius } if reach == (radius, radius) => {
                self.tag = "circle";
                self.set_numbers(&[("cx", x), ("cy", y), ("r", radius)]);
            }
            Shape::RoundedBox { centre: (x, y), reach: (across, down), radius } => {
                self.tag = "rect";
                self.set_numbers(&[("x", x - across), ("y", y - down), ("rx", radius)]);
                self.set_numbers(&[("width", 2 * across), ("height", 2 * down)]);
            }
            Shape::Text { centre: (x, y), size, bold, .. } => {
                self.tag = "text";
                self.set_numbers(&[("font-size", size), ("x", x), ("y", y + baseline(size))]);
                if bold {
                    self.set("font-weight", &600);
                }
            }
            Shape::Group { centre: (x, y), percent, .. } => {
                let scale = Hundredths(percent);
                self.set("transform", &format_args!("translate({x} {y}) scale({scale})"));
            }
        }
    }

    pub fn set(&mut self, name: &'static str, value: &dyn Display) {
        self.attributes.push((name, value.to_string()));
    }

    fn set_numbers(&mut self, numbers: &[(&'static str, i32)]) {
        numbers.iter().for_each(|(name, number)| self.set(name, number));
    }

    fn set_colour(&mut self, name: &'static str, opacity_name: &'static str, colour: Colour) {
        self.set(name, &colour);
        if colour.opacity() < 100 {
            self.set(opacity_name, &Hundredths(colour.opacity() as i32));
        }
    }
}

/// Displayed as a decimal, with no needless zeros.
pub(crate) struct Hundredths(pub i32);

impl Display for Hundredths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        match (size / 100, size % 100) {
            (whole, 0) => write!(out, "{sign}{whole}"),
            (whole, part) if part % 10 == 0 => write!(out, "{sign}{whole}.{}", part / 10),
            (whole, part) => write!(out, "{sign}{whole}.{part:02}"),
        }
    }
}

/// SVG path data. Lines are relative, which keeps a large board's file small.
impl Display for Outline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pen = (0, 0);
        for &segment in &self.0 {
            match segment {
                Segment::Move((x, y)) => write!(out, "M{x} {y}")?,
                Segment::Line((x, y)) => write!(out, "l{} {}", x - pen.0, y - pen.1)?,
                Segment::Curve((a, b), (c, d), (x, y)) => write!(out, "C{a} {b} {c} {d} {x} {y}")?,
                Segment::Close => out.write_str("z")?,
            }
            if let Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) = segment {
                pen = to;
            }
        }
        Ok(())
    }
}
