//! Any bytes are refused or read, and what is read agrees with a plain check and reads back.
//! The same bytes are also read as a drawing of a board.

#![no_main]

use std::collections::HashSet;

use knights_tour::{Board, Facts, ReadOptions, Report, Requirements, Size, Square, TextFormat};
use knights_tour::{Verdict, check_text, decode_text, read_mask, write_report};

/// A few bytes can name a huge board. Those are read, but writing them would stall the fuzzer.
const LARGEST_WRITTEN: u32 = 2_500;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode_text(bytes);
    audit_mask(&text);
    let mut options = ReadOptions::default();
    if bytes.len().is_multiple_of(4) {
        options.showing = Board::new(Size::CHESSBOARD).with_holes([Square::new(3, 3)]).ok();
    }
    if bytes.len() % 4 == 1 {
        options.size = Size::new(6, 5).ok();
    }
    let Ok(report) = check_text(&text, options) else { return };
    audit(&report);
    audit_requirements(report.clone());
    for alternative in report.alternatives() {
        if let Ok(other) = check_text(&text, alternative.options.clone()) {
            audit(&other);
        }
    }
});

/// A drawing that is read gives the same board once it is drawn with `.` and `#`.
fn audit_mask(text: &str) {
    let Ok(mask) = read_mask(text) else { return };
    let (board, size) = (mask.board(), mask.board().size());
    assert!(mask.start().is_none_or(|start| board.contains(start)));
    if size.area() <= LARGEST_WRITTEN {
        let symbol = |file, rank| if board.contains(Square::new(file, rank)) { '.' } else { '#' };
        let row = |rank| (0..size.width() as u16).map(move |file| symbol(file, rank)).chain(['\n']);
        let drawing: String = (0..size.height() as u16).rev().flat_map(row).collect();
        assert_eq!(read_mask(&drawing).unwrap().board(), board);
    }
}

fn audit_requirements(report: Report) {
    let mut requirements = Requirements::default();
    (requirements.start, requirements.closed) = (Some(Square::new(0, 0)), true);
    let report = report.requiring(requirements);
    assert!(report.faults().is_sorted_by_key(|fault| fault.step()));
    assert!(report.tour().is_none_or(|it| it.is_closed() && it.square_at(1) == requirements.start));
}

fn audit(report: &Report) {
    let (board, squares) = (report.board(), report.squares().collect::<Vec<Square>>());
    assert!(!squares.is_empty() && squares.iter().all(|&square| board.size().contains(square)));
    assert!(report.faults().is_sorted_by_key(|fault| fault.step()));
    assert_eq!(report.verdict() == Verdict::Invalid, !report.faults().is_empty());
    if report.verdict() == Verdict::Invalid {
        return;
    }
    assert!(squares.iter().all(|&square| board.contains(square)));
    assert!(squares.windows(2).all(|pair| pair[0].is_leap_from(pair[1])));
    assert_eq!(squares.iter().collect::<HashSet<_>>().len(), squares.len());
    assert_eq!(report.tour().is_some(), squares.len() == board.square_count() as usize);
    if board.size().area() > LARGEST_WRITTEN {
        return;
    }
    report.tour().map(Facts::of);
    use TextFormat::{Csv, Grid, Json, Link, Moves};
    for format in [Grid, Csv, Json, Link, Moves] {
        let mut written = Vec::new();
        write_report(&mut written, report, format, squares.len() % 2 == 1).unwrap();
        let text = String::from_utf8(written).unwrap();
        let again = check_text(&text, ReadOptions::default());
        let again = again.unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert!(again.board() == board && again.squares().eq(report.squares()), "misread:\n{text}");
    }
}
