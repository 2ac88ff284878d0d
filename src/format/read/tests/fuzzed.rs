//! What the fuzzer found, cut down.

use super::*;

fn assert_reads_back(text: &str) {
    let report = read(text);
    for format in [TextFormat::Grid, TextFormat::Csv, TextFormat::Json, TextFormat::Link] {
        let written = reported(&report, format, false);
        let again = read(&written);
        assert_eq!((again.board(), again.path()), (report.board(), report.path()), "{written}");
    }
}

#[test]
fn a_square_is_never_said_to_be_no_square() {
    let text = "a3 b1 c3 a2 c1\nh8 h7 oops";
    assert!(!read(text).notes().concat().contains("not a square"));
    assert_reads_back(text);
}

#[test]
fn what_a_report_quotes_is_not_read_as_its_tour() {
    let options = ReadOptions { tour: Some(1), ..ReadOptions::default() };
    let text = "(1, 0), (2, 2), (4, 1), #moves=2c4AnBwNIQfSjVEbq";
    let report = check_text(text, options).unwrap();
    let json = reported(&report, TextFormat::Json, false);
    assert!(json.contains("#moves="), "{json}");
    assert_eq!(read(&json).path(), report.path());
}
