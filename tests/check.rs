//! `knights-tour check` as a marking script calls it.

#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";

/// Asserts the exit status and some words of standard error, and gives standard output.
#[track_caller]
fn check(text: &str, flags: &str, status: i32, words: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    command.args(["check", "-"]).args(flags.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(status) && said.contains(words), "{flags}: {said}");
    String::from_utf8(output.stdout).unwrap()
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
fn a_board_the_wrong_way_round_comes_with_the_flag_that_turns_it() {
    let pairs = "0,0 2,1 0,2 1,0 3,1 1,2 2,0 0,1 2,2 3,0 1,1 3,2";
    check(pairs, "--size 4x3", 1, "--column-first");
    check(pairs, "--size 4x3 --column-first", 0, "An open tour");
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
fn a_drawing_is_named_as_one() {
    check("...\n.#.\n...", "", 2, "solve --mask");
}
