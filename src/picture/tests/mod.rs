use std::collections::BTreeSet;
use std::io::Cursor;
use std::time::Duration;

use super::*;
use crate::drawing::{Colour, Look, MarkKind, Palette, Scene};
use crate::model::{Answer, Axes, Index, Path, Symmetry, Tour, Worded};
use crate::samples::{question, rectangle};
use crate::textbook::{Method, Search};

fn tour(text: &str) -> Tour {
    match crate::solve(&question(text), Duration::from_secs(60)) {
        Answer::Tour(tour) => tour,
        other => panic!("{other:?}"),
    }
}

/// The tour's picture and path, after `change`.
fn picture(tour: &Tour, change: impl FnOnce(&mut Scene)) -> (Picture, Vec<Index>) {
    let path = Path::new(tour.problem().board(), tour.path().to_vec()).unwrap();
    let mut scene = Scene::new(tour.problem().board());
    scene.mark_conditions(tour.problem(), true);
    scene.lay(path.view());
    change(&mut scene);
    (Picture::of(&scene), scene.path.squares.to_vec())
}

fn export((picture, path): &(Picture, Vec<Index>), format: PictureFormat, width: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let export = PictureExport { format, width: Some(width) };
    export.write(&mut bytes, picture, path, &mut |_, _| {}).unwrap();
    bytes
}

fn text(picture: &(Picture, Vec<Index>), format: PictureFormat) -> String {
    String::from_utf8(export(picture, format, 0)).unwrap()
}

fn layer<'a>(svg: &'a str, name: &str) -> &'a str {
    let rest = svg.split_once(&format!(r#"data-layer="{name}""#)).map_or("", |(_, rest)| rest);
    rest.split("data-layer").next().unwrap()
}

/// The words of each `<text>`.
fn words(svg: &str) -> Vec<&str> {
    svg.split("<text").skip(1).map(|rest| rest.split(['>', '<']).nth(1).unwrap()).collect()
}

struct Pixels {
    width: usize,
    rgba: Vec<[u8; 4]>,
}

impl Pixels {
    fn of_png(bytes: &[u8]) -> Self {
        let mut decoder = ::png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(::png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut buffer).unwrap().width as usize;
        let has_alpha = reader.output_color_type().0 == ::png::ColorType::Rgba;
        let pixel = |it: &[u8]| [it[0], it[1], it[2], *it.get(3).unwrap_or(&255)];
        Self { width, rgba: buffer.chunks(3 + usize::from(has_alpha)).map(pixel).collect() }
    }

    /// The last frame as a viewer shows it, and the number of frames.
    fn of_gif(bytes: &[u8]) -> (Self, usize) {
        let mut options = ::gif::DecodeOptions::new();
        options.set_color_output(::gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(bytes).unwrap();
        assert_eq!(decoder.repeat(), ::gif::Repeat::Infinite);
        let width = usize::from(decoder.width());
        let (mut rgba, mut frames) = (vec![[0; 4]; width * usize::from(decoder.height())], 0);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, it)| it[3] > 0) {
                rgba[(top + at / across) * width + left + at % across].copy_from_slice(pixel);
            }
            frames += 1;
        }
        (Self { width, rgba }, frames)
    }

    fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.rgba[y * self.width + x]
    }

    /// How many pixels are visibly different.
    fn differences(&self, other: &Self) -> usize {
        assert_eq!((self.width, self.rgba.len()), (other.width, other.rgba.len()));
        let differs =
            |one: &[u8; 4], two: &[u8; 4]| (0..4).any(|it| one[it].abs_diff(two[it]) > 40);
        self.rgba.iter().zip(&other.rgba).filter(|(one, two)| differs(one, two)).count()
    }
}

mod pixels;
mod vectors;
