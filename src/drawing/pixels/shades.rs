//! The path's colours, lighter or darker by the direction of a move.

use crate::drawing::{Colour, Colouring, Detail, Look};

/// Where lines are too fine to follow, the shading shows which way they run, like a cut gem.
pub(super) struct Shades {
    colouring: Colouring,
    /// For each level: shallow and rising, shallow and falling, steep and rising, steep and falling.
    pixels: Vec<[u32; 4]>,
}

impl Shades {
    pub fn new(detail: &Detail, has_lines: bool) -> Self {
        // The larger the squares, the less the colours tell, until the lines can speak.
        let strength = (detail.scale.sqrt() * 26.0).clamp(12.0, 32.0);
        let strength = strength.min((8.0 - detail.scale) * 7.0) as u32;
        let (light, dark) = (Colour::WHITE, Colour::SHADOW);
        let tones = match detail.look {
            Look::Ink if !has_lines => [85, 10, 60, 35].map(|it| (detail.palette.paper, it)),
            Look::Ink => [(light, 0); 4],
            _ => {
                [(light, 6), (dark, 4), (light, 2), (dark, 1)].map(|it| (it.0, strength * it.1 / 6))
            }
        };
        let shade = |level| {
            tones.map(|(tone, percent)| detail.colour_at(level).towards(tone, percent).pixel())
        };
        Self { colouring: detail.colouring, pixels: (0..=255).map(shade).collect() }
    }

    /// The pixel for the move that arrives at a step.
    pub fn of(&self, step: u32, is_steep: bool, is_falling: bool) -> u32 {
        self.pixels[self.colouring.level(step) as usize]
            [2 * is_steep as usize + is_falling as usize]
    }
}
