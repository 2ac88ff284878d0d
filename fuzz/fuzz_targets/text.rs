//! Any bytes are refused or read, and what is read agrees with a plain check and reads back.

#![no_main]

use std::collections::HashSet;

use knights_tour::{Facts, ReadOptions, Report, Square, TextFormat, Verdict};
use knights_tour::{check_text, decode_text, write_report};

/// A few bytes can name a huge board. Those are read, but writing them would stall the fuzzer.
const LARGEST_WRITTEN: u32 = 2_500;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode_text(bytes);
    let Ok(report) = check_text(&text, ReadOptions::default()) else { return };
    audit(&report);
    for alternative in report.alternatives() {
        if let Ok(other) = check_text(&text, alternative.options.clone()) {
            audit(&other);
        }
    }
});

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
    for format in [TextFormat::Grid, TextFormat::Csv, TextFormat::Json, TextFormat::Link] {
        let mut written = Vec::new();
        write_report(&mut written, report, format, squares.len() % 2 == 1).unwrap();
        let text = String::from_utf8(written).unwrap();
        let again = check_text(&text, ReadOptions::default());
        let again = again.unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert!(again.board() == board && again.squares().eq(report.squares()), "misread:\n{text}");
    }
}
