//! The board's colours and the ramp along a tour.

use std::fmt;

/// Red, green, blue and opacity. It is displayed as CSS, without the opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Colour([u8; 4]);

/// Blue to amber: the axis that survives the common kinds of colour blindness. Every stop is of
/// middling lightness, so one ramp serves light and dark boards.
const RAMP: [u32; 5] = [0x1b8fc7, 0x5666d9, 0xa64fbd, 0xe0575f, 0xe8981c];

impl Colour {
    pub const BLACK: Self = Self::hex(0);
    /// What colours are darkened with. Black would turn the amber muddy.
    pub const SHADOW: Self = Self::hex(0x3a0a4a);
    pub const WHITE: Self = Self::hex(0xffffff);

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// From `#rrggbb` or `#rgb`, with or without the sign.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let value = digits.chars().try_fold(0u32, |value, digit| {
            let digit = digit.to_digit(16)?;
            Some(if digits.len() == 3 { value << 8 | (digit * 0x11) } else { value << 4 | digit })
        });
        value.filter(|_| matches!(digits.len(), 3 | 6)).map(Self::hex)
    }

    /// Whether light letters read better on it than dark ones.
    pub fn is_dark(self) -> bool {
        let [red, green, blue, _] = self.0.map(u32::from);
        3 * red + 6 * green + blue < 1_280
    }

    /// The colour `part / whole` of the way from the first step to the last.
    pub fn along_tour(part: u32, whole: u32) -> Self {
        let spans = RAMP.len() as u64 - 1;
        let position = u64::from(part.min(whole)) * spans * 100 / u64::from(whole.max(1));
        let span = (position / 100).min(spans - 1);
        let (from, to) = (RAMP[span as usize], RAMP[span as usize + 1]);
        Self::hex(from).towards(Self::hex(to), (position - span * 100) as u32)
    }

    /// Mixed with so many percent of another.
    pub fn towards(self, other: Self, percent: u32) -> Self {
        let mix = |from: u8, to: u8| u32::from(from) * (100 - percent) + u32::from(to) * percent;
        Self(std::array::from_fn(|channel| (mix(self.0[channel], other.0[channel]) / 100) as u8))
    }

    pub fn with_opacity(self, percent: u32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, ((percent * 255 + 50) / 100) as u8])
    }

    /// In percent.
    pub fn opacity(self) -> u32 {
        (u32::from(self.0[3]) * 100 + 127) / 255
    }

    /// As a pixel of an image: the opacity in the top byte, and red in the lowest.
    pub fn pixel(self) -> u32 {
        u32::from_le_bytes(self.0)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    /// Behind the board, and seen through its holes. The style sheet's `--page` is the same.
    pub page: Colour,
    /// The board when its chequers have faded.
    pub paper: Colour,
    pub light_square: Colour,
    pub dark_square: Colour,
    /// The lines across a hole.
    pub hatching: Colour,
    /// A hole too small to hatch.
    pub hole: Colour,
    /// The disc that keeps a number readable where lines cross it.
    pub plate: Colour,
    pub ink: Colour,
    /// Files and ranks, and the outline of a board with holes.
    pub label: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    /// As of a highlighter pen.
    pub highlight: Colour,
    /// The path's first and last colours, in place of the ramp and the ink.
    pub line: Option<[Colour; 2]>,
}

impl Palette {
    pub fn new(dark: bool) -> Self {
        const LIGHT: Palette = Palette {
            page: Colour::hex(0xf6f4f0),
            paper: Colour::hex(0xfffdf8),
            light_square: Colour::hex(0xebe3d3),
            dark_square: Colour::hex(0xd3c6ad),
            hatching: Colour::hex(0xa8a191),
            hole: Colour::hex(0xdedad1),
            plate: Colour::hex(0xfffdf8),
            ink: Colour::hex(0x26231f),
            label: Colour::hex(0x686258),
            accent: Colour::hex(0x4553c4),
            good: Colour::hex(0x23794a),
            bad: Colour::hex(0xbd3026),
            highlight: Colour::hex(0xffd21f),
            line: None,
        };
        const DARK: Palette = Palette {
            page: Colour::hex(0x171614),
            paper: Colour::hex(0x22211e),
            light_square: Colour::hex(0x6b665c),
            dark_square: Colour::hex(0x2a2825),
            hatching: Colour::hex(0x5c584f),
            hole: Colour::hex(0x0b0a09),
            plate: Colour::hex(0x1c1b18),
            ink: Colour::hex(0xece8e0),
            label: Colour::hex(0xa8a296),
            accent: Colour::hex(0x9ba6ff),
            good: Colour::hex(0x62c58b),
            bad: Colour::hex(0xff857a),
            highlight: Colour::hex(0xe9b44c),
            line: None,
        };
        if dark { DARK } else { LIGHT }
    }

    /// Proofs speak of light and dark squares, so on a dark page the board is only dimmed.
    pub fn chequered(dark: bool) -> Self {
        let Self { page, hatching, hole, .. } = Self::new(true);
        let dimmed = Self {
            page,
            hatching,
            hole,
            label: Colour::hex(0x8f897d),
            paper: Colour::hex(0xddd6c7),
            light_square: Colour::hex(0xd9d0bd),
            dark_square: Colour::hex(0xb1a388),
            plate: Colour::hex(0xf1ece1),
            ..Self::new(false)
        };
        if dark { dimmed } else { Self::new(false) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_read_as_the_web_writes_it() {
        assert_eq!(Colour::parse("#1B8fc7"), Some(Colour::hex(0x1b8fc7)));
        assert_eq!(Colour::parse("f80"), Some(Colour::hex(0xff8800)));
        assert_eq!(["", "red", "#12345", "+12345", "123456789"].map(Colour::parse), [None; 5]);
    }

    #[test]
    fn the_ramp_runs_from_its_first_stop_to_its_last() {
        assert_eq!(Colour::along_tour(0, 63).to_string(), "#1b8fc7");
        assert_eq!(Colour::along_tour(12_500_000, 25_000_000).to_string(), "#a64fbd");
        assert_eq!(Colour::along_tour(63, 63).0, [0xe8, 0x98, 0x1c, 0xff]);
        assert_eq!(Colour::along_tour(0, 0), Colour::along_tour(0, 63));
    }
}
