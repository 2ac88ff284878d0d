//! A rectangle of pixels.

/// Rows from the top, of pixels as [`crate::drawing::Colour::pixel`] packs them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u32>,
}

impl Image {
    pub const CLEAR: u32 = 0;

    pub fn new(width: u32, height: u32, pixel: u32) -> Self {
        Self { width, height, pixels: vec![pixel; width as usize * height as usize] }
    }

    /// Copies the pixels of `other` that are not clear. It must fit.
    pub fn overlay(&mut self, other: &Self, left: u32, top: u32) {
        let rows = self.pixels.chunks_mut(self.width as usize).skip(top as usize);
        for (row, from) in rows.zip(other.pixels.chunks(other.width.max(1) as usize)) {
            for (pixel, &new) in row[left as usize..].iter_mut().zip(from) {
                if new != Self::CLEAR {
                    *pixel = new;
                }
            }
        }
    }
}

/// `colour` laid over `under` with an opacity of `alpha` in 255. Its own opacity is ignored.
pub(super) fn blend(under: u32, colour: u32, alpha: u32) -> u32 {
    let (total, share) = match under >> 24 {
        255 => (255, alpha + (alpha >> 7)),
        old => {
            let total = alpha + old * (255 - alpha) / 255;
            (total, alpha * 256 / total.max(1))
        }
    };
    // Red and blue lie far enough apart to be mixed in one multiplication.
    let mix = |bits: u32| (((colour & bits) * share + (under & bits) * (256 - share)) >> 8) & bits;
    total << 24 | mix(0xff00ff) | mix(0xff00)
}
