//! PNG and GIF, read back.

use super::PictureFormat::{Gif, Png};
use super::*;

#[test]
fn a_png_has_the_squares_holes_and_plates_in_their_places() {
    // 100 pixels to a square, inside a margin of 60.
    let mut picture = picture(&tour("6x5 start=c3 holes=a1,b1"), |_| {});
    let (png, palette) = (Pixels::of_png(&export(&picture, Png, 720)), Palette::new(false));
    assert_eq!((png.width, png.rgba.len()), (720, 720 * 620));
    let expected = [palette.page, palette.dark_square, palette.light_square, palette.plate];
    let places = [(5, 5), (65, 65), (210, 65), (110, 88)];
    assert_eq!(
        places.map(|(x, y)| png.at(x, y)),
        expected.map(|colour| colour.pixel().to_le_bytes())
    );

    picture.0.design.transparent = true;
    let png = Pixels::of_png(&export(&picture, Png, 720));
    let (outside, in_hole, on_square) = (png.at(5, 5), png.at(70, 537), png.at(65, 65));
    assert_eq!([outside[3], in_hole[3], on_square[3]], [0, 0, 255]);
}

#[test]
fn the_path_is_lines_from_three_pixels_a_square() {
    let mut picture = picture(&tour("128x128"), |_| {});
    picture.0.design.transparent = true;
    // The mosaic covers the board, and lines leave gaps.
    let gaps = |width| {
        let png = Pixels::of_png(&export(&picture, Png, width));
        (50..350).filter(|&x| png.at(x, 100)[3] < 255).count()
    };
    assert_eq!(gaps(406), 0);
    assert!(gaps(408) > 50);
}

#[test]
fn bands_of_rows_leave_no_seams() {
    let (picture, path) = picture(&tour("20x20 start=a1 holes=c7,d7"), |_| {});
    let path = Path::new(&picture.board, path).unwrap();
    let scene = picture.scene(path.view());
    for width in [50, 200, 600] {
        let painter = painter::Painter::new(layout::Layout::new(&picture), width, 1_000);
        let detail = painter.detail(&scene);
        let paint = |rows: u32| {
            let band = |top: u32| {
                let band = top..painter.height.min(top + rows);
                let mut canvas = painter.ground(&scene, &detail, band.clone());
                painter.finish(&mut canvas, &scene, &detail, band);
                canvas.image.pixels.into_iter().map(u32::to_le_bytes)
            };
            let rgba = (0..painter.height).step_by(rows as usize).flat_map(band).collect();
            Pixels { width: width as usize, rgba }
        };
        assert_eq!(paint(23).differences(&paint(1_000)), 0, "{width}");
    }
}

#[test]
fn a_gif_loops_and_ends_on_the_still_picture() {
    let picture = picture(&tour("8x8"), |_| {});
    let (mut bytes, mut reports) = (Vec::new(), Vec::new());
    let mut progress = |done, all| reports.push((done, all));
    PictureExport::from(Gif).write(&mut bytes, &picture.0, &picture.1, &mut progress).unwrap();
    let (last, frames) = Pixels::of_gif(&bytes);
    assert!(last.width == 600 && bytes.len() < 1_000_000 && frames > 63);
    assert_eq!(reports, Vec::from_iter((1..=frames as u32).map(|done| (done, frames as u32))));
    assert_eq!(last.differences(&Pixels::of_png(&export(&picture, Png, 600))), 0);
}

#[test]
fn a_large_board_takes_several_moves_a_frame() {
    let (_, frames) = Pixels::of_gif(&export(&picture(&tour("60x60"), |_| {}), Gif, 100));
    assert!((100..=200).contains(&frames), "{frames}");
}

#[test]
fn a_search_is_filmed_a_step_a_frame_until_it_ends() {
    let problem = question("3x3 start=a1");
    let picture = Picture::of(&Scene::new(problem.board()));
    let frames = |steps| {
        let (mut bytes, search) = (Vec::new(), Search::new(problem.clone(), Method::Backtracking));
        write_search_gif(&mut bytes, &picture, search, steps, Some(120), &mut |_, _| {}).unwrap();
        Pixels::of_gif(&bytes).1
    };
    // Seven moves round the ring and seven back, each way round.
    assert_eq!([frames(0), frames(5), frames(1_000)], [1, 6, 29]);
}

#[test]
fn every_board_has_a_usable_size_and_a_preview() {
    let longest = crate::model::Size::LONGEST_SIDE;
    for (width, height) in
        [(1, 1), (100, 3), (3, 100), (longest, 3), (3, longest), (1, longest), (5_000, 5_000)]
    {
        let picture = Picture::of(&Scene::new(&rectangle(width, height)));
        for export in [Png.into(), Gif.into(), PictureExport::preview(&picture)] {
            let size = export.measure(&picture);
            assert!(
                size.as_ref().is_ok_and(|it| it.0.min(it.1) >= 48),
                "{width}x{height} {size:?}"
            );
        }
    }
}

#[test]
fn the_smallest_scenes_can_be_drawn_in_every_format() {
    let (blank, one) = (Picture::of(&Scene::new(&rectangle(1, 1))), picture(&tour("1x1"), |_| {}));
    for picture in [(blank, Vec::new()), one] {
        assert_eq!(Pixels::of_png(&export(&picture, Png, 16)).width, 16);
        assert_eq!(Pixels::of_gif(&export(&picture, Gif, 16)).1, 1);
        assert!(text(&picture, PictureFormat::AnimatedSvg).ends_with("</svg>\n"));
    }
}

#[test]
fn a_size_past_a_limit_is_refused_with_the_limit() {
    let refusal = |format, width, height| {
        let picture = Picture::of(&Scene::new(&rectangle(3, height)));
        PictureExport { format, width: Some(width) }
            .measure(&picture)
            .unwrap_err()
            .message()
            .to_string()
    };
    assert_eq!(refusal(Png, 8_001, 3), "A PNG may be from 16 to 8,000 pixels wide.");
    assert_eq!(refusal(Gif, 0, 3), "A GIF may be from 16 to 1,600 pixels wide.");
    assert!(refusal(Png, 8_000, 100).ends_with("pixels tall, and the limit is 32,000."));
}
