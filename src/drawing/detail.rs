//! What is drawn, and how boldly, at each size of square.

use super::{Colour, Colouring, Look, MarkKind, Palette, Scene, UNIT, Viewport};

const SMALLEST_FONT_PIXELS: f64 = 7.0;
/// On a larger board that is in view as a whole, small numbers only blur the path's figure.
const MOST_SQUARES_WITH_SMALL_NUMBERS: u32 = 20 * 20;
/// There they wait until they are this many times the smallest.
const CROWDED_FONT: f64 = 1.6;
const SMALLEST_CHEQUER_PIXELS: f64 = 2.0;
/// From this many squares, discs under the numbers would bury the path.
const FEWEST_SQUARES_WITH_LIGHT_NUMBERS: u32 = 140;
/// Smaller squares show no chequers in any look, and their holes are a flat tone.
const SMALLEST_PATTERN_PIXELS: f64 = 8.0;
/// On smaller squares the marks are enlarged, so that they are as large as they would be on these.
const SMALLEST_MARK_PIXELS: f64 = 20.0;

/// The rules for one scene at one scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Detail {
    /// Pixels a square.
    pub scale: f64,
    pub palette: Palette,
    /// The one asked for, or else the one chosen by size.
    pub look: Look,
    /// Their strength, in percent.
    pub chequers: u32,
    pub lettering: Lettering,
    pub has_numbers: bool,
    pub line_width: i32,
    /// The size of the marks, in percent of a square.
    pub mark_size: i32,
    pub colouring: Colouring,
    /// Whether the path is pale, to let the faults on a large board stand out.
    pub is_pale: bool,
    /// Whether to leave out the page, and the paper under a bare path.
    pub is_transparent: bool,
    /// Whether the path is one stroke, which a plotter can draw without lifting its pen.
    pub is_unbroken: bool,
}

impl Detail {
    pub fn new(scene: &Scene, scale: f64) -> Self {
        let lettering = Lettering::of(scene);
        Self::lettered(scene, scale, lettering, lettering.legibility(scale))
    }

    /// The screen can be zoomed, so it weighs numbers and squares against the view as a whole.
    pub fn on_screen(scene: &Scene, viewport: &Viewport) -> Self {
        let (scale, squares) = (viewport.scale(), scene.board.square_count());
        let is_auto = scene.appearance.look.is_none();
        let is_crowded = squares > MOST_SQUARES_WITH_SMALL_NUMBERS;
        let lettering = Lettering::of(scene);
        let lettering = if is_crowded { lettering } else { lettering.enlarged_for(scale) };
        let margin = if is_crowded && is_auto && viewport.is_fitted() { CROWDED_FONT } else { 1.0 };
        let mut detail =
            Self::lettered(scene, scale, lettering, lettering.legibility(scale) / margin);
        // A small board has the same colours on a phone as on a desk.
        if detail.has_numbers && !lettering.is_light {
            detail.chequers = 100;
        }
        // Where no path has been, there would be nothing to see.
        let has_gaps = scene.path.squares.len() < squares as usize;
        if has_gaps && (is_auto || !viewport.is_fitted()) && scale >= SMALLEST_CHEQUER_PIXELS {
            detail.chequers = detail.chequers.max(50);
        }
        // A refusal's proof may speak of the squares' colours.
        if scene.path.squares.is_empty() && detail.is_pale {
            detail.palette = Palette::chequered(scene.appearance.dark);
        }
        detail
    }

    fn lettered(scene: &Scene, scale: f64, lettering: Lettering, legibility: f64) -> Self {
        let chosen = if legibility >= 1.0 { Look::Board } else { Look::Line };
        let look = scene.appearance.look.unwrap_or(chosen);
        let has_numbers = look == Look::Board && legibility >= 1.0 && scene.appearance.numbers;
        let chequers = if look == Look::Board && scale >= SMALLEST_PATTERN_PIXELS {
            // In tenths, so that most steps of a zoom change no colour.
            let tenths = ((legibility - 0.7) * 10.0).clamp(3.0, 10.0) as u32;
            tenths * if lettering.is_light { 6 } else { 10 }
        } else {
            0
        };
        let line_width = match (has_numbers, lettering.is_light) {
            (true, false) => 7,
            (true, true) => 8,
            // Parallel moves are 45 units apart, and must not run together.
            (false, _) => (10.0 + 85.0 / scale).min(34.0) as i32,
        };
        let palette = if chequers > 0 { Palette::chequered } else { Palette::new };
        let has_faults = || scene.marks.iter().any(|mark| mark.kind == MarkKind::Fault);
        Self {
            scale,
            palette: palette(scene.appearance.dark),
            look,
            chequers,
            lettering,
            has_numbers,
            line_width,
            mark_size: mark_size(scale),
            colouring: Colouring::of(scene),
            is_pale: legibility < 1.0 && has_faults(),
            is_transparent: false,
            is_unbroken: false,
        }
    }

    /// For a picture with `scale` pixels a square that is first seen with only `apparent`: what
    /// is left to choice is chosen for that first sight.
    pub fn seen_from_afar(scene: &Scene, scale: f64, apparent: f64) -> Self {
        let apparent = apparent.min(scale);
        let afar = Self::new(scene, apparent);
        if afar.look == Look::Board {
            return Self::new(scene, scale);
        }
        let line_width = afar.line_width.min((13.0 + 65.0 / scale) as i32);
        Self { scale, line_width, ..afar }
    }

    /// Whether squares are large enough for hatching and other small patterns.
    pub fn has_patterns(&self) -> bool {
        self.scale >= SMALLEST_PATTERN_PIXELS
    }

    /// So many board units, or more if they would be less than so many pixels.
    pub fn at_least(&self, units: i32, pixels: f64) -> i32 {
        units.max((pixels * f64::from(UNIT) / self.scale) as i32)
    }

    /// The path's colour at a level of the [`Colouring`].
    pub fn colour_at(&self, level: u8) -> Colour {
        let colour = match (self.look, self.palette.line) {
            (Look::Ink, line) => line.map_or(self.palette.ink, |[first, _]| first),
            (_, Some([first, last])) => first.towards(last, u32::from(level) * 100 / 255),
            (_, None) => Colour::along_tour(level.into(), 255),
        };
        if self.is_pale { colour.towards(self.palette.paper, 60) } else { colour }
    }

    /// The colour of the move that arrives at a step.
    pub fn colour_of(&self, step: u32) -> Colour {
        self.colour_at(self.colouring.level(step))
    }
}

fn mark_size(scale: f64) -> i32 {
    ((SMALLEST_MARK_PIXELS * 100.0 / scale) as i32).max(100)
}

/// One size for every number on a board, so that the longest fits its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lettering {
    /// In board units.
    pub font_size: i32,
    /// Of the longest number but the last, so that a lone 10000 does not shrink all the others.
    pub digits: i32,
    /// Thin digits on a slight plate, and not bold ones on a disc.
    pub is_light: bool,
}

impl Lettering {
    fn of(scene: &Scene) -> Self {
        let squares = scene.board.square_count();
        let digits = digits_of(scene.appearance.number(squares).saturating_sub(1)).max(2);
        let font_size = if digits < 3 { 30 } else { 34.min(136 / digits) };
        Self { font_size, digits, is_light: squares >= FEWEST_SQUARES_WITH_LIGHT_NUMBERS }
    }

    /// Fills more of a small square, if that makes the digits legible.
    fn enlarged_for(self, scale: f64) -> Self {
        let needed = (SMALLEST_FONT_PIXELS * f64::from(UNIT) / scale).min(47.0) as i32 + 1;
        Self { font_size: needed.max(self.font_size), ..self }
    }

    /// The size of the digits, as a multiple of the least that can be read.
    fn legibility(self, scale: f64) -> f64 {
        f64::from(self.font_size) * scale / f64::from(UNIT) / SMALLEST_FONT_PIXELS
    }

    /// `font_size`, or less for a number that is too long for it.
    pub fn fitted(self, font_size: i32, number: u32) -> i32 {
        font_size * (self.digits + 1) / (digits_of(number).max(self.digits) + 1)
    }

    /// Half the width of a number.
    pub fn reach_of(self, number: u32) -> i32 {
        digits_of(number) * self.fitted(self.font_size, number) * 3 / 10
    }

    /// Half the width of the longest numbers.
    pub fn reach(self) -> i32 {
        self.digits * self.font_size * 3 / 10
    }
}

fn digits_of(number: u32) -> i32 {
    number.max(1).ilog10() as i32 + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Point;
    use crate::model::{Board, Size};

    fn seen(side: u32, pixels: f64, zoom: f64, dark: bool) -> Detail {
        let board = Board::new(Size::new(side, side).unwrap());
        let mut scene = Scene::new(&board);
        scene.appearance.dark = dark;
        let viewport = Viewport::opening(board.size(), Point::new(pixels, pixels), 0);
        Detail::on_screen(&scene, &viewport.zoomed(zoom, Point::default()))
    }

    #[test]
    fn numbers_show_on_a_phones_16x16_and_not_on_a_laptops_30x30() {
        assert!(seen(16, 250.0, 1.0, false).has_numbers);
        assert!(!seen(30, 660.0, 1.0, false).has_numbers);
        assert!(seen(30, 660.0, 2.0, false).has_numbers);
    }

    #[test]
    fn squares_with_no_path_show_at_every_zoom_that_has_room_for_them() {
        for zoom in [4.0, 8.0, 16.0, 32.0, 64.0] {
            assert!(seen(1000, 600.0, zoom, false).chequers >= 50, "{zoom}");
        }
    }

    #[test]
    fn light_squares_are_light_on_a_dark_page() {
        let palette = seen(8, 600.0, 1.0, true).palette;
        let green = |colour: Colour| colour.pixel() >> 8 & 0xff;
        assert!(green(palette.light_square) > 200 && green(palette.page) < 40);
        assert!(green(palette.light_square) - green(palette.dark_square) > 40);
    }
}
