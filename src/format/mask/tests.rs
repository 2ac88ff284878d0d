use serde_json::Value;

use super::*;
use crate::model::{Shape, Size};

/// `board` with these symbols for a square, a hole and its first square, and this between them.
fn drawn(board: &Board, [square, hole, start]: [&str; 3], between: &str) -> String {
    let size = board.size();
    let cell = |at: Square| match board.contains(at) {
        true if at == board.first_square() => start,
        true => square,
        false => hole,
    };
    let row = |row| {
        let cells = (0..size.width()).map(|column| cell(size.square(size.index_at(row, column))));
        cells.collect::<Vec<_>>().join(between).trim_end_matches(' ').to_owned() + "\n"
    };
    (0..size.height()).map(row).collect()
}

#[test]
fn shapes_are_read_in_every_alphabet() {
    let alphabets = [
        [".", "#", "."],
        [".", "#", "s"],
        [".", " ", "."],
        [".", "x", "S"],
        [".", "-", "1"],
        ["0", " ", "1"],
        ["0", "-", "1"],
        ["0", "_", "1"],
        ["0", ".", "1"],
        ["0", "-1", "0"],
        ["x", ".", "s"],
        ["x", " ", "s"],
        ["_", "#", "_"],
        ["#", " ", "#"],
        ["1", "0", "1"],
    ];
    for shape in Shape::ALL {
        let board = shape.problem(Size::new(12, 10).unwrap()).board().clone();
        for alphabet in alphabets {
            for between in ["", " ", "  ", ",", "\t"].into_iter().skip(alphabet[1].len() - 1) {
                let text = drawn(&board, alphabet, between);
                let mask = read_mask(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
                let start = (alphabet[0] != alphabet[2]).then(|| board.first_square());
                assert_eq!((mask.board(), mask.start()), (&board, start), "\n{text}");
                assert_eq!(as_mask(&text.replace('\n', "\r\n")), Some(Ok(mask)));
            }
        }
    }
}

#[test]
fn the_reported_drawings_are_read_as_recorded() {
    let cases = include_str!("../../../tests/data/reports.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<Value> = cases.filter(|case| case["mask"].is_string()).collect();
    assert_eq!(cases.len(), 2);
    for case in cases {
        let mask = read_mask(case["mask"].as_str().unwrap()).unwrap();
        let holes = case["holes"].as_array().unwrap().iter();
        let holes = holes.map(|name| name.as_str().unwrap().parse().unwrap());
        let whole = Board::new(case["size"].as_str().unwrap().parse().unwrap());
        assert_eq!(mask.board(), &whole.with_holes(holes).unwrap());
        assert_eq!(case["start"], mask.start().unwrap().to_string());
    }
}

#[test]
fn the_reading_is_stated() {
    for (text, reading) in [
        ("...\n.#.\n...", r##"3x3, with "." as a square and "#" as a hole"##),
        (". . .\n...\n\n...", r#"3x3, with "." as a square, ignoring spaces"#),
        ("[[0, 0], [0, 0]]", r#"4x1, with "0" as a square"#),
        ("sxx\nx.x\nxxx", r#"3x3, with "x" as a square and "." as a hole, starting on a3"#),
        ("000\n0-_\n000", r#"3x3, with "0" as a square and "-" or "_" as a hole"#),
    ] {
        assert_eq!(read_mask(text).unwrap().reading(), reading);
    }
}

#[test]
fn a_doubtful_drawing_is_refused_with_the_cause() {
    for (text, error) in [
        (" \n", MaskError::Empty),
        ("..\r\n.o", MaskError::Symbol(2, 'o')),
        ("...\n..\n", MaskError::Ragged { line: 2, found: 2, expected: 3 }),
        ("000\n-0\n", MaskError::Ragged { line: 2, found: 2, expected: 3 }),
        (&"xxxxx.....\n".repeat(5), MaskError::Ambiguous('x', '.')),
        ("x.x\n.x.\nx.x", MaskError::Ambiguous('x', '.')),
        ("00.\n0#0\n000", MaskError::Ambiguous('0', '.')),
        ("_ _ _\n_ 1 _\n_ _ _", MaskError::Ambiguous('_', '1')),
        ("0 0 0\n 0 0\n0 0 0", MaskError::Misaligned),
        ("000\n 00\n\n000", MaskError::Misaligned),
        ("s00\n001", MaskError::SeveralStarts),
        ("##", ProblemError::NoSquares.into()),
    ] {
        assert_eq!(read_mask(text), Err(error), "{text}");
    }
    assert!(matches!(read_mask(&".".repeat(10_001)), Err(MaskError::Size(_))));
}

#[test]
fn a_tour_is_no_drawing() {
    for text in ["1 4 7\n6 # 2\n3 8 5", "a1 b3", "0", "0 . .\n. . .\n. . .", "0 -1\n-1 -1\n-1 -1"] {
        assert_eq!(as_mask(text), None, "{text}");
    }
}
