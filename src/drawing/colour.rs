//! The board's colours and the ramp along a tour.

use std::fmt;

/// `0xRRGGBB`, displayed as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(u32);

/// Blue to amber: the axis that survives the common kinds of colour blindness. Every stop is of
/// middling lightness, so one ramp serves light and dark boards.
const RAMP: [u32; 5] = [0x1b8fc7, 0x5666d9, 0xa64fbd, 0xe0575f, 0xe8981c];

impl Colour {
    /// The colour `part / whole` of the way from the first step to the last.
    pub fn along_tour(part: u32, whole: u32) -> Self {
        let spans = RAMP.len() as u64 - 1;
        let position = u64::from(part.min(whole)) * spans * 256 / u64::from(whole.max(1));
        let span = (position / 256).min(spans - 1);
        let weight = (position - span * 256) as u32;
        let (from, to) = (RAMP[span as usize], RAMP[span as usize + 1]);
        let channel = |shift: u32| {
            let mixed = (from >> shift & 0xff) * (256 - weight) + (to >> shift & 0xff) * weight;
            (mixed / 256) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }

    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xff).to_be_bytes()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    /// Behind the board, and seen through its holes. The style sheet's `--page` is the same.
    pub page: Colour,
    pub light_square: Colour,
    pub dark_square: Colour,
    /// The disc that keeps a number readable where lines cross it.
    pub plate: Colour,
    pub ink: Colour,
    pub label: Colour,
}

impl Palette {
    pub fn new(dark: bool) -> &'static Self {
        const LIGHT: Palette = Palette {
            page: Colour(0xf6f4f0),
            light_square: Colour(0xebe3d3),
            dark_square: Colour(0xd3c6ad),
            plate: Colour(0xfffdf8),
            ink: Colour(0x26231f),
            label: Colour(0x686258),
        };
        const DARK: Palette = Palette {
            page: Colour(0x171614),
            light_square: Colour(0x4a4741),
            dark_square: Colour(0x383632),
            plate: Colour(0x1c1b18),
            ink: Colour(0xece8e0),
            label: Colour(0xa8a296),
        };
        if dark { &DARK } else { &LIGHT }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ramp_runs_from_its_first_stop_to_its_last() {
        assert_eq!(Colour::along_tour(0, 63).to_string(), "#1b8fc7");
        assert_eq!(Colour::along_tour(12_500_000, 25_000_000).to_string(), "#a64fbd");
        assert_eq!(Colour::along_tour(63, 63).rgba(), [0xe8, 0x98, 0x1c, 0xff]);
        assert_eq!(Colour::along_tour(0, 0), Colour::along_tour(0, 63));
    }
}
