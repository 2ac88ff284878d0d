mod fuzzed;
mod layouts;
mod logs;
mod marking;
mod meaning;
mod planted;
mod refusals;
mod reports;
mod round_trip;
mod surroundings;
mod understanding;

use serde_json::Value;

use super::*;
use crate::format::{TextFormat, decode_text, write_report, write_tour};
use crate::model::{Answer, Tour};
use crate::samples::rectangle;
use crate::textbook::{Method, Search, Ties};

const GRID: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

fn read(text: &str) -> Report {
    check_text(text, ReadOptions::default()).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

fn names(report: &Report) -> String {
    report.squares().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

fn tour_of(width: u32, height: u32) -> Tour {
    let mut search =
        Search::new(rectangle(width, height).into(), Method::Warnsdorff(Ties::Farthest));
    let Some(Answer::Tour(tour)) = search.advance(10_000_000) else { panic!("no tour") };
    tour
}

fn written(tour: &Tour, format: TextFormat, from_zero: bool) -> String {
    let mut bytes = Vec::new();
    write_tour(&mut bytes, tour, format, from_zero).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn reported(report: &Report, format: TextFormat, from_zero: bool) -> String {
    let mut bytes = Vec::new();
    write_report(&mut bytes, report, format, from_zero).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_sample_pastes_are_read_as_recorded() {
    let cases = include_str!("../../../../tests/data/paste.jsonl").lines();
    assert_eq!(cases.clone().count(), 50);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let json = reported(&read(case["text"].as_str().unwrap()), TextFormat::Json, false);
        let mut reply: Value = serde_json::from_str(&json).unwrap();
        reply["step"] = reply["faults"][0]["step"].clone();
        for key in ["answer", "size", "closed", "squares", "step"] {
            assert_eq!(reply[key], case[key], "{key} of {}", case["group"]);
        }
    }
}

#[test]
fn full_width_characters_are_read() {
    assert_eq!(names(&read("１，4，7，１０\n8，11，2，5\n3，6，9，12")), NAMES);
    assert_eq!(names(&read("ａ１　ｂ３")), "a1 b3");
}

#[test]
fn a_byte_order_mark_is_honoured_and_a_tour_in_latin_1_reads() {
    let text = format!("Größe 4×3\r\n{GRID}");
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    let encodings: [Vec<u8>; 4] = [
        text.clone().into(),
        marked.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in encodings {
        assert_eq!(decode_text(&bytes), text, "{bytes:?}");
    }
    let latin: Vec<u8> = text.chars().map(|character| character as u8).collect();
    assert_eq!(names(&read(&decode_text(&latin))), NAMES);
}
