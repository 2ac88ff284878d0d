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
