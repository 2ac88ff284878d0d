//! A tour as a standalone picture.

use std::io::{self, Write};

use crate::drawing::{Colour, NumberStyle, Palette, UNIT, Window, centre, glyphs, outline};
use crate::model::{Tour, file_name};

/// What [`write_svg`] draws. The default is a still, light picture with path and numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct SvgOptions {
    pub(crate) from_zero: bool,
    pub(crate) hide_numbers: bool,
    pub(crate) hide_path: bool,
    pub(crate) dark: bool,
    pub(crate) animated: bool,
}

impl SvgOptions {
    /// Numbers the start 0 and not 1.
    pub fn with_from_zero(self, from_zero: bool) -> Self {
        Self { from_zero, ..self }
    }
}

/// Larger boards get no numbers or labels: nobody could read them, and viewers choke on the text.
pub(crate) const MOST_NUMBERED_SQUARES: u32 = 10_000;
const ANIMATION_SECONDS: u64 = 10;

/// Writes a picture of the tour that needs no other file. Memory use does not grow with the path.
pub fn write_svg(out: &mut dyn Write, tour: &Tour, options: SvgOptions) -> io::Result<()> {
    let mut picture = Picture { out, tour, options, palette: Palette::new(options.dark) };
    picture.open()?;
    picture.squares()?;
    if !options.hide_path {
        picture.path()?;
    }
    picture.ends()?;
    if tour.size().area() <= MOST_NUMBERED_SQUARES {
        picture.labels()?;
        if !options.hide_numbers {
            picture.numbers()?;
        }
    }
    if options.animated {
        picture.knight()?;
    }
    writeln!(picture.out, "</svg>")
}

struct Picture<'a> {
    out: &'a mut dyn Write,
    tour: &'a Tour,
    options: SvgOptions,
    palette: &'a Palette,
}

impl Picture<'_> {
    fn steps(&self) -> u32 {
        self.tour.path().len() as u32
    }

    /// When the animation reaches a step, in milliseconds.
    fn time_of(&self, step: u32) -> u64 {
        u64::from(step - 1) * ANIMATION_SECONDS * 1000 / u64::from(self.steps() - 1).max(1)
    }

    /// Hides the enclosing element until a step. A viewer that does not animate shows it all.
    fn appears_at(&self, step: u32) -> String {
        match self.time_of(step) {
            time if time > 0 && self.options.animated => {
                format!(r#"<set attributeName="visibility" to="hidden" dur="{time}ms"/>"#)
            }
            _ => String::new(),
        }
    }

    fn open(&mut self) -> io::Result<()> {
        const MARGIN: i32 = UNIT * 6 / 10;
        let size = self.tour.size();
        let [width, height] =
            [size.width(), size.height()].map(|side| side as i32 * UNIT + 2 * MARGIN);
        let longest = i64::from(width.max(height));
        let longest_pixels = (longest * 2 / 5).clamp(720, 4000);
        let [across, down] =
            [width, height].map(|side| (i64::from(side) * longest_pixels / longest).max(1));
        let kind = if self.tour.is_closed() { "Closed" } else { "Open" };
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" font-family="system-ui, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>{kind} knight's tour of {size} from {}</title>
<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" fill="{}"/>"#,
            self.tour.problem().start(),
            self.palette.page
        )
    }

    fn squares(&mut self) -> io::Result<()> {
        let window = Window::whole(self.tour.size());
        for (data, colour) in [
            (outline::all_squares(&window), self.palette.light_square),
            (outline::dark_squares(&window), self.palette.dark_square),
            (outline::holes(self.tour.problem().board(), &window), self.palette.page),
        ] {
            if !data.is_empty() {
                writeln!(self.out, r#"<path fill="{colour}" fill-rule="evenodd" d="{data}"/>"#)?;
            }
        }
        Ok(())
    }

    fn path(&mut self) -> io::Result<()> {
        // A knight's move is √5 squares long.
        const MOVE_LENGTH: u32 = 224;
        let (size, path, steps) = (self.tour.size(), self.tour.path(), self.steps());
        writeln!(
            self.out,
            r#"<g data-layer="path" fill="none" stroke-width="{}">"#,
            glyphs::LINE_WIDTH
        )?;
        for stroke in outline::strokes(size, path, steps, 2..=steps) {
            write!(self.out, r#"<path stroke="{}" d="{}""#, stroke.colour, stroke.data)?;
            if !self.options.animated {
                writeln!(self.out, "/>")?;
                continue;
            }
            let from = stroke.first_step - 1;
            let (begin, end) = (self.time_of(from), self.time_of(from + stroke.moves));
            let length = stroke.moves * MOVE_LENGTH;
            writeln!(
                self.out,
                r#" stroke-dasharray="{length}">{}<animate attributeName="stroke-dashoffset" from="{length}" to="0" begin="{begin}ms" dur="{}ms"/></path>"#,
                self.appears_at(from),
                (end - begin).max(1)
            )?;
        }
        if self.tour.is_closed() {
            writeln!(
                self.out,
                r#"<path stroke="{}" stroke-dasharray="1 14" d="{}">{}</path>"#,
                self.palette.ink,
                outline::line(size, path[path.len() - 1], path[0]),
                self.appears_at(steps)
            )?;
        }
        writeln!(self.out, "</g>")
    }

    fn ends(&mut self) -> io::Result<()> {
        for (step, glyph, share) in [(1, glyphs::START, 0), (self.steps(), glyphs::END, 1)] {
            let (x, y) = centre(self.tour.size(), self.tour.path()[step as usize - 1]);
            writeln!(
                self.out,
                r#"<path transform="translate({x} {y})" fill="none" stroke="{}" stroke-width="{}" d="{glyph}">{}</path>"#,
                Colour::along_tour(share, 1),
                glyphs::LINE_WIDTH,
                self.appears_at(step)
            )?;
        }
        Ok(())
    }

    fn labels(&mut self) -> io::Result<()> {
        let size = self.tour.size();
        let below = size.height() as i32 * UNIT + 38;
        writeln!(
            self.out,
            r#"<g data-layer="labels" font-size="22" fill="{}">"#,
            self.palette.label
        )?;
        for column in 0..size.width() {
            let (x, _) = centre(size, column);
            writeln!(self.out, r#"<text x="{x}" y="{below}">{}</text>"#, file_name(column as u16))?;
        }
        for row in 0..size.height() {
            let (_, y) = centre(size, size.index_at(row, 0));
            writeln!(self.out, r#"<text x="-30" y="{}">{}</text>"#, y + 8, size.height() - row)?;
        }
        writeln!(self.out, "</g>")
    }

    fn numbers(&mut self) -> io::Result<()> {
        let style = NumberStyle::up_to(self.steps());
        let Palette { ink, plate, .. } = self.palette;
        writeln!(
            self.out,
            r#"<g data-layer="numbers" font-size="{}" font-weight="600" fill="{ink}" stroke-width="{}">"#,
            style.font_size,
            style.plate_width()
        )?;
        for (step, &index) in (1..).zip(self.tour.path()) {
            let (x, y) = centre(self.tour.size(), index);
            let mut data = String::new();
            style.add_plate(&mut data, (x, y));
            writeln!(
                self.out,
                r#"<g>{}<path stroke="{plate}" d="{data}"/><text x="{x}" y="{}">{}</text></g>"#,
                self.appears_at(step),
                y + style.baseline(),
                step - u32::from(self.options.from_zero)
            )?;
        }
        writeln!(self.out, "</g>")
    }

    fn knight(&mut self) -> io::Result<()> {
        let Palette { ink, plate, .. } = self.palette;
        write!(
            self.out,
            r#"<g visibility="hidden" stroke="{plate}" stroke-width="3"><path fill="{ink}" d="{}"/><path fill="none" d="{}"/><set attributeName="visibility" to="visible" dur="{ANIMATION_SECONDS}s"/><animateMotion dur="{ANIMATION_SECONDS}s" path="M"#,
            glyphs::KNIGHT,
            glyphs::KNIGHT_DETAIL
        )?;
        for &index in self.tour.path() {
            let (x, y) = centre(self.tour.size(), index);
            write!(self.out, " {x} {y}")?;
        }
        writeln!(self.out, r#""/></g>"#)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Board, Size, Square};

    fn picture(options: SvgOptions) -> String {
        let squares = Square::parse_list("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1").unwrap();
        let tour = Tour::new(Board::new(Size::new(4, 3).unwrap()).into(), squares).unwrap();
        let mut bytes = Vec::new();
        write_svg(&mut bytes, &tour, options).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn a_still_picture_has_every_move_and_number() {
        let svg = picture(SvgOptions::default().with_from_zero(true));
        let (path, numbers) = svg.split_once(r#"data-layer="numbers""#).unwrap();
        assert_eq!(path.matches("<path stroke=").count(), 11);
        assert_eq!(numbers.matches("<text").count(), 12);
        assert!(numbers.contains(r#"<text x="50" y="60">0</text>"#));
        assert!(!svg.contains("<set") && !svg.contains("<animate"));
    }

    #[test]
    fn layers_can_be_left_out_and_animation_put_in() {
        let svg =
            picture(SvgOptions { hide_numbers: true, animated: true, ..SvgOptions::default() });
        assert!(!svg.contains(r#"data-layer="numbers""#));
        assert_eq!(svg.matches("<animate ").count(), 11);
        assert!(svg.contains("<animateMotion"));
    }
}
