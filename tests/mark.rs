//! `knights-tour mark` on a class's files.

#![cfg(feature = "cli")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

const TOUR: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";

fn class(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

#[track_caller]
fn mark(folder: &Path, arguments: &str, status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    let output =
        command.current_dir(folder).arg("mark").args(arguments.split(' ')).output().unwrap();
    let written = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        output.status.code(),
        Some(status),
        "{written}{}",
        String::from_utf8_lossy(&output.stderr)
    );
    written
}

#[test]
fn every_tour_of_every_file_has_a_row_and_a_bad_file_spoils_only_its_own() {
    let log = format!("{TOUR}\n{}\n1 0 0 0\n0 0 2 0\n3 0 0 0", TOUR.replace('9', "5"));
    let files = [
        ("in/a.txt", TOUR),
        ("in/b/log.txt", &log),
        ("in/c.png", "\0\0\0\0"),
        ("in/.hidden", ""),
        ("in/d.txt", "3 6 9 12\n8 11 2 5\n1 4 7 10"),
    ];
    let folder = class("rows", &files);
    let written = mark(&folder, "in gone.txt --start 0,0 --format json", 1);
    let rows: Vec<Value> =
        written.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let name = |row: &Value| row["file"].as_str().unwrap().replace('\\', "/");
    let brief =
        |row: &Value| json!([name(row), row["tour"], row["answer"], row["size"], row["steps"]]);
    let expected = json!([
        ["in/a.txt", 1, "tour", "4x3", 12],
        ["in/b/log.txt", 1, "tour", "4x3", 12],
        ["in/b/log.txt", 2, "invalid", "4x3", 12],
        ["in/b/log.txt", 3, "partial", "4x3", 3],
        ["in/c.png", null, "no-tour", null, 0],
        ["in/d.txt", 1, "invalid", "4x3", 12],
        ["gone.txt", null, "no-tour", null, 0],
    ]);
    assert_eq!(Value::from_iter(rows.iter().map(brief)), expected);
    assert_eq!(rows[5]["note"], "The start is a1, but must be a3.");
    let table = mark(&folder, "in/a.txt --size 4x3", 0);
    assert_eq!(
        table,
        "file      tour  answer  size  steps  note\nin/a.txt     1  tour    4x3      12\n"
    );
    mark(&folder, "in/a.txt --start nowhere", 2);
}

#[test]
fn no_tour_is_right_only_where_that_is_proven() {
    let folder = class(
        "none",
        &[
            ("none.txt", "No solution exists"),
            ("picture", "\0\0\0\0"),
            ("short", "P\0"),
            ("empty", "\n"),
            ("crash", "\nTraceback:\n  in solve"),
        ],
    );
    assert!(mark(&folder, "none.txt --size 5 --start b1", 0).contains("proven"));
    mark(&folder, "none.txt --size 5 --closed", 0);
    mark(&folder, "none.txt --size 5 --start a1", 1);
    mark(&folder, "none.txt", 1);
    for file in ["picture", "short", "empty"] {
        mark(&folder, &format!("{file} --size 4"), 1);
    }
    assert!(mark(&folder, "crash --size 4", 0).contains("The file begins \"Traceback:\"."));
}

#[test]
fn file_names_stay_text_in_a_spreadsheet() {
    let folder = class("names", &[("=1+1", TOUR), ("007", TOUR), ("a,b.txt", TOUR)]);
    let csv = mark(&folder, "=1+1 007 a,b.txt --format csv", 0);
    let rest = ",1,tour,4x3,12,\n";
    assert_eq!(
        csv,
        format!("file,tour,answer,size,steps,note\n'=1+1{rest}'007{rest}\"a,b.txt\"{rest}")
    );
}

#[test]
fn only_a_csv_file_gets_a_byte_order_mark() {
    let folder = class("bom", &[("José", TOUR)]);
    let printed = mark(&folder, "José --format csv", 0);
    assert!(printed.starts_with("file,"));
    mark(&folder, "José --output marks.csv", 0);
    assert_eq!(fs::read_to_string(folder.join("marks.csv")).unwrap(), format!("\u{FEFF}{printed}"));
}
