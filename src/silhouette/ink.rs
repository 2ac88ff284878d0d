//! Telling a picture's figure from its background.

use serde::{Deserialize, Serialize};

use super::stencil::Stencil;

const HALF: u8 = 128;
/// Tones that are closer than this, of 255, are one surface and not a figure on a ground.
const LEAST_CONTRAST: f64 = 30.0;
/// The same for details that are cut out of a figure, such as the eyes of a face.
const DETAIL_CONTRAST: f64 = 90.0;

/// A picture in grey.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Each pixel's lightness and opacity, in reading order.
    pub tones: Vec<[u8; 2]>,
}

impl Pixels {
    /// A pixel's lightness and opacity, from its one to four channels.
    pub fn tone(channels: &[u8]) -> [u8; 2] {
        let grey = |red, green, blue| {
            (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8
        };
        match *channels {
            [red, green, blue] => [grey(red, green, blue) as u8, u8::MAX],
            [red, green, blue, opacity] => [grey(red, green, blue) as u8, opacity],
            [light, opacity] => [light, opacity],
            _ => [channels.first().copied().unwrap_or(0), u8::MAX],
        }
    }

    fn stencil(&self, has: impl Fn(u8, bool) -> bool) -> Stencil {
        let cells = self.tones.iter().map(|&[light, opacity]| has(light, opacity >= HALF));
        Stencil { width: self.width, height: self.height, cells: cells.collect() }
    }

    /// The dark pixels. If there are none, all that are not transparent, provided that some are.
    pub(super) fn dark(&self, is_inverted: bool) -> Stencil {
        let split = self.split().filter(|it| it.contrast >= LEAST_CONTRAST);
        let has_clear = self.tones.iter().any(|&[_, opacity]| opacity < HALF);
        let lightest = split.map_or(if has_clear { u8::MAX } else { HALF }, |it| it.last_dark);
        self.stencil(|light, is_opaque| (is_opaque && light <= lightest) != is_inverted)
    }

    /// What differs from the picture's edges: or with a transparent ground, all that is not.
    pub(super) fn figure(&self, is_inverted: bool) -> Stencil {
        let (width, last) =
            (self.width as usize, self.tones.len().saturating_sub(self.width as usize));
        let is_at_edge = |place: usize| place < width || place >= last || (place + 1) % width < 2;
        let edge = || (0..self.tones.len()).filter(|&it| is_at_edge(it)).map(|it| self.tones[it]);
        let is_mostly = |test: &dyn Fn([u8; 2]) -> bool| {
            2 * edge().filter(|&it| test(it)).count() > edge().count()
        };
        let split = self.split();
        if is_mostly(&|[_, opacity]| opacity < HALF) {
            let details = split.filter(|it| it.contrast >= DETAIL_CONTRAST);
            let is_detail =
                |light| details.is_some_and(|it| (light <= it.last_dark) != it.is_mostly_dark);
            return self
                .stencil(|light, is_opaque| (is_opaque && !is_detail(light)) != is_inverted);
        }
        let Some(split) = split.filter(|it| it.contrast >= LEAST_CONTRAST) else {
            return self.stencil(|_, _| false);
        };
        let is_ground_dark = is_mostly(&|[light, _]| light <= split.last_dark);
        self.stencil(|light, is_opaque| {
            (is_opaque && (light <= split.last_dark) != is_ground_dark) != is_inverted
        })
    }

    /// Otsu's threshold, for the pixels that are not transparent. `None` if they have one tone.
    fn split(&self) -> Option<Split> {
        let mut counts = [0.0; 256];
        for &[light, _] in self.tones.iter().filter(|&&[_, opacity]| opacity >= HALF) {
            counts[usize::from(light)] += 1.0;
        }
        let sums = |tones: std::ops::Range<usize>| {
            tones.fold((0.0, 0.0), |(count, sum), it| {
                (count + counts[it], sum + counts[it] * it as f64)
            })
        };
        let at = |last_dark: u8| {
            let first_light = usize::from(last_dark) + 1;
            let ((dark, dark_sum), (light, light_sum)) =
                (sums(0..first_light), sums(first_light..256));
            let contrast = light_sum / light - dark_sum / dark;
            let split = Split { last_dark, contrast, is_mostly_dark: dark > light };
            (dark * light > 0.0).then_some((dark * light * contrast * contrast, split))
        };
        (0..u8::MAX).filter_map(at).max_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
    }
}

#[derive(Clone, Copy)]
struct Split {
    last_dark: u8,
    /// Between the mean tones on its two sides.
    contrast: f64,
    is_mostly_dark: bool,
}
