use super::*;
use crate::model::Size;

/// Each character is ten pixels square. `#` is ink, `.` is paper and a space is transparent.
fn picture(rows: &[&str], ink: u8, paper: u8) -> Pixels {
    let (width, height) = (10 * rows[0].len(), 10 * rows.len());
    let tone = |place: usize| match rows[place / width / 10].as_bytes()[place % width / 10] {
        b'#' => [ink, 255],
        b'.' => [paper, 255],
        _ => [0, 0],
    };
    Pixels {
        width: width as u32,
        height: height as u32,
        tones: (0..width * height).map(tone).collect(),
    }
}

fn drawn(board: &Board) -> Vec<String> {
    let size = board.size();
    let cell = |row, column| if board.is_hole(size.index_at(row, column)) { '.' } else { '#' };
    (0..size.height())
        .map(|row| (0..size.width()).map(|column| cell(row, column)).collect())
        .collect()
}

fn as_png(pixels: &Pixels) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut bytes, pixels.width, pixels.height);
    encoder.set_color(::png::ColorType::GrayscaleAlpha);
    encoder.write_header().unwrap().write_image_data(pixels.tones.as_flattened()).unwrap();
    bytes
}

const TWO_BARS: [&str; 4] = [".....", ".#.#.", ".#.#.", "....."];

#[test]
fn separate_parts_get_one_low_bridge_whatever_the_colours() {
    let clear = TWO_BARS.map(|row| row.replace('.', " "));
    let clear = picture(&clear.each_ref().map(String::as_str), 255, 0);
    for pixels in [
        picture(&TWO_BARS, 0, 255),
        picture(&TWO_BARS, 230, 20),
        picture(&TWO_BARS, 180, 240),
        clear,
    ] {
        let Silhouette { board, shape, .. } = Silhouette::trace(&pixels, 6, false).unwrap();
        assert_eq!(drawn(&shape), ["###...###"; 6]);
        assert_eq!(drawn(&board), [["###...###"; 3], ["#########"; 3]].concat());
    }
}

#[test]
fn a_thin_line_is_thickened() {
    let mut rows = vec!["#...................#"; 19];
    rows.extend(["#####################"]);
    let mut rows: Vec<String> = rows.iter().map(|row| format!(".{row}.")).collect();
    rows.push(".".repeat(23));
    let pixels = picture(&rows.iter().map(String::as_str).collect::<Vec<_>>(), 0, 255);
    let board = Silhouette::trace(&pixels, 10, false).unwrap().board;
    assert!(drawn(&board)[3].starts_with("###.."), "{:#?}", drawn(&board));
}

#[test]
fn a_blank_or_endless_picture_is_refused() {
    for blank in [picture(&["..."], 0, 255), picture(&["   "], 0, 0), picture(&[".#."], 250, 255)] {
        assert!(matches!(Silhouette::trace(&blank, 20, false), Err(PictureError::Empty)));
    }
    let line = format!(" {} ", "#".repeat(200));
    let endless = picture(&[&" ".repeat(202), &line, &" ".repeat(202)], 0, 255);
    assert!(matches!(
        Silhouette::trace(&endless, 100, false),
        Err(PictureError::TooManySquares { .. })
    ));
}

#[test]
fn a_png_gives_a_square_for_each_dark_pixel_or_fits_a_size() {
    let file = as_png(&picture(&["##.", "# #"], 40, 255));
    assert_eq!(read_png(&file, None, false).unwrap().square_count(), 400);
    assert_eq!(drawn(&read_png(&file, Size::new(3, 9).ok(), false).unwrap()), ["##.", "#.#"]);
    assert_eq!(drawn(&read_png(&file, Size::new(3, 9).ok(), true).unwrap()), ["..#", ".#."]);
    assert_eq!(read_png(&file[..file.len() / 2], None, false), Err(PictureError::Damaged));
    assert_eq!(read_png(&as_png(&picture(&[".."], 0, 255)), None, false), Err(PictureError::Empty));
    let huge = Pixels { width: 10_001, height: 1, tones: vec![[0, 255]; 10_001] };
    assert!(matches!(
        read_png(&as_png(&huge), None, false),
        Err(PictureError::TooManyPixels { .. })
    ));
}
