//! A text is judged only if it is understood, and a stated size is believed.

use super::*;
use crate::model::{Axes, Size};
use crate::picture::{SvgOptions, write_tikz};

fn on(size: &str, text: &str) -> Result<Report, ReadError> {
    check_text(text, ReadOptions { size: size.parse().ok(), ..ReadOptions::default() })
}

#[test]
fn the_second_set_of_reported_texts_is_read_or_refused_as_recorded() {
    let cases = include_str!("../../../../tests/data/reports-2.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<Value> = cases.filter(|case| case["text"].is_string()).collect();
    assert_eq!(cases.len(), 14);
    for case in cases {
        let flag = |name| case["flags"][1].as_str().filter(|_| case["flags"][0] == name);
        let size = flag("--size").map(|size| size.parse().unwrap());
        let tour = flag("--tour").map(|number| number.parse().unwrap());
        let options = ReadOptions { size, tour, ..ReadOptions::default() };
        let report = match check_text(case["text"].as_str().unwrap(), options) {
            Err(_) if case["or_refused"] == true => continue,
            report => report.unwrap_or_else(|error| panic!("{}: {error}", case["group"])),
        };
        let mut reply: Value =
            serde_json::from_str(&reported(&report, TextFormat::Json, false)).unwrap();
        reply["step"] = reply["faults"][0]["step"].clone();
        for key in ["answer", "size", "closed", "squares", "step"] {
            assert!(
                case[key].is_null() || reply[key] == case[key],
                "{key} of {}: {reply}",
                case["group"]
            );
        }
    }
}

#[test]
fn a_move_past_a_stated_size_is_off_the_board() {
    for (size, text, fault) in [
        ("8", "a1 b3 d4 f5 h6 j7 h8", "Step 6 is off the board, at j7, so the rest was not read."),
        (
            "",
            "5x5\n(0,0) (2,1) (4,2) (6,3) (4,4)",
            "Step 4 is off the board, at (6,3), so the rest was not read.",
        ),
        (
            "5",
            "(5,5) (3,4) (1,5) (2,3) (0,4) (1,2)",
            "Step 5 is off the board, at (0,4), so the rest was not read.",
        ),
    ] {
        let faults: Vec<_> =
            on(size, text).unwrap().faults().iter().map(Fault::to_string).collect();
        assert_eq!(faults, [fault]);
    }
    assert_eq!(on("5", "h8 g6 e5 c4").unwrap_err(), ReadError::FirstStep("h8".into()));
    // Its length shows the board.
    let mut places: Vec<_> = tour_of(6, 6).path().iter().map(|at| (at / 6, at % 6)).collect();
    places[20].0 = 6;
    let report = read(&format!("{places:?}"));
    assert_eq!((report.board().size(), report.faults()[0].step()), (Size::new(6, 6).unwrap(), 21));
}

#[test]
fn pairs_are_read_on_the_axes_given() {
    let on = |axes| {
        check_text("(0,0) (1,2) (2,3)", ReadOptions { axes, ..ReadOptions::default() }).unwrap()
    };
    assert_eq!(names(&on(Axes::XY)), "a1 b3 c4");
    assert_eq!(names(&on(Axes::RowCol)), "a8 c7 d6");
}

#[test]
fn a_reading_that_explains_little_is_refused_with_what_was_seen() {
    let timings: String = (0..40).map(|run| format!("{} ms, ", 100 + run * 7)).collect();
    let error = on("", &format!("a1 b3 c4\nTimings: {timings}")).unwrap_err();
    assert!(matches!(error, ReadError::NotUnderstood { leaps: 1, items: 43, .. }), "{error}");
    assert!(error.to_string().contains(r#"from "a1 b3 c4""#), "{error}");
    let rows: String =
        (1..).zip(tour_of(6, 6).path()).map(|(step, at)| format!("{step},{}\n", at / 6)).collect();
    assert!(on("", &format!("step,row\n{rows}")).is_err());
    for side in [5, 8, 20] {
        let mut tikz = Vec::new();
        write_tikz(&mut tikz, &tour_of(side, side), SvgOptions::default()).unwrap();
        assert_eq!(on("", &decode_text(&tikz)).unwrap_err(), ReadError::NotText);
    }
    assert_eq!(on("", "1 . . 10\n. . 2 .\n. 6 . 12").unwrap_err(), ReadError::Puzzle);
}

#[test]
fn a_first_move_that_stays_put_gets_a_note() {
    let tour = tour_of(8, 8);
    let path = [&tour.path()[..1], tour.path()].concat();
    for brackets in [["(", ",", ")"], ["", " ", ""]] {
        let pair =
            |at: u32| format!("{}{}{}{}{}", brackets[0], at / 8, brackets[1], at % 8, brackets[2]);
        let line = |(number, ends): (u32, &[u32])| {
            format!("Move {number}: from {} to {}\n", pair(ends[0]), pair(ends[1]))
        };
        let report = read(&(1..).zip(path.windows(2)).map(line).collect::<String>());
        assert_eq!((report.verdict(), report.path()), (Verdict::Tour, tour.path()));
        assert!(report.notes().concat().contains("from a8 to itself"), "{:?}", report.notes());
    }
}

#[test]
fn a_report_reads_back_however_it_is_indented() {
    let report =
        read("a1 b3 c5 e6 oops h8 g6 e5 c4 a3 b1\n").with_outlook(&crate::solver::Outlook::Unknown);
    let mut json: Value =
        serde_json::from_str(&reported(&report, TextFormat::Json, false)).unwrap();
    json["notes"] = serde_json::json!([format!("It is followed by {NAMES}.")]);
    assert_eq!(read(&serde_json::to_string_pretty(&json).unwrap()).path(), report.path());
}

#[test]
fn square_numbers_that_stop_one_short_are_a_path_and_not_moves_in_any_order() {
    let tour = tour_of(5, 5);
    let path = &tour.path()[..24];
    let report = read(&format!("{path:?}"));
    assert_eq!((report.verdict(), report.path()), (Verdict::Partial, path));
}

#[test]
fn a_short_list_under_its_size_is_read() {
    let report = read("Start 5x5\nb1 c3");
    assert_eq!((report.reading(), &*names(&report)), ("list of square names on 5x5", "b1 c3"));
}

#[test]
fn short_lines_under_a_long_one_are_not_filled_up() {
    let text = format!("{}\n{}", "1 ".repeat(10_000), "1\n".repeat(10_000));
    groups::each_aligned_part(&text, &mut |_| panic!("it has columns"));
    assert!(on("", &text).is_err());
}

#[test]
fn a_grid_with_an_empty_column_is_no_puzzle() {
    let grid = written(&tour_of(8, 8), TextFormat::Csv, false);
    let emptied = |line: &str| {
        let mut cells = Vec::from_iter(line.split(','));
        cells[3] = "";
        cells.join(",") + "\n"
    };
    let report = read(&grid.lines().map(emptied).collect::<String>());
    assert!(report.fault_count() > 1 && report.faults().iter().all(|it| it.kind() == "missing"));
}
