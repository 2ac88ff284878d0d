//! The command line, run as a user runs it.

#![cfg(feature = "cli")]

mod count_and_list;
mod output;
mod released;
mod solve;
mod textbook;

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const TOUR: &str = "  1   4   7  10\n  8  11   2   5\n  3   6   9  12\n";

struct Reply {
    status: i32,
    out: String,
    err: String,
}

impl Reply {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).expect(&self.err)
    }

    #[track_caller]
    fn expect(self, status: i32, said: &str) -> Self {
        assert_eq!(self.status, status, "{}", self.err);
        assert!(self.err.contains(said), "{}", self.err);
        self
    }
}

fn start<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    command.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run_with(line: &str, input: impl AsRef<[u8]>) -> Reply {
    finish(start(line.split_whitespace()), input)
}

fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Reply {
    // A program that refuses its flags exits without reading.
    let written = child.stdin.take().unwrap().write_all(input.as_ref());
    assert!(written.err().is_none_or(|error| error.kind() == ErrorKind::BrokenPipe));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Reply { status: output.status.code().unwrap(), out, err }
}

fn run(line: &str) -> Reply {
    run_with(line, "")
}

/// A path that commands can name by `name` alone.
fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn no_arguments_solves_the_chessboard_from_the_top_left() {
    let reply = run("").expect(0, "tour of the 8x8 board, from a8");
    assert!(reply.out.starts_with("  1 ") && reply.out.lines().map(str::len).eq([31; 8]));
    assert_eq!(reply.out, run("solve 8x8 --start 0,0 --method auto --format grid").out);
}

#[test]
fn every_condition_reaches_the_solver() {
    let question =
        "solve 8 --start (7,0) --end B3 --closed --holes c3,c4 --pins 10:e4 --format json";
    let reply = run(question).expect(0, "A closed tour").json();
    let squares = &reply["squares"];
    assert_eq!([&squares[0], &squares[9], &squares[61]], ["a1", "e4", "b3"]);
    assert_eq!((&reply["closed"], &reply["holes"]), (&json!(true), &json!(["c4", "c3"])));
    assert_ne!(run("solve --variant 1").out, run("solve").out);
}

#[test]
fn every_format_is_checked_as_the_same_tour() {
    let expected = run("solve 7x6 --start c2 --format json").json();
    for format in ["grid", "moves", "csv", "json", "link", "grid --from-zero", "link --from-zero"] {
        let text = run(&format!("solve 7x6 --start c2 --format {format}")).out;
        let checked = run_with("check - --format json", &text).expect(0, "Read as:").json();
        assert_eq!(checked["squares"], expected["squares"], "{format}");
        if format != "json" {
            assert_eq!(run_with(&format!("check - --format {format}"), &text).out, text);
        }
    }
    let picture = run("solve 7x6 --start c2 --format svg").out;
    assert!(picture.starts_with("<svg"));
    assert_eq!(run_with("check - --format svg", expected.to_string()).out, picture);
    assert_eq!(run("solve --format none").expect(0, "tour").out, "");
}

#[test]
fn a_link_takes_a_base_and_is_checked_as_an_argument() {
    let link = run("solve 4x3 --format link --base https://example.org/tour/#old").out;
    assert!(link.starts_with("https://example.org/tour/#tour="));
    assert_eq!(run(&format!("check {link}")).expect(0, "link to a tour").out, run("solve 4x3").out);
    run(&format!("check {}", &link[..link.len() - 3])).expect(2, "cut short");
    run("check #size=8&start=a1").expect(2, "does not carry a tour");
}

#[test]
fn an_impossible_question_gets_its_reason_whatever_the_method() {
    for method in ["auto", "warnsdorff", "backtracking"] {
        let question = format!("solve 7 --start a2 --time-limit inf --method {method}");
        assert_eq!(run(&question).expect(1, "colour").out, "");
        let reply = run(&format!("{question} --format json")).expect(1, "No tour.").json();
        assert_eq!(
            [&reply["answer"], &reply["size"], &reply["reason"]["kind"]],
            ["none", "7x7", "colour"]
        );
    }
}

#[test]
fn the_time_limit_gives_unknown() {
    let reply = run("solve 20 --method backtracking --time-limit 0 --format json");
    let mut reply = reply.expect(3, "Unknown").json();
    let mut take = |key| reply.as_object_mut().unwrap().remove(key).unwrap();
    for count in ["placements", "backtracks", "last_good_step"] {
        assert!(take(count).as_u64() > Some(0), "{count}");
    }
    assert_eq!(take("path")[0], "a20");
    assert_eq!(reply, json!({"answer": "unknown", "size": "20x20"}));
    assert_eq!(run("count 8 --time-limit 0").expect(3, "Unknown").out, "");
}

#[test]
fn backtracking_prints_the_textbook_tours() {
    let reply = run("solve 8 --method backtracking --from-zero --time-limit inf");
    assert_eq!(
        reply.expect(0, "8,250,733 placements").out,
        include_str!("../data/backtracking-8x8.txt")
    );
    let reply = run("solve 5 --method backtracking --from-zero");
    assert_eq!(reply.out, include_str!("../data/backtracking-5x5.txt"));
}

#[test]
fn each_rule_for_ties_gives_its_own_tour() {
    let rules = ["--ties order", "", "--ties look-ahead", "--ties random", "--seed 1"];
    let mut tours = rules.map(|rule| {
        run(&format!("solve 10 --method warnsdorff {rule}")).expect(0, "placements").out
    });
    tours.sort();
    assert!(tours.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_mask_draws_the_board() {
    fs::write(scratch("ring.txt"), "\u{FEFF}...\r\n.#.\r\n...\r\n\r\n").unwrap();
    assert_eq!(run("solve --mask ring.txt").out, run("solve 3 --holes b2").out);
    assert_eq!(run("count --mask ring.txt --closed").out, "1\n");
    run("solve 4 --mask ring.txt").expect(2, "the mask draws 3x3");
    run_with("solve --mask -", "...\n..\n").expect(2, "Line 2 of the drawing is 2 wide");
    run_with("solve --mask -", "..o").expect(2, r#"has "o""#);
    run_with("solve --mask -", "##").expect(2, "Every square of the board is a hole");
}

#[test]
fn counts_are_one_plain_number() {
    for (question, count) in
        [("5", "1728"), ("5 --start c3", "64"), ("3x10 --closed", "16"), ("4", "0")]
    {
        assert_eq!(run(&format!("count {question}")).expect(0, "").out, format!("{count}\n"));
    }
}

#[test]
fn check_gives_each_verdict() {
    let utf16: Vec<u8> =
        format!("\u{FEFF}{TOUR}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(scratch("a=b.txt"), utf16).unwrap();
    assert_eq!(run("check a=b.txt").expect(0, "4x3 grid, counted from 1").out, TOUR);
    run("check a=b.txt --facts").expect(0, "Row sums: 22 26 30");

    let partial = TOUR.replace("12", " .");
    assert_eq!(run_with("check -", &partial).expect(1, "11 of 12 squares").out, partial);
    run_with("check -", &partial).expect(1, "Read the gaps as holes: --gaps-are-holes");
    run_with("check - --gaps-are-holes", &partial).expect(0, "open tour");
    assert!(run_with("check - --format link", &partial).out.contains("mode=play"));

    assert_eq!(run_with("check -", "a1 b3 c4").expect(1, "Step 3 is not a knight's move").out, "");
    let reply = run_with("check - --format json", "0. a1 1. b3 2. c4").expect(1, "Step 2").json();
    assert_eq!((&reply["answer"], &reply["faults"][0]["step"]), (&json!("invalid"), &json!(3)));
}

#[test]
fn check_takes_a_flag_for_each_other_reading() {
    let first = |flags, text| run_with(&format!("check - --format moves {flags}"), text).out;
    assert_eq!(first("", "(1,1) (2,3)"), "8x8\na8 c7\n");
    assert_eq!(first("--counted-from 0", "(1,1) (2,3)"), "8x8\nb7 d6\n");
    assert_eq!(first("--column-first --size 5", "(1,1) (2,3)"), "5x5\na5 b3\n");
    assert_eq!(first("--tour 2", "One: a1 b3 c5\nTwo: h1 g3 f5"), "8x8\nh1 g3 f5\n");
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (line, cause) in [
        ("solve 0", "1 to 10,000"),
        ("solve -3", "not a size"),
        ("solve 10000x10000", "25,000,000"),
        ("solve --start z9", "off the 8x8 board"),
        ("solve --holes a1 --start a1", "is a hole"),
        ("solve --pins 65:a1", "out of range"),
        ("solve --time-limit -1", "not negative"),
        ("solve --ties order", "--method warnsdorff"),
        ("solve --method warnsdorff --ties order --seed 1", "--ties random"),
        ("solve --format jpeg", "possible values"),
        ("solve --symmetry sideways", "possible values"),
        ("solve --order names", "--method backtracking"),
        ("solve --method backtracking --order 1,2,3", "16 numbers"),
        ("solve --keep-improving", "--style few-turns"),
        ("solve --start 8,8", "with --counted-from 1"),
        ("solve --start 0,0 --counted-from 1", "count from 1"),
        ("solve --holes 2,3", "as (row,col)"),
        ("solve --pins 0:(2,3)", "not a pin"),
        ("solve 200 --format tikz", "10,000"),
        ("list", "required"),
        ("list 5 --format svg", "no pictures"),
        ("count", "required"),
        ("count 5 --start h8", "off the 5x5 board"),
        ("check no-such-file", "Cannot read no-such-file"),
        ("check .", "Cannot read ."),
        ("check - --format json", "empty"),
    ] {
        assert_eq!(run(line).expect(2, cause).out, "", "{line}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    File::create(scratch("huge.txt")).unwrap().set_len(256_000_001).unwrap();
    let reply = run("check huge.txt");
    fs::remove_file(scratch("huge.txt")).unwrap();
    reply.expect(2, "256 MB");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    for format in ["grid", "moves", "json", "svg"] {
        let mut child = start(["solve", "400", "--format", format]);
        drop(child.stderr.take());
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(0), "{format}");
    }
}
