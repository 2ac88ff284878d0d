//! How much of each pixel a shape covers.

use std::ops::Range;

use super::image::blend;

/// Across and down, in pixels.
pub(super) type Place = (f32, f32);

/// Where parts of a shape overlap, the greater cover counts, so joints do not show.
pub(super) struct Coverage {
    width: usize,
    height: usize,
    cover: Vec<u8>,
    /// The stretches of `cover` that may not be 0.
    spans: Vec<Range<usize>>,
}

impl Coverage {
    pub fn new(width: u32, height: u32) -> Self {
        let (width, height) = (width as usize, height as usize);
        Self { width, height, cover: vec![0; width * height], spans: Vec::new() }
    }

    /// Lays a colour on what is covered, and clears the mask.
    pub fn paint(&mut self, pixels: &mut [u32], colour: u32) {
        let opacity = (colour >> 24) + 1;
        for span in self.spans.drain(..) {
            for at in span {
                match (u32::from(self.cover[at]) * opacity) >> 8 {
                    0 => {}
                    255 => pixels[at] = colour,
                    alpha => pixels[at] = blend(pixels[at], colour, alpha),
                }
                self.cover[at] = 0;
            }
        }
    }

    /// Covers part of a row by each pixel's `depth`: how far inside the shape its middle is.
    fn add_row(&mut self, row: usize, left: f32, right: f32, depth: impl Fn(f32) -> f32) {
        let (columns, start) = (within(left, right, self.width), row * self.width);
        for column in columns.clone() {
            let cover = ((depth(column as f32 + 0.5) + 0.5) * 255.0) as u8;
            if cover > self.cover[start + column] {
                self.cover[start + column] = cover;
            }
        }
        if !columns.is_empty() {
            self.spans.push(start + columns.start..start + columns.end);
        }
    }

    /// A line with round ends. `dashes` are the lengths of a dash and a gap.
    pub fn add_line(&mut self, from: Place, to: Place, width: f32, dashes: Option<Place>) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let length = (across * across + down * down).sqrt().max(1e-3);
        let (cos, sin) = if length > 1e-3 { (across / length, down / length) } else { (1.0, 0.0) };
        let (radius, reach) = (width / 2.0, width / 2.0 + 0.5);
        let (left, right) = (from.0.min(to.0) - reach, from.0.max(to.0) + reach);
        for row in within(from.1.min(to.1) - reach, from.1.max(to.1) + reach, self.height) {
            let y = row as f32 + 0.5 - from.1;
            let (left, right) = if sin.abs() > 0.01 {
                let (middle, half) = (from.0 + y * cos / sin, reach / sin.abs());
                (left.max(middle - half), right.min(middle + half))
            } else {
                (left, right)
            };
            self.add_row(row, left, right, |x| {
                let x = x - from.0;
                let (along, aside) = (x * cos + y * sin, x * sin - y * cos);
                let mut nearest = along.clamp(0.0, length);
                if let Some((dash, gap)) = dashes {
                    let start = ((nearest + gap / 2.0) / (dash + gap)).floor() * (dash + gap);
                    nearest = nearest.clamp(start, start + dash);
                }
                radius - ((along - nearest) * (along - nearest) + aside * aside).sqrt()
            });
        }
    }

    /// The inside of a box with round corners, or else a line of width `pen` along its edge.
    pub fn add_rounded_box(&mut self, centre: Place, reach: Place, radius: f32, pen: Option<f32>) {
        let spill = pen.unwrap_or(0.0) / 2.0 + 0.5;
        for row in within(centre.1 - reach.1 - spill, centre.1 + reach.1 + spill, self.height) {
            let y = (row as f32 + 0.5 - centre.1).abs() - (reach.1 - radius);
            self.add_row(row, centre.0 - reach.0 - spill, centre.0 + reach.0 + spill, |x| {
                let x = (x - centre.0).abs() - (reach.0 - radius);
                let from_core = match (x > 0.0 && y > 0.0, x > y) {
                    (true, _) => (x * x + y * y).sqrt(),
                    (_, true) => x,
                    _ => y,
                };
                pen.map_or(radius - from_core, |width| width / 2.0 - (radius - from_core).abs())
            });
        }
    }

    /// What closed loops of edges enclose, by the even-odd rule.
    pub fn add_polygon(&mut self, edges: &[(Place, Place)]) {
        const SCANS_A_ROW: usize = 4;
        let mut crossings = Vec::new();
        for &(from, to) in edges {
            let scan = |y: f32| (y * SCANS_A_ROW as f32).round().max(0.0) as usize;
            let end = scan(from.1.max(to.1)).min(self.height * SCANS_A_ROW);
            for scan in scan(from.1.min(to.1))..end {
                let y = (scan as f32 + 0.5) / SCANS_A_ROW as f32;
                let x = from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1);
                // The bits of floats that are not negative sort as the floats do.
                let x = if x > 0.0 { x.min(self.width as f32) } else { 0.0 };
                crossings.push((scan as u64) << 32 | u64::from(x.to_bits()));
            }
        }
        crossings.sort_unstable();
        let row_of = |crossing: u64| (crossing >> 32) as usize / SCANS_A_ROW;
        // How much the cover rises from each pixel to the next.
        let mut rises = vec![0.0; self.width + 2];
        for crossings in crossings.chunk_by(|&one, &next| row_of(one) == row_of(next)) {
            let (mut first, mut last) = (self.width, 0);
            for (&crossing, sign) in crossings.iter().zip([1.0, -1.0].into_iter().cycle()) {
                let x = f32::from_bits(crossing as u32);
                let (column, weight) = (x as usize, sign * 255.0 / SCANS_A_ROW as f32);
                rises[column] += weight * (1.0 - x.fract());
                rises[column + 1] += weight * x.fract();
                (first, last) = (first.min(column), last.max(column));
            }
            let (start, end) = (row_of(crossings[0]) * self.width, self.width.min(last + 1));
            let mut cover = 0.5;
            for (pixel, rise) in
                self.cover[start + first..start + end].iter_mut().zip(&rises[first..])
            {
                cover += rise;
                *pixel = cover as u8;
            }
            rises[first..last + 2].fill(0.0);
            self.spans.push(start + first..start + end);
        }
    }
}

/// The pixels whose middles lie between two coordinates, of the first `count`.
fn within(from: f32, to: f32, count: usize) -> Range<usize> {
    (from + 0.5) as usize..((to + 0.5) as usize).min(count)
}
