use serde_json::Value;

use super::*;
use crate::model::{Shape, Size};

fn as_mask(text: &str) -> Option<Result<Problem, MaskError>> {
    let checked = crate::check_text(text, crate::ReadOptions::default());
    Some(as_drawing(text, &checked, false)?.map(|drawn| drawn.problem))
}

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
                assert_eq!(as_mask(&text.replace('\n', "\r\n")), Some(Ok(mask.problem)));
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
        ("[[0, 0], [0, 0]]", r#"2x2, with "0" as a square"#),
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
fn the_second_set_of_reported_drawings_is_read_as_recorded() {
    let cases = include_str!("../../../tests/data/reports-2.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<Value> = cases.filter(|case| case["mask"].is_string()).collect();
    assert_eq!(cases.len(), 8);
    for case in cases {
        let mask = read_mask(case["mask"].as_str().unwrap()).unwrap();
        let list =
            |key: &str| case[key].as_array().into_iter().flatten().map(|it| it.as_str().unwrap());
        let board = Board::new(case["size"].as_str().unwrap().parse().unwrap());
        assert_eq!(
            mask.board(),
            &board.with_holes(list("holes").map(|it| it.parse().unwrap())).unwrap()
        );
        assert_eq!(case["end"].as_str(), mask.problem().end().map(|it| it.to_string()).as_deref());
        let start = mask.start().map(|start| Pin::new(1, start));
        let pins: Vec<Pin> = start.into_iter().chain(mask.problem().pins().to_vec()).collect();
        let start = case["start"].as_str().map(|start| format!("1:{start}").parse().unwrap());
        assert_eq!(
            pins,
            Vec::from_iter(start.into_iter().chain(list("pins").map(|it| it.parse().unwrap())))
        );
    }
}

#[test]
fn what_surrounds_a_drawing_is_no_part_of_it() {
    let ring = Problem::from(
        Board::new(Size::new(4, 3).unwrap()).with_holes([Square::new(1, 1)]).unwrap(),
    );
    for text in [
        "+---+---+---+---+\n| . | . | . | . |\n+---+---+---+---+\n| . | # | . | . |\n+---+---+---+---+\n| . | . | . | . |\n+---+---+---+---+",
        "┌────┐\n│....│\n│.#..│\n│....│\n└────┘",
        "sep=;\r\n1;1;1;1\r\n1;0;1;1\r\n1;1;1;1\r\n",
        "[[1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]]",
        "board = [\n [\n  1,\n  1,\n  1,\n  1\n ],\n [1, 0, 1, 1],\n [1, 1, 1, 1]\n]",
        r#"["....", ".#..", "...."]"#,
        "array([[1., 1., 1., 1.],\n       [1., 0., 1., 1.],\n       [1., 1., 1., 1.]])",
        ",0,1,2,3\n0,1,1,1,1\n1,1,0,1,1\n2,1,1,1,1",
        "|   | a | b | c | d |\n|---|---|---|---|---|\n| 3 | . | . | . | . |\n| 2 | . | # | . | . |\n| 1 | . | . | . | . |",
        "# My ring\n```text\n3 .... 3\n2 .#.. 2\n1 .... 1\n```\nThanks!",
        "1E+00,1,1,1\n1.00e+00,0,1,1\n1,1,1,1",
        "4x3\n....\n.#..\n....",
        "3 4\n0 0 0 0\n0 -1 0 0\n0 0 0 0",
    ] {
        assert_eq!(as_mask(text), Some(Ok(ring.clone().with_any_start())), "\n{text}");
    }
    assert_eq!(read_mask("1 1 1\n1 0.5 1\n1 1 1"), Err(MaskError::Cell(2, "0.5".into())));
    assert_eq!(read_mask("inf,1,1,1\n1,0,1,1\n1,1,1,1"), Err(MaskError::Symbol(1, 'i')));
    assert_eq!(read_mask("........\n........\n...oo..."), Err(MaskError::Symbol(3, 'o')));
    assert_eq!(read_mask("Title\n...\nor\n...\n..."), Err(MaskError::Symbol(3, 'o')));
    assert_eq!(read_mask(&"#\n".repeat(30_000)), Err(MaskError::TooLarge));
}

#[test]
fn a_puzzle_s_grid_is_its_question() {
    for text in ["  1   .   .  10\n  .   .   2   .\n  .   6   .  12", "0 . . 9\n. . 1 .\n. 5 . 11"]
    {
        let problem = as_mask(text).unwrap().unwrap();
        assert_eq!(problem.chosen_start(), "a3".parse().ok());
        assert_eq!(problem.pins(), Pin::parse_list("2:c2 6:b1 10:d3 12:d1").unwrap());
    }
    assert_eq!(read_mask("5 . .\n. . .\n. 5 ."), Err(MaskError::Cell(3, "5".into())));
}

#[test]
fn a_shape_drawn_in_holes_may_be_swapped() {
    let board = Shape::Diamond.problem(Size::new(10, 10).unwrap()).board().clone();
    let (negative, usual) =
        (drawn(&board, ["#", ".", "#"], ""), drawn(&board, [".", "#", "."], ""));
    assert!(DrawnBoard::read(&negative, false).unwrap().may_swap);
    assert_eq!(DrawnBoard::read(&negative, true).unwrap().problem.board(), &board);
    assert!(!DrawnBoard::read(&usual, false).unwrap().may_swap);
}

#[test]
fn a_tour_is_no_drawing() {
    for text in ["1 4 7\n6 # 2\n3 8 5", "a1 b3", "0", "0 . .\n. . .\n. . .", "0 -1\n-1 -1\n-1 -1"] {
        assert_eq!(as_mask(text), None, "{text}");
    }
}

#[test]
fn a_long_line_of_words_takes_linear_time() {
    // It would take minutes if each word cost a pass over the line.
    assert!(read_mask(&"a1 ".repeat(300_000)).is_err());
}
