//! A picture as PNG.

use std::io::{self, Write};

use png::{BitDepth, ColorType, Compression, Encoder, PixelDimensions, Unit};

use super::format::OnProgress;
use super::painter::Painter;
use crate::drawing::Scene;

/// A poster is drawn and compressed in bands, so that it is never in memory whole.
const PIXELS_A_BAND: u32 = 2_000_000;

pub(super) fn write(
    out: &mut dyn Write,
    painter: &Painter,
    scene: &Scene,
    progress: OnProgress,
) -> io::Result<()> {
    let (width, height, detail) = (painter.width, painter.height, painter.detail(scene));
    let (colours, channels) =
        if detail.is_transparent { (ColorType::Rgba, 4) } else { (ColorType::Rgb, 3) };
    let mut encoder = Encoder::new(out, width, height);
    encoder.set_color(colours);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Balanced);
    encoder.set_pixel_dims(painter.layout.millimetres().map(|(across, _)| {
        let a_metre = (f64::from(width) * 1_000.0 / across).round() as u32;
        PixelDimensions { xppu: a_metre, yppu: a_metre, unit: Unit::Meter }
    }));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut line = Vec::new();
    for top in (0..height).step_by((PIXELS_A_BAND / width) as usize) {
        let band = top..height.min(top + PIXELS_A_BAND / width);
        let mut canvas = painter.ground(scene, &detail, band.clone());
        painter.finish(&mut canvas, scene, &detail, band.clone());
        for row in canvas.image.pixels.chunks(width as usize) {
            line.clear();
            for pixel in row {
                line.extend_from_slice(&pixel.to_le_bytes()[..channels]);
            }
            stream.write_all(&line)?;
        }
        progress(band.end, height);
    }
    stream.finish()?;
    Ok(writer.finish()?)
}
