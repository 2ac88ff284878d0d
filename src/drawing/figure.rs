//! The few shapes that everything is drawn with, in board units.
//!
//! The layers turn a scene into figures. The screen, SVG, TikZ and the canvas only draw figures.

use std::ops::Range;

use super::Colour;

/// Across and down, in board units.
pub(crate) type Spot = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub shape: Shape,
    pub fill: Option<Colour>,
    pub pen: Option<Pen>,
    /// What it is, for the style sheet. Most figures need none.
    pub class: &'static str,
    /// In an animation, the knight's place along the path when it begins to appear and when it is
    /// complete. Empty if it appears at once.
    pub during: Range<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Filled by the even-odd rule.
    Outline(Outline),
    /// A circle if `radius` is both of `reach`, which is half the width and half the height.
    RoundedBox { centre: Spot, reach: Spot, radius: i32 },
    /// Digits or small letters.
    Text { centre: Spot, size: i32, bold: bool, words: String },
    /// Figures about their own origin, moved to `centre` and scaled.
    Group { centre: Spot, percent: i32, figures: Vec<Figure> },
}

/// A line with round ends and corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub width: i32,
    /// The lengths of a dash and of the gap after it.
    pub dashes: Option<(i32, i32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outline(pub Vec<Segment>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Segment {
    Move(Spot),
    Line(Spot),
    /// A cubic Bézier curve: two control points and the end.
    Curve(Spot, Spot, Spot),
    Close,
}

impl Figure {
    pub fn new(shape: Shape) -> Self {
        Self { shape, fill: None, pen: None, class: "", during: 0..0 }
    }

    pub fn outline(outline: Outline) -> Self {
        Self::new(Shape::Outline(outline))
    }

    pub fn rounded_box(centre: Spot, reach: Spot, radius: i32) -> Self {
        Self::new(Shape::RoundedBox { centre, reach, radius })
    }

    pub fn circle(centre: Spot, radius: i32) -> Self {
        Self::rounded_box(centre, (radius, radius), radius)
    }

    pub fn text(centre: Spot, size: i32, bold: bool, words: impl ToString) -> Self {
        Self::new(Shape::Text { centre, size, bold, words: words.to_string() })
    }

    pub fn group(centre: Spot, percent: i32, figures: Vec<Self>) -> Self {
        Self::new(Shape::Group { centre, percent, figures })
    }

    pub fn filled(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }

    pub fn stroked(self, colour: Colour, width: i32) -> Self {
        Self { pen: Some(Pen { colour, width, dashes: None }), ..self }
    }

    pub fn dashed(self, dash: i32, gap: i32) -> Self {
        Self { pen: self.pen.map(|pen| Pen { dashes: Some((dash, gap)), ..pen }), ..self }
    }

    pub fn classed(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn appearing_at(self, position: u32) -> Self {
        Self { during: position..position, ..self }
    }

    pub fn is_empty(&self) -> bool {
        matches!(&self.shape, Shape::Outline(outline) if outline.0.is_empty())
    }
}

impl Outline {
    /// Reads this project's own glyphs: SVG path data of `M`, `L`, `C` and `Z`, each written out
    /// and set off by spaces, with whole numbers.
    pub fn glyph(data: &str) -> Self {
        let mut words = data.split_ascii_whitespace();
        let mut segments = Vec::new();
        while let Some(command) = words.next() {
            let mut number = || words.next().and_then(|it| it.parse().ok()).expect("a number");
            let mut spot = || (number(), number());
            segments.push(match command {
                "M" => Segment::Move(spot()),
                "L" => Segment::Line(spot()),
                "C" => Segment::Curve(spot(), spot(), spot()),
                "Z" => Segment::Close,
                _ => unreachable!("a glyph has only these commands"),
            });
        }
        Self(segments)
    }

    pub fn line(from: Spot, to: Spot) -> Self {
        Self(vec![Segment::Move(from), Segment::Line(to)])
    }

    /// Lifts the pen only if it is not at `from` already.
    pub fn add_line(&mut self, from: Spot, to: Spot) {
        if self.0.last() != Some(&Segment::Line(from)) {
            self.0.push(Segment::Move(from));
        }
        self.0.push(Segment::Line(to));
    }

    pub fn add_polygon(&mut self, corners: &[Spot]) {
        self.0.push(Segment::Move(corners[0]));
        self.0.extend(corners[1..].iter().map(|&corner| Segment::Line(corner)));
        self.0.push(Segment::Close);
    }

    pub fn add_rectangle(&mut self, (left, top): Spot, (right, bottom): Spot) {
        self.add_polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)]);
    }

    pub fn add_copy(&mut self, glyph: &Self, (across, down): Spot) {
        let moved = |(x, y): Spot| (x + across, y + down);
        self.0.extend(glyph.0.iter().map(|&segment| match segment {
            Segment::Move(to) => Segment::Move(moved(to)),
            Segment::Line(to) => Segment::Line(moved(to)),
            Segment::Curve(one, two, to) => Segment::Curve(moved(one), moved(two), moved(to)),
            Segment::Close => Segment::Close,
        }));
    }
}

/// How far below the middle of a line of digits its baseline lies.
pub(crate) fn baseline(font_size: i32) -> i32 {
    font_size * 36 / 100
}
