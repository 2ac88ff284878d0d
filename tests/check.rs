//! `knights-tour check` as a marking script calls it.

#![cfg(feature = "cli")]

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

/// The exit status, standard error and standard output.
fn run(text: &str, flags: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    command.args(["check", "-"]).args(flags.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program that refuses its flags exits without reading.
    let written = child.stdin.take().unwrap().write_all(text.as_bytes());
    assert!(written.err().is_none_or(|error| error.kind() == ErrorKind::BrokenPipe));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stderr), text(output.stdout))
}

/// Asserts the exit status and some words of standard error, and gives standard output.
#[track_caller]
fn check(text: &str, flags: &str, status: i32, words: &str) -> String {
    let (code, said, out) = run(text, flags);
    assert!(code == Some(status) && said.contains(words), "{flags}: {said}");
    out
}

#[test]
fn requirements_decide_the_exit_status() {
    check(NAMES, "--size 4x3 --start 0,0 --end d1", 0, "An open tour");
    check(NAMES, "--counted-from 1 --start 1,1", 0, "1,1 is a3");
    check("0", "--size 8", 1, "The board is 1x1, but must be 8x8.");
    check(NAMES, "--size 3", 1, "The board is 4x3, but must be 3x3.");
    check(NAMES, "--size 8", 1, "12 of 64 squares");
    check(NAMES, "--start a1", 1, "The start is a3, but must be a1.");
    check(NAMES, "--end 0,0", 1, "The end is d1, but must be a3.");
    check(NAMES, "--start nowhere", 2, "is not a square");
    let json = check(NAMES, "--closed --format json", 1, "must be closed");
    assert!(json.starts_with(r#"{"answer": "invalid", "size": "4x3", "faults": [{"step": 12, "#));
}

#[test]
fn pairs_that_fit_the_size_only_with_the_column_first_are_read_so() {
    let pairs = "0,0 2,1 0,2 1,0 3,1 1,2 2,0 0,1 2,2 3,0 1,1 3,2";
    check(pairs, "--size 4x3", 0, "with the column first");
    check(pairs, "--size 4x3 --column-first", 0, "An open tour");
}

#[test]
fn no_other_board_is_offered_for_a_stated_size() {
    let said = |text, flags| run(text, flags).1;
    assert!(said("a1 b3 c5 e6", "").contains("Read it on 5x6"));
    let fills = said(NAMES, "--size 8");
    assert!(fills.contains("every square of 4x3") && !fills.contains("Read it on"), "{fills}");
    assert!(!said("a1 b3 c5 e6", "--size 8").contains("Read it on"));
    let pairs = said("(1,1) (2,3) (3,5)", "--size 8");
    let offers = Vec::from_iter(pairs.lines().filter(|line| line.starts_with("  ")));
    assert!(offers.len() == 2 && offers.iter().all(|it| it.contains("--size 8x8")), "{pairs}");
}

#[test]
fn a_step_too_many_is_no_pass() {
    check(&format!("{NAMES} zz99"), "", 1, "Step 13 is \"zz99\"");
}

#[test]
fn an_unfinished_path_is_told_its_outlook() {
    check("a1 b3 c5", "--closed", 1, "can still be finished");
    check("b1", "--size 5", 1, "dead end from its start on b1");
    let json =
        check("a3 c2 a1 b3 c1 a2", "--size 4x3 --format json", 1, "Step 4, on b3, is the last");
    assert!(json.contains(r#""answer": "partial""#) && json.contains("dead end"));
}

#[test]
fn a_move_list_keeps_its_holes() {
    let moves = check("1 4 7\n6 # 2\n3 8 5", "--format moves", 0, "closed tour");
    assert_eq!(moves, "3x3, holes [b2]\na3 c2 a1 b3 c1 a2 c3 b1\n");
    assert_eq!(check(&moves, "--format csv", 0, "closed tour"), "1,4,7\n6,#,2\n3,8,5\n");
}

#[test]
fn faults_follow_the_axes_and_have_a_kind_and_a_cause() {
    check("a1 b3 c4", "--axes x-y --counted-from 1", 1, "(2,3) to (3,4).");
    check("(0,0) (1,2) (2,3)", "--axes row-col", 1, "knight's move: (1,2) to (2,3).\n");
    let json = check("(0,0) (2,1) (4,2) (6,3)", "--size 5 --format json", 1, "A bounds check");
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!([&json["faults"][0]["kind"], &json["causes"][0]["kind"]], ["off-board", "bounds"]);
}

#[test]
fn a_drawing_is_named_as_one() {
    check("...\n.#.\n...", "", 2, "solve --mask");
}

#[test]
fn a_tour_is_reversed_renumbered_mirrored_and_turned_in_that_order() {
    const RING: &str = "1 4 7\n6 # 2\n3 8 5";
    let csv = |text, flags| check(text, &format!("{flags} --format csv"), 0, "tour of the");
    assert_eq!(csv(NAMES, "--reverse"), "12,9,6,3\n5,2,11,8\n10,7,4,1\n");
    assert_eq!(csv(NAMES, "--mirror"), "10,7,4,1\n5,2,11,8\n12,9,6,3\n");
    assert_eq!(csv(NAMES, "--turn 180"), "12,9,6,3\n5,2,11,8\n10,7,4,1\n");
    assert_eq!(csv(NAMES, "--turn 270"), "10,5,12\n7,2,9\n4,11,6\n1,8,3\n");
    // A requirement is of the tour as it was given.
    assert_eq!(csv(NAMES, "--turn 90 --size 4x3 --start a3"), "3,8,1\n6,11,4\n9,2,7\n12,5,10\n");
    assert_eq!(csv(RING, "--begin-at 0,1"), "6,1,4\n3,#,7\n8,5,2\n");
    assert_eq!(csv(RING, "--turn 90 --mirror --begin-at b3 --reverse"), "8,3,6\n5,#,1\n2,7,4\n");
    assert!(check(NAMES, "--turn 90 --format json", 0, "3x4").contains(r#""size": "3x4""#));
    for (text, flags, words) in [
        (NAMES, "--begin-at b2", "this one is open: d1 to a3"),
        (RING, "--begin-at b2", "cannot begin on b2"),
        (RING, "--begin-at h8", "cannot begin on h8"),
        (NAMES, "--turn 45", "90, 180, 270"),
        ("a1 b3 c5", "--mirror", "Only a whole tour"),
        ("a1 b3 c4", "--reverse", "Step 3 is not a knight's move"),
    ] {
        assert_eq!(check(text, flags, 2, words), "");
    }
}

fn solved(flags: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    String::from_utf8(command.arg("solve").args(flags.split(' ')).output().unwrap().stdout).unwrap()
}

#[test]
fn the_link_to_a_longest_path_is_an_unfinished_path() {
    let grid = check(&solved("4 --longest --format link"), "", 1, "15 of 16 squares");
    assert_eq!(grid, solved("4 --longest"));
}

#[test]
fn a_reason_in_json_follows_the_axes() {
    let json = solved("5 --start b1 --axes row-col --format json");
    assert!(json.contains("(4,1)") && !json.contains("b1"), "{json}");
}

#[test]
fn an_unfinished_move_list_names_its_board() {
    let moves = check("a1 b3 c5 e6", "--size 10 --format moves", 1, "4 of 100");
    assert_eq!(moves, "10x10\na1 b3 c5 e6\n");
    check(&moves, "", 1, "4 of 100");
    check("a1 b3 c5 e6\n", "", 1, "4 of 64");
}
