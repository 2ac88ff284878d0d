//! Choosing the few colours that a GIF's frame may have.

/// At most `most` colours that stand for the pixels, and for each pixel the number of its colour.
///
/// Each colour chosen is the one whose pixels are worst served so far. So large flat areas keep
/// their exact colour, and do not flicker from frame to frame.
pub(super) fn quantise(pixels: &[u32], most: usize) -> (Vec<u32>, Vec<u8>) {
    let mut sorted = pixels.to_vec();
    sorted.sort_unstable();
    let mut shades: Vec<Shade> = sorted.chunk_by(u32::eq).map(Shade::new).collect();
    let mut palette = Vec::new();
    while palette.len() < most
        && let Some(worst) = shades.iter().max_by_key(|it| it.error()).filter(|it| it.distance > 0)
    {
        let chosen = worst.colour;
        for shade in &mut shades {
            let distance = distance(shade.colour, chosen);
            if distance < shade.distance {
                (shade.distance, shade.nearest) = (distance, palette.len() as u8);
            }
        }
        palette.push(chosen);
    }
    let nearest = |&pixel: &u32| shades[shades.partition_point(|it| it.colour < pixel)].nearest;
    (palette, pixels.iter().map(nearest).collect())
}

/// The pixels of one colour.
struct Shade {
    colour: u32,
    count: u32,
    /// The nearest colour of the palette, and the square of the distance to it.
    nearest: u8,
    distance: u32,
}

impl Shade {
    fn new(pixels: &[u32]) -> Self {
        Self { colour: pixels[0], count: pixels.len() as u32, nearest: 0, distance: u32::MAX }
    }

    fn error(&self) -> u64 {
        u64::from(self.count) * u64::from(self.distance)
    }
}

fn distance(one: u32, other: u32) -> u32 {
    let apart = |shift: u32| (one >> shift & 0xff).abs_diff(other >> shift & 0xff);
    let (red, green, blue) = (apart(0), apart(8), apart(16));
    red * red + green * green + blue * blue
}
