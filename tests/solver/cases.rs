//! Questions whose answers are known: from OR-Tools CP-SAT, or because the pins come from a tour.

use serde_json::Value;

use crate::case_file::question;
use crate::referee::tour_of;

#[test]
fn every_case_gets_its_answer() {
    let lines: Vec<&str> = include_str!("../data/solve.jsonl").lines().collect();
    assert_eq!(lines.len(), 266);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        assert_eq!(tour_of(&question(&case)).is_some(), case["answer"] == "tour", "{line}");
    }
}

/// `tour_of` allows a fixed number of slices, so this is a bound on work.
#[test]
fn pins_taken_from_tours_are_met() {
    let lines: Vec<&str> = include_str!("../data/pins.jsonl").lines().collect();
    assert_eq!(lines.len(), 31);
    for line in lines {
        assert!(tour_of(&question(&serde_json::from_str(line).unwrap())).is_some(), "{line}");
    }
}

#[test]
fn pins_far_apart_are_met_on_large_boards_and_strips() {
    let files = [include_str!("../data/pins-slow.jsonl"), include_str!("../data/pins-hard.jsonl")];
    let cases = files.into_iter().flat_map(str::lines).map(|it| serde_json::from_str(it).unwrap());
    let is_far_apart = |case: &Value| {
        let group = case["group"].as_str().unwrap();
        ["large", "strip", "squares", "tenths"].iter().any(|kind| group.starts_with(kind))
    };
    let cases: Vec<Value> = cases.filter(is_far_apart).collect();
    assert_eq!(cases.len(), 24);
    for case in cases {
        assert!(tour_of(&question(&case)).is_some(), "{case}");
    }
}
