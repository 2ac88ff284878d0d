//! Text with no tour in it, and text past the limits.

use super::*;
use crate::format::LinkError;
use crate::model::SizeError;
use crate::picture::{SvgOptions, write_svg};

fn refusal(text: &str) -> ReadError {
    check_text(text, ReadOptions::default()).expect_err(&text[..text.len().min(200)])
}

#[test]
fn text_without_a_tour_is_refused() {
    assert_eq!(refusal("\u{FEFF} \r\n"), ReadError::Empty);
    for text in [
        "No solution exists",
        "No tour from a1 to b3 on 4x4 after 2223 tries",
        "Took 12 ms\nTook 15 ms\nTook 11 ms",
        "0 0 0\n0 0 0\n0 0 0",
        "-1 -1 -1\n-1 -1 -1\n-1 -1 -1",
        ". . .\n. # .\n. . .",
        "8 8",
        "No tour of 4x4 (from a1)",
        r#"{"size": "8x8", "start": "a1"}"#,
        "year,rain,sun\n2021,640,1500\n2022,710,1420\n2023,590,1610",
        "0.5 0.25 0.1\n0.3 0.75 0.2\n0.9 0.15 0.4",
        r#"{"answer": "unknown", "size": "8x8"}"#,
        &"[".repeat(1_000_000),
        &"9".repeat(1_000_000),
    ] {
        assert_eq!(refusal(text), ReadError::NoTour, "{text:.200}");
    }
}

#[test]
fn pictures_are_refused() {
    let mut svg = Vec::new();
    write_svg(&mut svg, &tour_of(5, 5), SvgOptions::default()).unwrap();
    assert_eq!(refusal(&decode_text(&svg)), ReadError::NotText);
    assert_eq!(
        refusal(&decode_text(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR a1 b3 c5")),
        ReadError::NotText
    );
}

#[test]
fn a_row_of_the_wrong_length_is_named() {
    let grid = written(&tour_of(8, 8), TextFormat::Csv, false).replace(',', " ");
    for row in 0..8 {
        for found in [7, 9] {
            let mut lines: Vec<String> = grid.lines().map(String::from).collect();
            let rest = lines[row].split_once(' ').unwrap().1;
            lines[row] = if found == 7 { rest.into() } else { format!("7 7 {rest}") };
            let expected = ReadError::Ragged { line: row + 2, found, expected: 8 };
            assert_eq!(refusal(&format!("Tour:\n{}", lines.join("\r\n"))), expected);
        }
    }
}

#[test]
fn any_row_of_three_is_named_if_it_has_the_wrong_length() {
    let rows = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]];
    for (row, found) in (0..3).flat_map(|row| [2, 3, 5].map(|found| (row, found))) {
        let mut rows = rows.map(Vec::from);
        rows[row].resize(found, 9);
        let lists = rows.map(|cells| format!("{cells:?}")).join("\n");
        let csv = lists.replace(['[', ']', ' '], "");
        let expected = ReadError::Ragged { line: row + 1, found, expected: 4 };
        for text in [&lists, &csv, &csv.replace(',', " ")] {
            assert_eq!(refusal(text), expected, "{text}");
        }
    }
    let one_line = refusal("[[1, 4, 7, 10], [12, 9, 2], [3, 6, 11, 8]]");
    assert_eq!(one_line, ReadError::Ragged { line: 1, found: 3, expected: 4 });
}

#[test]
fn boards_past_the_limits_are_refused() {
    assert!(matches!(refusal("(0,0) (1,2) (9999,9999)"), ReadError::Size(SizeError::Area(..))));
    assert!(matches!(refusal("(0,0) (1,2) (99999999999,0)"), ReadError::Size(SizeError::Side(_))));
    let tall: String =
        (0..10_001).map(|row| format!("{} {} {}\n", row + 1, 20_002 - row, row + 20_003)).collect();
    assert!(matches!(refusal(&tall.replace("1 ", "3 ")), ReadError::Size(SizeError::Side(_))));
    assert_eq!(refusal(&"1 ".repeat(30_000)), ReadError::TooLarge);
}

#[test]
fn options_that_do_not_fit_the_text_are_refused() {
    let third = ReadOptions { tour: Some(3), ..ReadOptions::default() };
    assert_eq!(check_text(GRID, third).unwrap_err(), ReadError::NoSuchTour(3, 1));
    let small = ReadOptions { size: "3x3".parse().ok(), ..ReadOptions::default() };
    assert!(matches!(check_text(NAMES, small), Err(ReadError::DoesNotFit(..))));
}

#[test]
fn a_link_without_moves_or_cut_anywhere_is_refused() {
    assert_eq!(refusal("#size=8&pins=2:b6,3:c4,4:d2"), LinkError::NoTour.into());
    let link = format!("https://example.org/{}", crate::format::gallery()[0].tour.to_link());
    for end in link.find('#').unwrap() + 2..link.len() {
        assert_eq!(refusal(&link[..end]), LinkError::Damaged.into(), "{}", &link[..end]);
    }
}

#[test]
fn a_row_with_a_word_for_a_cell_is_named() {
    let grid = written(&tour_of(8, 8), TextFormat::Csv, false);
    for (row, column, found) in [(0, 0, 7), (0, 5, 5), (3, 1, 6), (7, 7, 7)] {
        let mut rows: Vec<Vec<&str>> = grid.lines().map(|line| line.split(',').collect()).collect();
        rows[row][column] = "inf";
        let text = rows.iter().map(|cells| cells.join(",") + "\n").collect::<String>();
        assert_eq!(refusal(&text), ReadError::Ragged { line: row + 1, found, expected: 8 });
    }
}

#[test]
fn a_damaged_cell_in_a_table_of_steps_is_named() {
    let tour = tour_of(8, 8);
    let record = |(step, at): (u32, &u32)| [step, at / 8, at % 8].map(|it| it.to_string());
    for damage in ["?", "n/a", "", "None", "x"] {
        for (row, column) in
            [0, 1, 5, 24, 40, 63].into_iter().flat_map(|row| [0, 1, 2].map(|it| (row, it)))
        {
            let mut rows = Vec::from_iter((1..).zip(tour.path()).map(record));
            rows[row][column] = damage.into();
            let lines: String = rows.iter().map(|cells| cells.join(",") + "\n").collect();
            let text = format!("step,row,col\n{lines}");
            assert_eq!(refusal(&text), ReadError::Damaged { line: row + 2 }, "{text}");
        }
    }
}
